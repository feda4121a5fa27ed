#pragma once

#include "ui/editor/tools.h"

namespace albilande {

/// Makes regions from the picture behind the map.
std::unique_ptr<Tool> makeTraceTool(const Workbench& bench);

} // namespace albilande
