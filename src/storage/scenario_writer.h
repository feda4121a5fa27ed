#pragma once

#include "core/json_cursor.h"

#include <QByteArray>

namespace albilande {

/// Laid out for a person to read: the heading first, and one line for each entry of a list.
/// Throws Error rather than make a file too large to open.
QByteArray scenarioText(const Json& scenario);

} // namespace albilande
