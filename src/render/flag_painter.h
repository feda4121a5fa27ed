#pragma once

#include "core/flag.h"
#include "core/scenario.h"

#include <QPainter>
#include <QPainterPath>

namespace albilande {

/// Fills an outline with the flag of a faction that has one. `heart` is the middle of its pattern,
/// which is above the middle of a shield.
void paintFlag(QPainter& painter, const QPainterPath& outline, QPointF heart,
               const Scenario& scenario, const Faction& faction);

/// Black or white, as a herald would have them: whichever shows on this colour.
QColor standingOutOn(const QColor& ground);

} // namespace albilande
