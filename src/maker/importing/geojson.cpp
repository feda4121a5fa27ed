#include "maker/importing/geojson.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/say.h"
#include "core/spelling.h"
#include "storage/json_text.h"

#include <QRegularExpression>

namespace albilande {

namespace {

void addPolygon(Shape& shape, const JsonCursor& rings) {
    Polygon polygon;
    for (const JsonCursor& points : rings.items()) {
        Line ring;
        for (const JsonCursor& point : points.items()) {
            const std::vector<JsonCursor> numbers = point.items();
            if (numbers.size() < 2
                || std::max(std::abs(numbers[0].number()), std::abs(numbers[1].number())) > 1e9)
                point.fail(Say::tr("expected a position as [x, y]"));
            ring.push_back({numbers[0].number(), numbers[1].number()});
        }
        if (!ring.empty() && ring.front() != ring.back()) ring.push_back(ring.front());
        if (ring.size() >= 4)
            polygon.push_back(std::move(ring));
        else if (polygon.empty())
            return;
    }
    if (!polygon.empty()) shape.push_back(std::move(polygon));
}

/// Points and lines are passed over.
void addAreas(Shape& shape, const JsonCursor& geometry) {
    static const std::vector<std::string_view> kTypes{
        "Polygon",    "MultiPolygon", "GeometryCollection", "Point",
        "MultiPoint", "LineString",   "MultiLineString"};
    const std::string& type = geometry["type"].text();
    if (std::ranges::count(kTypes, type) == 0)
        geometry["type"].fail(
            Say::tr("%1 is not a kind of geometry%2", inQuotes(type), hintFor(type, kTypes)));
    if (type == "Polygon") addPolygon(shape, geometry["coordinates"]);
    if (type == "MultiPolygon")
        for (const JsonCursor& part : geometry["coordinates"].items()) addPolygon(shape, part);
    if (type == "GeometryCollection")
        for (const JsonCursor& part : geometry["geometries"].items()) addAreas(shape, part);
}

void addFeatures(MapFile& map, const JsonCursor& at, const Json& properties) {
    const std::string& type = at["type"].text();
    if (type == "FeatureCollection") {
        for (const JsonCursor& feature : at["features"].items())
            addFeatures(map, feature, properties);
    } else if (type == "Feature") {
        const auto own = at.find("properties");
        if (const auto geometry = at.find("geometry"))
            addFeatures(map, *geometry, own && own->json().is_object() ? own->json() : properties);
    } else {
        Shape shape;
        addAreas(shape, at);
        if (!shape.empty()) map.features.push_back({properties, std::move(shape)});
    }
}

bool isOfCells(const MapFile& map) {
    return std::ranges::all_of(
        std::array{"province", "state", "biome", "height"}, [&](const char* key) {
            return map.features.front().properties.value(key, Json()).is_number();
        });
}

/// There are hundreds of systems in degrees, so the numbers are believed unless the file names one
/// of the usual grids in metres.
bool isOnTheGlobe(const MapFile& map, const Json& system) {
    static const QRegularExpression kGrid(R"(EPSG:+(3857|900913|[23]\d{4})\b|LOCAL)");
    if (QString::fromStdString(system.dump()).contains(kGrid)) return false;
    return std::ranges::all_of(map.features, [](const MapFile::Feature& feature) {
        const auto [low, high] = boundsOf(feature.shape);
        return low.x >= -361 && high.x <= 361 && low.y >= -90.01 && high.y <= 90.01;
    });
}

} // namespace

MapFile parseGeoJson(const QByteArray& bytes) {
    // Counting is far quicker than parsing.
    if (std::cmp_greater(bytes.count('[') + bytes.count('{'),
                         MapFile::kMostPoints + 4 * limits::kRows)
        || std::cmp_greater(bytes.count(','), 4 * MapFile::kMostPoints))
        refuseTooManyPoints();
    const Json document = parseJson(bytes, {{"features", limits::kRows}});
    const JsonCursor root(document);
    if (!document.is_object() || !root.find("type"))
        throw Error(Say::tr(R"(is not GeoJSON: it has no "type")"));
    if (document["type"] == "Topology") throw Error(Say::tr("is TopoJSON; export it as GeoJSON"));
    MapFile map;
    addFeatures(map, root, Json::object());
    if (isOnTheGlobe(map, document.value("crs", Json()))) map.kind = MapFile::Kind::Globe;
    if (!map.features.empty() && isOfCells(map)) map.kind = MapFile::Kind::Cells;
    return map;
}

} // namespace albilande
