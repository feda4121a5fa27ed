#pragma once

#include "campaign/campaign.h"

#include <QString>

// What the command line prints for people.
namespace albilande::cli {

/// How the war is won.
QString openingOf(const Campaign& campaign);
QString reportOf(const Campaign& campaign);
QString reportAtEndOfTurn(const Campaign& campaign, int turn);
/// The chronicle of the steps since that moment.
QString newsOf(const Campaign& campaign, std::size_t since);

} // namespace albilande::cli
