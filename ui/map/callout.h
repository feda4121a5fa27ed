#pragma once

#include "render/canvas.h"

#include <QStringList>

namespace albilande {

/// What the small card beside a region says. All of it is plain text.
struct MapCallout {
    QString title;
    QStringList lines;
    QString warning; ///< why the region cannot be attacked

    /// For a screen reader.
    QString spoken() const;
};

/// Beside `subject` and inside the view. If it can, it leaves the line `keepClear` uncovered.
void paintCallout(const Canvas& canvas, const MapCallout& callout, const QFont& font,
                  const QRectF& subject, const QPolygonF& keepClear);

} // namespace albilande
