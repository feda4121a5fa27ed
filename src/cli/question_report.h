#pragma once

#include "campaign/campaign.h"

#include <QString>

namespace albilande::cli {

/// The question and what may be typed in answer, or else how the war ended.
QString questionReportOf(const Campaign& campaign);

} // namespace albilande::cli
