#include "render/decorations.h"

#include "render/look.h"
#include "render/paths.h"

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
    case Look::Cartouche::Clay: path.addRoundedRect(-x, -y, 2 * x, 2 * y, 26, 22); break;
    case Look::Cartouche::Bamboo:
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

/// A row of a scribe's wedges, or the slips of a bamboo book and its owner's seal. False if the
/// cartouche has neither.
bool paintScribesWork(const Canvas& canvas, const QTransform& grid) {
    const MapStyle& style = canvas.style;
    if (style.look->cartouche == Look::Cartouche::Clay) {
        canvas.draw(grid.map(cartoucheOf(Look::Cartouche::Clay, 0)), faded(style.selected, 0.16));
        for (int sign = 0; sign < 11; ++sign)
            canvas.draw(QTransform(grid).translate(-80 + 16 * sign, 37).map(wedges(sign)),
                        style.ink);
        return true;
    }
    if (style.look->cartouche != Look::Cartouche::Bamboo) return false;
    for (int slip = 1; slip < 16; ++slip)
        canvas.draw(grid.map(boxAt({-146 + 18.25 * slip, -55, 0.9, 110})), faded(style.ink, 0.2));
    for (const double y : {-44.0, 43.0})
        canvas.draw(grid.map(boxAt({-149, y, 298, 1.6})), style.selected);
    canvas.draw(grid.map(boxAt({-9, 27, 18, 18})), style.selected);
    canvas.draw(
        grid.map(through({{5, 41}, {-5, 41}, {-5, 31}, {5, 31}, {5, 37}, {-1, 37}, {-1, 34}})),
        Qt::NoBrush, flatPen(style.paper, 1.4 * grid.m11()));
    return true;
}

} // namespace

std::pair<QString, QString> linesOfTitle(const QString& heading, const QString& title) {
    const QString lastWord = heading.section(' ', -1);
    if (!title.startsWith("The ") || !lastWord.isLower()) return {heading, title};
    return {lastWord == "the" ? heading : heading + " the", title.mid(4)};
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
    } else if (!paintScribesWork(canvas, grid)) {
        for (const double side : {-1.0, 1.0})
            canvas.draw(grid.map(through({{side * 9, 34.2}, {side * 80, 35}, {side * 9, 35.8}})),
                        style.ink);
        canvas.draw(grid.map(through({{-5, 35}, {0, 31.5}, {5, 35}, {0, 38.5}})), style.selected);
    }

    const QFont lesser = look.lesserFont(22 * unit);
    const auto [above, name] = linesOfTitle(heading, title);
    canvas.letter(QFontMetricsF(lesser).elidedText(above, Qt::ElideRight, 260 * unit), lesser,
                  grid.map(QPointF(0, -26)), style.selected);
    // A long title is set smaller, and only then cut short.
    const double room = (look.cartouche == Look::Cartouche::Tablet ? 236 : 250) * unit;
    const double ems = QFontMetricsF(look.font(100)).horizontalAdvance(name) / 100;
    const QFont font = look.font(std::clamp(room / (ems + 0.6), 14 * unit, 36 * unit));
    canvas.letter(QFontMetricsF(font).elidedText(name, Qt::ElideRight, room + 16 * unit), font,
                  grid.map(QPointF(0, 7)), style.text);
}

} // namespace albilande
