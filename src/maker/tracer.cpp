#include "maker/tracer.h"

#include "maker/label_grid.h"

namespace albilande {

namespace {

constexpr int kWorkingSide = 1400;
constexpr int kStraightStep = 5; ///< with 7 for a diagonal, distances come out within a few percent

QImage greyAt(const QImage& image, QSize size) {
    return image.scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .convertToFormat(QImage::Format_Grayscale8);
}

/// Ink is what is darker than the paper round it, by more than the paper's own grain.
LabelGrid inkOf(const QImage& picture, QSize size) {
    const QImage grey = greyAt(greyAt(picture, size * 0.7), size);
    const QImage paper = greyAt(greyAt(grey, size / 16), size);
    LabelGrid darkness(size.width(), size.height());
    std::vector<int> grain;
    for (int y = 0; y < size.height(); ++y) {
        const uchar* own = grey.constScanLine(y);
        const uchar* around = paper.constScanLine(y);
        for (int x = 0; x < size.width(); ++x) {
            const int darker = 1000 * (around[x] - own[x]) / std::max<int>(around[x], 40);
            darkness.labels[darkness.indexAt(x, y)] =
                static_cast<LabelGrid::Label>(std::max(0, darker));
            if ((x + 3 * y) % 17 == 0) grain.push_back(std::abs(darker));
        }
    }
    std::ranges::sort(grain);
    const int threshold = std::max(55, 5 * grain[grain.size() / 2]);
    for (LabelGrid::Label& pixel : darkness.labels) pixel = pixel > threshold ? 1 : 0;
    return darkness;
}

/// A letter is a small mark that winds about. A dash is straight, and a border is long.
void wipeLetteringAndDust(LabelGrid& ink) {
    ink.forEachPatch([&](LabelGrid::Label label, const std::vector<std::uint32_t>& patch) {
        if (label == 0) return;
        Bounds bounds;
        double rim = 0;
        for (const std::size_t pixel : patch) {
            bounds.include(ink.pointOf(pixel));
            ink.forEachNeighbour(pixel,
                                 [&](std::size_t next) { rim += ink.labels[next] == 0 ? 1 : 0; });
        }
        const bool winds = rim > 2.5 * (bounds.width() + bounds.height() + 2);
        if (patch.size() < 5
            || (winds && std::min(bounds.width(), bounds.height()) < kWorkingSide / 35.0))
            for (const std::size_t pixel : patch) ink.labels[pixel] = 0;
    });
}

/// Each pixel's distance from the nearest ink, in fifths of a pixel.
LabelGrid clearanceOf(const LabelGrid& ink) {
    LabelGrid clear = ink;
    for (LabelGrid::Label& pixel : clear.labels) pixel = pixel == 0 ? 1000 : 0;
    const auto relax = [&](int x, int y, int back) {
        LabelGrid::Label& own = clear.labels[clear.indexAt(x, y)];
        for (const auto& [dx, dy, cost] :
             {std::array{back, 0, kStraightStep}, std::array{0, back, kStraightStep},
              std::array{-1, back, 7}, std::array{1, back, 7}})
            if (x + dx >= 0 && x + dx < clear.width && y + dy >= 0 && y + dy < clear.height)
                own = static_cast<LabelGrid::Label>(
                    std::min<int>(own, clear.at(x + dx, y + dy) + cost));
    };
    for (int y = 0; y < clear.height; ++y)
        for (int x = 0; x < clear.width; ++x) relax(x, y, -1);
    for (int y = clear.height - 1; y >= 0; --y)
        for (int x = clear.width - 1; x >= 0; --x) relax(x, y, 1);
    return clear;
}

/// Numbers each room that a ball of this radius can roll about in. It cannot pass between dashes.
LabelGrid roomsOf(const LabelGrid& clearance, double radius, LabelGrid::Label& count) {
    LabelGrid open = clearance;
    for (LabelGrid::Label& pixel : open.labels) pixel = pixel > radius * kStraightStep ? 1 : 0;
    LabelGrid rooms(open.width, open.height);
    open.forEachPatch([&](LabelGrid::Label label, const std::vector<std::uint32_t>& patch) {
        if (label == 0 || static_cast<double>(patch.size()) < radius * radius || count == 60'000)
            return;
        ++count;
        for (const std::size_t pixel : patch) rooms.labels[pixel] = count;
    });
    return rooms;
}

/// The rooms flood outwards, the clearest pixels first, and so meet along the lines.
void flood(LabelGrid& rooms, const LabelGrid& clearance) {
    std::vector<std::vector<std::size_t>> levels(std::size_t{std::ranges::max(clearance.labels)}
                                                 + 1);
    for (std::size_t pixel = 0; pixel < rooms.labels.size(); ++pixel)
        if (rooms.labels[pixel] != 0) levels[clearance.labels[pixel]].push_back(pixel);
    for (std::size_t level = levels.size(); level-- > 0;)
        for (std::size_t i = 0; i < levels[level].size(); ++i) {
            const std::size_t pixel = levels[level][i];
            rooms.forEachNeighbour(pixel, [&](std::size_t next) {
                if (rooms.labels[next] != 0) return;
                rooms.labels[next] = rooms.labels[pixel];
                levels[std::min<std::size_t>(level, clearance.labels[next])].push_back(next);
            });
        }
}

} // namespace

std::vector<Shape> traceAreas(const QImage& picture, double widestGap) {
    if (picture.isNull()) return {};
    const QSize size =
        picture.size().scaled(kWorkingSide, kWorkingSide, Qt::KeepAspectRatio).expandedTo({16, 16});
    LabelGrid ink = inkOf(picture, size);
    wipeLetteringAndDust(ink);
    const LabelGrid clearance = clearanceOf(ink);
    LabelGrid::Label count = 0;
    LabelGrid rooms = roomsOf(clearance, widestGap * kWorkingSide / 2, count);
    flood(rooms, clearance);

    std::vector<Shape> areas = outlinesIn(rooms, count, 1.4);
    const Bounds inside =
        Bounds{{}, {static_cast<double>(size.width()), static_cast<double>(size.height())}}.grown(
            -1);
    std::erase_if(areas, [&](const Shape& area) {
        return area.empty() || !inside.contains(boundsOf(area).low)
               || !inside.contains(boundsOf(area).high);
    });
    const double scale = static_cast<double>(picture.width()) / size.width();
    for (Shape& area : areas)
        area = moved(std::move(area), [scale](Point at) { return at * scale; });
    return areas;
}

} // namespace albilande
