#pragma once

#include "core/scenario.h"

#include <QPainter>

namespace albilande {

/// A regiment's flag on its pike, with a scroll for each of its latest battle honours.
void paintColours(QPainter& painter, const QRectF& box, const Scenario& scenario, FactionId faction,
                  const QStringList& honours);

} // namespace albilande
