#pragma once

#include <QString>
#include <string_view>

namespace albilande {

/// What a piece of terrain or a unit's condition does on the table, from
/// data/stock/table_rules.json. Empty if it does nothing, as open ground does.
QString tableRule(std::string_view key);

} // namespace albilande
