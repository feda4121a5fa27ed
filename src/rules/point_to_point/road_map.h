#pragma once

#include "core/scenario.h"

namespace albilande::roads {

/// The map as the rules see it.
class RoadMap {
public:
    static constexpr int kUnreachable = 0xFFFF;

    explicit RoadMap(const Scenario& scenario);

    const std::vector<PlaceId>& neighbours(PlaceId place) const { return m_neighbours[place]; }
    /// In steps by the shortest road, whoever stands on it.
    int distance(PlaceId from, PlaceId to) const { return m_distances[from][to]; }
    std::size_t size() const { return m_neighbours.size(); }

private:
    IdVector<PlaceId, std::vector<PlaceId>> m_neighbours;
    IdVector<PlaceId, IdVector<PlaceId, std::uint16_t>> m_distances;
};

} // namespace albilande::roads
