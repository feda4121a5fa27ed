#pragma once

#include "cartography/region.h"
#include "render/canvas.h"

#include <QStringList>

namespace albilande {

/// A region's shield, and its name if there is room, as placed on the screen.
struct MapLabel {
    PlaceId place{};
    QRectF shield;
    QRectF name;
    QStringList lines;
};

/// Chooses which labels fit at each zoom.
class Labeller {
public:
    Labeller(const Scenario& scenario, const Regions& regions);

    /// The labels in view, none touching another. Panning does not change the choice.
    std::vector<MapLabel> place(const Viewport& view) const;

private:
    struct Entry {
        PlaceId place;
        Point at;
        double span; ///< about how wide the region is
        QStringList lines;
        double ems; ///< the width of the widest line
    };

    std::vector<MapLabel> placeUnderNodes(const Viewport& view) const;

    bool m_underNodes;            ///< and with shields on their shoulders
    std::vector<Entry> m_entries; ///< the largest region first
};

double shieldHeight(const Viewport& view);
void paintNames(const Canvas& canvas, const std::vector<MapLabel>& labels);

} // namespace albilande
