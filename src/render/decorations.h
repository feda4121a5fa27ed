#pragma once

#include "cartography/ornaments.h"
#include "render/canvas.h"

namespace albilande {

void paintCompass(const Canvas& canvas, const Ornaments& ornaments);
void paintCartouche(const Canvas& canvas, const Ornaments& ornaments, const QString& heading,
                    const QString& title);

/// The two lines of a cartouche. A title's "The" joins a heading that leads into it.
std::pair<QString, QString> linesOfTitle(const QString& heading, const QString& title);

} // namespace albilande
