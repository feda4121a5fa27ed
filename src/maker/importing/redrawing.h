#pragma once

#include "cartography/outlines.h"

namespace albilande {

/// Redrawn at the size of an atlas, so that neighbours meet exactly, with no more detail than a map
/// shows. Unless they were `exact` already, narrow gaps between them are closed.
Outlines tidied(Outlines shapes, bool exact);

} // namespace albilande
