#include "maker/tracing/open_sea.h"

#include <set>

namespace albilande::tracing {

namespace {

using Piece = Joining::Piece;

constexpr float kSameColour = 14;

/// How many sides of the sheet it comes to, allowing for a frame.
int sidesReached(const Piece& piece, const Bounds& sheet) {
    const double frame = 0.04 * std::max(sheet.width(), sheet.height());
    const std::array gaps{piece.bounds.low.x, piece.bounds.low.y,
                          sheet.high.x - piece.bounds.high.x, sheet.high.y - piece.bounds.high.y};
    return static_cast<int>(std::ranges::count_if(gaps, [&](double gap) { return gap < frame; }));
}

bool surroundsTheMap(const Piece& piece, const Bounds& sheet, float usualArea) {
    const bool wide =
        piece.bounds.width() > 0.7 * sheet.width() && piece.bounds.height() > 0.7 * sheet.height();
    const bool hollow = piece.area < 0.8 * piece.bounds.width() * piece.bounds.height();
    if (wide && piece.room > 30 && (hollow || piece.area > 6 * usualArea)) return true;
    const double share = piece.area / sheet.width() / sheet.height();
    const int sides = sidesReached(piece, sheet);
    return isWatery(piece.tint) ? sides > 0 && piece.area > 1.5 * usualArea && share > 0.03
                                : sides > 1 && piece.area > 8 * usualArea && share > 0.06;
}

/// On a pencil sketch it has not.
bool hasItsOwnColour(const Piece& sea) {
    Wall coast;
    for (const auto& entry : sea.walls)
        if (entry.second.seen > 20) coast.add(entry.second);
    return coast.step > 0.25F * coast.length;
}

/// The colours of the sea, from shallows to deeps, that the land does not share.
std::vector<Tint> coloursOfSea(const Joining& joining, const Patchwork& work) {
    std::vector<Tint> land;
    std::set<PatchId> seas;
    for (const PatchId id : joining.pieces()) {
        if (joining[id].owner > 0) land.push_back(joining[id].tint);
        if (joining[id].owner == kOpenSea
            && (isWatery(joining[id].tint) || hasItsOwnColour(joining[id])))
            seas.insert(id);
    }
    std::vector<Tint> colours;
    for (PatchId id = 1; id < work.patches.size(); ++id) {
        const Tint& tint = work.patches[id].tint;
        if (!seas.contains(joining.pieceOf(id)) || work.patches[id].room < 10
            || std::ranges::any_of(
                colours, [&](const Tint& known) { return known.from(tint) < 4; }))
            continue;
        const auto alike = std::ranges::count_if(
            land, [&](const Tint& each) { return each.from(tint) < kSameColour; });
        if (alike < 2 || 6 * alike < std::ssize(land)) colours.push_back(tint);
    }
    return colours;
}

/// A sea that is divided into zones has no one vast piece.
void markSeaZones(Joining& joining, const Bounds& sheet, float usualArea) {
    for (const PatchId id : joining.pieces())
        if (Piece& piece = joining[id]; piece.owner == kNobody && isWatery(piece.tint)
                                        && sidesReached(piece, sheet) > 0
                                        && piece.area > 3 * usualArea)
            piece.owner = kOpenSea;
}

} // namespace

void markOpenSea(Joining& joining, const Patchwork& work) {
    const Bounds sheet{{}, {1.0 * work.ids.width, 1.0 * work.ids.height}};
    const std::vector<PatchId> ids = joining.pieces();
    std::vector<std::pair<float, float>> areas;
    for (const PatchId id : ids)
        if (const Piece& piece = joining[id]; piece.room >= 8 && !piece.isInk)
            areas.emplace_back(piece.area, std::min(piece.room, 40.0F));
    const float usualArea = weightedQuantile(areas, 0.5);
    double found = 0;
    for (const PatchId id : ids)
        if (Piece& piece = joining[id];
            piece.owner == kNobody && !piece.isInk && surroundsTheMap(piece, sheet, usualArea)) {
            piece.owner = kOpenSea;
            found += piece.area;
        }
    if (found < 0.15 * sheet.width() * sheet.height()) markSeaZones(joining, sheet, usualArea);

    const std::vector<Tint> colours = coloursOfSea(joining, work);
    for (const PatchId id : ids) {
        Piece& piece = joining[id];
        const auto isItsColour = [&](const Tint& sea) {
            return piece.tint.from(sea) < kSameColour;
        };
        // A white border beside a white sea is still a border.
        if (piece.owner == kNobody && piece.room >= 4 && std::ranges::any_of(colours, isItsColour))
            piece.owner = kOpenSea;
    }
    if (colours.empty()) return;
    joining.joinAll([](const Piece& a, const Piece& b, const Wall& wall) -> std::optional<float> {
        const Piece& other = a.owner == kOpenSea ? b : a;
        const bool flows = std::min(a.owner, b.owner) == kOpenSea && wall.step < 0.15F * wall.length
                           && (other.owner == kOpenSea
                               || (isWatery(other.tint) && wall.length > 30 && !other.isInk));
        return flows ? std::optional(wall.step / wall.length) : std::nullopt;
    });
}

void markInsets(Joining& joining) {
    std::set<PatchId> land;
    float allLand = 0;
    for (const PatchId id : joining.pieces())
        if (const Piece& piece = joining[id];
            piece.owner == kNobody && !piece.isInk && piece.room >= 4) {
            land.insert(id);
            allLand += piece.area;
        }
    while (!land.empty()) {
        std::vector<PatchId> mass{land.extract(land.begin()).value()};
        Patch whole;
        for (std::size_t i = 0; i < mass.size(); ++i) {
            const Piece& piece = joining[mass[i]];
            whole.area += piece.area;
            whole.openArea += piece.openArea;
            whole.bounds.include(piece.bounds.low);
            whole.bounds.include(piece.bounds.high);
            for (const auto& entry : piece.walls)
                if (land.erase(entry.first) > 0) mass.push_back(entry.first);
        }
        if (mass.size() >= 3 && whole.area < allLand / 4 && whole.openArea < 0.62F * whole.area
            && whole.area > 0.62 * whole.bounds.width() * whole.bounds.height())
            for (const PatchId id : mass) joining[id].owner = kOpenSea;
    }
}

} // namespace albilande::tracing
