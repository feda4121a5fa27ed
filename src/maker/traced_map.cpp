#include "maker/traced_map.h"

#include "cartography/geometry.h"
#include "core/error.h"
#include "core/limits.h"
#include "core/say.h"
#include "maker/editable.h"
#include "maker/names.h"
#include "storage/scenario_reader.h"

namespace albilande {

namespace {

/// As a draft keeps it, to a hundredth.
std::size_t hashOfOutline(const Shape& shape) {
    std::size_t hash = 0;
    forEachEdge(shape, [&](Point at, Point) {
        hash =
            hash * 1'000'003
            + static_cast<std::size_t>(std::llround(at.x * 100) * 8191 + std::llround(at.y * 100));
    });
    return hash;
}

std::size_t hashOfOutlines(const Outlines& outlines) {
    std::size_t hash = 0;
    for (const Shape& shape : outlines) hash += hashOfOutline(shape);
    return hash;
}

Geometry commonPart(const Geometry& a, const Geometry& b) {
    return a.without(a.without(b));
}

/// What is left of it, with no hairline along the edges where the two nearly agree.
Shape lessTaken(const Shape& shape, const Shape& taken, double hair) {
    const Geometry whole = Geometry::area(shape);
    const Geometry rest = whole.without(Geometry::area(taken));
    return commonPart(rest, rest.grown(-hair).grown(2 * hair)).shape();
}

/// It keeps off those that are not to change, and comes right up to them.
Shape fittedTo(const Shape& shape, const Outlines& fixed, double hair) {
    const Bounds reach = boundsOf(shape).grown(hair);
    std::vector<Geometry> parts;
    for (const Shape& other : fixed)
        if (boundsOf(other).meets(reach)) parts.push_back(Geometry::area(other));
    if (parts.empty()) return shape;
    const Geometry others = Geometry::unionOf(parts);
    const Geometry own = Geometry::area(shape);
    Shape free = Geometry::unionOf({own, commonPart(own.grown(hair), others.grown(hair))})
                     .without(others)
                     .shape();
    std::erase_if(free, [&](const Polygon& part) {
        return areaOf(part.front()) < hair / 2 * lengthOf(part.front());
    });
    return free;
}

void checkRoomFor(std::size_t places) {
    if (places > limits::kPlaces)
        throw Error(Say::tr("a map can have no more than %1 regions", limits::kPlaces));
}

} // namespace

void traceIntoDraft(Json& draft, const QImage& picture, Tracer::Clicks clicks) {
    checkRoomFor(clicks.regions.size());
    const Tracer tracer(picture);
    const bool wereGiven = !clicks.regions.empty();
    if (!wereGiven) clicks.regions = tracer.findRegions(clicks);
    if (clicks.regions.empty())
        throw Error(Say::tr("has no regions that can be found; give a point in each"));
    NameMaker names(1, draft.value("period", ""));
    for (const Shape& shape : tracer.outlines(clicks)) {
        if (!shape.empty())
            addPlace(draft, names.place())["shape"] = jsonOf(shape);
        else if (wereGiven)
            throw Error(Say::tr("point %1 is on top of another", draft["places"].size() + 1));
    }
    findAdjacency(draft);
}

TracedMap::TracedMap(const QImage& picture, const Bounds& corners)
    : m_tracer(picture),
      m_corners(corners),
      m_pixel{corners.width() / picture.width(), corners.height() / picture.height()} {}

std::optional<PlaceId> TracedMap::placeAlreadyAt(const Scenario& scenario, Point at) const {
    for (const PlaceId id : scenario.places.ids())
        if (const Place& place = scenario[id];
            contains(place.shape, at)
            && (standingOf(place) == Standing::Reshaped
                || !m_tracer.areApart(toPicture(clickOf(place)), toPicture(at))))
            return id;
    return std::nullopt;
}

void TracedMap::addRegion(Json& draft, Point at, const Namer& nextName) {
    if (!m_corners.contains(at)) throw Error(Say::tr("click inside the picture"));
    Line sea = seaOf(inspectScenario(draft).scenario);
    std::erase_if(sea,
                  [&](Point mark) { return !m_tracer.areApart(toPicture(mark), toPicture(at)); });
    retrace(draft, {at}, sea, nextName);
}

void TracedMap::addEveryRegion(Json& draft, const Namer& nextName) {
    const Scenario scenario = inspectScenario(draft).scenario;
    Line found;
    for (const Point pixel : m_tracer.findRegions(clicksOf(scenario, {}, seaOf(scenario)))) {
        const Point at = m_corners.low + Point{pixel.x * m_pixel.x, pixel.y * m_pixel.y};
        const auto keeps = [&](const Place& place) {
            return contains(place.shape, at) && standingOf(place) != Standing::AsTraced;
        };
        if (std::ranges::none_of(scenario.places, keeps)) found.push_back(at);
    }
    if (found.empty())
        throw Error(Say::tr("no more regions were found; click inside any that are left"));
    retrace(draft, found, seaOf(scenario), nextName);
    joinUpIslands(draft);
}

void TracedMap::markSea(Json& draft, Point at) {
    if (!m_corners.contains(at)) throw Error(Say::tr("click inside the picture"));
    const Scenario scenario = inspectScenario(draft).scenario;
    Line sea = seaOf(scenario);
    sea.push_back(at);
    if (const auto place = placeAlreadyAt(scenario, at)) {
        if (standingOf(scenario[*place]) == Standing::Reshaped)
            throw Error(Say::tr("you have reshaped %1, so tracing leaves it as it is",
                                scenario[*place].name));
        const Json before = draft;
        removeEntry(draft, "places", indexOf(*place));
        updateAdjacency(draft, before);
    }
    retrace(draft, {}, sea, {});
}

TracedMap::Standing TracedMap::standingOf(const Place& place) const {
    const auto traced = m_traced.find(place.id);
    if (traced == m_traced.end()) return Standing::Unknown;
    return traced->second.outlines.contains(hashOfOutline(place.shape)) ? Standing::AsTraced
                                                                        : Standing::Reshaped;
}

Point TracedMap::clickOf(const Place& place) const {
    const auto traced = m_traced.find(place.id);
    if (traced != m_traced.end()
        && (standingOf(place) == Standing::AsTraced || contains(place.shape, traced->second.click)))
        return traced->second.click;
    if (place.at && contains(place.shape, *place.at)) return *place.at;
    const auto [known, isNew] = m_hearts.try_emplace(hashOfOutline(place.shape));
    if (isNew) known->second = Geometry::area(place.shape).heart();
    return known->second;
}

Point TracedMap::toPicture(Point at) const {
    return {(at.x - m_corners.low.x) / m_pixel.x, (at.y - m_corners.low.y) / m_pixel.y};
}

Line TracedMap::seaOf(const Scenario& scenario) const {
    const auto then = m_seas.find(hashOfOutlines(outlinesOf(scenario)));
    return then == m_seas.end() ? m_latestSea : then->second;
}

Tracer::Clicks TracedMap::clicksOf(const Scenario& scenario, const Line& added,
                                   const Line& sea) const {
    Tracer::Clicks clicks;
    for (const Place& place : scenario.places) clicks.regions.push_back(toPicture(clickOf(place)));
    for (const Point at : added) clicks.regions.push_back(toPicture(at));
    for (const Point at : sea) clicks.sea.push_back(toPicture(at));
    return clicks;
}

double TracedMap::hair() const {
    return std::max(m_corners.width(), m_corners.height()) / 700;
}

Outlines TracedMap::outlinesToKeep(Json& draft, const Scenario& scenario,
                                   const std::vector<Shape>& traced, Point click) const {
    const bool isInTheSea = traced.size() == scenario.places.size();
    Outlines fixed = outlinesOf(scenario);
    for (const PlaceId id : scenario.places.ids()) {
        const Standing standing = standingOf(scenario[id]);
        if (standing == Standing::AsTraced) fixed[id].clear();
        // Any other gives up land only when it is clicked in.
        if (standing != Standing::Unknown || !contains(fixed[id], click)) continue;
        const Shape taken =
            isInTheSea ? lessTaken(fixed[id], traced[indexOf(id)], hair()) : traced.back();
        if (Shape rest = lessTaken(fixed[id], taken, hair()); !rest.empty())
            fixed[id] = std::move(rest);
        draft["places"][indexOf(id)]["shape"] = jsonOf(fixed[id]);
    }
    return fixed;
}

void TracedMap::retrace(Json& draft, const Line& added, const Line& sea, const Namer& nextName) {
    const Json before = draft;
    const Scenario scenario = inspectScenario(draft).scenario;
    const std::size_t had = scenario.places.size();
    checkRoomFor(had + added.size());
    m_seas.try_emplace(hashOfOutlines(outlinesOf(scenario)), seaOf(scenario));
    std::vector<Shape> traced = m_tracer.outlines(clicksOf(scenario, added, sea));
    for (Shape& shape : traced)
        shape = moved(std::move(shape), [&](Point at) {
            return m_corners.low + Point{at.x * m_pixel.x, at.y * m_pixel.y};
        });

    const Outlines fixed =
        outlinesToKeep(draft, scenario, traced, added.empty() ? sea.back() : added.back());
    std::size_t hash = hashOfOutlines(fixed);
    for (std::size_t i = 0; i < traced.size(); ++i) {
        if (i < had && standingOf(scenario[idAt<PlaceId>(i)]) != Standing::AsTraced) continue;
        const Shape shape = fittedTo(traced[i], fixed, hair());
        if (shape.empty()) continue;
        Json& place = i < had ? draft["places"][i] : addPlace(draft, nextName());
        setOutline(place, shape);
        Traced& memory = m_traced[place["id"]];
        if (i >= had) memory.click = added[i - had];
        memory.outlines.insert(hashOfOutline(shape));
        hash += hashOfOutline(shape);
    }
    if (!added.empty() && draft["places"].size() == had)
        throw Error(Say::tr("that is all taken by other regions; split one of them instead"));
    m_seas[hash] = m_latestSea = sea;
    updateAdjacency(draft, before);
}

} // namespace albilande
