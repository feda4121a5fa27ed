#include "ui/map/map_transition.h"

namespace albilande {

MapTransition::MapTransition() {
    setStartValue(0.0);
    setEndValue(1.0);
    setDuration(550);
    setEasingCurve(QEasingCurve::OutQuad);
}

void MapTransition::begin(const Board& from, const Board& to) {
    constexpr std::size_t kMostFading = 8; // any more is a leap through time, not an event
    stop();
    m_lost.clear();
    m_before = from;
    for (const PlaceId place : from.holdings.ids())
        if (indexOf(place) < to.holdings.size() && from.holdings[place] != to.holdings[place])
            m_lost.emplace_back(place, from.holdings[place]);
    if (m_lost.size() <= kMostFading) start();
}

void MapTransition::paintFading(const Canvas& canvas, const MapPainter& map) const {
    if (state() != Running) return;
    canvas.painter.setOpacity(0.75 * (1 - progress()));
    for (const auto& [place, holding] : m_lost) map.sketchRegion(canvas, place, holding);
    canvas.painter.setOpacity(1);
}

void MapTransition::paintAttacks(const Canvas& canvas, const MapPainter& map,
                                 const Board& board) const {
    for (const Attack& attack : board.attacks)
        map.paintAttacks(canvas, {{}, {attack}},
                         std::ranges::count(m_before.attacks, attack) > 0 ? 1 : progress());
}

std::map<ArmyId, Point> MapTransition::marching(const MapPainter& map, const Board& board) const {
    std::map<ArmyId, Point> stands;
    if (state() != Running || m_before.markers.size() != board.markers.size()) return stands;
    const std::map<ArmyId, Stand> before = map.stands(m_before);
    for (const auto& [army, stand] : map.stands(board))
        if (before.contains(army))
            stands[army] = between(before.at(army).foot, stand.foot, progress());
    return stands;
}

} // namespace albilande
