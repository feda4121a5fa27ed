#pragma once

#include "cartography/plane.h"
#include "maker/tracing/ink.h"

#include <map>

namespace albilande::tracing {

using PatchId = std::uint32_t; ///< from 1

/// What lies between two patches, summed along it.
struct Wall {
    float length = 0;
    float seen = 0;    ///< the length that lettering does not hide
    float line = 0;    ///< how boldly that much of it is drawn
    float marks = 0;   ///< how boldly all of it is, lettering and all
    float stroke = 0;  ///< how far what is seen is a line of its own, and no mere change of colour
    Tint ink;          ///< the mean colour of that line
    float step = 0;    ///< how the colours on its two sides differ
    float opening = 0; ///< the half width of its widest gap

    void add(const Wall& other);
    /// 0 for nothing, 1 for a faint or broken line and 3 for a black one.
    float boldness() const;
    /// The same, with the change of colour.
    float strength() const { return boldness() + step / length; }
};

/// A piece of open ground, or several that have been joined.
struct Patch {
    float area = 0;
    float room = 0; ///< the radius of the largest circle in it that no ink touches
    Point heart;    ///< that circle's centre
    Bounds bounds;
    Tint tint;
    float openArea = 0; ///< where its tint was taken
    bool isInk = false; ///< it is the inside of a thick line or a bold letter
    std::map<PatchId, Wall> walls;
};

/// A picture cut along every line and across every narrows, so that no patch lies in two regions.
struct Patchwork {
    explicit Patchwork(Ink ink);

    /// Gives each pixel with no patch to the one that reaches it first. A patch spreads fastest
    /// over its own colour.
    void spread(Raster<PatchId>& over) const;

    Tints tints;
    Raster<PatchId> ids;
    std::vector<Patch> patches; ///< by id; the first is unused
};

} // namespace albilande::tracing
