#pragma once

#include "core/scenario.h"

#include <QString>

// A faction's arms are in a web page once, however often they show.
namespace albilande {

/// For the `class` of an empty element that is to show them.
QString armsClasses(FactionId faction);
/// The style that puts them there, as a picture of this many pixels a side.
QString armsStyle(const Scenario& scenario, FactionId faction, int pixels);

} // namespace albilande
