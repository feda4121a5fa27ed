#pragma once

#include <QPainter>
#include <functional>

namespace albilande {

/// Has `draw` paint a small picture that lies within `box`. In a window it is drawn once and kept,
/// so the key must tell apart all pictures of one size.
void stamp(QPainter& painter, const QRectF& box, const QString& key,
           const std::function<void(QPainter&)>& draw);

} // namespace albilande
