#pragma once

#include "campaign/campaign.h"

#include <QStringList>

namespace albilande {

struct CorrectionPreview {
    QStringList changes;
    QStringList doubts; ///< later events that hung on the place, which the umpire may want to mend
};

/// Tries the correction on a copy of the campaign.
CorrectionPreview previewOf(const Campaign& campaign, const CorrectResult& correction);

} // namespace albilande
