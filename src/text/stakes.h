#pragma once

#include "rules/war.h"
#include "text/words.h"

namespace albilande {

/// What each result of a battle in hand would lead to, and then the rulebook's own words for its
/// briefing. It may be empty.
QString stakesIn(const Words& words, const War& war, const Battle& battle);

} // namespace albilande
