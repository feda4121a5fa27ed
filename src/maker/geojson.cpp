#include "maker/geojson.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/say.h"
#include "core/spelling.h"
#include "storage/files.h"
#include "storage/json_text.h"

#include <QRegularExpression>
#include <map>
#include <set>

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

double likelihoodOfName(const std::string& key, const std::vector<GeoJson::Feature>& features) {
    static const QRegularExpression kWordlike(
        R"(\A[^\d_|/]*(\p{Ll}\p{L}|\p{Lo}|\p{Lu}{4})[^_|/]*\z)");
    static const QRegularExpression kNameKey("name|nm$|^nom|^gen$|navn|naam|title|label",
                                             QRegularExpression::CaseInsensitiveOption);
    std::set<Json> distinct;
    double wordlike = 0;
    for (const GeoJson::Feature& feature : features) {
        const Json value = feature.properties.value(key, Json());
        if (!value.is_null()) distinct.insert(value);
        if (value.is_string() && value.get_ref<const std::string&>().size() < 60
            && QString::fromStdString(value).contains(kWordlike))
            ++wordlike;
    }
    const auto count = static_cast<double>(features.size());
    if (distinct.size() < 2) return 0;
    const double bonus = (QString::fromStdString(key).contains(kNameKey) ? 0.5 : 0)
                         + (lowered(key) == "name" ? 0.5 : 0);
    return (0.1 + wordlike / count)
               * (std::sqrt(static_cast<double>(distinct.size()) / count) + bonus)
           - static_cast<double>(key.size()) / 1e4;
}

} // namespace

GeoJson::GeoJson(const Json& document) {
    const JsonCursor root(document);
    if (!document.is_object() || !root.find("type"))
        throw Error(Say::tr(R"(is not GeoJSON: it has no "type")"));
    if (document["type"] == "Topology") throw Error(Say::tr("is TopoJSON; export it as GeoJSON"));
    if (document.contains("crs") && document["crs"].is_object()) m_system = document["crs"].dump();
    read(root, Json::object());
    if (m_features.empty())
        throw Error(Say::tr("has no areas in it: only polygons can be regions"));
}

GeoJson GeoJson::fromFile(const QString& path) {
    return namingFile(path, [&] {
        return GeoJson(
            parseJson(readFile(path, limits::kFileBytes), {{"features", limits::kRows}}));
    });
}

void GeoJson::read(const JsonCursor& at, const Json& properties) {
    const std::string& type = at["type"].text();
    if (type == "FeatureCollection") {
        for (const JsonCursor& feature : at["features"].items()) read(feature, properties);
    } else if (type == "Feature") {
        const auto own = at.find("properties");
        if (const auto geometry = at.find("geometry"))
            read(*geometry, own && own->json().is_object() ? own->json() : properties);
    } else {
        Shape shape;
        addAreas(shape, at);
        if (!shape.empty()) m_features.push_back({properties, std::move(shape)});
    }
}

std::vector<std::string> GeoJson::nameProperties() const {
    constexpr std::size_t kMostKeys = 300;
    std::map<std::string, double> scores;
    for (const Feature& feature : m_features)
        for (const auto& [key, value] : feature.properties.items())
            if ((value.is_string() || value.is_number()) && !scores.contains(key)
                && scores.size() < kMostKeys)
                scores[key] = likelihoodOfName(key, m_features);
    if (isCells()) scores["province"] = kEndless;
    std::vector<std::string> keys;
    std::ranges::copy(scores | std::views::keys, std::back_inserter(keys));
    std::ranges::stable_sort(keys, std::greater(),
                             [&](const std::string& key) { return scores[key]; });
    return keys;
}

bool GeoJson::isCells() const {
    return std::ranges::all_of(
        std::array{"province", "state", "biome", "height"}, [&](const char* key) {
            return m_features.front().properties.value(key, Json()).is_number();
        });
}

bool GeoJson::isOnTheGlobe() const {
    static const QRegularExpression kGeographic(R"(CRS84|\b4\d\d\d\b)");
    if (!m_system.empty() && !QString::fromStdString(m_system).contains(kGeographic)) return false;
    return std::ranges::all_of(m_features, [](const Feature& feature) {
        const auto [low, high] = boundsOf(feature.shape);
        return low.x >= -361 && high.x <= 361 && low.y >= -90.01 && high.y <= 90.01;
    });
}

} // namespace albilande
