#include "render/place_tags.h"

#include "render/emblems.h"
#include "render/look.h"
#include "render/paths.h"
#include "render/stamp.h"

namespace albilande {
namespace {

constexpr int kMostTags = 3;

/// Left of the name, or of the shield if there is no room for a name. `earlier` ones are nearer.
void paintMarkEmblem(const Canvas& canvas, const MapLabel& label, Emblem emblem, int earlier) {
    const double side = std::round(0.66 * shieldHeight(canvas.view));
    const QRectF& beside = label.lines.empty() ? label.shield : label.name;
    const QRectF box(beside.left() - side * (earlier + 1), beside.center().y() - side / 2 - 1, side,
                     side);
    stamp(canvas.painter, box, QString("emblem %1").arg(static_cast<int>(emblem)),
          [&](QPainter& on) {
              const QPainterPath outline = gridOn(box, 116).map(outlineOf(emblem));
              on.setRenderHint(QPainter::Antialiasing);
              on.strokePath(outline, roundPen(0x3A2608, 1.8));
              on.fillPath(outline, QColor(0xF5C431));
          });
}

/// Hangs from `top`, and gives the room that it takes.
double paintTag(const Canvas& canvas, QPointF top, const std::string& words, bool asRibbon) {
    const MapStyle& style = canvas.style;
    const double size = std::max(12.0, (asRibbon ? 15 : 13.5) * canvas.view.weight());
    const QFont font = style.look->lesserFont(size);
    const QFontMetricsF metrics(font);
    const QString text =
        metrics.elidedText(QString::fromStdString(words).simplified(), Qt::ElideRight, 12 * size);
    const double half = metrics.horizontalAdvance(text) / 2 + (asRibbon ? 1 : 0.45) * size;
    const double edge = (asRibbon ? 0.68 : 0.58) * size;
    const QPointF middle = top + QPointF(0, edge + 2);
    QPainterPath shape;
    if (asRibbon)
        shape = closed({{-half, -edge},
                        {half, -edge},
                        {half - edge / 1.5, 0},
                        {half, edge},
                        {-half, edge},
                        {edge / 1.5 - half, 0}});
    else
        shape.addRoundedRect(-half, -edge, 2 * half, 2 * edge, edge, edge);
    canvas.draw(shape.translated(middle), asRibbon ? style.selected : style.halo,
                asRibbon ? flatPen(style.halo, 1.2)
                         : flatPen(blend(style.halo, style.ink, 0.6), 1));
    canvas.letter(text, font, middle, asRibbon ? style.halo : style.text);
    return 2 * edge + 2;
}

} // namespace

void paintTags(const Canvas& canvas, const Labeller& labeller, const Board& board) {
    struct Taken {
        int emblems = 0;
        int tags = 0;
        double depth = 0;
    };
    std::map<PlaceId, Taken> taken;
    const auto hang = [&](const MapLabel& label, const std::string& words, bool asRibbon) {
        double& depth = taken[label.place].depth;
        depth += paintTag(canvas, {label.name.center().x(), label.name.bottom() + depth}, words,
                          asRibbon);
    };
    const auto& emblems = canvas.style.look->marks;
    for (const PlaceTag& tag : board.tags) {
        const Point at = labeller.pointOf(tag.place);
        if (canvas.view.scale < 0.2 || !canvas.view.shows(Bounds{at, at}.grown(kRegionSpan)))
            continue;
        const MapLabel label = labeller.labelOf(tag.place, canvas.view);
        if (const auto emblem = emblems.find(tag.attribute); emblem != emblems.end())
            paintMarkEmblem(canvas, label, emblem->second, taken[tag.place].emblems++);
        else if (!label.lines.empty() && taken[tag.place].tags++ < kMostTags)
            hang(label, tag.text, false);
    }
    for (const Landmark& landmark : board.landmarks)
        hang(labeller.labelOf(landmark.place, canvas.view), landmark.label, true);
}

} // namespace albilande
