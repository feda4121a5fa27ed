#pragma once

#include "text/story/turn_tale.h"

namespace albilande::story {

/// The paragraph that says who is in the war, and with what.
QString outsetOf(Telling& telling);

} // namespace albilande::story
