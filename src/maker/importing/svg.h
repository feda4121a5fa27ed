#pragma once

#include "maker/map_file.h"

namespace albilande {

/// Each shape is a feature, whose "name" is its own or else its group's. No other file is ever
/// opened. Throws Error.
MapFile parseSvg(const QByteArray& bytes);

} // namespace albilande
