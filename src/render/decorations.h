#pragma once

#include "cartography/ornaments.h"
#include "render/canvas.h"

namespace albilande {

/// The lines that run out from the compass across the sea, as on a portolan chart.
void paintRhumbLines(const Canvas& canvas, const Ornaments& ornaments);
void paintWaves(const Canvas& canvas, const Ornaments& ornaments);
void paintCompass(const Canvas& canvas, const Ornaments& ornaments);
void paintCartouche(const Canvas& canvas, const Ornaments& ornaments, const QString& heading,
                    const QString& title);

} // namespace albilande
