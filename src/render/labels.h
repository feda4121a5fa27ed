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
    /// Where a place's label goes, whatever its neighbours do. It has no lines if they do not fit.
    MapLabel labelOf(PlaceId place, const Viewport& view) const;
    /// What is covered by the names of the places in and about some part of the map.
    /// `evenHidden` counts those that show only in a closer view.
    std::vector<QRectF> namesNear(const Viewport& view, const Bounds& bounds,
                                  bool evenHidden = false) const;

    Point pointOf(PlaceId place) const { return m_entries[place].at; }
    bool isUnderNodes() const { return m_underNodes; }

private:
    struct Entry {
        Point at;
        double span; ///< about how wide the region is
        QStringList lines;
        double ems; ///< the width of the widest line
    };

    std::vector<MapLabel> placeUnderNodes(const Viewport& view) const;

    bool m_underNodes; ///< and with shields on their shoulders
    IdVector<PlaceId, Entry> m_entries;
    std::vector<PlaceId> m_largestFirst;
};

/// While it lasts, whatever is painted within `bounds` passes behind the names there.
class BehindNames {
public:
    BehindNames(const Canvas& canvas, const Labeller& labeller, const Bounds& bounds);
    BehindNames(const BehindNames&) = delete;
    BehindNames& operator=(const BehindNames&) = delete;
    ~BehindNames() { m_painter.restore(); }

private:
    QPainter& m_painter;
};

/// How much of the names lies under a box, in square pixels.
double areaCovered(const QRectF& box, const std::vector<QRectF>& names);

double shieldHeight(const Viewport& view);
void paintNames(const Canvas& canvas, const std::vector<MapLabel>& labels);

} // namespace albilande
