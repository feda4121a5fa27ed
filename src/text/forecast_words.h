#pragma once

#include "campaign/campaign.h"
#include "strategy/forecast.h"
#include "text/words.h"

namespace albilande {

class ForecastWords : Words {
    Q_DECLARE_TR_FUNCTIONS(ForecastWords)

public:
    explicit ForecastWords(const Words& words) : Words(words) {}

    /// Never "0%" or "100%", which runs of dice cannot show.
    static QString percent(double share);
    /// Each side's chance with its margin of error, then draws and unfinished wars.
    QStringList chances(const ForecastTally& tally) const;
    static QString length(const ForecastTally& tally);
    /// Whom each neutral will join, and which armies will last.
    QStringList fates(const War& war, const ForecastTally& tally) const;
    QString assumed(const Assumptions& assumptions, const ForecastTally& tally) const;
    /// In place of a forecast, where only the player can end the war.
    static QString byHand();
    QString fork(const Fork& fork) const;
    /// For a campaign that is not yet begun.
    QString balance(const ForecastTally& tally) const;
    static QString labelOf(OddsFrom odds);
};

} // namespace albilande
