#pragma once

#include "ui/widgets/button.h"

namespace albilande {

enum class MapEmblem : std::uint8_t {
    Island,
    Roads,
    Row,
    Hexagons,
    Squares,
    None,
    Picture,
    Coastline,
    Pencil,
    Page
};

/// A sketch of a kind of map, which fills its box.
Button::Emblem sketchOf(MapEmblem emblem);

} // namespace albilande
