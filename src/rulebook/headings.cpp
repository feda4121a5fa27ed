#include "core/say.h"
#include "core/spelling.h"
#include "rulebook/declarations.h"

// The first lines of hooks, rules, actions and rulings.

namespace albilande::rulebook {
namespace {

Plan& newPlan(Draft& draft, const Line& line, Block::Form form, std::string_view name = {}) {
    Plan& plan = draft.plans.emplace_back();
    plan.block.form = form;
    plan.block.name = name;
    plan.block.line = line.number;
    plan.block.lastLine = line.lastNumber();
    plan.body = line.children;
    plan.isSound = false;
    return plan;
}

/// For the newest plan.
void claimName(Draft& draft) {
    const Block& block = draft.plans.back().block;
    ByName<std::int32_t>& taken = draft.blocks[static_cast<std::size_t>(block.form)];
    const auto [found, isNew] = taken.try_emplace(block.name, countOf(draft.plans) - 1);
    if (isNew) return;
    const int first = item(draft.plans, found->second).block.line;
    throw Fault(block.form == Block::Form::Hook
                    ? Say::tr("%1 is already on line %2; put all its steps there",
                              inQuotes(block.name), first)
                    : Say::tr("%1 is already on line %2; give this one another name",
                              inQuotes(block.name), first));
}

Local& newParameter(Draft& draft, Plan& plan, Cursor& in) {
    const std::string& name = in.newName();
    if (plan.find(name)) throw Fault(Say::tr("%1 is there twice; take one out", inQuotes(name)));
    ++plan.block.parameters;
    return draft.variable(plan, name, in.line().number);
}

void readRuleHeading(Draft& draft, Cursor& in) {
    in.likeThis("rule march with army, target");
    Plan& plan = newPlan(draft, in.line(), Block::Form::Rule);
    plan.block.name = in.word();
    claimName(draft);
    if (!in.take("with")) return;
    newParameter(draft, plan, in);
    while (!in.atEnd()) newParameter(draft, plan, in);
}

void readRulingParameter(Draft& draft, Plan& plan, const Line& line) {
    Cursor in(line);
    in.likeThis(R"(with target, a place "Where")");
    in.expect("with");
    Local& parameter = newParameter(draft, plan, in);
    parameter.isFixed = true;
    Shape shape{Type::Number};
    if (in.peek(1).is("or")) {
        shape = {Type::Word, std::nullopt, in.choices()};
    } else {
        if (!in.take("an")) in.expect("a");
        const std::string& sort = in.word();
        parameter.onlySides = sort == "side";
        const auto kind = parameter.onlySides ? Kind::Faction : named<Kind>(sort);
        if (kind && kind != Kind::Battle)
            shape = {Type::Group, kind};
        else if (sort != "number")
            throw Fault(
                Say::tr("a ruling cannot be given %1%2", inQuotes(sort),
                        hintFor(sort, {"faction", "side", "place", "army", "unit", "number"})));
    }
    parameter.shape = shape;
    parameter.label = in.quotedIfAny();
    in.finish();
    if (!line.children.empty())
        throw Fault(Say::tr(R"(nothing goes under a "with"; put the steps level with it)"));
}

void readRulingHeading(Draft& draft, Cursor& in) {
    in.likeThis(R"(ruling gift "Give gold" "The faction gains that much.")");
    Plan& plan = newPlan(draft, in.line(), Block::Form::Ruling);
    for (; !plan.body.empty() && plan.body[0].token(0).is("with"); plan.body = plan.body.subspan(1))
        draft.mistakes.attempt(plan.body[0].number,
                               [&] { readRulingParameter(draft, plan, plan.body[0]); });
    plan.block.name = in.word();
    if (isAmong(plan.block.name,
                names("set", "cancel", "turn", "skip", "reroll", "hire", "end", "resume")))
        throw Fault(Say::tr("the umpire already has a ruling %1, which cannot be replaced; give "
                            "this one another name",
                            inQuotes(plan.block.name)));
    claimName(draft);
    plan.block.label = in.quoted();
    plan.block.help = in.quotedIfAny();
}

void readActionHeading(Draft& draft, Cursor& in) {
    in.likeThis(R"(action "Collect the taxes")");
    Plan& plan = newPlan(draft, in.line(), Block::Form::Action);
    plan.block.name = in.quoted();
    if (trimmed(plan.block.name).empty()) in.failWithExample(Say::tr("an action needs a label"));
    claimName(draft);
}

bool readHookHeading(Draft& draft, Cursor& in) {
    for (const std::string_view name : namesOf(Hook{})) {
        if (!in.take(name)) continue;
        in.likeThis(name);
        newPlan(draft, in.line(), Block::Form::Hook, name);
        claimName(draft);
        draft.book.hooks[static_cast<std::size_t>(*named<Hook>(name))] = countOf(draft.plans) - 1;
        return true;
    }
    return false;
}

} // namespace

bool declareBlock(Draft& draft, Cursor& in) {
    if (in.take("rule"))
        readRuleHeading(draft, in);
    else if (in.take("ruling"))
        readRulingHeading(draft, in);
    else if (in.take("action"))
        readActionHeading(draft, in);
    else if (!readHookHeading(draft, in))
        return false;
    in.finish();
    draft.plans.back().isSound = true;
    return true;
}

void planStrayBlock(Draft& draft, const Line& line) {
    Plan& plan = newPlan(draft, line, Block::Form::Rule);
    for (; !plan.body.empty() && plan.body[0].token(0).is("with"); plan.body = plan.body.subspan(1))
        draft.mistakes.excuse(plan.body[0].token(1).text);
}

} // namespace albilande::rulebook
