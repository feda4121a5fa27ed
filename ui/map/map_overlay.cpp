#include "ui/map/map_overlay.h"

#include "render/attacks.h"
#include "text/words.h"

namespace albilande {
namespace {

/// A line just inside the border, or on it if the region is too thin to have one.
const Shape& rimOf(const Region& region) {
    return region.insets[1].empty() ? region.shape : region.insets[1];
}

void markTarget(const Canvas& canvas, const Region& region, bool byFleet) {
    const double width = 3 * canvas.view.weight();
    const QColor colour = canvas.style.target;
    canvas.stroke(rimOf(region), byFleet ? brokenPen(colour, width, 3 * width, 2 * width)
                                         : flatPen(colour, width));
}

void markSelection(const Canvas& canvas, const Region& region) {
    canvas.flood(rimOf(region), faded(canvas.style.selected, 0.09));
    canvas.stroke(rimOf(region), flatPen(canvas.style.halo, 6 * canvas.view.weight()));
    canvas.stroke(rimOf(region), flatPen(canvas.style.selected, 3.6 * canvas.view.weight()));
}

void markOutline(const Canvas& canvas, const Region& region, double width) {
    canvas.stroke(region.shape, flatPen(canvas.style.halo, (width + 3) * canvas.view.weight()));
    canvas.stroke(region.shape, flatPen(canvas.style.text, width * canvas.view.weight()));
}

void paintApproach(const Canvas& canvas, const MapPainter& map, const Approach& approach,
                   const QColor& colour, bool captioned) {
    const Atlas& atlas = map.atlas();
    const Line attackPath = attackPathIn(canvas.view, atlas, map.labeller(), approach);
    if (attackPath.empty()) return;
    paintAttackPath(canvas, attackPath, approach.byFleet, colour);
    if (!approach.byFleet || !captioned) return;
    const int steps = static_cast<int>(approach.route.size()) - 1;
    paintCaption(canvas, atlas, attackPath,
                 MapOverlay::tr("by fleet, %1").arg(Words(map.scenario()).places(steps)), colour);
}

} // namespace

const Approach* MapOverlay::approachTo(std::optional<PlaceId> place) const {
    const auto found = std::ranges::find(targets, place, &Approach::target);
    return found == targets.end() ? nullptr : &*found;
}

void MapOverlay::paint(const Canvas& canvas, const MapPainter& map) const {
    const Atlas& atlas = map.atlas();
    const MapStyle& style = canvas.style;

    for (const Approach& target : targets)
        if (target.target() != selected)
            markTarget(canvas, atlas.regions[target.target()], target.byFleet);
    if (selected) markSelection(canvas, atlas.regions[*selected]);
    if (hovered) markOutline(canvas, atlas.regions[*hovered], 2);
    if (marked && marked != selected) markOutline(canvas, atlas.regions[*marked], 3.4);

    if (const Approach* preview = approachTo(described()); preview && described() != selected)
        paintApproach(canvas, map, *preview, style.target, false);
    if (const Approach* chosen = approachTo(selected))
        paintApproach(canvas, map, *chosen, style.selected, true);
}

} // namespace albilande
