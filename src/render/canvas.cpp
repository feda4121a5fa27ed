#include "render/canvas.h"

#include <QPaintEngine>
#include <numbers>

namespace albilande {

void Canvas::flood(const Shape& shape, const QColor& colour) const {
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillPath(view.toScreen(shape), colour);
}

void Canvas::draw(const QPainterPath& path, const QBrush& brush, const QPen& pen) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    painter.setBrush(brush);
    painter.drawPath(path);
}

void Canvas::stroke(const QPolygonF& line, const QPen& pen) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    painter.drawPolyline(line);
}

void Canvas::stroke(const Line& line, const QPen& pen) const {
    // Qt strokes short pieces far faster than one long line, and unseen ones can be skipped.
    constexpr std::size_t kPiece = 32;
    QPen piecePen = pen;
    for (std::size_t start = 0; start + 1 < line.size(); start += kPiece) {
        const Line piece(&line[start], line.data() + std::min(start + kPiece + 1, line.size()));
        if (view.shows(boundsOf(piece))) stroke(view.toScreen(piece), piecePen);
        if (pen.style() == Qt::CustomDashLine)
            piecePen.setDashOffset(piecePen.dashOffset()
                                   + lengthOf(piece) * view.scale / pen.widthF());
    }
}

void Canvas::stroke(const Shape& shape, const QPen& pen) const {
    for (const Polygon& polygon : shape)
        for (const Line& ring : polygon) stroke(ring, pen);
}

void Canvas::letter(const QString& text, const QFont& font, QPointF middle, const QColor& colour,
                    const QColor& halo) const {
    const double size = font.pixelSize();
    const QPointF start =
        middle + QPointF(-QFontMetricsF(font).horizontalAdvance(text) / 2, 0.3 * size);
    const double haloWidth = 0.8 + size / 20;

    // An SVG file embeds no font, so anything but pixels gets outlines.
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        QPainterPath outlines;
        outlines.setFillRule(Qt::WindingFill);
        outlines.addText(start, font, text);
        if (halo.alpha() > 0) draw(outlines, Qt::NoBrush, roundPen(halo, 2 * haloWidth));
        draw(outlines, colour);
        return;
    }
    // Stamping cached glyphs in a ring is ten times quicker than stroking their outlines.
    painter.setFont(font);
    painter.setPen(faded(halo, 0.55));
    for (int i = 0; i < 8 && halo.alpha() > 0; ++i) {
        const auto [x, y] = heading(i * std::numbers::pi / 4) * haloWidth;
        painter.drawText(start + QPointF(x, y), text);
    }
    painter.setPen(colour);
    painter.drawText(start, text);
}

QPen roundPen(const QColor& colour, double width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QPen flatPen(const QColor& colour, double width) {
    return {colour, width, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin};
}

QPen brokenPen(const QColor& colour, double width, double dash, double gap) {
    QPen pen = flatPen(colour, width);
    pen.setDashPattern({dash / width, gap / width});
    return pen;
}

} // namespace albilande
