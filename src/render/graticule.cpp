#include "render/graticule.h"

#include "render/look.h"
#include "render/paths.h"
#include "render/stamp.h"

#include <numbers>

namespace albilande {
namespace {

constexpr double kDeepestRim = 13;

QList<QLineF> squaresOver(const QRectF& box, QPointF origin, double side) {
    QList<QLineF> lines;
    const QPointF first(std::fmod(origin.x(), side), std::fmod(origin.y(), side));
    for (int i = 0; (i - 1) * side < box.width(); ++i)
        lines << QLineF(0, 0, 0, box.height()).translated(first.x() + i * side, 0);
    for (int i = 0; (i - 1) * side < box.height(); ++i)
        lines << QLineF(0, 0, box.width(), 0).translated(0, first.y() + i * side);
    return lines;
}

QList<QLineF> hexagonsOver(const QRectF& box, QPointF origin, double side) {
    const double rise = side * std::numbers::sqrt3 / 2;
    const QPointF first(std::fmod(origin.x(), 3 * side), std::fmod(origin.y(), 2 * rise));
    QList<QLineF> lines;
    for (int row = -3; (row - 3) * rise < box.height(); ++row)
        for (int column = -2; (column - 2) * 3 * side < box.width(); ++column) {
            const QPointF fork =
                first + QPointF((column + (row % 2 == 0 ? 0 : 0.5)) * 3 * side, row * rise);
            for (const QPointF arm : {QPointF(side, 0), {-side / 2, rise}, {-side / 2, -rise}})
                lines << QLineF(fork, fork + arm);
        }
    return lines;
}

/// One side of a frame, from the origin along x, with y running inwards.
void paintRimSide(const Canvas& canvas, double length, double depth) {
    QPainter& painter = canvas.painter;
    const MapStyle& style = canvas.style;
    const Look::Frame frame = style.look->frame;
    const QColor ink = blend(style.paper, style.ink, 0.8);
    const double inner = length - 2 * depth;
    const auto repeat = [&](double pitch, const auto& paint) {
        const int count = std::max(1, qRound(inner / pitch)) | 1;
        for (int i = 0; i < count; ++i) paint(i, depth + i * inner / count, inner / count);
    };
    painter.fillRect(QRectF(0, 0, length - depth, depth), style.paper);
    if (frame == Look::Frame::Degrees)
        repeat(4 * depth, [&](int i, double x, double width) {
            if (i % 2 == 0) painter.fillRect(QRectF(x, depth - 4, width, 4), ink);
        });
    if (frame == Look::Frame::Blocks)
        repeat(3 * depth, [&](int i, double x, double width) {
            painter.fillRect(QRectF(x + 1, 2, width - 2, depth - 4),
                             blend(style.paper, i % 2 == 0 ? style.selected : style.seaInk, 0.8));
        });
    if (frame == Look::Frame::Key)
        repeat(12, [&](int, double x, double width) {
            const QPointF corner(std::round(x), 2);
            for (const QRectF& bar : {QRectF(0, 0, 1, 8),
                                      {0, 0, 9, 1},
                                      {8, 0, 1, 5},
                                      {4, 4, 5, 1},
                                      {4, 4, 1, 4},
                                      {4, 7, std::round(x + width) - corner.x() - 3, 1}})
                painter.fillRect(bar.translated(corner), style.selected);
        });
    if (frame == Look::Frame::Wedges) {
        painter.setRenderHint(QPainter::Antialiasing);
        repeat(depth + 2, [&](int i, double x, double width) {
            painter.fillPath(wedges(i).translated(x + width / 2, depth / 2 - 0.5), ink);
        });
    }
    if (frame == Look::Frame::Teeth)
        repeat(1.3 * depth, [&](int, double x, double width) {
            canvas.draw(closed({{x, 2}, {x + width, 2}, {x + width / 2, depth - 2}}),
                        blend(style.paper, style.selected, 0.7));
        });
    if (frame == Look::Frame::Degrees || frame == Look::Frame::Rule)
        painter.fillRect(QRectF(depth - 5, depth - 5, inner + 5, 1), ink);
    painter.fillRect(QRectF(depth - 1, depth - 1, inner + 1, 1), ink);
}

} // namespace

void paintGrid(const Canvas& canvas, const Bounds& sheet) {
    const Look::Grid grid = canvas.style.look->grid;
    if (grid == Look::Grid::None) return;
    const QRectF box = canvas.view.rect();
    const QPointF origin = canvas.view.toScreen(sheet.centre());
    const double span = std::max(sheet.width(), sheet.height()) * canvas.view.scale;
    canvas.painter.setRenderHint(QPainter::Antialiasing);
    canvas.painter.setPen(flatPen(faded(canvas.style.seaInk, 0.26), 0));
    canvas.painter.drawLines(grid == Look::Grid::Squares
                                 ? squaresOver(box, origin, std::max(span / 9, 20.0))
                                 : hexagonsOver(box, origin, std::max(span / 30, 20.0)));
}

void paintRim(const Canvas& canvas, const QRectF& box) {
    const MapStyle& style = canvas.style;
    const Look::Frame frame = style.look->frame;
    if (frame == Look::Frame::None) return;
    const QRect whole = box.toRect();
    QTransform side = QTransform::fromTranslate(whole.x(), whole.y());
    for (int turn = 0; turn < 4; ++turn) {
        const int length = turn % 2 == 0 ? whole.width() : whole.height();
        const QString key = QString("rim %1 %2 ").arg(turn).arg(style.night)
                            + QString::fromStdString(style.look->name);
        stamp(canvas.painter, side.mapRect(QRectF(0, 0, length, kDeepestRim)), key,
              [&](QPainter& on) {
                  on.setTransform(side, true);
                  on.setRenderHint(QPainter::Antialiasing, false);
                  if (frame != Look::Frame::Corners) {
                      paintRimSide({on, canvas.view, style}, length,
                                   frame == Look::Frame::Key || frame == Look::Frame::Wedges
                                       ? kDeepestRim
                                       : 10);
                      return;
                  }
                  for (const int x : {7, length - 51}) on.fillRect(x, 7, 44, 3, style.seaInk);
                  on.fillRect(58, 8, length - 116, 1, style.shallows);
              });
        side.translate(length, 0).rotate(90);
    }
}

} // namespace albilande
