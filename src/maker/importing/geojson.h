#pragma once

#include "maker/map_file.h"

namespace albilande {

/// Throws Error.
MapFile parseGeoJson(const QByteArray& bytes);

} // namespace albilande
