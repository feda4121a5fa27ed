#pragma once

#include "cartography/outlines.h"

#include <QImage>

namespace albilande {

/// Olde Albilande as if drawn in pencil and photographed: broken borders, names, grain and a
/// shadow.
struct PencilSketch {
    explicit PencilSketch(int seed = 1);

    QImage picture;
    Outlines outlines; ///< the truth, in its pixels
};

} // namespace albilande
