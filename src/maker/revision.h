#pragma once

#include "maker/draft.h"

namespace albilande {

/// The draft as a scenario that a running campaign can change to. Its history names troops and
/// cards, so any that the draft has dropped are kept, out of play. Throws Error if it is not
/// playable.
std::shared_ptr<const Scenario> revisionOf(const Scenario& current, Json draft);

/// The scenario to edit: without what earlier revisions have retired.
Json draftOf(const Scenario& scenario);

} // namespace albilande
