#include "maker/tracing/raster.h"

namespace albilande::tracing {

namespace {

/// Each round doubles what a pixel has seen, so a long reach costs little more than a short one.
Bytes pickedNear(Bytes raster, int reach, const auto& pick) {
    Bytes wide(raster.width, raster.height);
    const int width = raster.width;
    for (int seen = 0, step = 1; seen < reach; seen += step, step *= 2) {
        step = std::min(step, reach - seen);
        for (int y = 0; y < raster.height; ++y) {
            const std::uint8_t* from = raster.row(y);
            std::uint8_t* to = wide.row(y);
            for (int x = 0; x < width; ++x)
                to[x] = pick(from[x], pick(from[x < step ? 0 : x - step],
                                           from[x + step < width ? x + step : x]));
        }
        for (int y = 0; y < raster.height; ++y) {
            const std::uint8_t* above = wide.row(y - step);
            const std::uint8_t* level = wide.row(y);
            const std::uint8_t* below = wide.row(y + step);
            std::uint8_t* to = raster.row(y);
            for (int x = 0; x < width; ++x) to[x] = pick(level[x], pick(above[x], below[x]));
        }
    }
    return raster;
}

/// From the row that the sweep has just left, and then along this one.
void relaxRow(std::uint16_t* own, const std::uint16_t* last, int width, int way) {
    constexpr int kDiagonal = 7; // with 5 for a straight step, within a few percent
    int behind = UINT16_MAX;
    for (int x = way > 0 ? 0 : width - 1; x >= 0 && x < width; x += way) {
        const int slant = std::min(last[x > 0 ? x - 1 : x], last[x + 1 < width ? x + 1 : x]);
        const int straight = std::min<int>(behind, last[x]) + kPixelSteps;
        const int nearest = std::min(straight, slant + kDiagonal);
        behind = std::min<int>(own[x], nearest);
        own[x] = static_cast<std::uint16_t>(behind);
    }
}

} // namespace

Bytes mostNear(Bytes raster, int reach) {
    return pickedNear(std::move(raster), reach,
                      [](std::uint8_t a, std::uint8_t b) { return a > b ? a : b; });
}

Bytes leastNear(Bytes raster, int reach) {
    return pickedNear(std::move(raster), reach,
                      [](std::uint8_t a, std::uint8_t b) { return a < b ? a : b; });
}

Bytes meanNear(const Bytes& raster, int reach) {
    const int width = raster.width;
    const float share = 1 / static_cast<float>((2 * reach + 1) * (2 * reach + 1));
    Bytes means(width, raster.height);
    std::vector<int> sums(static_cast<std::size_t>(width));
    int* columns = sums.data();
    for (int y = -reach - 1; y < reach; ++y)
        std::transform(columns, columns + width, raster.row(y), columns, std::plus());
    for (int y = 0; y < raster.height; ++y) {
        const std::uint8_t* entering = raster.row(y + reach);
        const std::uint8_t* leaving = raster.row(y - reach - 1);
        for (int x = 0; x < width; ++x) columns[x] += entering[x] - leaving[x];
        int sum = 0;
        for (int x = -reach - 1; x < reach; ++x) sum += columns[std::clamp(x, 0, width - 1)];
        std::uint8_t* to = means.row(y);
        for (int x = 0; x < width; ++x) {
            sum += columns[x + reach < width ? x + reach : width - 1]
                   - columns[x > reach ? x - reach - 1 : 0];
            to[x] = static_cast<std::uint8_t>(static_cast<float>(2 * sum + 1) * share / 2 + 0.49F);
        }
    }
    return means;
}

Raster<std::uint16_t> distancesFrom(const Bytes& marks) {
    constexpr std::uint16_t kFarthest = 400 * kPixelSteps;
    Raster<std::uint16_t> distances(marks.width, marks.height);
    for (std::size_t i = 0; i < marks.size(); ++i) distances[i] = marks[i] != 0 ? 0 : kFarthest;
    for (int y = 0; y < marks.height; ++y)
        relaxRow(distances.row(y), distances.row(y - 1), marks.width, 1);
    for (int y = marks.height - 1; y >= 0; --y)
        relaxRow(distances.row(y), distances.row(y + 1), marks.width, -1);
    return distances;
}

} // namespace albilande::tracing
