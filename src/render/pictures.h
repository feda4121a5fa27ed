#pragma once

#include "core/scenario.h"

#include <QImage>
#include <QPainter>

namespace albilande {

/// One of the pictures inside a scenario; null if it is missing, damaged or past the limit.
QImage pictureIn(const Scenario& scenario, const std::string& name);

/// As large as fits, in the middle of the box.
void paintFitted(QPainter& painter, const QRectF& box, const QImage& image);

} // namespace albilande
