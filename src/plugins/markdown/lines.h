#pragma once

#include <cmark-gfm.h>
#include <string>

namespace albilande {

/// A harmless note as plain lines, or else with those tags of BBCode that most forums know.
std::string linesOf(cmark_node* root, bool asBbCode);

} // namespace albilande
