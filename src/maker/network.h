#pragma once

#include "core/links.h"

namespace albilande {

inline std::vector<Link> linksAndRoutesOf(const Scenario& scenario) {
    std::vector<Link> links = scenario.links;
    for (const auto& [name, route] : scenario.routes)
        links.insert(links.end(), route.begin(), route.end());
    return links;
}

/// How places are joined.
class Network {
public:
    static constexpr int kUnreachable = UINT16_MAX;

    Network(const std::vector<Link>& links, std::size_t places)
        : m_neighbours(neighboursAlong(links, places)),
          m_steps(stepsBetween(m_neighbours, kUnreachable)) {}

    std::size_t size() const { return m_neighbours.size(); }
    const std::vector<PlaceId>& neighbours(PlaceId place) const { return m_neighbours[place]; }
    int distance(PlaceId from, PlaceId to) const { return m_steps[from][to]; }

private:
    Neighbours m_neighbours;
    StepTable m_steps;
};

} // namespace albilande
