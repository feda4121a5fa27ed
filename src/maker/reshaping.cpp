#include "maker/reshaping.h"

#include "cartography/geometry.h"
#include "core/error.h"
#include "core/say.h"
#include "maker/adjacency.h"
#include "maker/frontiers.h"
#include "storage/scenario_reader.h"

namespace albilande {

namespace {

Geometry allLandOf(const Outlines& outlines) {
    std::vector<Geometry> parts;
    std::ranges::transform(outlines, std::back_inserter(parts), Geometry::area);
    return Geometry::unionOf(parts);
}

double outerArea(const Polygon& polygon) {
    return areaOf(polygon.front());
}

/// The pieces that a stroke cuts a shape into, the largest first.
Shape piecesOf(const Shape& shape, const Line& stroke) {
    std::vector<Geometry> lines{Geometry::path(stroke)};
    std::ranges::transform(Geometry::area(shape).lines(), std::back_inserter(lines),
                           Geometry::path);
    Shape pieces = Geometry::unionOf(lines).faces().shape();
    std::erase_if(pieces, [&](const Polygon& piece) {
        return !contains(shape, Geometry::area({piece}).pointInside());
    });
    std::ranges::sort(pieces, std::greater(), outerArea);
    return pieces;
}

/// Gives one place what was put on another by hand.
void bequeath(Json& draft, const Json& gone, const Json& heir) {
    const auto redirect = [&](Json& links) {
        for (Json& link : links) std::ranges::replace(link, gone, heir);
        std::erase_if(links.get_ref<Json::array_t&>(),
                      [](const Json& link) { return link[0] == link[1]; });
    };
    if (draft.contains("crossings")) redirect(draft["crossings"]);
    if (draft.contains("routes")) std::ranges::for_each(draft["routes"], redirect);
    if (!draft.contains("armies")) return;
    for (Json& army : draft["armies"])
        if (army.value("place", Json()) == gone) army["place"] = heir;
}

} // namespace

std::size_t addRegion(Json& draft, const Shape& shape, const std::string& name) {
    const Json before = draft;
    const Geometry wanted = Geometry::area(shape);
    Shape free = wanted.without(allLandOf(outlinesOf(inspectScenario(draft).scenario))).shape();
    std::erase_if(free, [&](const Polygon& part) { return outerArea(part) < wanted.size() / 50; });
    if (free.empty())
        throw Error(Say::tr("that is all taken by other regions; split one of them instead"));
    addPlace(draft, name)["shape"] = jsonOf(free);
    updateAdjacency(draft, before);
    return draft["places"].size() - 1;
}

void splitRegions(Json& draft, const Line& stroke, const std::function<std::string()>& nextName) {
    const Json before = draft;
    const Outlines outlines = outlinesOf(inspectScenario(draft).scenario);
    for (const PlaceId place : outlines.ids()) {
        if (!boundsOf(outlines[place]).meets(boundsOf(stroke))) continue;
        const Geometry whole = Geometry::area(outlines[place]);
        Shape rest = piecesOf(outlines[place], stroke);
        Shape cut = rest;
        std::erase_if(cut, [&](const Polygon& piece) {
            return !Geometry::path(stroke)
                        .grown(std::sqrt(whole.size()) / 1000)
                        .meets(Geometry::area({piece}));
        });
        if (cut.size() < 2 || outerArea(cut[1]) < whole.size() / 30) continue;
        Json part = draft["places"][indexOf(place)];
        const Json named = addPlace(draft, nextName());
        part.update(
            {{"id", named["id"]}, {"name", named["name"]}, {"shape", jsonOf(Shape{cut[1]})}});
        for (const char* key : {"at", "has"}) part.erase(key);
        draft["places"].back() = part;
        std::erase(rest, cut[1]);
        draft["places"][indexOf(place)].erase("at");
        setOutline(draft["places"][indexOf(place)], allLandOf({rest}).shape());
    }
    if (draft["places"].size() == before["places"].size())
        throw Error(Say::tr("draw the stroke right across a region, from outside to outside"));
    updateAdjacency(draft, before);
}

void mergeRegions(Json& draft, PlaceId keeper, std::vector<PlaceId> taken) {
    const Json before = draft;
    const Outlines outlines = outlinesOf(inspectScenario(draft).scenario);
    const Json id = draft["places"][indexOf(keeper)]["id"];
    Outlines parts{outlines[keeper]};
    for (const PlaceId place : taken) parts.push_back(outlines[place]);
    // Growing and shrinking closes the hairline that rounding may have left between them.
    const double hair = spanOf(outlines) / 500;
    setOutline(draft["places"][indexOf(keeper)],
               allLandOf(parts).grown(hair).grown(-hair).simplified(hair / 20).shape());
    std::ranges::sort(taken, std::greater());
    for (const PlaceId place : taken) {
        bequeath(draft, before["places"][indexOf(place)]["id"], id);
        removeEntry(draft, "places", indexOf(place));
    }
    updateAdjacency(draft, before);
}

Shape pulled(const Shape& shape, Point from, Point to, double reach) {
    reach = std::max(reach, 2 * distance(from, to)); // or the outline would fold over itself
    Shape result = shape;
    for (Polygon& polygon : result)
        for (Line& ring : polygon) {
            Line bent;
            for (std::size_t i = 0; i < ring.size(); ++i) {
                const Line edge{ring[i > 0 ? i - 1 : 0], ring[i]};
                const Line steps = i > 0 && boundsOf(edge).grown(reach).contains(from)
                                       ? densified(edge, reach / 8)
                                       : edge;
                for (const Point point : steps | std::views::drop(1))
                    bent.push_back(
                        point
                        + (to - from)
                              * std::pow(
                                  std::max(0.0, 1 - std::pow(distance(point, from) / reach, 2)),
                                  2));
            }
            bent.back() = bent.front();
            ring = std::move(bent);
        }
    return result;
}

void pullBorders(Json& draft, Point from, Point to, double reach) {
    const Json before = draft;
    const Scenario scenario = inspectScenario(draft).scenario;
    for (const PlaceId place : scenario.places.ids())
        if (const Shape shape = pulled(scenario[place].shape, from, to, reach);
            shape != scenario[place].shape)
            setOutline(draft["places"][indexOf(place)], shape);
    if (!scenario.backdrop.lands.empty())
        draft["backdrop"]["lands"] = jsonOf(pulled(scenario.backdrop.lands, from, to, reach));
    updateAdjacency(draft, before);
}

void toggleFrontier(Json& draft, Point near) {
    const Json before = draft;
    const Scenario scenario = inspectScenario(draft).scenario;
    const Outlines outlines = outlinesOf(scenario);
    std::vector<Shore> shores;
    for (const auto& island : shoresOf(outlines, scenario.backdrop.lands))
        shores.insert(shores.end(), island.begin(), island.end());
    if (shores.empty()) throw Error(Say::tr("draw a region first"));
    Shore& chosen = *std::ranges::min_element(shores, {}, [&](const Shore& shore) {
        return distance(near, nearestOnOutline({{shore.line}}, near));
    });
    chosen.sea = !chosen.sea;

    draft["backdrop"]["lands"] = jsonOf(landBeyond(shores, outlines));
    updateAdjacency(draft, before);
}

} // namespace albilande
