#include "render/battlefield_map.h"

#include "render/fonts.h"
#include "render/paths.h"
#include "render/shield.h"

#include <cmath>

namespace albilande {

namespace {

struct BattleRoundel {
    QPointF centre;
    double radius = 0;
};

/// From 0 to 1. One battle in a young war is not yet a bloodbath.
double heatOf(const PlaceRecord& record, const std::vector<PlaceRecord>& places) {
    return static_cast<double>(record.battles.size())
           / std::max(3.0, static_cast<double>(places.front().battles.size()));
}

BattleRoundel roundelOf(const Viewport& view, const MapPainter& map, PlaceId place, double heat) {
    const double radius = (19 + 17 * std::sqrt(heat)) * std::clamp(view.scale, 0.22, 0.62);
    if (map.labeller().isUnderNodes()) {
        const QPointF node = view.toScreen(map.labeller().pointOf(place));
        return {node - QPointF(0, std::max(0.0, radius - 30 * view.scale)), radius};
    }
    const MapLabel label = map.labeller().labelOf(place, view);
    if (label.lines.empty()) return {label.shield.center(), radius};
    return {{label.shield.center().x(), label.name.top() - radius}, radius};
}

void paintBattleRoundel(const Canvas& canvas, const Scenario& scenario, const PlaceRecord& record,
                        const BattleRoundel& roundel) {
    const auto& [centre, radius] = roundel;
    const MapStyle& style = canvas.style;
    canvas.draw(circle(centre, radius), blend(style.paper, style.ink, 0.3),
                flatPen(style.halo, 2.5));
    const QRectF disc(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    for (double from = 90; const auto& [side, wins] : record.wins) {
        const double sweep = -360.0 * wins / static_cast<double>(record.battles.size());
        QPainterPath slice(centre);
        slice.arcTo(disc, from, sweep);
        canvas.draw(slice, style.pigment(colourOf(scenario[side])));
        from += sweep;
    }
    canvas.draw(circle(centre, radius), Qt::NoBrush, flatPen(style.ink, 1));
    if (radius < 7) return;
    canvas.draw(circle(centre, 0.66 * radius), style.paper);
    const QString count = QString::number(record.battles.size());
    const double size = radius * std::min(0.95, 1.5 / static_cast<double>(count.size()));
    canvas.letter(count, bodyFont(size, QFont::Bold), centre + QPointF(0, 0.06 * size), style.text);
}

} // namespace

Viewport battlefieldView(const MapPainter& map, QSizeF size) {
    const Bounds& sheet = map.atlas().ornaments.sheet;
    const double enlargement = std::clamp(0.56 / Viewport::fitting(sheet, size).scale, 1.0, 1.45);
    return Viewport::fitting(sheet, size * enlargement);
}

void paintBattlefields(const Canvas& canvas, const MapPainter& map,
                       const std::vector<PlaceRecord>& places) {
    const QColor blood = canvas.style.night ? QColor(0xE0, 0x4A, 0x2C) : QColor(0xC4, 0x32, 0x14);
    map.paintSea(canvas);
    for (const PlaceId place : map.atlas().regions.ids()) map.paintRegion(canvas, place, {});
    for (const PlaceRecord& record : places) {
        const double heat = heatOf(record, places);
        if (!map.labeller().isUnderNodes()) {
            canvas.flood(map.atlas().regions[record.place].shape, faded(blood, 0.06 + 0.56 * heat));
            continue;
        }
        const QPointF node = canvas.view.toScreen(map.labeller().pointOf(record.place));
        const double reach = (60 + 70 * heat) * canvas.view.scale;
        QRadialGradient glow(node, reach);
        glow.setStops({{0.25, faded(blood, 0.25 + 0.45 * heat)}, {1, faded(blood, 0)}});
        canvas.draw(circle(node, reach), glow);
    }
    map.paintInk(canvas, map.labels(canvas.view));
    for (const PlaceRecord& record : places | std::views::reverse)
        paintBattleRoundel(canvas, map.scenario(), record,
                           roundelOf(canvas.view, map, record.place, heatOf(record, places)));
}

const PlaceRecord* battlefieldAt(const Viewport& view, const MapPainter& map,
                                 const std::vector<PlaceRecord>& places, QPointF position) {
    for (const PlaceRecord& record : places)
        if (const auto [centre, radius] =
                roundelOf(view, map, record.place, heatOf(record, places));
            QLineF(centre, position).length() <= radius)
            return &record;
    const auto under = map.atlas().placeAt(view.toAtlas(position));
    const auto found = std::ranges::find(places, under, &PlaceRecord::place);
    return found == places.end() ? nullptr : &*found;
}

} // namespace albilande
