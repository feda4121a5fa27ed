// What stands on the ground: links, places, armies and names.

#include "ui/editor/map_sketch.h"

#include "cartography/geometry.h"
#include "render/paths.h"
#include "render/routes.h"
#include "render/shield.h"
#include "render/terrain.h"
#include "render/toy_soldier.h"
#include "ui/editor/draft_board.h"

#include <QtMath>
#include <set>

namespace albilande {

namespace {

/// As nearly all neighbours do, which is far quicker to tell than how near they come.
bool shareACorner(const Shape& one, const Shape& other) {
    std::set<std::pair<double, double>> corners;
    forEachEdge(one, [&](Point at, Point) { corners.emplace(at.x, at.y); });
    bool found = false;
    forEachEdge(other, [&](Point at, Point) { found = found || corners.contains({at.x, at.y}); });
    return found;
}

/// Links between outlines that lie apart are dotted across the gap.
void sketchCrossings(const Canvas& canvas, const SketchOrder& order) {
    const Scenario& scenario = *order.scenario;
    QPen dots = roundPen(canvas.style.ink, 2.2);
    dots.setDashPattern({0.01, 2.8});
    for (const auto& [a, b] : scenario.links) {
        if (scenario[a].shape.empty() || scenario[b].shape.empty()
            || shareACorner(scenario[a].shape, scenario[b].shape))
            continue;
        const Line gap =
            Geometry::area(scenario[a].shape).bridgeTo(Geometry::area(scenario[b].shape));
        if (lengthOf(gap) * canvas.view.scale > 5) canvas.stroke(gap, dots);
    }
}

void sketchLinks(const Canvas& canvas, const SketchOrder& order) {
    const Scenario& scenario = *order.scenario;
    const MapStyle& style = canvas.style;
    const auto strokeAll = [&](const std::vector<Link>& links, const QPen& pen) {
        for (const auto& [a, b] : links) canvas.stroke(Line{order.labels[a], order.labels[b]}, pen);
    };
    if (scenario.form == MapForm::Roads) {
        strokeAll(scenario.links, flatPen(blend(style.paper, style.ink, 0.7), 5.4));
        strokeAll(scenario.links, flatPen(style.night ? style.paper : style.halo, 3.4));
    } else if (order.showsLinks) {
        for (const auto& coast : scenario.coasts) {
            Line line;
            for (const PlaceId place : coast) line.push_back(order.labels[place]);
            canvas.stroke(line, roundPen(faded(QColor(0x2F8FD0), 0.55), 10));
        }
        strokeAll(scenario.links, flatPen(style.halo, 4));
        strokeAll(scenario.links, flatPen(style.ink, 1.8));
    } else {
        sketchCrossings(canvas, order);
    }
    paintRoutes(canvas, scenario, [&](PlaceId place) { return order.labels[place]; });
}

void sketchLeap(const Canvas& canvas, QPointF from, QPointF to) {
    const QLineF straight(from, to);
    const QPointF bend = straight.center() + QPointF(-straight.dy(), straight.dx()) * 0.25;
    QLineF last(to, bend);
    last.setLength(kSketchedNode + 3);
    canvas.draw(bowed(from, bend, last.p2()), Qt::NoBrush,
                brokenPen(canvas.style.selected, 2, 6, 4));
    canvas.draw(QTransform::fromTranslate(last.x2(), last.y2())
                    .rotate(-last.angle())
                    .map(closed({{-2, 0}, {10, -5}, {10, 5}})),
                canvas.style.selected);
}

/// Draws its node or its arms, and says where its name should go.
NameWish sketchPlace(const Canvas& canvas, const SketchOrder& order, PlaceId id) {
    const Scenario& scenario = *order.scenario;
    const Place& place = scenario[id];
    NameWish wish{QString::fromStdString(place.name).simplified().left(48),
                  {},
                  canvas.view.toScreen(order.labels[id]),
                  {},
                  150};
    if (!canvas.view.rect().adjusted(-40, -40, 40, 40).contains(wish.at)) return wish;
    if (scenario.form == MapForm::Roads) {
        const QPainterPath node = circle(wish.at, kSketchedNode);
        canvas.draw(node, canvas.style.halo, flatPen(canvas.style.ink, 1.4));
        if (place.home)
            canvas.draw(circle(wish.at, kSketchedNode - 3), Qt::NoBrush,
                        flatPen(canvas.style.pigment(colourOf(scenario[*place.home])), 4.5));
        paintGlyph(canvas, place.terrain, wish.at, 1.05, 0.7);
        wish.emblem = node.boundingRect();
        return wish;
    }
    double area = 0;
    for (const Polygon& part : place.shape) area += areaOf(part.front());
    wish.room = 1.15 * std::sqrt(area) * canvas.view.scale;
    if (!place.home || wish.room < 68) return wish;
    wish.emblem = {std::round(wish.at.x()) - 11, std::round(wish.at.y()) - 21, 22, 23};
    paintShield(canvas.painter, wish.emblem, scenario, *place.home);
    if (!order.picture.isNull() && place.terrain != Terrain::Open)
        paintGlyph(canvas, place.terrain, wish.emblem.center() + QPointF(-24, 1), 1, 0.7);
    return wish;
}

void letterName(const Canvas& canvas, const PlacedName& name, const NameWish& wish) {
    const MapStyle& style = canvas.style;
    QPointF middle(name.box.center().x(), name.box.top() + name.size * kNameLeading / 2);
    for (const QString& line : name.lines) {
        canvas.letter(line, style.look->font(name.size), middle, style.text, style.halo);
        middle.ry() += name.size * kNameLeading;
    }
    if (!wish.note.isEmpty())
        canvas.letter(wish.note, style.look->lesserFont(name.size), middle, style.selected,
                      style.halo);
}

void leadToName(const Canvas& canvas, const PlacedName& name, const NameWish& wish) {
    const QPointF end(std::clamp(wish.at.x(), name.box.left(), name.box.right()),
                      std::clamp(wish.at.y(), name.box.top(), name.box.bottom()));
    canvas.stroke(QPolygonF{wish.at, end}, flatPen(canvas.style.text, 0.9));
    canvas.draw(circle(wish.at, 2), canvas.style.text);
}

std::vector<PlacedName> sketchPlaces(const Canvas& canvas, const SketchOrder& order) {
    const Scenario& scenario = *order.scenario;
    const Board board = boardAsDrafted(scenario);
    const auto onScreen = [&](PlaceId place) { return canvas.view.toScreen(order.labels[place]); };
    sketchLinks(canvas, order);
    for (const auto& [from, to] : board.leaps) sketchLeap(canvas, onScreen(from), onScreen(to));
    std::vector<NameWish> wishes;
    for (const PlaceId place : scenario.places.ids())
        wishes.push_back(sketchPlace(canvas, order, place));
    for (const PlaceTag& tag : board.tags) {
        QString& note = wishes[indexOf(tag.place)].note;
        note += (note.isEmpty() ? "" : ", ") + QString::fromStdString(tag.text).left(24);
    }
    std::map<PlaceId, int> earlier;
    for (const ArmyId army : scenario.armies.ids())
        if (const auto place = scenario[army].place) {
            const double aside =
                (scenario.form == MapForm::Roads ? 0 : 26) + 26 * earlier[*place]++;
            canvas.painter.save();
            paintMarker(canvas.painter, onScreen(*place) + QPointF(aside, -2), 0.65, scenario, army,
                        board.markers[army]);
            canvas.painter.restore();
        }
    std::vector<PlacedName> names = layOutNames(wishes, *canvas.style.look, canvas.view.rect());
    for (const PlacedName& name : names)
        if (name.isAway) leadToName(canvas, name, wishes[name.wish]);
    for (const PlacedName& name : names) letterName(canvas, name, wishes[name.wish]);
    return names;
}

} // namespace

MapSketch sketchMap(SketchOrder order) {
    const QSizeF pixels = order.view.size.expandedTo({1, 1}) * order.pixelRatio;
    QImage image(qCeil(pixels.width()), qCeil(pixels.height()), QImage::Format_RGB32);
    image.setDevicePixelRatio(order.pixelRatio);
    sketchGround(image, order);
    QPainter painter(&image);
    std::vector<PlacedName> names = sketchPlaces({painter, order.view, order.style}, order);
    painter.end();
    return {std::move(order), std::move(image), std::move(names)};
}

} // namespace albilande
