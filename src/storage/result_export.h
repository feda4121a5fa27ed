#pragma once

#include "campaign/campaign.h"

#include <QStringList>

namespace albilande {

/// The extensions that the sheet can have, the usual one first.
QStringList resultsFormats();
/// The sheet to fill in: a row for every battle so far, with no winner for those that wait.
QByteArray resultsFile(const Campaign& campaign, const QString& format);

} // namespace albilande
