#pragma once

#include "campaign/campaign.h"

#include <QByteArray>

namespace albilande {

/// The battles as data: see "export" in docs/command-line.md.
QByteArray briefingJson(const Campaign& campaign, const std::vector<int>& battles);

} // namespace albilande
