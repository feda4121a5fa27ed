#include "render/pieces.h"

#include "render/toy_soldier.h"

namespace albilande {
namespace {

using Formation = std::vector<Stand>;

/// In ranks of three, each behind the last. However many there are, they stay by their place.
Formation inRanks(Point node, int count, double size) {
    constexpr int kAbreast = 3;
    const double spacing = (count == 2 ? 60 : 54) * size;
    const double depth = std::min(0.55 * spacing, 1.5 * spacing * kAbreast / count);
    Formation stands;
    for (int index = 0; index < count; ++index) {
        const auto [rank, file] = std::div(index, kAbreast);
        const int abreast = std::min(kAbreast, count - rank * kAbreast);
        stands.push_back(
            {node + Point{(file - (abreast - 1) / 2.0) * spacing, 13 - rank * depth}, size});
    }
    return stands;
}

/// Over the name on either side of the shield, and then in a zigzag behind.
Formation besideArms(const MapLabel& label, const Viewport& view, int count, double size) {
    const QRectF box = Stand{view.toAtlas({}), 0.72 * size}.boxIn(view);
    const double level = std::min(label.name.top(), label.shield.bottom()) - box.bottom() - 3;
    Formation stands;
    for (int index = 0; index < count; ++index) {
        const bool left = index < count / 2;
        const int rank = left ? index : index - count / 2;
        const QPointF foot = left ? QPointF(label.shield.left() - box.right(), level)
                                  : QPointF(label.shield.right() - box.left(), level);
        const Point behind{rank % 2 * (left ? 24.0 : -24.0),
                           rank * std::max(-30.0, -160.0 / count)};
        stands.push_back({view.toAtlas(foot) + behind * size, 0.72 * size});
    }
    return stands;
}

/// The formation that covers least of any name, and is otherwise least shrunk and moved.
Formation formUp(const Labeller& labeller, const Viewport& view, PlaceId place, int count) {
    constexpr double kStep = 9;
    const Point at = labeller.pointOf(place);
    std::vector<QRectF> names =
        labeller.namesNear(view, Bounds{at, at}.grown(kRegionSpan), /*evenHidden=*/true);
    for (QRectF& name : names) name += QMarginsF(1, 1, 1, 1);
    Formation best;
    double least = kEndless;
    const auto consider = [&](Formation stands, Point shift, double cost) {
        if (cost >= least) return;
        for (Stand& stand : stands) {
            stand.foot = stand.foot + shift;
            cost += 50 * areaCovered(stand.boxIn(view), names);
        }
        if (cost >= least) return;
        least = cost;
        best = std::move(stands);
    };
    for (const double size : {1.0, 0.86, 0.72, 0.6, 0.5}) {
        if (count > 2 && size > 0.8) continue;
        const Formation stands = labeller.isUnderNodes()
                                     ? inRanks(at, count, size)
                                     : besideArms(labeller.labelOf(place, view), view, count, size);
        for (const int down : {0, -1, 1, -2, -4, -6, -8})
            for (const int across : {0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5}) {
                const Point shift{across * kStep, down * kStep / 2};
                consider(stands, shift, distance(shift, {}) + 110 * (1 - size));
            }
    }
    return best;
}

} // namespace

double Stand::sizeIn(const Viewport& view) const {
    return 1.1 * size * std::pow(view.scale, 0.85);
}

QRectF Stand::boxIn(const Viewport& view) const {
    const double unit = sizeIn(view);
    return {view.toScreen(foot) - QPointF(31, kMarkerHeight + 1) * unit,
            view.toScreen(foot) + QPointF(29, 12) * unit};
}

std::map<ArmyId, Stand> standsOf(const Board& board, const Labeller& labeller,
                                 const Viewport& farthest) {
    std::map<PlaceId, std::vector<ArmyId>> gathered;
    for (const ArmyId army : board.markers.ids())
        if (const auto place = board.markers[army].place) gathered[*place].push_back(army);
    std::map<ArmyId, Stand> stands;
    for (auto& [place, armies] : gathered) {
        std::ranges::stable_sort(armies, {},
                                 [&](ArmyId army) { return board.markers[army].faction; });
        const Formation formation =
            formUp(labeller, farthest, place, static_cast<int>(armies.size()));
        for (std::size_t i = 0; i < armies.size(); ++i) stands[armies[i]] = formation[i];
    }
    return stands;
}

} // namespace albilande
