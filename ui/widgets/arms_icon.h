#pragma once

#include "core/scenario.h"

#include <QPixmap>

namespace albilande {

/// A faction's arms, for a list or a table.
QPixmap armsIcon(const Scenario& scenario, FactionId faction, int side);

} // namespace albilande
