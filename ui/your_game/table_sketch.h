#pragma once

#include "ui/your_game/outfit.h"

class QPainter;
class QRectF;

namespace albilande {

/// The player's table to scale, with its grid and two armies of their size drawn up on it.
void paintTableSketch(QPainter& painter, const QRectF& box, const Scenario& scenario,
                      const Outfit& outfit);

/// The units that a side would field: as asked for or as is usual, but no more than half the box.
int unitsInSketch(const Outfit& outfit);

} // namespace albilande
