#include "maker/importing/fantasy_cells.h"

#include <map>

namespace albilande {

namespace {

double numberOfCell(const MapFile::Feature& cell, const char* key) {
    const Json value = cell.properties.value(key, Json());
    return value.is_number() ? value.get<double>() : 0;
}

/// The file does not name its unit. But every height is a whole number raised to one power and then
/// converted from metres, and only the true unit accounts for them all.
double heightUnitsInMetre(const MapFile& map) {
    std::set<double> heights;
    for (const MapFile::Feature& cell : map.features)
        if (const double height = numberOfCell(cell, "height"); height > 0 && heights.size() < 200)
            heights.insert(height);
    std::pair<std::ptrdiff_t, double> best{-1, 1};
    for (const double unit : {1.0, 3.281, 0.5468}) // metres, feet and fathoms
        for (int hundredths = 150; hundredths <= 220; ++hundredths) {
            const double power = hundredths / 100.0;
            const auto fitting = std::ranges::count_if(heights, [&](double height) {
                const double level = std::round(std::pow(height / unit, 1 / power));
                return level <= 82 && std::abs(std::pow(level, power) * unit - height) <= 0.51;
            });
            if (fitting > best.first) best = {fitting, unit};
        }
    return best.second;
}

/// By its height and the generator's numbers for biomes.
Terrain terrainOfCell(double metres, double biome) {
    if (metres > 600) return metres > 1800 ? Terrain::Mountains : Terrain::Hilly;
    if (biome == 12) return Terrain::Marsh;
    if (biome >= 5 && biome <= 9) return Terrain::Wooded;
    return biome == 1 || biome == 2 ? Terrain::Desert : Terrain::Open;
}

} // namespace

bool isWaterCell(const MapFile::Feature& cell) {
    const Json type = cell.properties.value("type", Json());
    return type == "ocean" || type == "lake";
}

IdVector<PlaceId, Terrain> terrainsOfCells(const MapFile& map, const Provinces& provinces) {
    const double unit = heightUnitsInMetre(map);
    IdVector<PlaceId, Terrain> terrains;
    for (const auto& cells : provinces) {
        std::map<Terrain, double> areas;
        for (const MapFile::Feature* cell : cells)
            areas[terrainOfCell(numberOfCell(*cell, "height") / unit,
                                numberOfCell(*cell, "biome"))] +=
                areaOf(cell->shape.front().front());
        terrains.push_back(std::ranges::max_element(areas, {}, [](const auto& entry) {
                               return entry.second;
                           })->first);
    }
    return terrains;
}

void linkNeighbouringCells(const Provinces& provinces, std::set<Link>& links) {
    std::map<Json, PlaceId> homes;
    for (const PlaceId place : provinces.ids())
        for (const MapFile::Feature* cell : provinces[place])
            homes[cell->properties.value("id", Json())] = place;
    for (const PlaceId place : provinces.ids())
        for (const MapFile::Feature* cell : provinces[place])
            for (const Json& id : cell->properties.value("neighbors", Json()))
                if (const auto other = homes.find(id);
                    other != homes.end() && other->second != place)
                    links.insert(std::minmax(place, other->second));
}

} // namespace albilande
