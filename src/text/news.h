#pragma once

#include "campaign/campaign.h"
#include "text/log_line.h"

namespace albilande {

/// What the player's last action came to, in a few lines.
struct News {
    QString headline{};
    QStringList lines{};
    std::optional<FactionId> faction{};
    std::vector<Rolled> rolls{}; ///< one, or those of a series
};

/// Of the step before a moment. At the present, a series of rolls is told together, and rolls that
/// could only go one way are told after whatever led to them. Its headline may be empty.
News newsAt(const Campaign& campaign, std::size_t moment);

/// The battle whose result is the news, if it is.
std::optional<int> justFought(const Campaign& campaign);

} // namespace albilande
