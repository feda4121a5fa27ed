#pragma once

#include "campaign/campaign.h"

#include <QStringList>

namespace albilande {

/// The story so far, for a player who has been away.
struct Recap {
    QString lately;
    QString standing;
    QString waiting;
};

Recap recapOf(const Campaign& campaign);

/// What the campaign waits for, in a few words.
QString waitingFor(const Campaign& campaign);

} // namespace albilande
