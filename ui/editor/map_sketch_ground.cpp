// The sea, the land and its colours.

#include "cartography/noise.h"
#include "render/picture_wash.h"
#include "render/shield.h"
#include "render/terrain.h"
#include "ui/editor/map_sketch.h"

namespace albilande {

namespace {

std::vector<PlaceId> regionsInView(const SketchOrder& order) {
    std::vector<PlaceId> shown;
    if (order.scenario->form != MapForm::Regions) return shown;
    for (const PlaceId place : order.scenario->places.ids())
        if (order.view.shows(boundsOf((*order.scenario)[place].shape))) shown.push_back(place);
    return shown;
}

/// Every few pixels is enough for a wide line, and far quicker.
void strokeBroadly(const Canvas& canvas, const Shape& shape, const QColor& colour, double width) {
    for (const Polygon& polygon : shape)
        for (const Line& ring : polygon) {
            Line sparse{ring.front()};
            for (const Point point : ring)
                if (distance(point, sparse.back()) * canvas.view.scale > width / 3)
                    sparse.push_back(point);
            sparse.push_back(ring.back());
            canvas.stroke(sparse, roundPen(colour, width));
        }
}

/// Whatever falls on land is painted over later.
void sketchShallows(const Canvas& canvas, const std::vector<const Shape*>& shores) {
    const MapStyle& style = canvas.style;
    for (const auto& [width, share] : {std::pair(34.0, 0.35), std::pair(15.0, 0.8)})
        for (const Shape* shore : shores)
            strokeBroadly(canvas, *shore, blend(style.sea, style.shallows, share), width);
}

void sketchCountry(const Canvas& canvas, const Backdrop& backdrop, bool isOverPicture) {
    const MapStyle& style = canvas.style;
    canvas.flood(backdrop.seas, faded(style.sea, isOverPicture ? 0.6 : 1));
    if (!isOverPicture && !backdrop.seas.empty()) {
        canvas.painter.save();
        canvas.painter.setRenderHint(QPainter::Antialiasing, false);
        canvas.painter.setClipPath(canvas.view.toScreen(backdrop.seas));
        sketchShallows(canvas, {&backdrop.seas});
        canvas.painter.restore();
    }
    canvas.stroke(backdrop.seas, flatPen(style.ink, 1.4));
    for (const Line& river : backdrop.rivers)
        canvas.stroke(smoothed(river), roundPen(style.seaInk, 5));
    for (const Line& river : backdrop.rivers)
        canvas.stroke(smoothed(river), roundPen(style.shallows, 3.4));
    for (const Line& range : backdrop.hills) {
        const double length = lengthOf(range);
        const int peaks = static_cast<int>(std::min(1 + length * canvas.view.scale / 17, 600.0));
        for (int peak = 0; peak < peaks; ++peak)
            paintGlyph(canvas, Terrain::Mountains,
                       canvas.view.toScreen(pointAlong(range, length * (peak + 0.5) / peaks))
                           + QPointF(0, peak % 2 * 14 - 7),
                       1.15, jitter(peak, 1));
    }
    for (const Backdrop::Caption& caption : backdrop.captions)
        canvas.letter(QString::fromStdString(caption.text), style.look->lesserFont(16),
                      canvas.view.toScreen(caption.at), blend(style.seaInk, style.text, 0.35));
}

/// A band of each colour lies inside the outline, as many pixels deep as is given with it.
void bandInside(const Canvas& canvas, const Shape& shape,
                std::initializer_list<std::pair<double, QColor>> bands) {
    canvas.painter.save();
    canvas.painter.setRenderHint(QPainter::Antialiasing, false);
    canvas.painter.setClipPath(canvas.view.toScreen(shape));
    for (const auto& [depth, colour] : bands) strokeBroadly(canvas, shape, colour, 2 * depth);
    canvas.painter.restore();
}

void scatterTerrain(const Canvas& canvas, const Place& place, QPointF label) {
    constexpr double kApart = 22;
    const QRectF box = canvas.view.toScreen(boundsOf(place.shape)) & canvas.view.rect();
    const auto isInside = [&](QPointF at) {
        return contains(place.shape, canvas.view.toAtlas(at));
    };
    const auto isUnderLabel = [&](Point off) {
        const double halfName =
            8 + 3.8 * static_cast<double>(std::min<std::size_t>(place.name.size(), 14));
        return off.y > -27 && off.y < 26 && std::abs(off.x) < (off.y < -4 ? 20 : halfName);
    };
    const auto first = [](double edge, double middle) {
        return static_cast<int>((edge - middle) / kApart) - 1;
    };
    if (box.isEmpty() || !canvas.view.rect().adjusted(-1e5, -1e5, 1e5, 1e5).contains(label)) return;
    for (int row = first(box.top(), label.y()); label.y() + row * kApart < box.bottom(); ++row)
        for (int column = first(box.left(), label.x()); label.x() + column * kApart < box.right();
             ++column) {
            const Point off =
                (Point{column + row % 2 * 0.5, 1.0 * row} + jitterPoint(column, row) * 0.2)
                * kApart;
            const QPointF at = label + QPointF(off.x, off.y);
            if (!isUnderLabel(off) && isInside(at + QPointF(0, -9))
                && isInside(at + QPointF(-10, 7)) && isInside(at + QPointF(10, 7)))
                paintGlyph(canvas, place.terrain, at, 0.72, jitter(column, row, 5));
        }
}

void washRegion(const Canvas& canvas, const SketchOrder& order, PlaceId id) {
    const Scenario& scenario = *order.scenario;
    const Place& place = scenario[id];
    const MapStyle& style = canvas.style;
    const double depth = std::min(1.0, boundsOf(place.shape).width() * canvas.view.scale / 110);
    if (!order.picture.isNull()) {
        const QColor colour = place.home ? colourOf(scenario[*place.home]) : QColor(0x8A8070);
        canvas.flood(place.shape, faded(colour, kTintOnPicture));
        bandInside(canvas, place.shape, {{2 + 3 * depth, blend(Qt::white, colour, 0.85)}});
        return;
    }
    const auto wash = [&](double strength) {
        const QColor bare = place.terrain == Terrain::Desert ? style.desert : style.paper;
        if (!place.home) return blend(bare, style.ink, 0.14 * strength);
        return blend(bare, style.pigment(colourOf(scenario[*place.home])), strength);
    };
    canvas.flood(place.shape, wash(0.33));
    bandInside(canvas, place.shape,
               {{9 * depth, wash(0.41)}, {5 * depth, wash(0.52)}, {2.5 * depth, wash(0.66)}});
    scatterTerrain(canvas, place, canvas.view.toScreen(order.labels[id]));
}

/// The picture, with whatever has been traced made pale and grey.
void layPicture(QImage& image, const SketchOrder& order, const std::vector<PlaceId>& regions) {
    const Backdrop& backdrop = order.scenario->backdrop;
    const QRectF sheet = order.view.toScreen(Bounds{backdrop.low, backdrop.high});
    const QSize pixels = (sheet.size() * order.pixelRatio).toSize();
    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    // Shrunk in the drawing, it would lose its hairlines.
    painter.drawImage(
        sheet, pixels.width() < order.picture.width()
                   ? order.picture.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                   : order.picture);
    painter.end();
    std::vector<QPainterPath> outlines;
    outlines.reserve(regions.size());
    for (const PlaceId place : regions)
        outlines.push_back(QTransform::fromScale(order.pixelRatio, order.pixelRatio)
                               .map(order.view.toScreen((*order.scenario)[place].shape)));
    quieten(image, outlines);
}

} // namespace

void sketchGround(QImage& image, const SketchOrder& order) {
    const Scenario& scenario = *order.scenario;
    const MapStyle& style = order.style;
    const bool hasPicture = !order.picture.isNull();
    const bool onRoads = scenario.form == MapForm::Roads;
    const std::vector<PlaceId> regions = regionsInView(order);
    image.fill(onRoads ? style.land : style.sea);
    if (hasPicture) layPicture(image, order, regions);

    QPainter painter(&image);
    const Canvas canvas{painter, order.view, style};
    if (onRoads) {
        sketchCountry(canvas, scenario.backdrop, hasPicture);
        return;
    }
    std::vector<const Shape*> shores;
    shores.reserve(regions.size());
    for (const PlaceId place : regions) shores.push_back(&scenario[place].shape);
    if (!hasPicture) sketchShallows(canvas, shores);
    canvas.flood(scenario.backdrop.lands,
                 faded(blend(style.paper, style.ink, 0.08), hasPicture ? 0.5 : 1));
    canvas.stroke(scenario.backdrop.lands, flatPen(faded(style.ink, 0.5), 1));
    // Only the outer half of this line is left by the washes, and so only along a coast.
    const QColor ink = hasPicture ? MapStyle::light().ink : style.ink;
    for (const Shape* shore : shores)
        canvas.stroke(*shore, flatPen(hasPicture ? Qt::white : ink, hasPicture ? 4 : 3));
    for (const PlaceId place : regions) washRegion(canvas, order, place);
    for (const Shape* shore : shores) canvas.stroke(*shore, flatPen(ink, hasPicture ? 1.5 : 0.8));
}

} // namespace albilande
