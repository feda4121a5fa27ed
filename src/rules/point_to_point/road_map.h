#pragma once

#include "core/links.h"

namespace albilande::roads {

/// The map as the rules see it.
class RoadMap {
public:
    static constexpr int kUnreachable = 0xFFFF;

    explicit RoadMap(const Scenario& scenario)
        : m_neighbours(neighboursAlong(scenario.links, scenario.places.size())),
          m_distances(stepsBetween(m_neighbours, kUnreachable)) {}

    const std::vector<PlaceId>& neighbours(PlaceId place) const { return m_neighbours[place]; }
    /// In steps by the shortest road, whoever stands on it.
    int distance(PlaceId from, PlaceId to) const { return m_distances[from][to]; }
    std::size_t size() const { return m_neighbours.size(); }

private:
    Neighbours m_neighbours;
    StepTable m_distances;
};

} // namespace albilande::roads
