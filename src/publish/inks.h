#pragma once

#include "render/map_style.h"

namespace albilande {

/// The colours of a chronicle's page.
struct Inks {
    QColor paper;
    QColor text;
    QColor soft;
    QColor rule;
    QColor rubric;

    /// Those of a map's lettering, made strong enough for small type.
    static Inks of(const MapStyle& style);
    static Inks onWhite(const MapStyle& style);
};

} // namespace albilande
