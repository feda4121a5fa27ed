#include "render/routes.h"

#include "render/paths.h"

#include <array>

namespace albilande {

QPen routePen(const MapStyle& style, std::size_t route) {
    constexpr std::array<QRgb, 4> kInks{0x7B2FA3, 0x0F7A6C, 0xB3501A, 0x2456B8};
    return brokenPen(style.pigment(QColor(kInks[route % kInks.size()])), 2.6, 8, 4);
}

void paintRoutes(const Canvas& canvas, const Scenario& scenario,
                 const std::function<Point(PlaceId)>& pointOf) {
    for (std::size_t route = 0; const auto& [name, links] : scenario.routes) {
        // Each bows a little more than the last, so that none hides a road or another.
        const double bow = 0.12 * static_cast<double>(route % 4 + 1);
        for (const auto& [a, b] : links) {
            const QLineF straight(canvas.view.toScreen(pointOf(a)),
                                  canvas.view.toScreen(pointOf(b)));
            const QPainterPath way = bowed(
                straight.p1(), straight.center() + QPointF(straight.dy(), -straight.dx()) * bow,
                straight.p2());
            canvas.draw(way, Qt::NoBrush, flatPen(faded(canvas.style.halo, 0.8), 5));
            canvas.draw(way, Qt::NoBrush, routePen(canvas.style, route));
        }
        ++route;
    }
}

} // namespace albilande
