#pragma once

#include "cartography/region.h"

namespace albilande {

/// One unbroken stretch along which two regions touch.
struct Border {
    Link places;
    Line line;
    bool betweenHomes = false;
};

/// The shortest way between two linked regions that do not touch, from the first to the second.
struct Crossing {
    Link places;
    Line line;
};

std::vector<Border> findBorders(const Scenario& scenario, const Regions& regions);
std::vector<Crossing> findCrossings(const Scenario& scenario, const Regions& regions,
                                    const std::vector<Border>& borders);

} // namespace albilande
