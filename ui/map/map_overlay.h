#pragma once

#include "render/map_painter.h"

#include <QCoreApplication>

namespace albilande {

/// What the player is choosing or pointing at. It is painted afresh over the map each time.
struct MapOverlay {
    std::vector<Approach> targets;
    std::optional<PlaceId> selected;
    std::optional<PlaceId> hovered;
    std::optional<PlaceId> marked; ///< by a click or the arrow keys

    /// The region that the callout describes.
    std::optional<PlaceId> described() const { return hovered ? hovered : marked; }
    /// The way to a place, if it is a target.
    const Approach* approachTo(std::optional<PlaceId> place) const;

    void paint(const Canvas& canvas, const MapPainter& map) const;

    Q_DECLARE_TR_FUNCTIONS(MapOverlay)
};

} // namespace albilande
