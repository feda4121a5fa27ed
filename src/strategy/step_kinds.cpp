#include "strategy/step_kinds.h"

#include "rules/table.h"

namespace albilande {
namespace {

bool isOfTheWorld(const Rulebook& book, rulebook::ExpressionId id) {
    using enum rulebook::Op;
    if (id == rulebook::kAbsent) return true;
    const rulebook::Expression& part = at(book.expressions, id);
    if ((part.op >= Turn && part.op <= FacesFrom) || part.op == Odds || part.op == Score
        || part.op == Asked || (part.type == rulebook::Type::Group && part.kind == Kind::Battle)
        || (part.op == Marked && static_cast<rulebook::Mark>(part.n) == rulebook::Mark::Contested))
        return false;
    return isOfTheWorld(book, part.a) && isOfTheWorld(book, part.b) && isOfTheWorld(book, part.c);
}

} // namespace

bool reads(const Rulebook& book, rulebook::ExpressionId id, rulebook::Op sort, int slot) {
    if (id == rulebook::kAbsent) return false;
    const rulebook::Expression& part = at(book.expressions, id);
    return (part.op == sort && part.n == slot) || reads(book, part.a, sort, slot)
           || reads(book, part.b, sort, slot) || reads(book, part.c, sort, slot);
}

bool hasTarget(const rulebook::Step& step) {
    using enum rulebook::Do;
    return step.what == Jump || step.what == JumpUnless || step.what == NextRound
           || step.what == Pick;
}

bool onlyTells(rulebook::Do what, bool withTableOrders) {
    using enum rulebook::Do;
    return what == Say || what == Reveal || what == Brief || what == LayTable
           || (!withTableOrders && what >= SetMission && what <= LeadAttack);
}

bool onlyLooksAtTheWorld(const Rulebook& book, const rulebook::Step& step) {
    using enum rulebook::Do;
    if (step.what == Jump || step.what == NextRound || step.what == Return) return true;
    if (step.what == BeginLoop)
        return isOfTheWorld(book, at(book.loops, step.n).a)
               && isOfTheWorld(book, at(book.loops, step.n).b);
    return (step.what == LetNumber || step.what == LetGroup || step.what == JumpUnless)
           && isOfTheWorld(book, step.a);
}

bool letsFirst(const Rulebook& book, const rulebook::Block& rule,
               const rulebook::Variable& variable) {
    using enum rulebook::Do;
    const bool isGroup = variable.type == rulebook::Type::Group;
    const rulebook::Op sort = isGroup ? rulebook::Op::GroupVariable : rulebook::Op::NumberVariable;
    rulebook::StepId farthest = rule.entry; // that a jump so far can reach
    for (rulebook::StepId id = rule.entry; id < rule.end; ++id) {
        const rulebook::Step& step = at(book.steps, id);
        if ((step.what > JumpUnless && step.what != Return)
            || reads(book, step.a, sort, variable.slot))
            return false;
        if (step.what == (isGroup ? LetGroup : LetNumber) && step.n == variable.slot)
            return id >= farthest;
        if (hasTarget(step)) farthest = std::max(farthest, step.to);
    }
    return false;
}

} // namespace albilande
