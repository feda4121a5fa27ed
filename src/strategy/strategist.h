#pragma once

#include "rules/family.h"
#include "strategy/forecast.h"
#include "strategy/quick_dice.h"

namespace albilande {

struct Decision {
    std::string option;
    std::optional<Reasoning> why{};
};

/// Plays one imagined war on from a state, and adds it to the tally. It is for one thread.
using Rehearsal = std::function<void(QuickDice&, ForecastTally&)>;

/// What choosing and forecasting need of a family. Only these know its concrete types.
struct Strategist {
    Decision (*decide)(const Family&, const Question&, PlayStyle, QuickDice&);
    /// The family and the assumptions must outlive it.
    Rehearsal (*rehearse)(const Family&, const Assumptions&);
};

const Strategist& strategistFor(const Family& family);
Strategist areaStrategist();
Strategist roadStrategist();

/// Answers a question of will, in the style of the faction that is asked.
Decision decide(const Family& family, const Question& question, std::uint64_t seed);

} // namespace albilande
