#pragma once

#include "battle/battle.h"
#include "core/scenario.h"

#include <QPainter>

namespace albilande {

/// A playing card's width to its height.
inline constexpr double kCardShape = 63.0 / 88;

/// Fills the box, upright or on its side. The lettering shrinks until it all fits.
void paintCard(QPainter& painter, const QRectF& box, const Scenario& scenario, CardId card);
/// With its drawer's shield, and a stamp if it was hired or declined.
void paintCard(QPainter& painter, const QRectF& box, const Scenario& scenario,
               const DrawnCard& drawn);

} // namespace albilande
