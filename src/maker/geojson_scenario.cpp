// From real outlines to a playable map.

#include "cartography/figure.h"
#include "core/error.h"
#include "core/limits.h"
#include "core/say.h"
#include "core/spelling.h"
#include "maker/geojson.h"
#include "maker/label_grid.h"
#include "maker/realms.h"
#include "maker/survey.h"

#include <QPainter>
#include <QPainterPath>
#include <QRegularExpression>
#include <numbers>

namespace albilande {

namespace {

struct Territories {
    std::vector<std::string> names;
    std::vector<Terrain> terrains;
    Outlines outlines;
    std::map<Json, PlaceId> cells; ///< by their ids, for a Fantasy Map Generator's file
    Shape wilds;                   ///< land that belongs to no region
};

std::string nameIn(const GeoJson::Feature& feature, const std::string& key) {
    static const QRegularExpression kControl(R"(\p{Cc})");
    const Json value = feature.properties.value(key, Json());
    if (value.is_number()) return QString::number(value.get<double>(), 'g', 15).toStdString();
    return value.is_string() ? QString::fromStdString(value)
                                   .normalized(QString::NormalizationForm_C)
                                   .replace(kControl, " ")
                                   .simplified()
                                   .left(48)
                                   .toStdString()
                             : "";
}

/// By the generator's own height in metres and its numbers for biomes.
Terrain terrainOfCell(const Json& cell) {
    const auto number = [&](const char* key) {
        return cell.value(key, Json()).is_number() ? cell[key].get<double>() : 0;
    };
    if (number("height") > 600)
        return number("height") > 1800 ? Terrain::Mountains : Terrain::Hilly;
    if (number("biome") == 12) return Terrain::Marsh;
    if (number("biome") >= 5 && number("biome") <= 9) return Terrain::Wooded;
    return number("biome") == 1 || number("biome") == 2 ? Terrain::Desert : Terrain::Open;
}

bool isWater(const Json& cell) {
    const Json type = cell.value("type", Json());
    return type == "ocean" || type == "lake";
}

/// Features of one name are one region. Those with none are each their own.
Territories territoriesOf(const GeoJson& map, const std::string& key, const std::string& period) {
    const bool madeUp = map.isCells() && (key == "province" || key == "state");
    NameMaker maker(map.features().size(), period);
    Territories all;
    std::map<std::string, PlaceId> ids;
    for (const GeoJson::Feature& feature : map.features()) {
        const std::string name = nameIn(feature, key);
        if (map.isCells() && isWater(feature.properties)) continue;
        if (madeUp && name == "0") {
            all.wilds.insert(all.wilds.end(), feature.shape.begin(), feature.shape.end());
            continue;
        }
        if (name.empty() || !ids.contains(name)) {
            if (all.names.size() == limits::kPlaces)
                throw Error(Say::tr("has more regions than the limit of %1; name them by a "
                                    "property that gathers them into fewer",
                                    limits::kPlaces));
            ids[name] = idAt<PlaceId>(all.names.size());
            all.names.push_back(name.empty() || madeUp ? maker.place() : name);
            all.terrains.push_back(map.isCells() ? terrainOfCell(feature.properties)
                                                 : Terrain::Open);
            all.outlines.emplace_back();
        }
        if (map.isCells()) all.cells[feature.properties.value("id", Json())] = ids[name];
        Shape& outline = all.outlines[ids[name]];
        outline.insert(outline.end(), feature.shape.begin(), feature.shape.end());
    }
    if (all.names.size() < 2)
        throw Error(Say::tr("has only one region by %1, and a war needs two", inQuotes(key)));
    return all;
}

/// Lambert's equal-area projection about the middle of the map, so that it may cross the date line.
/// A map of most of the world is too wide for that, and gets Kavrayskiy's seventh.
std::function<Point(Point)> projectionOf(const Outlines& outlines) {
    constexpr double kRadians = std::numbers::pi / 180;
    Point east;
    double north = 0;
    for (const Shape& shape : outlines) {
        const Point at =
            std::ranges::max(shape, {}, [](const Polygon& part) { return areaOf(part.front()); })
                .front()
                .front()
            * kRadians;
        east = east + heading(at.x) * std::cos(at.y);
        north += std::sin(at.y);
    }
    const Point middle{std::atan2(east.y, east.x), std::atan2(north, distance(east, {}))};
    const auto nearness = [middle](Point at) {
        return std::sin(middle.y) * std::sin(at.y)
               + std::cos(middle.y) * std::cos(at.y) * std::cos(at.x - middle.x);
    };
    double farthest = 1;
    for (const Shape& shape : outlines)
        forEachEdge(shape, [&](Point at, Point) {
            farthest = std::min(farthest, nearness(at * kRadians));
        });
    return [=](Point degrees) -> Point {
        const Point at = degrees * kRadians;
        if (farthest < -0.1)
            return {1.5 * at.x * std::sqrt(1.0 / 3 - std::pow(at.y / std::numbers::pi, 2)), -at.y};
        const double stretch = std::sqrt(2 / std::max(0.01, 1 + nearness(at)));
        return Point{std::cos(at.y) * std::sin(at.x - middle.x),
                     std::sin(middle.y) * std::cos(at.y) * std::cos(at.x - middle.x)
                         - std::cos(middle.y) * std::sin(at.y)}
               * stretch;
    };
}

/// Long edges are cut first, or a neighbour's corner would part from them as they bend.
void flatten(Outlines& shapes, const std::function<Point(Point)>& project, double step) {
    for (Shape& shape : shapes) {
        for (Polygon& polygon : shape)
            for (Line& ring : polygon) ring = densified(ring, std::max(step, lengthOf(ring) / 500));
        shape = moved(std::move(shape), project);
    }
}

/// The largest is painted first, so an enclave shows whether or not its host has a hole for it.
LabelGrid gridOf(const Outlines& shapes, QSize size, double span) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::black);
    std::vector<std::tuple<double, std::size_t, const Polygon*>> parts;
    for (const PlaceId place : shapes.ids())
        for (const Polygon& part : shapes[place])
            parts.emplace_back(areaOf(part.front()), indexOf(place) + 1, &part);
    std::ranges::stable_sort(parts, std::greater(),
                             [](const auto& part) { return std::get<0>(part); });
    QPainter painter(&image);
    std::set<std::size_t> painted;
    for (const auto& [area, label, part] : parts) {
        QPainterPath path;
        for (const Line& ring : *part) {
            QPolygonF points;
            for (const auto [x, y] : ring) points << QPointF(x, y);
            path.addPolygon(points);
        }
        const QColor colour = QColor::fromRgb(static_cast<QRgb>(label));
        painter.fillPath(path, colour);
        // A region must be large enough to click.
        if (const double least = std::max(3.0, span / 16);
            painted.insert(label).second && area < 3 * least * least) {
            QPainterPath dot;
            dot.addEllipse(path.boundingRect().center(), least, least);
            painter.fillPath(dot, colour);
        }
    }
    painter.end();
    LabelGrid grid(size.width(), size.height());
    std::ranges::transform(
        std::span(reinterpret_cast<const QRgb*>(image.constBits()), grid.labels.size()),
        grid.labels.begin(), [](QRgb pixel) { return static_cast<LabelGrid::Label>(pixel); });
    return grid;
}

/// Redrawn so that neighbours meet exactly, with no more detail than a map shows.
Outlines tidied(Outlines shapes, bool exact) {
    constexpr double kLongestSide = 2600;
    constexpr double kMargin = 12;
    Bounds all;
    for (const Shape& shape : shapes) forEachEdge(shape, [&](Point at, Point) { all.include(at); });
    const double scale = std::min(kRegionSpan / spanOf(shapes),
                                  kLongestSide / std::max({all.width(), all.height(), 1e-12}));
    const double span = scale * spanOf(shapes);
    for (Shape& shape : shapes)
        shape = moved(std::move(shape),
                      [&](Point at) { return (at - all.low) * scale + Point{kMargin, kMargin}; });
    LabelGrid grid = gridOf(
        shapes,
        (QSizeF(all.width(), all.height()) * scale + QSizeF(2 * kMargin, 2 * kMargin)).toSize(),
        span);
    if (!exact) closeGaps(grid, 3);
    absorbSpecks(grid, static_cast<std::size_t>(std::max(6.0, span * span / 250)));
    const std::vector<Shape> traced = outlinesIn(grid, shapes.size(), 0.9);
    for (const PlaceId place : shapes.ids())
        if (!traced[indexOf(place) + 1].empty()) shapes[place] = traced[indexOf(place) + 1];
    return shapes;
}

/// Cells list their neighbours, some of which rounding has left touching only at a point.
void linkNeighbouringCells(const GeoJson& map, const Territories& found, std::set<Link>& links) {
    for (const GeoJson::Feature& cell : map.features()) {
        const auto own = found.cells.find(cell.properties.value("id", Json()));
        if (own == found.cells.end()) continue;
        for (const Json& id : cell.properties.value("neighbors", Json()))
            if (const auto other = found.cells.find(id);
                other != found.cells.end() && other->second != own->second)
                links.insert(std::minmax(own->second, other->second));
    }
}

std::string chosenKey(const GeoJson& map, const std::optional<std::string>& wanted) {
    const std::vector<std::string> keys = map.nameProperties();
    if (wanted && std::ranges::count(keys, *wanted) == 0)
        throw Error(Say::tr("no feature has the property %1%2", inQuotes(*wanted),
                            hintFor(*wanted, {keys.begin(), keys.end()})));
    if (wanted) return *wanted;
    const auto namesSeveral = [&](const std::string& key) {
        return std::ranges::any_of(map.features(), [&](const GeoJson::Feature& each) {
            return nameIn(each, key) != nameIn(map.features().front(), key);
        });
    };
    const auto likeliest = std::ranges::find_if(keys, namesSeveral);
    return likeliest == keys.end() ? "" : *likeliest;
}

} // namespace

Json scenarioFrom(const GeoJson& map, const std::string& title,
                  const std::optional<std::string>& nameProperty, const std::string& period) {
    const Territories found = territoriesOf(map, chosenKey(map, nameProperty), period);
    // Borders are judged on the file's own numbers, before projecting and redrawing blur them.
    Adjacency borders = adjacencyOf(found.outlines);
    linkNeighbouringCells(map, found, borders.links);
    Outlines shapes = found.outlines;
    shapes.push_back(found.wilds);
    if (map.isOnTheGlobe() && !map.isCells())
        flatten(shapes, projectionOf(found.outlines), spanOf(found.outlines) / 8);
    else
        flatten(shapes, [](Point at) { return Point{at.x, -at.y}; }, kEndless);
    shapes = tidied(std::move(shapes), borders.exact);
    const Shape wilds = shapes.back();
    shapes.pop_back();

    Json draft = blankDraft("area", title, period);
    for (const PlaceId place : shapes.ids())
        addPlace(draft, found.names[indexOf(place)])
            .update({{"terrain", nameOf(found.terrains[indexOf(place)])},
                     {"shape", jsonOf(shapes[place])}});
    if (!wilds.empty()) draft["backdrop"]["lands"] = jsonOf(wilds);
    writeSurvey(draft, shapes, wilds, borders.links);
    draft["factions"].clear();
    divideIntoRealms(draft, usualMinors(shapes.size()), 1);
    return draft;
}

} // namespace albilande
