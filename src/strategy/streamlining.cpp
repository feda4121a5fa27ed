#include "strategy/streamlining.h"

#include "strategy/straight_hooks.h"

namespace albilande {
namespace {

using rulebook::Op;

/// `value` works under the rules as they were.
void foldOptions(const Evaluator<WideGroup>& value, Rulebook& book) {
    const auto isConstant = [&](int id) {
        return id == rulebook::kAbsent || at(book.expressions, id).op == Op::Constant;
    };
    // Armies, units and battles come and go.
    const auto isEverything = [&](int id) {
        const rulebook::Expression& group = at(book.expressions, id);
        return group.op == Op::All && (group.kind == Kind::Faction || group.kind == Kind::Place);
    };
    for (int id = 0; rulebook::Expression & part : book.expressions) {
        const bool isSum = part.op >= Op::Add && part.op <= Op::Not;
        const bool isLogic = part.op == Op::And || part.op == Op::Or;
        if (part.op == Op::Option || (isSum && isConstant(part.a) && isConstant(part.b))) {
            part = {.op = Op::Constant, .type = part.type, .n = value.number(id)};
        } else if (isLogic && (isConstant(part.a) || isConstant(part.b))) {
            const auto [known, other] =
                isConstant(part.a) ? std::pair(part.a, part.b) : std::pair(part.b, part.a);
            const bool decides = (value.number(known) != 0) == (part.op == Op::Or);
            part = at(book.expressions, decides ? known : other);
        } else if (part.op == Op::Among && (isEverything(part.a) || isEverything(part.b))) {
            part = at(book.expressions, isEverything(part.a) ? part.b : part.a);
        }
        ++id;
    }
}

std::shared_ptr<const BoundRules> streamlinedRules(Situation<WideGroup> now,
                                                   const std::shared_ptr<const BoundRules>& rules,
                                                   bool withTableOrders) {
    now.state.rules = rules;
    Rulebook book = *rules->book;
    foldOptions(Evaluator(now), book);
    straightenHooks(book, withTableOrders);
    BoundRules quick = *rules;
    quick.book = std::make_shared<const Rulebook>(std::move(book));
    return std::make_shared<const BoundRules>(std::move(quick));
}

} // namespace

State streamlined(const Machine<WideGroup>& machine, bool withTableOrders) {
    State state = machine.snapshot();
    const bool rulesWait = state.nextRules != state.rules;
    state.rules = streamlinedRules(machine.now, state.rules, withTableOrders);
    state.nextRules =
        rulesWait ? streamlinedRules(machine.now, state.nextRules, withTableOrders) : state.rules;
    state.memory.numbers.resize(state.rules->book->numberSlots);
    for (Interruption& interruption : state.interruptions)
        interruption.memory.numbers.resize(state.memory.numbers.size());
    return state;
}

} // namespace albilande
