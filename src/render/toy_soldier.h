#pragma once

#include "core/board.h"
#include "core/scenario.h"

#include <QPainter>

namespace albilande {

/// How tall an army's marker is, in the units of its `size`.
inline constexpr double kMarkerHeight = 64;

/// An army as the look's wooden toys on a base, with its number on their flag and its counter on a
/// badge. One that harms the score has knocked a soldier over. `foot` is the middle of the base.
void paintMarker(QPainter& painter, QPointF foot, double size, const Scenario& scenario,
                 ArmyId army, const ArmyMarker& marker);

/// The same with no number, for a faction that has no lasting army.
void paintMuster(QPainter& painter, QPointF foot, double size, const Scenario& scenario,
                 FactionId faction);

/// Its number among its side's armies, from 1.
int numberOf(const Scenario& scenario, ArmyId army);

} // namespace albilande
