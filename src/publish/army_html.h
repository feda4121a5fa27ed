#pragma once

#include "text/briefing.h"

namespace albilande {

/// Numbered boxes, which the page's script fills from the first and keeps under `name`.
QString trackHtml(const QString& name, int boxes, int ticked, const QString& label);

/// Its name, commander and units, for the style `armies`. In a battle it has its cards too, and
/// each unit has boxes to tick, of which those of the `lost` are ticked already.
QString armyHtml(const Scenario& scenario, const ArmyBrief& army,
                 const std::vector<std::string>& lost = {});

} // namespace albilande
