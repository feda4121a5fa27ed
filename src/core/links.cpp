#include "core/links.h"

#include <algorithm>

namespace albilande {

Neighbours neighboursAlong(const std::vector<Link>& links, std::size_t places) {
    Neighbours neighbours(places);
    for (const auto& [a, b] : links) {
        neighbours[a].push_back(b);
        neighbours[b].push_back(a);
    }
    for (std::vector<PlaceId>& each : neighbours) std::ranges::sort(each);
    return neighbours;
}

StepTable stepsBetween(const Neighbours& neighbours, std::uint16_t noWay) {
    StepTable table;
    for (const PlaceId start : neighbours.ids()) {
        auto& steps = table.emplace_back(neighbours.size(), noWay);
        steps[start] = 0;
        std::vector<PlaceId> reached{start};
        for (std::size_t i = 0; i < reached.size(); ++i)
            for (const PlaceId next : neighbours[reached[i]])
                if (next != start && steps[next] == noWay) {
                    steps[next] = static_cast<std::uint16_t>(steps[reached[i]] + 1);
                    reached.push_back(next);
                }
    }
    return table;
}

} // namespace albilande
