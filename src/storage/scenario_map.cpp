#include "core/say.h"
#include "storage/scenario_draft.h"

#include <cmath>
#include <set>

namespace albilande {
namespace {

constexpr double kFarthestCoordinate = 1e9;
constexpr std::size_t kMostRoutes = 32;

Point readPoint(const JsonCursor& at) {
    const auto numbers = at.items();
    if (numbers.size() != 2 && numbers.size() != 3) at.failExpecting(Say::tr("a point as [x, y]"));
    const Point point{numbers[0].number(), numbers[1].number()};
    if (std::max(std::abs(point.x), std::abs(point.y)) > kFarthestCoordinate)
        at.fail(Say::tr("is past the limit of 1,000,000,000 from the origin"));
    return point;
}

Line readRing(const JsonCursor& at) {
    Line ring;
    for (const JsonCursor& point : at.items()) {
        if (point.json().is_number())
            at.failExpecting(Say::tr("a ring of points (a shape is nested as [[[[x, y], ...]]])"));
        ring.push_back(readPoint(point));
    }
    if (!ring.empty() && ring.front() != ring.back()) ring.push_back(ring.front());
    if (ring.size() < 4) at.fail(Say::tr("an outline needs three points or more"));
    return ring;
}

Shape readShape(const JsonCursor& at) {
    Shape shape;
    for (const JsonCursor& part : at.items()) {
        Polygon polygon;
        for (const JsonCursor& ring : part.items()) polygon.push_back(readRing(ring));
        if (polygon.empty()) part.failExpecting(Say::tr("at least one ring of points"));
        shape.push_back(std::move(polygon));
    }
    return shape;
}

Terrain readTerrain(const ScenarioDraft& draft, const JsonCursor& at) {
    static const std::map<std::string_view, Terrain> kOtherNames{
        {"plain", Terrain::Open},    {"plains", Terrain::Open},  {"farmland", Terrain::Open},
        {"hills", Terrain::Hilly},   {"moor", Terrain::Hilly},   {"mountain", Terrain::Mountains},
        {"forest", Terrain::Wooded}, {"woods", Terrain::Wooded}, {"swamp", Terrain::Marsh},
        {"city", Terrain::Town},     {"village", Terrain::Town}, {"river", Terrain::River}};
    const auto other = kOtherNames.find(lowered(trimmed(at.text())));
    return other != kOtherNames.end() ? other->second : draft.read<Terrain>(at);
}

void readPlace(ScenarioDraft& draft, const JsonCursor& at) {
    Problems& problems = draft.problems;
    problems.allowOnly(at, {"id", "name", "home", "terrain", "at", "shape", "has"});
    Place& place = draft.add(draft.scenario.places, at);
    problems.attempt([&] { place.name = ScenarioDraft::readName(at["name"]); });
    draft.optional(at, "home", place.home);
    place.has = draft.readStartingValues(at);
    problems.optional(at, "terrain", [&](const JsonCursor& terrain) {
        place.terrain = readTerrain(draft, terrain);
    });
    problems.optional(at, "at", [&](const JsonCursor& point) { place.at = readPoint(point); });
    problems.optional(at, "shape",
                      [&](const JsonCursor& shape) { place.shape = readShape(shape); });
}

Link readLink(const ScenarioDraft& draft, const JsonCursor& at) {
    const auto ends = draft.read<std::vector<PlaceId>>(at);
    if (ends.size() != 2) at.failExpecting(Say::tr("exactly two places"));
    if (ends[0] == ends[1])
        at.fail(Say::tr("links %1 to itself", inQuotes(draft.scenario[ends[0]].id)));
    return {ends[0], ends[1]};
}

void readBackdrop(ScenarioDraft& draft, const JsonCursor& at) {
    Backdrop& backdrop = draft.scenario.backdrop;
    const auto readLine = [](const JsonCursor& points) {
        Line line;
        for (const JsonCursor& point : points.items()) line.push_back(readPoint(point));
        if (line.size() < 2) points.fail(Say::tr("a line needs two points or more"));
        return line;
    };
    draft.problems.allowOnly(at, {"picture", "corners", "play_on_picture", "picture_has_names",
                                  "lands", "seas", "rivers", "hills", "captions"});
    draft.optional(at, "play_on_picture", backdrop.playOnPicture);
    draft.optional(at, "picture_has_names", backdrop.pictureHasNames);
    draft.problems.optional(at, "lands",
                            [&](const JsonCursor& lands) { backdrop.lands = readShape(lands); });
    draft.problems.optional(at, "picture", [&](const JsonCursor& name) {
        const Line corners = readLine(at["corners"]);
        if (corners[1].x <= corners[0].x || corners[1].y <= corners[0].y)
            at["corners"].fail(Say::tr("give the top left, and then the bottom right"));
        backdrop.low = corners[0];
        backdrop.high = corners[1];
        backdrop.picture = draft.readPictureName(name);
    });
    draft.problems.optional(at, "seas",
                            [&](const JsonCursor& seas) { backdrop.seas = readShape(seas); });
    draft.problems.each(
        at, "rivers", [&](const JsonCursor& river) { backdrop.rivers.push_back(readLine(river)); });
    draft.problems.each(
        at, "hills", [&](const JsonCursor& range) { backdrop.hills.push_back(readLine(range)); });
    draft.problems.each(at, "captions", [&](const JsonCursor& caption) {
        draft.problems.allowOnly(caption, {"text", "at"});
        backdrop.captions.push_back(
            {ScenarioDraft::readName(caption["text"]), readPoint(caption["at"])});
    });
}

/// Links work both ways, so people often type both.
void dropRepeats(std::vector<Link>& links) {
    std::set<Link> seen;
    std::erase_if(links, [&](const Link& link) {
        return !seen.insert(std::minmax(link.first, link.second)).second;
    });
}

void readRoutes(ScenarioDraft& draft, const JsonCursor& at) {
    if (at.members().size() > kMostRoutes)
        at.fail(Say::tr("there are %1, and the limit is %2", at.json().size(), kMostRoutes));
    for (const auto& [typed, list] : at.members()) {
        const std::string name = lowered(trimmed(typed));
        if (name == "land" || name == "fleet" || draft.scenario.routes.contains(name))
            list.fail(Say::tr("there is a route of that name already"));
        std::vector<Link>& links = draft.scenario.routes[name];
        draft.problems.each(
            at, typed, [&](const JsonCursor& link) { links.push_back(readLink(draft, link)); });
        dropRepeats(links);
    }
}

} // namespace

MapForm usualForm(const Scenario& scenario) {
    if (scenario.places.empty()) return MapForm::None;
    const auto isOutlined = [](const Place& place) { return !place.shape.empty(); };
    if (std::ranges::any_of(scenario.places, isOutlined) || !scenario.coasts.empty())
        return MapForm::Regions;
    const auto isPlaced = [](const MapArmy& army) { return army.place.has_value(); };
    return scenario.links.empty() || std::ranges::any_of(scenario.armies, isPlaced)
               ? MapForm::Roads
               : MapForm::Regions;
}

void readMap(ScenarioDraft& draft, const JsonCursor& root) {
    draft.problems.each(root, "places", [&](const JsonCursor& at) { readPlace(draft, at); });
    for (const std::string_view key : {"links", "crossings"})
        draft.problems.each(root, key, [&](const JsonCursor& at) {
            draft.scenario.links.push_back(readLink(draft, at));
        });
    dropRepeats(draft.scenario.links);
    draft.problems.optional(root, "routes", [&](const JsonCursor& at) { readRoutes(draft, at); });
    draft.problems.optional(root, "backdrop",
                            [&](const JsonCursor& at) { readBackdrop(draft, at); });
    draft.problems.each(root, "coasts", [&](const JsonCursor& at) {
        draft.scenario.coasts.push_back(draft.read<std::vector<PlaceId>>(at));
    });
}

} // namespace albilande
