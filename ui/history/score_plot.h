#pragma once

#include "rules/war.h"

#include <QPainter>

namespace albilande {

/// A box with a column for each turn.
struct ScorePlot {
    QRectF box;
    double column = 1;
    double gap = 0; ///< at the right of each column
};

/// Two sides push at each other from the top and the bottom. Any other number, or a score below 0,
/// has a line for each side. `turns` has the scores at the end of each.
void paintScores(QPainter& painter, const ScorePlot& plot, const War& war,
                 const std::vector<std::vector<Score>>& turns);

} // namespace albilande
