#include "rules/traits.h"

#include "rules/table.h"

#include <algorithm>

namespace albilande {
namespace {

bool subtracts(const Rulebook& book, rulebook::ExpressionId id, int counter, bool negated) {
    using rulebook::Op;
    if (id == rulebook::kAbsent) return false;
    const rulebook::Expression& sum = at(book.expressions, id);
    if (sum.op == Op::Counter) return negated && sum.n == counter;
    if (sum.op != Op::Add && sum.op != Op::Subtract && sum.op != Op::Multiply) return false;
    return subtracts(book, sum.a, counter, negated)
           || subtracts(book, sum.b, counter, negated != (sum.op == Op::Subtract));
}

} // namespace

bool armyCounterHarms(const Rulebook& book) {
    const auto shown = std::ranges::find_if(book.attributes, [](const rulebook::Attribute& each) {
        return each.owner == Kind::Army && each.form == rulebook::Attribute::Form::Counter
               && !each.label.empty();
    });
    const auto counter = static_cast<int>(shown - book.attributes.begin());
    return subtracts(book, book.score, counter, false)
           || subtracts(book, book.tieBreak, counter, false);
}

std::optional<Kind> countedByScore(const Rulebook& book) {
    if (book.score == rulebook::kAbsent) return std::nullopt;
    const rulebook::Expression& score = at(book.expressions, book.score);
    if (score.op != rulebook::Op::Count) return std::nullopt;
    return at(book.expressions, score.a).kind;
}

bool isTheScore(const Rulebook& book, const rulebook::Attribute& counter) {
    if (book.score == rulebook::kAbsent) return false;
    const rulebook::Expression& score = at(book.expressions, book.score);
    return score.op == rulebook::Op::Counter && score.n == &counter - book.attributes.data();
}

bool trackRollCanBeat(const Rulebook& book, int number) {
    return std::ranges::any_of(book.rolls, [&](const rulebook::RollStep& roll) {
        if (roll.needs == rulebook::kAbsent) return false;
        const rulebook::Expression& count = at(book.expressions, roll.count);
        const rulebook::Expression& sides = at(book.expressions, roll.sides);
        if (count.op == rulebook::Op::Constant && sides.op == rulebook::Op::Constant
            && roll.modifiers.empty() && number >= std::int64_t{count.n} * sides.n)
            return false;
        const rulebook::Expression& needs = at(book.expressions, roll.needs);
        return needs.op == rulebook::Op::NumberVariable
               && std::ranges::any_of(book.loops, [&](const rulebook::Loop& loop) {
                      return loop.over == rulebook::Loop::Over::List && loop.slot == needs.n;
                  });
    });
}

int yearsOption(const Rulebook& book) {
    const int option = positionIn(book.options, std::string("years"), &HouseRule::key);
    return option != kNone && at(book.options, option).choices.empty() ? option : kNone;
}

bool onlyThePlayerEnds(const Rulebook& book) {
    using enum rulebook::Do;
    using Form = rulebook::Block::Form;
    const auto endsByItself = [&](const rulebook::Step& step) {
        const Form form = at(book.blocks, step.block).form;
        return (step.what == Win || step.what == Draw || step.what == End)
               && (form == Form::Hook || form == Form::Rule);
    };
    // What follows a battle is never reached if only the player starts battles.
    const auto isReached = [&](const rulebook::Step& step) {
        return step.block != book.hook(rulebook::Hook::AfterBattle) || !book.attacks.empty();
    };
    return book.uses(ByHand) && book.lastTurn == rulebook::kAbsent
           && std::ranges::none_of(book.steps, [&](const rulebook::Step& step) {
                  return endsByItself(step) && isReached(step);
              });
}

bool readsGrade(const Rulebook& book) {
    return std::ranges::count(book.expressions, rulebook::Op::Grade, &rulebook::Expression::op) > 0;
}

bool keepsLosses(const Rulebook& book) {
    using rulebook::Op;
    const bool readsThem = std::ranges::any_of(book.expressions, [](const auto& each) {
        return each.op == Op::MarkedAs && each.n == rulebook::kLostMark;
    });
    const bool forgetsThem = std::ranges::any_of(book.steps, [&](const rulebook::Step& step) {
        return step.what == rulebook::Do::ClearMark && step.n == rulebook::kLostMark
               && at(book.expressions, step.a).op == Op::All
               && step.block == book.hook(rulebook::Hook::AfterBattle);
    });
    return readsThem || !forgetsThem;
}

} // namespace albilande
