#pragma once

#include <QStringList>

namespace albilande {

/// Those opened lately, and then any others in the campaign folder. All of them exist.
QStringList recentCampaigns();
void noteRecentCampaign(const QString& path);

} // namespace albilande
