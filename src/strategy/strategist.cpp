#include "strategy/strategist.h"

namespace albilande {

const Strategist& strategistFor(const Family& family) {
    static const std::map<std::string, Strategist> kAll{{"area", areaStrategist()},
                                                        {"point-to-point", roadStrategist()}};
    return kAll.at(family.scenario().rules);
}

Decision decide(const Family& family, const Question& question, std::uint64_t seed) {
    if (question.topic == Topic::Hire) return {question.options.front().id};
    QuickDice dice(seed);
    return strategistFor(family).decide(family, question, family.minds()[*question.actor].style,
                                        dice);
}

} // namespace albilande
