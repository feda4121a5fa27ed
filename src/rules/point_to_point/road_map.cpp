#include "rules/point_to_point/road_map.h"

namespace albilande::roads {

RoadMap::RoadMap(const Scenario& scenario) : m_neighbours(scenario.places.size()) {
    for (const auto& [a, b] : scenario.links) {
        m_neighbours[a].push_back(b);
        m_neighbours[b].push_back(a);
    }
    for (std::vector<PlaceId>& places : m_neighbours) std::ranges::sort(places);
    for (const PlaceId start : scenario.places.ids()) {
        auto& steps = m_distances.emplace_back(size(), kUnreachable);
        steps[start] = 0;
        std::vector<PlaceId> reached{start};
        for (std::size_t i = 0; i < reached.size(); ++i)
            for (const PlaceId next : m_neighbours[reached[i]])
                if (steps[next] == kUnreachable) {
                    steps[next] = static_cast<std::uint16_t>(steps[reached[i]] + 1);
                    reached.push_back(next);
                }
    }
}

} // namespace albilande::roads
