#include "maker/lands.h"

#include "cartography/geometry.h"
#include "cartography/invented_land.h"
#include "cartography/noise.h"
#include "maker/names.h"
#include "storage/scenario_reader.h"

#include <map>
#include <numbers>
#include <queue>

namespace albilande {

namespace {

using Cell = std::pair<int, int>; ///< column and row of a honeycomb

Point centreOf(Cell cell) {
    return Point{cell.first + cell.second * 0.5, cell.second * 0.866} * kRegionSpan;
}

std::array<Cell, 6> cellsRound(Cell cell) {
    const auto [x, y] = cell;
    return {{{x + 1, y}, {x - 1, y}, {x, y + 1}, {x, y - 1}, {x + 1, y - 1}, {x - 1, y + 1}}};
}

/// Land spreads from the middle over the highest ground, which leaves bays and capes.
class Landscape {
public:
    Landscape(std::size_t places, std::uint64_t seed)
        : m_places(places), m_noise(QuickDice(seed).below(1'000'000)) {}

    double heightAt(Point at, int layer = 0) const {
        return drift(at * (1 / (kRegionSpan * std::max(1.7, radius() / 2))), m_noise + layer).x;
    }

    /// The islands come last.
    std::vector<Cell> cells(std::size_t islands, double ruggedness) const {
        std::priority_queue<std::pair<double, Cell>> shore;
        std::set<Cell> seen{{0, 0}};
        std::vector<Cell> land;
        shore.emplace(0, Cell{0, 0});
        while (land.size() < m_places) {
            const Cell cell = shore.top().second;
            shore.pop();
            land.push_back(cell);
            if (land.size() + islands > m_places) continue;
            for (const Cell& next : cellsRound(cell))
                if (const Point at = centreOf(next); seen.insert(next).second)
                    shore.emplace(ruggedness * heightAt(at)
                                      - distance({at.x / 1.35, at.y}, {}) / kRegionSpan / radius(),
                                  next);
        }
        return land;
    }

    Point siteOf(Cell cell) const {
        return centreOf(cell) + jitterPoint(cell.first, cell.second, m_noise) * (0.2 * kRegionSpan);
    }

    Terrain terrainAt(Cell cell) const {
        const double luck = jitter(cell.first, cell.second, m_noise + 9);
        const double height = heightAt(centreOf(cell), 1) + 0.25 * luck;
        const double wet = heightAt(centreOf(cell), 2);
        if (luck > 0.68) return Terrain::Town;
        if (luck < -0.8) return Terrain::River;
        if (height > 0.15) return height > 0.42 ? Terrain::Mountains : Terrain::Hilly;
        if (wet > 0.05) return height < -0.45 ? Terrain::Marsh : Terrain::Wooded;
        return Terrain::Open;
    }

private:
    double radius() const { return std::sqrt(static_cast<double>(m_places)) / 2; }

    std::size_t m_places;
    int m_noise;
};

std::vector<Link> neighboursAmong(std::span<const Cell> cells) {
    std::map<Cell, PlaceId> ids;
    std::vector<Link> links;
    for (const Cell& cell : cells) {
        const auto id = idAt<PlaceId>(ids.size());
        for (const Cell& next : cellsRound(cell))
            if (const auto found = ids.find(next); found != ids.end())
                links.emplace_back(found->second, id);
        ids[cell] = id;
    }
    return links;
}

void drawRegions(Json& draft, Sites sites, std::span<const Cell> mainland) {
    const std::vector<PlaceId> all = sites.idList();
    for (const PlaceId island : all | std::views::drop(mainland.size()))
        sites[island] = sites[island] * (1 + 0.4 * kRegionSpan / distance(sites[island], {}));
    const Outlines outlines = inventLand(sites, all, neighboursAmong(mainland));
    for (const PlaceId place : all)
        draft["places"][indexOf(place)]["shape"] =
            jsonOf(outlines[place].empty() ? Geometry::dots({sites[place]}).grown(20).shape()
                                           : outlines[place]);
    findAdjacency(draft);
}

/// A sea to the east, and hills to the north.
void drawCoastAndHills(Json& draft, const Bounds& country, QuickDice& dice) {
    const auto [low, high] = country;
    const Point size = high - low;
    Line shore{{high.x + 9 * size.x, low.y - 9 * size.y}};
    for (int step = -6; step <= 12; ++step)
        shore.push_back({high.x - 60 + 70 * dice.share(), low.y + size.y * step / 6});
    shore.insert(shore.end(), {{high.x + 9 * size.x, high.y + 9 * size.y}, shore.front()});
    draft["backdrop"]["seas"] = jsonOf(Shape{{shore}});
    draft["backdrop"]["hills"] =
        Json::array({jsonOf(Line{low, {low.x + size.x / 2, low.y - 40}, {high.x - 120, low.y}})});
}

/// Each place keeps its road to an older one, so all stay joined, and most other roads stay too.
void drawRoads(Json& draft, const Sites& sites, const std::vector<Cell>& cells, QuickDice& dice) {
    std::set<PlaceId> joined;
    for (const auto& [older, newer] : neighboursAmong(cells))
        if (joined.insert(newer).second || dice.below(100) < 58)
            toggleLink(draft, "links", draft["places"][indexOf(older)]["id"],
                       draft["places"][indexOf(newer)]["id"]);
    for (const PlaceId place : sites.ids())
        draft["places"][indexOf(place)]["at"] = jsonOf(sites[place]);

    const Bounds country = boundsOf(sites).grown(0.75 * kRegionSpan);
    drawCoastAndHills(draft, country, dice);
    const auto [low, high] = country;
    const Point size = high - low;

    // A river runs to the sea through a chain of crossings.
    Line river{{low.x - 2 * size.x, low.y}};
    for (Json& place : draft["places"])
        if (place["terrain"] == "river crossing") place["terrain"] = "open";
    for (int step = 0; (1.8 * step + 1) * kRegionSpan < size.x; ++step) {
        const Point wanted{low.x + 1.8 * kRegionSpan * step + kRegionSpan / 2,
                           low.y + size.y * (0.35 + 0.3 * dice.share())};
        const PlaceId ford = std::ranges::min(
            sites.ids(), {}, [&](PlaceId place) { return distance(sites[place], wanted); });
        if (sites[ford].x <= river.back().x + 60) continue;
        draft["places"][indexOf(ford)]["terrain"] = "river crossing";
        river.insert(river.end(), {sites[ford] - Point{40, 0}, sites[ford] + Point{40, 0}});
    }
    river.push_back({high.x + 10, river.back().y + 50});
    draft["backdrop"]["rivers"] = Json::array({jsonOf(river)});
}

void addPlaces(Json& draft, const std::vector<Cell>& cells, const Landscape& landscape,
               NameMaker& names) {
    for (const Cell& cell : cells)
        addPlace(draft, names.place())["terrain"] = nameOf(landscape.terrainAt(cell));
}

Line squareAt(Cell cell) {
    Line ring{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}};
    for (Point& corner : ring)
        corner = Point{corner.x + cell.first, corner.y + cell.second} * kRegionSpan;
    return ring;
}

/// In whole numbers, so that neighbours share their corners exactly.
Line hexagonAt(Cell cell) {
    const Point centre{152.0 * cell.first + 76 * (cell.second % 2), 132.0 * cell.second};
    Line ring{{0, -88}, {76, -44}, {76, 44}, {0, 88}, {-76, 44}, {-76, -44}, {0, -88}};
    for (Point& corner : ring) corner = corner + centre;
    return ring;
}

} // namespace

void drawLand(Json& draft, std::size_t places, bool withIslands, std::uint64_t seed) {
    const bool onRoads = draft["map"] == nameOf(MapForm::Roads);
    const std::size_t islands = withIslands && !onRoads ? std::min<std::size_t>(places / 9, 6) : 0;
    NameMaker names(seed, draft.value("period", ""));
    QuickDice dice(seed, 1);
    const Landscape landscape(places, seed);
    const std::vector<Cell> cells = landscape.cells(islands, onRoads ? 0.3 : 0.9);
    addPlaces(draft, cells, landscape, names);
    Sites sites;
    for (const Cell& cell : cells) sites.push_back(landscape.siteOf(cell));
    if (onRoads)
        drawRoads(draft, sites, cells, dice);
    else
        drawRegions(draft, sites, std::span(cells).first(places - islands));
}

void drawGrid(Json& draft, GridSize size, bool ofHexagons, std::uint64_t seed) {
    std::vector<Cell> cells;
    for (int row = 0; row < size.down; ++row)
        for (int column = 0; column < size.across; ++column) cells.emplace_back(column, row);
    NameMaker names(seed, draft.value("period", ""));
    draft["map"] = nameOf(MapForm::Regions);
    addPlaces(draft, cells, Landscape(cells.size(), seed), names);
    for (std::size_t index = 0; const Cell& cell : cells)
        draft["places"][index++]["shape"] =
            jsonOf(Shape{{ofHexagons ? hexagonAt(cell) : squareAt(cell)}});
    findAdjacency(draft);
}

GridSize gridOfAbout(int places) {
    const int down = std::max(1, static_cast<int>(std::lround(std::sqrt(places / 1.4))));
    const int across = (places + down / 2) / down;
    return {std::min(across, static_cast<int>(limits::kPlaces) / down), down};
}

void drawLine(Json& draft, std::size_t places, std::uint64_t seed) {
    const int count = static_cast<int>(places);
    const int across = count < 10 ? count : gridOfAbout(count).across;
    QuickDice dice(seed, 1);
    const Landscape landscape(places, seed);
    const double bend = 2 * std::numbers::pi * dice.share();
    std::vector<Cell> cells;
    Line sites;
    // A short line wanders up across the sheet, and a long one doubles back.
    for (int step = 0; step < count; ++step) {
        const int row = step / across;
        const int column = row % 2 == 0 ? step % across : across - 1 - step % across;
        const double rise = count == across ? 0.42 * column + 0.4 * std::sin(bend + column) : 0;
        cells.emplace_back(column, row);
        sites.push_back(
            (Point{1.1 * column, -1.1 * row - rise} + Point{dice.share(), dice.share()} * 0.25)
            * kRegionSpan);
    }
    NameMaker names(seed, draft.value("period", ""));
    draft["map"] = nameOf(MapForm::Roads);
    addPlaces(draft, cells, landscape, names);
    for (std::size_t index = 0; index < places; ++index) {
        Json& place = draft["places"][index];
        place["at"] = jsonOf(sites[index]);
        if (place["terrain"] == nameOf(Terrain::River)) place["terrain"] = nameOf(Terrain::Open);
        if (index > 0)
            draft["links"].push_back(Json::array({draft["places"][index - 1]["id"], place["id"]}));
    }
    drawCoastAndHills(draft, boundsOf(sites).grown(0.9 * kRegionSpan), dice);
}

void turnIntoRoads(Json& draft) {
    const Scenario scenario = inspectScenario(draft).scenario;
    std::vector<Geometry> ground;
    for (const PlaceId id : scenario.places.ids()) {
        const Place& place = scenario[id];
        if (place.shape.empty()) continue;
        ground.push_back(Geometry::area(place.shape));
        draft["places"][indexOf(id)]["at"] = jsonOf(place.at ? *place.at : ground.back().heart());
        draft["places"][indexOf(id)].erase("shape");
    }
    draft["map"] = nameOf(MapForm::Roads);
    for (const Json& crossing : draft.value("crossings", Json::array()))
        draft["links"].push_back(crossing);
    for (const char* const key : {"crossings", "coasts"}) draft.erase(key);
    if (ground.empty()) return;

    const Bounds all = boundsOf(Geometry::collected(ground).shape());
    const double size = std::max(all.width(), all.height());
    ground.push_back(Geometry::area(scenario.backdrop.lands));
    const Geometry land = Geometry::unionOf(ground).grown(size / 400).simplified(size / 800);
    draft["backdrop"]["seas"] = jsonOf(Geometry::box(all.grown(9 * size)).without(land).shape());
    draft["backdrop"].erase("lands");
}

} // namespace albilande
