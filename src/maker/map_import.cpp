#include "maker/map_import.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/say.h"
#include "core/spelling.h"
#include "maker/adjacency.h"
#include "maker/frontiers.h"
#include "maker/importing/fantasy_cells.h"
#include "maker/importing/globe.h"
#include "maker/importing/redrawing.h"
#include "maker/names.h"

#include <map>

namespace albilande {

namespace {

struct Territories {
    std::vector<std::string> names;
    Provinces features;
    std::vector<const MapFile::Feature*> nameless;
};

std::string chosenKey(const MapFile& map, const std::optional<std::string>& wanted) {
    const std::vector<std::string> keys = map.nameProperties();
    if (wanted && std::ranges::count(keys, *wanted) == 0)
        throw Error(Say::tr("no feature has the property %1%2", inQuotes(*wanted),
                            hintFor(*wanted, {keys.begin(), keys.end()})));
    if (wanted) return *wanted;
    const auto namesSeveral = [&](const std::string& key) {
        return std::ranges::any_of(map.features, [&](const MapFile::Feature& each) {
            return MapFile::nameOf(each, key) != MapFile::nameOf(map.features.front(), key);
        });
    };
    const auto likeliest = std::ranges::find_if(keys, namesSeveral);
    return likeliest == keys.end() ? "" : *likeliest;
}

/// Features of one name are one region. If nothing names them, each is its own.
Territories territoriesOf(const MapFile& map, const MapChoices& choices) {
    const std::string key = chosenKey(map, choices.nameProperty);
    const bool cells = map.kind == MapFile::Kind::Cells;
    const bool numbered = cells && (key == "province" || key == "state");
    NameMaker maker(map.features.size(), choices.period);
    Territories all;
    std::map<std::string, PlaceId> ids;
    for (const MapFile::Feature& feature : map.features) {
        const std::string name = MapFile::nameOf(feature, key);
        if (cells && isWaterCell(feature)) continue;
        if (!key.empty() && name == (numbered ? "0" : "")) {
            all.nameless.push_back(&feature);
            continue;
        }
        if (key.empty() || !ids.contains(name)) {
            if (all.names.size() == limits::kPlaces)
                throw Error(Say::tr("has more regions than the limit of %1; name them by a "
                                    "property that gathers them into fewer",
                                    limits::kPlaces));
            ids[name] = idAt<PlaceId>(all.names.size());
            all.names.push_back(key.empty() || numbered ? maker.place() : name);
            all.features.emplace_back();
        }
        all.features[ids[name]].push_back(&feature);
    }
    if (all.names.size() < 2)
        throw Error(key.empty()
                        ? Say::tr("has only one region, and a war needs two")
                        : Say::tr("has only one region by %1, and a war needs two", inQuotes(key)));
    return all;
}

Shape shapeOfAll(const std::vector<const MapFile::Feature*>& features) {
    Shape all;
    for (const MapFile::Feature* feature : features)
        all.insert(all.end(), feature->shape.begin(), feature->shape.end());
    return all;
}

std::string remarkOnNameless(const MapFile& map, std::size_t count) {
    if (map.kind == MapFile::Kind::Cells)
        return Say::tr("Land in no province is drawn as foreign.");
    if (map.kind == MapFile::Kind::Drawing)
        return count == 1 ? Say::tr("One shape has no name, and is left out.")
                          : Say::tr("%1 shapes have no name, and are left out.", count);
    return count == 1 ? Say::tr("One area has no name, and is drawn as foreign land.")
                      : Say::tr("%1 areas have no name, and are drawn as foreign land.", count);
}

} // namespace

ImportedMap draftFromMap(const MapFile& map, const MapChoices& choices) {
    const Territories found = territoriesOf(map, choices);
    Outlines shapes;
    std::ranges::transform(found.features, std::back_inserter(shapes), shapeOfAll);
    shapes.push_back(map.kind == MapFile::Kind::Drawing ? Shape() : shapeOfAll(found.nameless));
    if (map.kind == MapFile::Kind::Globe) joinAcrossDateLine(shapes);

    // Borders are judged on the file's own numbers, before projecting and redrawing blur them.
    Shape foreign = std::exchange(shapes.back(), {});
    Adjacency borders = adjacencyOf(shapes);
    const Bounds shown = boundsOfAll(shapes);
    shapes.back() = std::move(foreign);
    if (map.kind == MapFile::Kind::Globe)
        projectFromGlobe(shapes, shown);
    else
        for (Shape& shape : shapes)
            shape = moved(std::move(shape), [](Point at) { return Point{at.x, -at.y}; });
    shapes = tidied(std::move(shapes), borders.exact);
    foreign = shapes.back();
    shapes.pop_back();
    if (choices.inForeignLand) foreign = landAllRound(shapes);

    IdVector<PlaceId, Terrain> terrains(shapes.size(), Terrain::Open);
    if (map.kind == MapFile::Kind::Cells) {
        terrains = terrainsOfCells(map, found.features);
        linkNeighbouringCells(found.features, borders.links);
    }
    ImportedMap imported{blankDraft("area", choices.title, choices.period), {}};
    for (const PlaceId place : shapes.ids())
        addPlace(imported.draft, found.names[indexOf(place)])
            .update({{"terrain", nameOf(terrains[place])}, {"shape", jsonOf(shapes[place])}});
    if (!foreign.empty()) imported.draft["backdrop"]["lands"] = jsonOf(foreign);
    writeAdjacency(imported.draft, shapes, foreign, borders.links);
    if (!found.nameless.empty())
        imported.remarks.push_back(remarkOnNameless(map, found.nameless.size()));
    return imported;
}

} // namespace albilande
