#include "maker/tracing/ground.h"

#include "maker/tracing/open_sea.h"

#include <set>

namespace albilande::tracing {

namespace {

/// Wide, or else round like a small hex and unlike a stretch of a thick line.
bool isFieldLike(const Joining::Piece& piece) {
    constexpr float kWide = 13;
    if (piece.room >= kWide) return piece.room >= 2 * kWide || piece.area > 9 * piece.rim().length;
    return piece.room >= 9 && piece.area < 8 * piece.room * piece.room && piece.walls.size() >= 6;
}

/// The colour of ink is one that many narrow pieces have, and no field.
void markInk(Patchwork& work, const Joining& open) {
    std::vector<Tint> grounds;
    std::vector<PatchId> narrow;
    for (const PatchId id : open.pieces())
        if (isFieldLike(open[id]))
            grounds.push_back(open[id].tint);
        else
            narrow.push_back(id);
    std::erase_if(narrow, [&](PatchId id) {
        return std::ranges::any_of(grounds,
                                   [&](const Tint& tint) { return tint.from(open[id].tint) < 30; });
    });
    const auto binOf = [&](PatchId id) {
        const Tint& tint = open[id].tint;
        return std::array{std::lround(tint.light / 48), std::lround(tint.red / 32),
                          std::lround(tint.blue / 32)};
    };
    std::map<std::array<long, 3>, double> lengths;
    for (const PatchId id : narrow) lengths[binOf(id)] += open[id].rim().length / 2;
    for (PatchId id = 1; id < work.patches.size(); ++id)
        work.patches[id].isInk =
            std::ranges::binary_search(narrow, open.pieceOf(id)) && lengths[binOf(id)] > 1000;
}

PatchId patchUnder(const Patchwork& work, Point at) {
    return work.ids.row(
        static_cast<int>(at.y))[static_cast<int>(std::clamp(at.x, 0.0, work.ids.width - 1.0))];
}

/// The roomiest piece near the click that is no other's. A tiny region with a plain outline is
/// seldom left for one of another colour.
PatchId roomierPatchNear(const Ground& ground, Point click, const std::set<PatchId>& taken) {
    constexpr int kReach = 20;
    PatchId best = patchUnder(ground.work, click);
    const Joining::Piece& own = ground.open[best];
    const Wall rim = own.rim();
    const float trust = own.isInk ? 0 : rim.seen / (rim.length + 1);
    double least = kEndless;
    for (int down = -kReach; down <= kReach; down += 2)
        for (int across = -kReach; across <= kReach; across += 2) {
            const PatchId id = patchUnder(ground.work, click + Point{1.0 * across, 1.0 * down});
            const Joining::Piece& piece = ground.open[id];
            const bool isOthers = &piece != &own && taken.contains(ground.open.pieceOf(id));
            const double cost = std::hypot(across, down) * 0.3
                                - (piece.isInk ? -5 : std::min(piece.room, 10.0F))
                                + std::min(piece.tint.from(own.tint), 60.0F) * (0.03 + 0.06 * trust)
                                + (piece.owner == kOpenSea ? 10 : 0) + (isOthers ? 4 : 0);
            if (cost < least) best = id;
            least = std::min(least, cost);
        }
    return best;
}

} // namespace

Joining openGround(const Patchwork& work, const std::vector<Seed>& seeds) {
    Joining joining(work.patches);
    for (const Seed& seed : seeds) joining[seed.patch].owner = seed.owner;
    // The widest ways first, so that both sides of a broken line are whole before its gaps are
    // judged.
    joining.joinAll([](const auto&, const auto&, const Wall& wall) -> std::optional<float> {
        if (wall.strength() > 0.6F) return std::nullopt;
        return wall.strength() + 6 / (2 + wall.opening);
    });
    markOpenSea(joining, work);
    return joining;
}

bool isRibbon(const Joining::Piece& piece) {
    return piece.isInk || piece.room < 4;
}

Ground::Ground(Ink ink) : work(std::move(ink)), open(openGround(work, {})) {
    markInk(work, open);
    open = openGround(work, {});
}

std::vector<PatchId> Ground::patchesMeant(const Line& clicks) const {
    std::vector<PatchId> patches;
    std::set<PatchId> taken;
    for (const Point click : clicks) {
        patches.push_back(patchUnder(work, click));
        taken.insert(open.pieceOf(patches.back()));
    }
    for (std::size_t i = 0; i < clicks.size(); ++i) {
        const Joining::Piece& piece = open[patches[i]];
        if (!piece.isInk && piece.room >= 8
            && (piece.owner != kOpenSea || work.patches[patches[i]].room >= 8))
            continue;
        patches[i] = roomierPatchNear(*this, clicks[i], taken);
        taken.insert(open.pieceOf(patches[i]));
    }
    return patches;
}

} // namespace albilande::tracing
