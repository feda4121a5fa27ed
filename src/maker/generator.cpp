#include "maker/generator.h"

#include "cartography/figure.h"
#include "cartography/invented_land.h"
#include "cartography/noise.h"
#include "core/error.h"
#include "core/limits.h"
#include "core/say.h"
#include "maker/realms.h"

#include <map>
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
class Surveyor {
public:
    Surveyor(std::size_t places, std::uint64_t seed)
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
            jsonOf(outlines[place].empty() ? Figure::dots({sites[place]}).grown(20).shape()
                                           : outlines[place]);
    surveyAfresh(draft);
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

    const auto [low, high] = boundsOf(sites).grown(0.75 * kRegionSpan);
    const Point size = high - low;
    Line shore{{high.x + 9 * size.x, low.y - 9 * size.y}};
    for (int step = -6; step <= 12; ++step)
        shore.push_back({high.x - 60 + 70 * dice.share(), low.y + size.y * step / 6});
    shore.insert(shore.end(), {{high.x + 9 * size.x, high.y + 9 * size.y}, shore.front()});
    draft["backdrop"]["seas"] = jsonOf(Shape{{shore}});
    draft["backdrop"]["hills"] =
        Json::array({jsonOf(Line{low, {low.x + size.x / 2, low.y - 40}, {high.x - 120, low.y}})});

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

} // namespace

Json generateScenario(const LandRecipe& recipe) {
    NameMaker names(recipe.seed, recipe.period);
    Json draft = blankDraft(recipe.rules, Say::tr("Greater %1", names.place()), recipe.period);
    const bool onRoads = draft["map"] == nameOf(MapForm::Roads);
    const int wanted = recipe.places.value_or(onRoads ? 28 : 21);
    if (wanted < 2 || std::cmp_greater(wanted, limits::kPlaces))
        throw Error(
            Say::tr("the number of places must be from 2 to the limit of %1", limits::kPlaces));
    const auto places = static_cast<std::size_t>(wanted);
    const std::size_t islands =
        recipe.islands && !onRoads ? std::min<std::size_t>(places / 9, 6) : 0;

    QuickDice dice(recipe.seed, 1);
    const Surveyor surveyor(places, recipe.seed);
    const std::vector<Cell> cells = surveyor.cells(islands, onRoads ? 0.3 : 0.9);
    Sites sites;
    for (const Cell& cell : cells) {
        sites.push_back(surveyor.siteOf(cell));
        addPlace(draft, names.place())["terrain"] = nameOf(surveyor.terrainAt(cell));
    }
    if (onRoads) {
        for (Json& side : draft["factions"]) {
            side["name"] = names.realm();
            side["id"] = freeId(draft["factions"], side["name"]);
        }
        drawRoads(draft, sites, cells, dice);
        deployArmies(draft, recipe.seed);
    } else {
        drawRegions(draft, sites, std::span(cells).first(places - islands));
        draft["factions"].clear();
        divideIntoRealms(draft, recipe.minors.value_or(usualMinors(places)), recipe.seed);
    }
    return draft;
}

} // namespace albilande
