#include "render/decorations.h"

#include "render/look.h"
#include "render/paths.h"

#include <QCoreApplication>

namespace albilande {
namespace {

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

/// The edge of a cartouche on a grid of 300 across, drawn in by `inset`.
QPainterPath cartoucheOf(Look::Cartouche kind, double inset) {
    const double x = 146 - inset;
    const double y = 55 - inset;
    QPainterPath path;
    switch (kind) {
    case Look::Cartouche::Plaque: return plaque(x, y, 13);
    case Look::Cartouche::Tablet: return boxAt({12 - x, -y, 2 * x - 24, 2 * y});
    case Look::Cartouche::Panel: return boxAt({-x, -y, 2 * x, 2 * y});
    case Look::Cartouche::Oval: path.addRoundedRect(-x - 4, -y, 2 * x + 8, 2 * y, 70, y); break;
    case Look::Cartouche::Readout:
        return closed({{18 - x, -y}, {x, -y}, {x, y - 18}, {x - 18, y}, {-x, y}, {-x, 18 - y}});
    case Look::Cartouche::Scroll:
        path.moveTo(-138, 4 - y);
        path.cubicTo(-50, -8 - y, 50, 12 - y, 138, 2 - y);
        path.lineTo(138, y - 4);
        path.cubicTo(50, y + 8, -50, y - 12, -138, y - 2);
        path.closeSubpath();
        break;
    }
    return path;
}

/// The handles of a tablet, or the rolled ends of a scroll.
void paintCartoucheEnds(const Canvas& canvas, const QTransform& grid) {
    const MapStyle& style = canvas.style;
    const QPen pen = flatPen(style.ink, 1.5 * grid.m11());
    for (const double side : {-1.0, 1.0}) {
        const QTransform end = QTransform(grid).scale(side, 1);
        if (style.look->cartouche == Look::Cartouche::Tablet)
            canvas.draw(end.map(closed({{134, -14}, {155, -36}, {155, 36}, {134, 14}})),
                        blend(style.paper, style.selected, 0.7), pen);
        if (style.look->cartouche != Look::Cartouche::Scroll) continue;
        QPainterPath roll;
        roll.addRoundedRect(134, -58, 17, 116, 8, 5);
        for (const double y : {-61.0, 61.0})
            canvas.draw(end.map(circle({142.5, y}, 5)), style.selected, pen);
        canvas.draw(end.map(roll), blend(style.paper, style.ink, 0.16), pen);
    }
}

/// Draws on a grid of 200 across.
struct CompassMaker {
    const Canvas& canvas;
    QTransform grid;

    void part(double degrees, const QPainterPath& path, const QBrush& brush = Qt::NoBrush) const {
        canvas.draw(QTransform(grid).rotate(degrees).map(path), brush,
                    flatPen(canvas.style.ink, 0.9 * grid.m11()));
    }
    void point(double degrees, double length, double width, const QColor& colour) const {
        part(degrees, closed({{0, 0}, {-width, -width}, {0, -length}}), canvas.style.paper);
        part(degrees, closed({{0, 0}, {width, -width}, {0, -length}}), colour);
    }
    void dial(int ticks) const {
        part(0, circle({}, 58), faded(canvas.style.paper, 0.55));
        for (int tick = 0; tick < ticks; ++tick)
            part(tick * 360.0 / ticks, through({{0, -52}, {0, -58}}));
    }

    void rose() const {
        const MapStyle& style = canvas.style;
        dial(32);
        part(0, circle({}, 52));
        for (int i = 0; i < 8; ++i) point(22.5 + 45 * i, 42, 7, style.seaInk);
        for (int i = 0; i < 4; ++i) point(45 + 90 * i, 60, 9, style.seaInk);
        for (int i = 0; i < 4; ++i) point(90 * i, 80, 10, i == 0 ? style.selected : style.ink);
        part(0, circle({}, 4), style.paper);
    }
    void star() const {
        for (int i = 0; i < 16; ++i) {
            const double tip = i % 2 == 0 ? -62 : -46;
            part(22.5 * i, closed({{0, -14}, {4.5, -24}, {0, i == 0 ? -80 : tip}, {-4.5, -24}}),
                 i % 2 == 0 ? canvas.style.selected : canvas.style.paper);
        }
        part(0, circle({}, 10), canvas.style.paper);
    }
    void needle() const {
        part(0, circle({}, 24));
        part(0, through({{-38, 0}, {38, 0}}));
        part(0, through({{0, 0}, {0, 56}}));
        part(0, closed({{0, -78}, {-11, 12}, {0, 0}}), canvas.style.paper);
        part(0, closed({{0, -78}, {11, 12}, {0, 0}}), canvas.style.ink);
    }
    void reticle() const {
        dial(24);
        part(0, circle({}, 30));
        for (int i = 0; i < 4; ++i) part(90 * i, through({{0, -10}, {0, -68}}));
        part(0, closed({{0, -80}, {8, -64}, {-8, -64}}), canvas.style.selected);
    }
};

} // namespace

void paintCompass(const Canvas& canvas, const Ornaments& ornaments) {
    if (!canvas.view.shows(ornaments.compass)) return;
    const MapStyle& style = canvas.style;
    const CompassMaker make{canvas, gridOn(canvas.view.toScreen(ornaments.compass), 200)};
    switch (style.look->compass) {
    case Look::Compass::Rose: make.rose(); break;
    case Look::Compass::Star: make.star(); break;
    case Look::Compass::Needle: make.needle(); break;
    case Look::Compass::Reticle: make.reticle(); break;
    }
    if (const double size = 22 * make.grid.m11(); size >= 8)
        canvas.letter(QCoreApplication::translate("Map", "N", "north"), style.look->font(size),
                      make.grid.map(QPointF(0, -93)), style.ink, style.sea);
}

void paintCartouche(const Canvas& canvas, const Ornaments& ornaments, const QString& heading,
                    const QString& title) {
    const MapStyle& style = canvas.style;
    const Look& look = *style.look;
    const QTransform grid = gridOn(canvas.view.toScreen(ornaments.cartouche), 300);
    const double unit = grid.m11();
    if (unit < 0.4 || !canvas.view.shows(ornaments.cartouche)) return;

    const QPainterPath edge = cartoucheOf(look.cartouche, 0);
    canvas.draw(grid.map(edge.translated(2.5, 3)), QColor(0, 0, 0, 30));
    canvas.draw(grid.map(edge), style.paper, flatPen(style.ink, 1.5 * unit));
    canvas.draw(grid.map(cartoucheOf(look.cartouche, 5)), Qt::NoBrush,
                flatPen(faded(style.ink, 0.6), 0.7 * unit));
    paintCartoucheEnds(canvas, grid);
    if (look.script == Look::Script::Plain) {
        for (int block = 0; block < 6; ++block)
            canvas.draw(grid.map(boxAt({-78.0 + 26 * block, 32, 26, 4})),
                        block % 2 == 0 ? style.ink : style.paper, flatPen(style.ink, 0.7 * unit));
    } else {
        for (const double side : {-1.0, 1.0})
            canvas.draw(grid.map(through({{side * 9, 34.2}, {side * 80, 35}, {side * 9, 35.8}})),
                        style.ink);
        canvas.draw(grid.map(through({{-5, 35}, {0, 31.5}, {5, 35}, {0, 38.5}})), style.selected);
    }

    const QFont lesser = look.lesserFont(22 * unit);
    const QString above =
        heading.isEmpty() ? QCoreApplication::translate("Map", "Ye Mappe of") : heading;
    canvas.letter(QFontMetricsF(lesser).elidedText(above, Qt::ElideRight, 260 * unit), lesser,
                  grid.map(QPointF(0, -26)), style.selected);
    // A long title is set smaller, and only then cut short.
    const double room = (look.cartouche == Look::Cartouche::Tablet ? 236 : 250) * unit;
    const double ems = QFontMetricsF(look.font(100)).horizontalAdvance(title) / 100;
    const QFont font = look.font(std::clamp(room / (ems + 0.6), 14 * unit, 36 * unit));
    canvas.letter(QFontMetricsF(font).elidedText(title, Qt::ElideRight, room + 16 * unit), font,
                  grid.map(QPointF(0, 7)), style.text);
}

} // namespace albilande
