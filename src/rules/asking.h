#pragma once

#include "rules/evaluator.h"

// What a roll or a pick comes to, as things stand.
#include <ranges>

namespace albilande {

struct AskedRoll {
    Dice dice;
    int modifier = 0;
    std::optional<int> needs{};
};

/// One option of a pick.
struct Choice {
    int line = 0;      ///< among the pick's lines of options
    int thing = kNone; ///< or the number, on a line of numbers
};

/// 0 if its condition does not hold.
template <class G>
int amountOf(const Evaluator<G>& value, const rulebook::RollModifier& modifier) {
    if (!value.holds(modifier.condition)) return 0;
    std::int64_t amount = value.number(modifier.amount);
    if (modifier.forEach != rulebook::kAbsent) amount *= value.group(modifier.forEach).size();
    if (!modifier.ofDice) return limits::bounded(amount);
    return modifier.takesDice ? std::min(0, limits::bounded(amount))
                              : std::max(0, limits::bounded(amount));
}

template <class G>
AskedRoll workOut(const Evaluator<G>& value, const rulebook::RollStep& roll) {
    AskedRoll asked{{std::max(0, value.number(roll.count)), value.number(roll.sides)}};
    for (const rulebook::RollModifier& modifier : roll.modifiers) {
        int& sum = modifier.ofDice ? asked.dice.count : asked.modifier;
        sum = limits::bounded(std::int64_t{sum} + amountOf(value, modifier));
    }
    if (roll.needs != rulebook::kAbsent) asked.needs = value.number(roll.needs);
    if (asked.dice.count > limits::kDiceInARoll)
        throw LimitPassed(Say::tr("the roll has %1 dice, and the limit is %2", asked.dice.count,
                                  limits::kDiceInARoll));
    if (asked.dice.count > 0 && asked.dice.sides < 1)
        throw LimitPassed(Say::tr("the roll is of a die with no sides"));
    return asked;
}

template <class G>
auto numbersOnOffer(const Evaluator<G>& value, const rulebook::OptionLine& line) {
    const int lowest = value.number(line.lowest);
    const int highest = value.number(line.highest);
    if (std::int64_t{highest} - lowest >= limits::kNumbersOnOffer)
        throw LimitPassed(Say::tr("it offers more than %1 numbers", limits::kNumbersOnOffer));
    return std::views::iota(lowest, std::max(lowest, highest + 1));
}

/// All but those that an earlier line has offered under the same word.
template <class G>
void offerThings(G things, int line, const auto& isAlike, std::vector<Choice>& choices) {
    for (const Choice& each : choices)
        if (things.contains(each.thing) && isAlike(each)) things.erase(each.thing);
    for (const int thing : things) choices.push_back({line, thing});
}

template <class G>
void listChoices(const Evaluator<G>& value, const rulebook::PickStep& pick,
                 std::vector<Choice>& choices) {
    choices.clear();
    if (pick.who != rulebook::kAbsent && value.group(pick.who).empty()) return;
    for (int index = 0; index < std::ssize(pick.options); ++index) {
        const rulebook::OptionLine& line = at(pick.options, index);
        if (!value.holds(line.condition)) continue;
        const auto isAlike = [&](const Choice& each) {
            return at(pick.options, each.line).wordIndex == line.wordIndex;
        };
        const auto offer = [&, earlier = std::ssize(choices)](int thing) {
            if (std::none_of(choices.begin(), choices.begin() + earlier, [&](const Choice& each) {
                    return each.thing == thing && isAlike(each);
                }))
                choices.push_back({index, thing});
        };
        if (line.things != rulebook::kAbsent) {
            offerThings(value.group(line.things), index, isAlike, choices);
        } else if (line.lowest != rulebook::kAbsent) {
            for (const int number : numbersOnOffer(value, line)) offer(number);
        } else {
            offer(kNone);
        }
    }
}

/// Makes the pick's variable, and `it`, an option; or none, if there is none.
template <class G>
void assume(Situation<G>& now, const rulebook::PickStep& pick, std::optional<Choice> choice) {
    const rulebook::OptionLine* line = choice ? &at(pick.options, choice->line) : nullptr;
    const int thing = line && line->things != rulebook::kAbsent ? choice->thing : kNone;
    if (pick.ofNumber)
        now.state.memory.numbers[pick.slot] =
            line && line->lowest != rulebook::kAbsent ? choice->thing : 0;
    else
        now.variables[pick.slot] = G::of(thing);
    now.state.memory.numbers[pick.wordSlot] = line ? line->wordIndex + 1 : 0;
    now.its[pick.it] = thing;
}

/// The faction that rolls or picks; kNone for the dice.
template <class G>
int actorOf(const Evaluator<G>& value, const rulebook::Asking& asking) {
    if (asking.who == rulebook::kAbsent) return kNone;
    return value.kindOf(asking.who) == Kind::Faction ? value.one(asking.who)
                                                     : value.factionOfFirst(asking.who);
}

} // namespace albilande
