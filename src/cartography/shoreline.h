#pragma once

#include "cartography/outlines.h"

namespace albilande {

/// The islands that they make together.
Shape landOf(const Outlines& outlines);

} // namespace albilande
