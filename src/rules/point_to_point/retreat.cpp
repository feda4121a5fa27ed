#include "rules/point_to_point/retreat.h"

#include "core/error.h"
#include "core/id_set.h"
#include "core/say.h"

#include <set>

namespace albilande::roads {

namespace {

constexpr int kMostStepsTried = 3'000'000;

class RetreatSearch {
public:
    RetreatSearch(const Theatre& theatre, const Encounter& fight, ArmyId loser, int steps)
        : m_map(*theatre.map),
          m_mayKeepDistance(theatre.rules.retreat == Retreat::NoNearer),
          m_route{fight.place} {
        for (const ArmyId army : theatre.armies.ids())
            if (const Force& other = theatre.armies[army];
                other.place && army != loser && army != fight.foeOf(loser))
                (other.side == theatre.armies[loser].side ? m_friends : m_closed)
                    .insert(*other.place);
        if (loser == fight.target) m_closed.insert(fight.from);
        stepOn(steps);
        std::ranges::sort(m_found.routes, {}, [](const auto& route) { return route.back(); });
        m_found.barred = m_barred.toVector();
        m_found.crowded = (m_ends & m_friends).toVector();
    }

    Retreats take() { return std::move(m_found); }

private:
    void stepOn(int stepsLeft) {
        const PlaceId here = m_route.back();
        if (stepsLeft == 0) {
            if (!m_ends.contains(here) && !m_friends.contains(here))
                m_found.routes.push_back(m_route);
            m_ends.insert(here);
            return;
        }
        for (const PlaceId next : m_map.neighbours(here)) {
            if (++m_tried > kMostStepsTried)
                throw Error(Say::tr("this retreat has too many ways to try; use a smaller "
                                    "retreat_die, or the rule retreat=away"));
            const int gain =
                m_map.distance(m_route.front(), next) - m_map.distance(m_route.front(), here);
            if (gain < 0
                || (gain == 0 && (!m_mayKeepDistance || std::ranges::count(m_route, next) > 0)))
                continue;
            if (m_closed.contains(next)) {
                m_barred.insert(next);
                continue;
            }
            // After a step outwards, the way that it came no longer matters.
            if (gain > 0 && stepsLeft > 2 && !m_entered.emplace(next, stepsLeft).second) continue;
            m_route.push_back(next);
            stepOn(stepsLeft - 1);
            m_route.pop_back();
        }
    }

    const RoadMap& m_map;
    bool m_mayKeepDistance;
    std::vector<PlaceId> m_route;
    PlaceSet m_closed;
    PlaceSet m_friends;
    PlaceSet m_barred;
    PlaceSet m_ends;
    std::set<std::pair<PlaceId, int>> m_entered;
    int m_tried = 0;
    Retreats m_found;
};

} // namespace

Retreats retreatsFrom(const Theatre& theatre, const Encounter& fight, ArmyId loser, int steps) {
    return RetreatSearch(theatre, fight, loser, steps).take();
}

} // namespace albilande::roads
