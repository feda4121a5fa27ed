#pragma once

#include "campaign/campaign.h"

namespace albilande {

/// A briefing waits for the forecast, which is far slower than the rest of it.
inline Campaign withoutForecast(Campaign campaign) {
    campaign.annotate([](Notebook& notebook) { notebook.forecast.hidden = true; });
    return campaign;
}

} // namespace albilande
