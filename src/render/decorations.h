#pragma once

#include "cartography/ornaments.h"
#include "render/canvas.h"

namespace albilande {

void paintCompass(const Canvas& canvas, const Ornaments& ornaments);
void paintCartouche(const Canvas& canvas, const Ornaments& ornaments, const QString& heading,
                    const QString& title);

} // namespace albilande
