#pragma once

#include "campaign/campaign.h"

#include <QByteArray>

namespace albilande {

// The sheet to fill in: a row for every battle so far, with no winner for those that wait.

QByteArray resultsCsv(const Campaign& campaign);
QByteArray resultsJson(const Campaign& campaign);

} // namespace albilande
