#pragma once

#include "maker/adjacency.h"
#include "maker/draft.h"

// Foreign land: what lies beyond the map where the sea does not.

namespace albilande {

/// Everything near the regions that is not theirs.
Shape landAllRound(const Outlines& outlines);
/// Whatever lies nearer to a frontier than to any sea shore.
Shape landBeyond(const std::vector<Shore>& shores, const Outlines& outlines);

/// Turns every shore of a draft into a frontier.
void surroundWithLand(Json& draft);

} // namespace albilande
