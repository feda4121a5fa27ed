#pragma once

#include "render/map_style.h"
#include "text/briefing.h"

#include <QPainter>

namespace albilande {

/// Paints orders of battle on the screen.
struct Roster {
    const Scenario& scenario;
    MapStyle style;
    double rowHeight = 22;

    double headingHeight() const { return 2.2 * rowHeight; }
    /// Each of these paints from the top of the box.
    void paintHeading(QPainter& painter, const QRectF& box, const ArmyBrief& army) const;
    void paintRows(QPainter& painter, const QRectF& box, std::span<const RosterRow> rows) const;
};

} // namespace albilande
