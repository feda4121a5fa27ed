#include "battle/table_plan.h"

namespace albilande {
namespace {

constexpr double kFeatureOffset = 0.07;
constexpr double kFeatureOffsetBesideRoute = 0.17;
constexpr double kRouteOffset = 0.27;

/// A point near the middle of a square, which goes round as its card is turned.
Point pointIn(const Square& square, Point offset) {
    for (int turn = 0; turn < square.turns; ++turn) offset = {-offset.y, offset.x};
    const int column = (square.position - 1) % Battlefield::kColumns;
    const int row = (square.position - 1) / Battlefield::kColumns;
    return {column + 0.5 + offset.x, row + 0.5 + offset.y};
}

Line routeThrough(Line stops, bool lengthways) {
    if (stops.empty()) return stops;
    const auto along = lengthways ? &Point::x : &Point::y;
    const auto across = lengthways ? &Point::y : &Point::x;
    // It winds up one rank of squares and down the next, so it never crosses itself.
    std::ranges::sort(stops, {}, [&](const Point& stop) {
        const int rank = static_cast<int>(stop.*along);
        return std::pair(rank, rank % 2 == 0 ? stop.*across : -(stop.*across));
    });
    Point first = stops.front();
    Point last = stops.back();
    first.*along = 0;
    last.*along = lengthways ? Battlefield::kColumns : Battlefield::kRows;
    stops.insert(stops.begin(), first);
    stops.push_back(last);
    return stops;
}

} // namespace

TablePlan planOf(const Scenario& scenario, const Battlefield& field, bool shore) {
    TablePlan plan{.scenery = {}, .road = {}, .river = {}, .shore = shore};
    int roadTurns = 0;
    int riverTurns = 0;
    for (const Square& square : field.squares) {
        const TerrainCard& card = scenario[square.card];
        const bool bare = card.feature == Feature::Open;
        const bool onRoad = card.feature == Feature::Village;
        const double offset =
            card.river || (card.road && !onRoad) ? kFeatureOffsetBesideRoute : kFeatureOffset;
        const Point centre = pointIn(square, {-offset, -offset});
        const double aside = bare ? kFeatureOffset : kRouteOffset;
        plan.scenery.push_back({square.position, square.card, centre, square.turns});
        if (card.road) {
            plan.road.push_back(onRoad ? centre
                                       : pointIn(square, {aside, card.river ? -aside : aside}));
            roadTurns += square.turns;
        }
        if (card.river) {
            plan.river.push_back(pointIn(square, {card.road ? -aside : aside, aside}));
            riverTurns += square.turns;
        }
    }
    // The attacker comes by the road and has the river to cross, until a card is turned.
    plan.road = routeThrough(plan.road, !shore && roadTurns % 2 == 1);
    plan.river = routeThrough(plan.river, !shore && riverTurns % 2 == 0);
    return plan;
}

} // namespace albilande
