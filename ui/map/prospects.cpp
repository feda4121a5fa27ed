#include "ui/map/prospects.h"

#include "render/fonts.h"
#include "render/paths.h"
#include "render/shield.h"

namespace albilande {

void paintProspects(const Canvas& canvas, const MapPainter& map, const Prospects& prospects) {
    if (prospects.empty()) return;
    for (const MapLabel& label : map.labels(canvas.view)) {
        const auto& [sides, chances] = prospects[label.place];
        const double radius = 0.85 * label.shield.height();
        const QPointF hub = label.shield.center() - QPointF(0, 0.4 * radius);
        canvas.draw(circle(hub, radius), canvas.style.paper, flatPen(canvas.style.ink, 1));
        for (std::size_t side = 0; side < 2; ++side) {
            QPainterPath slice(hub);
            slice.arcTo(QRectF(hub, hub).adjusted(-radius, -radius, radius, radius), 90,
                        (side == 0 ? 360 : -360) * chances[side]);
            canvas.draw(slice, canvas.style.pigment(colourOf(map.scenario()[sides[side]])));
        }
        const std::size_t likelier = chances[1] > chances[0] ? 1 : 0;
        canvas.draw(circle(hub, 0.7 * radius), canvas.style.halo);
        canvas.letter(monogramOf(map.scenario(), sides[likelier]), headingFont(0.62 * radius),
                      hub - QPointF(0, 0.3 * radius), canvas.style.text);
        canvas.letter(QString::number(qRound(100 * chances[likelier])) + '%',
                      bodyFont(0.44 * radius), hub + QPointF(0, 0.25 * radius), canvas.style.text);
    }
}

} // namespace albilande
