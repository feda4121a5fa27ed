#include "render/decorations.h"

#include "render/fonts.h"
#include "render/paths.h"

#include <QCoreApplication>
#include <numbers>

namespace albilande {
namespace {

/// Puts the origin in the middle of a box, which is then `width` units wide.
QTransform gridOn(const QRectF& box, double width) {
    return QTransform::fromTranslate(box.center().x(), box.center().y())
        .scale(box.width() / width, box.width() / width);
}

/// A rectangle about the origin with a bite out of each corner.
QPainterPath plaque(double halfWidth, double halfHeight, double bite) {
    QPainterPath path({halfWidth - bite, -halfHeight});
    double angle = 180;
    for (const auto& [x, y] : {Point{1, -1}, Point{1, 1}, Point{-1, 1}, Point{-1, -1}}) {
        path.arcTo(x * halfWidth - bite, y * halfHeight - bite, 2 * bite, 2 * bite, angle, 90);
        angle -= 90;
    }
    path.closeSubpath();
    return path;
}

} // namespace

void paintRhumbLines(const Canvas& canvas, const Ornaments& ornaments) {
    const Point hub = ornaments.compass.centre();
    const double reach = 3 * (ornaments.sheet.width() + ornaments.sheet.height());
    for (int i = 0; i < 16; ++i) {
        const Point direction = heading(i * std::numbers::pi / 8);
        canvas.stroke(
            Line{hub + direction * (0.3 * ornaments.compass.width()), hub + direction * reach},
            flatPen(faded(canvas.style.seaInk, i % 2 == 0 ? 0.2 : 0.11), 0));
    }
}

void paintWaves(const Canvas& canvas, const Ornaments& ornaments) {
    QPainterPath wave;
    for (const QPointF crest : {QPointF(-8, 0), QPointF(0, 0), QPointF(8, 0), QPointF(3, 5)}) {
        wave.addPath(bowed({-4, 0}, {-1, 0}, {0, -2.5}).translated(crest));
        wave.addPath(bowed({4, 0}, {1, 0}, {0, -2.5}).translated(crest));
    }
    const double half = ornaments.compass.width() / 14;
    for (const Point at : ornaments.waves)
        if (const Bounds bounds = Bounds{at, at}.grown(half); canvas.view.shows(bounds))
            canvas.draw(gridOn(canvas.view.toScreen(bounds), 24).map(wave), Qt::NoBrush,
                        flatPen(faded(canvas.style.seaInk, 0.45), 0.9));
}

void paintCompass(const Canvas& canvas, const Ornaments& ornaments) {
    if (!canvas.view.shows(ornaments.compass)) return;
    const MapStyle& style = canvas.style;
    const QTransform grid = gridOn(canvas.view.toScreen(ornaments.compass), 200);
    const QPen pen = flatPen(style.ink, 0.9 * grid.m11());
    const auto turned = [&](double degrees, const QPainterPath& path) {
        return QTransform(grid).rotate(degrees).map(path);
    };

    canvas.draw(grid.map(circle({}, 58)), faded(style.paper, 0.55), pen);
    canvas.draw(grid.map(circle({}, 52)), Qt::NoBrush, pen);
    for (int tick = 0; tick < 32; ++tick)
        canvas.draw(turned(tick * 11.25, through({{0, -52}, {0, -58}})), Qt::NoBrush, pen);

    const auto point = [&](double degrees, double length, double width, const QColor& colour) {
        canvas.draw(turned(degrees, through({{0, 0}, {-width, -width}, {0, -length}, {0, 0}})),
                    style.paper, pen);
        canvas.draw(turned(degrees, through({{0, 0}, {width, -width}, {0, -length}, {0, 0}})),
                    colour, pen);
    };
    for (int i = 0; i < 8; ++i) point(22.5 + 45 * i, 42, 7, style.seaInk);
    for (int i = 0; i < 4; ++i) point(45 + 90 * i, 60, 9, style.seaInk);
    for (int i = 0; i < 4; ++i) point(90 * i, 80, 10, i == 0 ? style.selected : style.ink);
    canvas.draw(grid.map(circle({}, 4)), style.paper, pen);
    if (const double size = 22 * grid.m11(); size >= 8)
        canvas.letter(QCoreApplication::translate("Map", "N", "north"), headingFont(size),
                      grid.map(QPointF(0, -93)), style.ink, style.sea);
}

void paintCartouche(const Canvas& canvas, const Ornaments& ornaments, const QString& heading,
                    const QString& title) {
    const MapStyle& style = canvas.style;
    const QTransform grid = gridOn(canvas.view.toScreen(ornaments.cartouche), 300);
    const double unit = grid.m11();
    if (unit < 0.4 || !canvas.view.shows(ornaments.cartouche)) return;

    canvas.draw(grid.map(plaque(146, 55, 13).translated(2.5, 3)), QColor(0, 0, 0, 30));
    canvas.draw(grid.map(plaque(146, 55, 13)), style.paper, flatPen(style.ink, 1.5 * unit));
    canvas.draw(grid.map(plaque(141, 50, 13)), Qt::NoBrush,
                flatPen(faded(style.ink, 0.6), 0.7 * unit));
    for (const double side : {-1.0, 1.0})
        canvas.draw(grid.map(through({{side * 9, 34.2}, {side * 80, 35}, {side * 9, 35.8}})),
                    style.ink);
    canvas.draw(grid.map(through({{-5, 35}, {0, 31.5}, {5, 35}, {0, 38.5}})), style.selected);

    const QFont italic = italicFont(22 * unit);
    const QString above =
        heading.isEmpty() ? QCoreApplication::translate("Map", "Ye Mappe of") : heading;
    canvas.letter(QFontMetricsF(italic).elidedText(above, Qt::ElideRight, 260 * unit), italic,
                  grid.map(QPointF(0, -26)), style.selected);
    // A long title is set smaller, and only then cut short.
    const double room = 250 * unit;
    const double ems = QFontMetricsF(headingFont(16)).horizontalAdvance(title) / 16;
    const QFont font = headingFont(std::clamp(room / (ems + 0.6), 14 * unit, 36 * unit));
    canvas.letter(QFontMetricsF(font).elidedText(title, Qt::ElideRight, room + 10 * unit), font,
                  grid.map(QPointF(0, 7)), style.text);
}

} // namespace albilande
