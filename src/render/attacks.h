#pragma once

#include "cartography/atlas.h"
#include "core/board.h"
#include "render/labels.h"

namespace albilande {

/// An arrow for an army, or a broken line with a ship on it for a fleet.
void paintAttackPath(const Canvas& canvas, const Line& attackPath, bool byFleet,
                     const QColor& colour);
/// Words beside a fleet's path, as far out to sea as the view allows.
void paintCaption(const Canvas& canvas, const Atlas& atlas, const Line& attackPath,
                  const QString& caption, const QColor& colour);
/// The path as it is drawn in a view: an army's stops short of the names at its two ends.
Line attackPathIn(const Viewport& view, const Atlas& atlas, const Labeller& labeller,
                  const Approach& approach);
/// The way there in the attacker's colour, and crossed swords by the target's shield once
/// `progress` has gone from 0 to 1. They go above it if armies may stand beside it.
void paintAttack(const Canvas& canvas, const Atlas& atlas, const Labeller& labeller,
                 const Attack& attack, const QColor& colour, double progress, bool overArmies);

} // namespace albilande
