#pragma once

#include "campaign/campaign.h"
#include "strategy/forecast.h"

namespace albilande {

/// With each faction's own style, and the odds that the campaign's notebook asks for.
Assumptions assumptionsOf(const Campaign& campaign);

} // namespace albilande
