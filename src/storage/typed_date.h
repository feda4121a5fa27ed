#pragma once

#include <QString>

namespace albilande {

/// As 2026-03-14 if it can mean only one day, and otherwise as it was typed.
QString tidiedDate(const QString& typed);

} // namespace albilande
