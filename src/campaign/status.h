#pragma once

#include "campaign/campaign.h"

namespace albilande {

/// The status that scripts read: see docs/command-line.md.
Json statusOf(const Campaign& campaign);
/// Throws Error if the turn is not finished.
Json statusAtEndOfTurn(const Campaign& campaign, int turn);

} // namespace albilande
