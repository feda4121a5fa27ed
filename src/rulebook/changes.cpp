#include "core/say.h"
#include "core/spelling.h"
#include "core/troop.h"
#include "rulebook/writer.h"

// The steps that change a variable, the campaign or the table.

namespace albilande::rulebook {
namespace {

/// What a `set`, an `add` or a `take` changes: a variable, or else a trait.
struct Target {
    Local* variable = nullptr;
    const Trait* trait = nullptr;
    ExpressionId owner = kAbsent;
    std::string name{};

    const Shape& shape() const { return variable ? variable->shape : trait->shape; }
};

[[noreturn]] void refuseBuiltIn(const std::string& name) {
    const std::string problem = Say::tr("%1 cannot be changed directly", inQuotes(name));
    if (name == "holder" || name == "places")
        throw Fault(problem + Say::tr("; write it like this: %1", "winner takes field"));
    if (name == "place")
        throw Fault(problem + Say::tr("; write it like this: %1", "army moves to field"));
    throw Fault(problem
                + Say::tr(R"(; only a variable can be, or what is declared with "each ... has" or )"
                          R"("the war has")"));
}

Target readTarget(Draft& draft, Plan& plan, Reader& in) {
    Target target{.name = in.word()};
    if (in.take("of")) {
        const Value owner = in.group();
        target.trait = &in.propertyOf(target.name, owner);
        if (target.trait->op != Op::Counter && target.trait->op != Op::Link)
            refuseBuiltIn(target.name);
        target.owner = in.asThings(owner, {*target.trait->owner});
        return target;
    }
    target.variable = plan.find(target.name);
    if (target.variable) return target;
    if (const auto found = draft.ofTheWar.find(target.name); found != draft.ofTheWar.end()) {
        target.trait = &found->second;
        return target;
    }
    if (draft.options.contains(target.name))
        throw Fault(Say::tr(R"(%1 is an option, which only the player can change; keep a counter )"
                            R"(of your own with "the war has")",
                            inQuotes(target.name)));
    if (isAmong(target.name, standingNames()) || draft.properties.find(target.name, Kind::Battle))
        refuseBuiltIn(target.name);
    in.unknownName(target.name);
}

/// Takes a verb, in the singular or the plural.
bool takeVerb(Reader& in, std::string_view verb, std::string_view example) {
    if (!in.takeEither(verb, verb.substr(0, verb.size() - 1))) return false;
    in.likeThis(example);
    return true;
}

} // namespace

void Writer::let(Reader& in) {
    in.likeThis("let target = first of places");
    if (in.peek(1).is("of"))
        throw Fault(Say::tr(R"("let" is only for a variable; write %1)",
                            inQuotes("set " + in.peek().text + " of ... to ...")));
    Local& variable = m_draft.variable(m_plan, in.newName(), in.line().number);
    in.expect("=");
    const Value value = in.valueFor(variable.shape);
    in.finish();
    emitLet(variable, in.assigned(variable, value), in);
}

void Writer::amend(Reader& in) {
    const Token& verb = in.next();
    Target target;
    ExpressionId value = kAbsent;
    if (verb.is("set")) {
        in.likeThis("set gold of winner to 5");
        target = readTarget(m_draft, m_plan, in);
        in.expect("to");
        const Value given = in.valueFor(target.shape());
        in.finish();
        value = target.variable ? in.assigned(*target.variable, given)
                                : in.asShape(given, target.shape());
    } else {
        const bool adds = verb.is("add");
        in.likeThis(adds ? "add 1 to gold of winner" : "take 1 from gold of loser");
        const Value given = in.group();
        if (given.type == Type::Group)
            in.failWithExample(Say::tr(R"(%1 is only for numbers, and a group is changed with )"
                                       R"("let", "plus" and "except")",
                                       inQuotes(verb.text)));
        value = Reader::asNumber(given);
        in.expect(adds ? "to" : "from");
        target = readTarget(m_draft, m_plan, in);
        if (!target.shape().mayBe(Type::Number))
            throw Fault(Say::tr(R"(%1 is %2, and not a number; change it with "set")",
                                inQuotes(target.name), described(target.shape())));
        if (target.variable)
            value = in.sum(adds ? Op::Add : Op::Subtract, in.valueOf(*target.variable).id, value);
        else if (!adds)
            value = in.negated(value);
    }
    if (target.variable) {
        item(m_draft.notes, emitLet(*target.variable, value, in)).amends = true;
        return;
    }
    Do what = verb.is("set") ? Do::SetCounter : Do::AddToCounter;
    if (target.trait->op == Op::Link) what = Do::SetLink;
    emit({.what = what, .n = target.trait->n, .a = target.owner, .b = value}, in);
}

bool Writer::change(Reader& in, const Value& who) {
    const auto between = [&](Do what, Kind doer, Kind other, Standing standing = {}) {
        const ExpressionId a = in.asThings(who, {doer});
        emit({.what = what, .n = static_cast<int>(standing), .a = a, .b = in.things({other})}, in);
    };
    if (takeVerb(in, "attacks", "army attacks foe at target from base by land")) {
        attack(in, who);
    } else if (takeVerb(in, "takes", "winner takes field")) {
        between(Do::Take, Kind::Faction, Kind::Place);
    } else if (takeVerb(in, "joins", "clan joins winner")) {
        between(Do::Stand, Kind::Faction, Kind::Faction, Standing::Ally);
    } else if (takeVerb(in, "submits", "loser submits to winner")) {
        in.expect("to");
        between(Do::Stand, Kind::Faction, Kind::Faction, Standing::Vassal);
    } else if (takeVerb(in, "becomes", "army becomes weary for 2 turns")) {
        become(in, who, Do::SetMark);
    } else if (in.takeEither("is no longer", "are no longer")) {
        in.likeThis("army is no longer weary");
        become(in, who, Do::ClearMark);
    } else if (takeVerb(in, "moves", "army moves to target")) {
        in.expect("to");
        const Value to = in.group();
        const bool units = who.kind ? who.kind == Kind::Unit : to.kind == Kind::Army;
        const ExpressionId a = in.asThings(who, {units ? Kind::Unit : Kind::Army});
        const ExpressionId b = in.asThings(to, {units ? Kind::Army : Kind::Place});
        emit({.what = units ? Do::MoveUnit : Do::MoveArmy, .a = a, .b = b}, in);
    } else if (takeVerb(in, "returns", "army returns to target")) {
        in.expect("to");
        between(Do::ReturnArmy, Kind::Army, Kind::Place);
    } else if (takeVerb(in, "recruits", "army recruits 2 foot")) {
        recruit(in, who);
    } else if (takeVerb(in, "wins", R"(winner wins "{loser} has nothing left.")")) {
        const ExpressionId a = in.asThings(who, {Kind::Faction});
        emit({.what = Do::Win, .a = a, .text = keep(in.textIfAny())}, in);
    } else {
        return false;
    }
    return true;
}

void Writer::attack(Reader& in, const Value& who) {
    AttackStep step;
    step.attacker = in.asThings(who, {Kind::Faction, Kind::Army});
    step.target = in.things({Kind::Faction, Kind::Army, Kind::Place});
    std::optional<std::int32_t> route;
    for (;;) {
        if (step.at == kAbsent && in.take("at"))
            step.at = in.things({Kind::Place});
        else if (step.from == kAbsent && in.take("from"))
            step.from = in.things({Kind::Place});
        else if (!route && in.take("by"))
            route = in.route();
        else
            break;
    }
    step.route = route.value_or(kByLand);
    emit({.what = Do::Attack, .n = append(m_book.attacks, step)}, in);
}

void Writer::become(Reader& in, const Value& who, Do what) {
    in.needGroup(who);
    const Trait& mark = in.markFor(who);
    const ExpressionId a = in.asThings(who, {*mark.owner});
    if (mark.op == Op::MarkedAs) {
        ExpressionId turns = kAbsent;
        if (what == Do::SetMark && in.take("this turn")) {
            turns = in.constant(0);
        } else if (what == Do::SetMark && in.take("for")) {
            turns = in.number();
            in.expectNoun("turns");
        }
        emit({.what = what, .n = mark.n, .a = a, .b = turns}, in);
        return;
    }
    const auto standing = named<Standing>(mark.name);
    if (standing && what == Do::SetMark && standing != Standing::Ally
        && standing != Standing::Vassal) {
        in.likeThis("loser becomes out");
        emit({.what = Do::Stand, .n = static_cast<int>(*standing), .a = a}, in);
        return;
    }
    const std::string problem = Say::tr("%1 cannot be changed in this way", inQuotes(mark.name));
    if (mark.owner == Kind::Faction)
        throw Fault(problem
                    + Say::tr(R"(; a faction "joins" or "submits to" another, or "becomes" main, )"
                              R"(neutral or out)"));
    if (mark.name == "unheld") throw Fault(problem + Say::tr(R"(; write "nobody takes ...")"));
    if (mark.name == "fit")
        throw Fault(problem + Say::tr(R"(; change "lost" or "absent" instead)"));
    throw Fault(problem + Say::tr(R"(; declare a mark of your own with "may be")"));
}

void Writer::recruit(Reader& in, const Value& who) {
    Step step{.what = Do::Recruit, .a = in.asThings(who, {Kind::Army}), .b = in.number()};
    step.n = in.takeEither("points of", "point of") ? 1 : 0;
    if (in.peek().isQuoted()) {
        step.c = in.troopNamed().id;
    } else {
        if (!in.peek().isWord()) in.lacks(Say::tr("a kind of troop"));
        const std::string& name = in.word();
        const auto kind = named<TroopKind>(name);
        constexpr auto kKinds = namesOf(TroopKind{});
        if (!kind)
            throw Fault(Say::tr("there is no kind of troop %1; use %2, or a troop's own name in "
                                "quotes",
                                inQuotes(name), alternatives({kKinds.begin(), kKinds.end()})));
        step.c = in.make(Op::OfTroopKind, {Type::Group, Kind::Unit}, kAbsent, kAbsent,
                         static_cast<int>(*kind))
                     .id;
    }
    emit(step, in);
}

bool Writer::tableStep(Reader& in, const Value& who) {
    Step step;
    if (takeVerb(in, "draws", "attacker draws a card")) {
        step.what = Do::DrawCard;
        in.expect("a card");
    } else if (takeVerb(in, "fields", "defender fields 2 more units")) {
        step.b = in.number();
        step.what = in.takeEither("points", "point") ? Do::FieldPoints : Do::FieldMore;
        if (step.what == Do::FieldMore) {
            if (in.take("fewer"))
                step.b = in.negated(step.b);
            else if (!in.take("more"))
                in.lacks(Say::tr(R"("more units", "fewer units" or "points")"));
            in.takeEither("units", "unit");
        }
    } else if (in.take("may")) {
        in.likeThis("attacker may reroll 2");
        in.expect("reroll");
        step = {.what = Do::MayReroll, .b = in.number()};
    } else if (takeVerb(in, "sends", "clan sends troops to defender")) {
        in.expect("troops to");
        step = {.what = Do::SendTroops, .b = in.things({Kind::Faction, Kind::Army})};
    } else if (takeVerb(in, "leads", "defender leads the attack")) {
        step.what = Do::LeadAttack;
        in.expect("the attack");
    } else {
        return false;
    }
    step.a = in.asThings(who, {Kind::Faction, Kind::Army});
    emit(step, in);
    return true;
}

} // namespace albilande::rulebook
