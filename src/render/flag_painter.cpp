#include "render/flag_painter.h"

#include "render/canvas.h"
#include "render/emblems.h"
#include "render/paths.h"
#include "render/pictures.h"

#include <QCache>
#include <mutex>

namespace albilande {
namespace {

/// Shapes to be laid one over another, on a field that reaches 50 units each way from the origin.
using FlagLayers = std::vector<std::pair<QPainterPath, QColor>>;

QPainterPath bandAlong(const QList<QPointF>& line, double width) {
    QPen pen = flatPen(Qt::black, width);
    pen.setJoinStyle(Qt::MiterJoin);
    return QPainterPathStroker(pen).createStroke(through(line));
}

QPainterPath uprightCross(double width) {
    return bandAlong({{-70, 0}, {70, 0}}, width) + bandAlong({{0, -70}, {0, 70}}, width);
}

QPainterPath diagonalCross(double width) {
    return bandAlong({{-70, -70}, {70, 70}}, width) + bandAlong({{70, -70}, {-70, 70}}, width);
}

/// Each runs on to the far edge, so that no seam shows between two.
FlagLayers bandsOf(const QList<QColor>& colours, qsizetype count, bool upright) {
    FlagLayers layers;
    for (qsizetype i = 1; i < count; ++i) {
        const double from = -50 + 100.0 * static_cast<double>(i) / static_cast<double>(count);
        layers.emplace_back(
            boxAt(upright ? QRectF(from, -70, 140, 140) : QRectF(-70, from, 140, 140)),
            colours[i % colours.size()]);
    }
    return layers;
}

FlagLayers chequersOf(const QColor& colour, int across) {
    FlagLayers layers;
    const double side = 100.0 / across;
    for (int row = 0; row < across; ++row) {
        const double height = row + 1 == across ? side + 20 : side; // to the tip of a shield
        for (int column = 1 - row % 2; column < across; column += 2)
            layers.emplace_back(boxAt({column * side - 50, row * side - 50, side, height}), colour);
    }
    return layers;
}

/// A third colour is an edging.
FlagLayers edged(const QList<QColor>& colours, const auto& shapeOfWidth) {
    if (colours.size() < 3) return {{shapeOfWidth(22), colours[1]}};
    return {{shapeOfWidth(32), colours[2]}, {shapeOfWidth(19), colours[1]}};
}

/// There are at least two colours.
FlagLayers layersOf(Pattern pattern, const QList<QColor>& colours) {
    switch (pattern) {
    case Pattern::Cross: return edged(colours, uprightCross);
    case Pattern::Saltire: return edged(colours, diagonalCross);
    case Pattern::Union: {
        const QColor edging = colours.value(2, Qt::white);
        FlagLayers layers{{diagonalCross(colours.size() > 3 ? 15 : 10), edging}};
        if (colours.size() > 3) layers.emplace_back(diagonalCross(5), colours[3]);
        layers.insert(layers.end(), {{uprightCross(26), edging}, {uprightCross(16), colours[1]}});
        return layers;
    }
    case Pattern::Bars: return bandsOf(colours, colours.size(), false);
    case Pattern::Pales: return bandsOf(colours, colours.size(), true);
    case Pattern::Stripes: return bandsOf(colours, 9, false);
    case Pattern::Quarters: return chequersOf(colours[1], 2);
    case Pattern::Chequers: return chequersOf(colours[1], 4);
    case Pattern::Chevron:
        return edged(colours, [](double width) {
            return bandAlong({{-70, 55}, {0, -10}, {70, 55}}, width);
        });
    case Pattern::Bend:
        return edged(colours,
                     [](double width) { return bandAlong({{-70, -70}, {70, 70}}, 1.2 * width); });
    default: return {};
    }
}

/// Staggered, in rows of four and three.
QPainterPath starsInRows(const QRectF& box) {
    const QPainterPath star = outlineOf(Emblem::Star);
    const double size = std::min(box.width(), box.height()) / 480;
    QPainterPath stars;
    for (int row = 1; row <= 5; ++row)
        for (int column = 2 - row % 2; column <= 7; column += 2)
            stars.addPath(QTransform::fromTranslate(box.left() + box.width() * column / 8,
                                                    box.top() + box.height() * row / 6)
                              .scale(size, size)
                              .map(star));
    return stars;
}

QColor emblemColourOf(const Flag& flag, const QColor& ground) {
    return flag.emblemColour ? QColor::fromRgb(*flag.emblemColour) : standingOutOn(ground);
}

QImage flagPicture(const Scenario& scenario, const Flag& flag) {
    static std::mutex guard;
    static QCache<std::size_t, QImage> decoded(limits::kFactions);
    const std::scoped_lock lock(guard);
    if (!decoded.contains(flag.fingerprint))
        decoded.insert(flag.fingerprint, new QImage(pictureIn(scenario, flag.picture, 320)));
    return *decoded[flag.fingerprint];
}

/// Cut to shape beforehand, since an SVG file keeps neither a clip nor a textured brush.
void paintCutOut(QPainter& painter, const QPainterPath& outline, const QImage& picture) {
    const QRectF box = outline.boundingRect();
    const double pixels =
        std::clamp(2 * std::sqrt(std::abs(painter.deviceTransform().determinant())), 0.3, 3.0);
    QImage cut((box.size() * pixels).toSize(), QImage::Format_ARGB32_Premultiplied);
    cut.fill(Qt::transparent);
    QPainter inside(&cut);
    inside.setRenderHint(QPainter::Antialiasing);
    inside.fillPath(QTransform::fromScale(pixels, pixels).map(outline.translated(-box.topLeft())),
                    Qt::black);
    inside.setCompositionMode(QPainter::CompositionMode_SourceIn);
    const QImage filling =
        picture.scaled(cut.size(), Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
    inside.drawImage(cut.rect().center() - filling.rect().center(), filling);
    inside.end();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(box, cut);
}

} // namespace

QColor standingOutOn(const QColor& ground) {
    return isPale(ground) ? QColor(0x241C14) : QColor(0xFDF8EA);
}

void paintFlag(QPainter& painter, const QPainterPath& outline, QPointF heart,
               const Scenario& scenario, const Faction& faction) {
    const Flag& flag = *faction.flag;
    QList<QColor> colours;
    for (const std::uint32_t colour : flag.colours) colours << QColor::fromRgb(colour);
    if (colours.empty()) colours << QColor::fromRgb(faction.colour);
    if (colours.size() == 1) colours << standingOutOn(colours[0]);
    painter.fillPath(outline, colours[flag.pattern == Pattern::Border ? 1 : 0]);
    if (!flag.picture.empty()) {
        if (const QImage picture = flagPicture(scenario, flag); !picture.isNull())
            paintCutOut(painter, outline, picture);
        return;
    }

    const QRectF box = outline.boundingRect();
    const QTransform field = QTransform::fromTranslate(heart.x(), heart.y())
                                 .scale(box.width() / 100, (heart.y() - box.top()) / 50);
    for (const auto& [shape, colour] : layersOf(flag.pattern, colours))
        painter.fillPath(field.map(shape) & outline, colour);
    double room = std::min(box.width(), box.height());
    if (flag.pattern == Pattern::Border) {
        painter.fillPath(QTransform::fromScale(0.78, 0.78).map(outline), colours[0]);
        room *= 0.8;
    }
    QColor ground = colours[0];
    for (qsizetype ring = 1; flag.pattern == Pattern::Roundel && ring < colours.size(); ++ring) {
        ground = colours[ring];
        const double share =
            1 - static_cast<double>(ring - 1) / static_cast<double>(colours.size() - 1);
        painter.fillPath(circle(heart, 0.38 * room * share), ground);
    }
    if (flag.pattern == Pattern::Roundel) room *= 0.75;
    if (flag.canton) {
        const QRectF canton = field.mapRect(QRectF(-50, -50, 50, 500.0 / 9));
        ground = QColor::fromRgb(*flag.canton);
        painter.fillPath(boxAt(canton.adjusted(-5, -5, 0, 0)) & outline, ground);
        if (flag.emblem == Emblem::Stars) {
            painter.fillPath(starsInRows(canton) & outline, emblemColourOf(flag, ground));
            return;
        }
        heart = canton.center();
        room = 1.15 * std::min(canton.width(), canton.height());
    }
    if (flag.emblem)
        painter.fillPath(QTransform::fromTranslate(heart.x(), heart.y())
                             .scale(room / 128, room / 128)
                             .map(outlineOf(*flag.emblem)),
                         emblemColourOf(flag, ground));
}

} // namespace albilande
