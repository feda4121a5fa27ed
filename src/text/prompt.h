#pragma once

#include "campaign/campaign.h"
#include "campaign/rolls.h"
#include "text/words.h"

namespace albilande {

struct OptionWords {
    QString label;
    QString detail{};
    QString action{}; ///< for a button that takes it
};

/// A question in words.
struct Prompt {
    QString title;
    QStringList lines{}; ///< what is needed, and each modifier with its reason
    QString action{};    ///< for a button that has the program roll or draw
    std::vector<OptionWords> options{};
};

/// What the campaign is waiting for, or how it ended.
Prompt promptFor(const Campaign& campaign);
/// The question for any of the battles that wait, without its options.
Prompt resultPrompt(const Campaign& campaign, const Battle& battle);

/// The button that goes on by itself: where it will stop, and then all that it will do.
OptionWords goingOn(const Campaign& campaign, const Question& question);
/// Who is to roll and what each needs, in order, for the player who types real dice.
QStringList orderOf(const std::vector<SeriesRoll>& series);

/// The battle's name, which counts the earlier ones at its place.
QString titleOf(const Campaign& campaign, const Battle& battle);

} // namespace albilande
