#include "ui/map/prospects.h"

#include "render/fonts.h"
#include "render/paths.h"
#include "render/shield.h"

namespace albilande {

void paintProspects(const Canvas& canvas, const MapPainter& map, const Prospects& prospects) {
    if (prospects.empty()) return;
    for (const MapLabel& label : map.labels(canvas.view)) {
        const Prospect& prospect = prospects[label.place];
        if (prospect.empty()) continue;
        const SideChance likeliest = std::ranges::max(prospect, {}, &SideChance::chance);
        if (likeliest.chance == 0) continue;
        const double radius = 0.85 * label.shield.height();
        const QPointF hub = label.shield.center() - QPointF(0, 0.4 * radius);
        canvas.draw(circle(hub, radius), canvas.style.paper, flatPen(canvas.style.ink, 1));
        double angle = 90;
        for (const auto& [side, chance] : prospect) {
            // What nobody holds is left between the last two.
            const bool isLast = side == prospect.back().side;
            QPainterPath slice(hub);
            slice.arcTo(QRectF(hub, hub).adjusted(-radius, -radius, radius, radius),
                        isLast ? 90 : angle, (isLast ? -360 : 360) * chance);
            canvas.draw(slice, canvas.style.pigment(colourOf(map.scenario()[side])));
            angle += 360 * chance;
        }
        canvas.draw(circle(hub, 0.7 * radius), canvas.style.halo);
        canvas.letter(monogramOf(map.scenario(), likeliest.side), headingFont(0.62 * radius),
                      hub - QPointF(0, 0.3 * radius), canvas.style.text);
        canvas.letter(QString::number(qRound(100 * likeliest.chance)) + '%',
                      bodyFont(0.44 * radius), hub + QPointF(0, 0.25 * radius), canvas.style.text);
    }
}

} // namespace albilande
