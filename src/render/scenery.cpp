#include "render/scenery.h"

#include "cartography/noise.h"
#include "render/paths.h"
#include "render/terrain.h"

#include <numbers>

namespace albilande {

namespace {

QTransform gridOf(const Footing& footing) {
    return QTransform::fromTranslate(footing.centre.x(), footing.centre.y())
        .scale(footing.unit, footing.unit)
        .rotate(90.0 * footing.turns - 12);
}

/// An uneven oval, so that turning the card shows.
QPainterPath patchOf(const Footing& footing, double radius) {
    constexpr int kPoints = 48;
    QPolygonF outline;
    for (int i = 0; i <= kPoints; ++i) {
        const double angle = 2 * std::numbers::pi * i / kPoints;
        const double reach = radius
                             * (1 + 0.07 * std::sin(3 * angle + footing.seed)
                                + 0.05 * std::sin(2 * angle + 2 * footing.seed));
        outline << QPointF(std::cos(angle), 0.72 * std::sin(angle)) * reach;
    }
    return gridOf(footing).map(through(outline));
}

void paintPatch(const Canvas& canvas, const Footing& footing, double radius, const QColor& tint,
                double strength) {
    canvas.draw(patchOf(footing, radius), blend(canvas.style.paper, tint, strength),
                flatPen(faded(canvas.style.ink, 0.6), 0.8 * footing.unit));
}

void scatter(const Canvas& canvas, Terrain terrain, const Footing& footing, int count,
             const QPainterPath& taken) {
    constexpr double kGoldenAngle = 2.39996;
    std::vector<std::pair<QPointF, double>> marks;
    for (int i = 0; i < count; ++i) {
        const auto [x, y] =
            heading(i * kGoldenAngle + footing.seed) * (33 * std::sqrt((i + 0.5) / count));
        const QPointF at = gridOf(footing).map(QPointF(x, 0.72 * y));
        if (!taken.contains(at)) marks.emplace_back(at, jitter(i, footing.seed));
    }
    std::ranges::sort(marks, {}, [](const auto& mark) { return mark.first.y(); });
    for (const auto& [at, variation] : marks)
        paintGlyph(canvas, terrain, at, 0.95 * footing.unit, variation);
}

void paintFields(const Canvas& canvas, const Footing& footing) {
    const QTransform grid = gridOf(footing);
    for (const QRectF& field :
         {QRectF(-34, -22, 36, 44), QRectF(5, -22, 29, 21), QRectF(5, 2, 29, 20)}) {
        QPainterPath hedge;
        hedge.addRect(field);
        canvas.draw(grid.map(hedge), blend(canvas.style.paper, QColor(0xD9B44A), 0.4),
                    roundPen(canvas.style.ink, footing.unit));
        QPainterPath furrows;
        for (int step = 1; step * 4 < field.width(); ++step)
            furrows.addPath(through({field.topLeft() + QPointF(step * 4, 2),
                                     field.bottomLeft() + QPointF(step * 4, -2)}));
        canvas.draw(grid.map(furrows), Qt::NoBrush,
                    flatPen(faded(canvas.style.ink, 0.4), 0.5 * footing.unit));
    }
}

void paintRuin(const Canvas& canvas, const Footing& footing) {
    QPainterPath walls = through({{-6, -14}, {-22, -14}, {-22, 4}});
    walls.addPath(through({{-22, 10}, {-22, 14}, {2, 14}}));
    walls.addPath(through({{4, -14}, {20, -14}, {20, 0}}));
    walls.addPath(through({{-4, -4}, {-4, 14}}));
    walls.addEllipse({20, 12}, 6, 6);
    canvas.draw(gridOf(footing).map(walls), Qt::NoBrush,
                flatPen(canvas.style.ink, 2.6 * footing.unit));
}

} // namespace

void paintScenery(const Canvas& canvas, Feature feature, const Footing& footing,
                  const QPainterPath& taken) {
    const auto cover = [&](Terrain terrain, QRgb tint, int count) {
        paintPatch(canvas, footing, 40, tint, 0.4);
        scatter(canvas, terrain, footing, count, taken);
    };
    switch (feature) {
    case Feature::Open: scatter(canvas, Terrain::Open, footing, 4, taken); break;
    case Feature::Wood: cover(Terrain::Wooded, 0x4F8A45, 15); break;
    case Feature::Village: cover(Terrain::Town, 0xC9A66B, 9); break;
    case Feature::Marsh: cover(Terrain::Marsh, 0x5E9C94, 7); break;
    case Feature::Rocks: cover(Terrain::Mountains, 0x8D8A84, 5); break;
    case Feature::Dunes: cover(Terrain::Desert, 0xE0BB5E, 5); break;
    case Feature::Fields: paintFields(canvas, footing); break;
    case Feature::Ruin: paintRuin(canvas, footing); break;
    case Feature::Hill:
        for (const double radius : {41, 29, 16})
            paintPatch(canvas, footing, radius, 0xA9843F, 0.72 - radius / 90);
        break;
    case Feature::Pond:
        paintPatch(canvas, footing, 28, 0x6FA3BC, 0.6);
        paintGlyph(canvas, Terrain::River, footing.centre, footing.unit, 0);
        break;
    }
}

} // namespace albilande
