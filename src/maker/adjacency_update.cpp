// Bringing a draft's borders and coasts up to date, by looking only where its outlines changed.

#include "core/alongside.h"
#include "maker/adjacency.h"
#include "maker/draft.h"
#include "storage/scenario_reader.h"

#include <map>

namespace albilande {

namespace {

using IdPairs = std::set<std::pair<std::string, std::string>>;

/// What coasts or links mean to the rules, however they are listed.
IdPairs stepsAlong(const Json& lists) {
    IdPairs steps;
    for (const Json& list : lists)
        for (std::size_t i = 1; i < list.size(); ++i)
            steps.insert(std::minmax(list[i - 1].get_ref<const std::string&>(),
                                     list[i].get_ref<const std::string&>()));
    return steps;
}

/// The map before or after the change.
class MapState {
public:
    explicit MapState(const Json& draft)
        : m_scenario(inspectScenario(draft).scenario), m_outlines(outlinesOf(m_scenario)) {
        for (const Place& place : m_scenario.places) m_shapes[place.id] = &place.shape;
    }

    /// Adds each place that the other lacks or has otherwise, with the ground that it covers here.
    void addChanged(const MapState& other, std::set<std::string>& ids,
                    std::vector<Bounds>& ground) const {
        for (const auto& [id, shape] : m_shapes)
            if (const auto same = other.m_shapes.find(id);
                same == other.m_shapes.end() || *same->second != *shape) {
                ids.insert(id);
                ground.push_back(boundsOf(*shape).grown(span() / 10));
            }
    }

    void addNear(const std::vector<Bounds>& ground, std::set<std::string>& ids) const {
        for (const auto& [id, shape] : m_shapes)
            if (const Bounds bounds = boundsOf(*shape);
                std::ranges::any_of(ground, [&](const Bounds& each) { return each.meets(bounds); }))
                ids.insert(id);
    }

    IdPairs bordersAmong(const std::set<std::string>& ids, double width) const {
        IdPairs borders;
        for (const auto& [a, b] : drawnBordersOf(only(ids), width))
            borders.insert(std::minmax(m_scenario[a].id, m_scenario[b].id));
        return borders;
    }

    /// As if there were no other places.
    IdPairs shoreStepsAmong(const std::set<std::string>& ids) const {
        return stepsAlong(named(coastsAlong(shoresOf(only(ids), foreign()), {})));
    }

    /// A link that is no border is a crossing, unless it is one of those that are `gone`.
    Json coasts(const IdPairs& gone) const {
        const auto shores = shoresOf(m_outlines, foreign());
        std::set<std::string> coastal;
        for (const auto& island : shores)
            for (const Shore& shore : island) coastal.insert(m_scenario[shore.place].id);
        const std::set<Link> borders = drawnBordersOf(only(coastal), span());
        std::vector<Link> crossings = m_scenario.links;
        std::erase_if(crossings, [&](const Link& link) {
            return borders.contains(std::minmax(link.first, link.second))
                   || gone.contains(
                       std::minmax(m_scenario[link.first].id, m_scenario[link.second].id));
        });
        return named(coastsAlong(shores, crossings));
    }

    double span() const { return m_span; }
    const Shape& foreign() const { return m_scenario.backdrop.lands; }

private:
    Outlines only(const std::set<std::string>& ids) const {
        Outlines some(m_outlines.size());
        for (const PlaceId place : some.ids())
            if (ids.contains(m_scenario[place].id)) some[place] = m_outlines[place];
        return some;
    }

    Json named(const std::vector<std::vector<PlaceId>>& lists) const {
        Json all = Json::array();
        for (const auto& list : lists) {
            Json& ids = all.emplace_back(Json::array());
            for (const PlaceId place : list) ids.push_back(m_scenario[place].id);
        }
        return all;
    }

    Scenario m_scenario;
    Outlines m_outlines;
    double m_span = spanOf(m_outlines);
    std::map<std::string, const Shape*> m_shapes;
};

/// Only a border that has come or gone is touched, so a link that was overridden stays so.
void amendLinks(Json& draft, const IdPairs& come, const IdPairs& gone) {
    const auto drop = [&](const char* key, const IdPairs& pairs) {
        if (draft.contains(key) && !pairs.empty())
            std::erase_if(draft[key].get_ref<Json::array_t&>(), [&](const Json& link) {
                return pairs.contains(std::minmax(link[0].get_ref<const std::string&>(),
                                                  link[1].get_ref<const std::string&>()));
            });
    };
    drop("crossings", come);
    drop("links", come);
    drop("links", gone);
    for (const auto& [a, b] : come) draft["links"].push_back(Json::array({a, b}));
}

IdPairs bordersOnlyIn(IdPairs borders, const IdPairs& others,
                      const std::set<std::string>& changed) {
    std::erase_if(borders, [&](const auto& pair) {
        return others.contains(pair)
               || (!changed.contains(pair.first) && !changed.contains(pair.second));
    });
    return borders;
}

} // namespace

void updateAdjacency(Json& draft, const Json& before) {
    auto reading = alongside([&before] { return std::make_unique<const MapState>(before); });
    const MapState is(draft);
    const auto was = reading.get();
    std::set<std::string> changed;
    std::vector<Bounds> ground;
    is.addChanged(*was, changed, ground);
    was->addChanged(is, changed, ground);
    std::set<std::string> near = changed;
    is.addNear(ground, near);

    const auto look = [&](const MapState* map) {
        return std::pair(map->bordersAmong(near, is.span()), map->shoreStepsAmong(near));
    };
    auto looking = alongside([&] { return look(was.get()); });
    const auto [borders, shores] = look(&is);
    const auto [oldBorders, oldShores] = looking.get();
    const IdPairs come = bordersOnlyIn(borders, oldBorders, changed);
    const IdPairs gone = bordersOnlyIn(oldBorders, borders, changed);
    const bool sameCoasts = shores == oldShores && come.empty() && gone.empty()
                            && (!changed.empty() || is.foreign() == was->foreign())
                            && draft.value("crossings", Json()) == before.value("crossings", Json())
                            && draft["places"].size() == before["places"].size();
    amendLinks(draft, come, gone);
    if (sameCoasts) return;
    auto earlier = alongside([&was] { return was->coasts({}); });
    Json coasts = is.coasts(gone);
    if (stepsAlong(before.value("coasts", Json::array())) == stepsAlong(earlier.get()))
        draft["coasts"] = std::move(coasts);
}

} // namespace albilande
