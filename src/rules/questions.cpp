#include "rules/questions.h"

#include "rules/attribute_values.h"
#include "rules/wording.h"

namespace albilande {
namespace {

using rulebook::kAbsent;

Modifier modifierOf(const Whole& now, const rulebook::RollModifier& line, int amount) {
    const Evaluator value(now);
    const Wording why = wordingOf(now, line.why);
    Modifier modifier{.amount = amount, .reason = why.text, .faction = why.faction};
    if (line.forEach == kAbsent) return modifier;
    const Kind kind = value.kindOf(line.forEach);
    ThingNames thingNames(now.scenario(), now.state.world);
    for (const int thing : value.group(line.forEach)) {
        int place = kind == Kind::Place ? thing : kNone;
        if (kind == Kind::Battle) place = now.state.clashes[thing].field;
        if (place != kNone)
            modifier.places.push_back(static_cast<PlaceId>(place));
        else
            modifier.things.push_back(thingNames.of(kind, thing));
    }
    return modifier;
}

Roll rollOf(const Machine<WideGroup>& machine) {
    Roll roll{.dice = machine.roll().dice, .needs = machine.roll().needs};
    for (const rulebook::RollModifier& line :
         at(machine.now.book().rolls, machine.step().n).modifiers)
        if (const int amount = amountOf(Evaluator(machine.now), line); amount != 0)
            (line.ofDice ? roll.extraDice : roll.modifiers)
                .push_back(modifierOf(machine.now, line, amount));
    return roll;
}

/// Makes each option the pick's variable in turn, on a copy, to word it.
class OptionWriter {
public:
    OptionWriter(const Whole& now, const rulebook::PickStep& pick)
        : m_now(now), m_pick(pick), m_mover(Evaluator(now).one(pick.mover)) {
        for (const rulebook::OptionLine& line : pick.options) {
            const auto retreats = line.things == kAbsent || !Evaluator(now).holds(line.condition)
                                      ? std::nullopt
                                      : Evaluator(now).retreatsIn(line.things);
            m_paths.push_back(retreats ? retreats->paths() : Paths());
        }
    }

    Option optionFor(Choice choice) {
        const rulebook::OptionLine& line = at(m_pick.options, choice.line);
        assume(m_now, m_pick, choice);
        Option option{.id = line.word, .label = capitalised(inWords(line.word))};
        const auto name = [&](const std::string& id, const std::string& shown) {
            option.id += (line.word.empty() ? "" : ":") + id;
            option.label += (line.word.empty() ? "" : " ") + shown;
        };
        if (line.things != kAbsent) {
            name(idOfThing(m_now.scenario(), m_now.state.world, m_pick.kind, choice.thing),
                 namesOf(m_now, m_pick.kind, WideGroup::of(choice.thing)).front());
            locate(option, choice);
        } else if (line.lowest != kAbsent) {
            name(std::to_string(choice.thing), std::to_string(choice.thing));
            option.number = choice.thing;
        }
        if (std::string label = spell(m_now, line.label); !label.empty())
            option.label = std::move(label);
        if (!line.detail.empty()) option.detail = spell(m_now, line.detail);
        option.button = spell(m_now, line.button);
        if (line.route != kAbsent) option.by = at(m_now.book().routes, line.route).text;
        return option;
    }

private:
    using Paths = std::vector<std::vector<PlaceId>>;

    void locate(Option& option, Choice choice) const {
        const World& world = m_now.state.world;
        if (m_pick.kind == Kind::Place) option.approach = wayTo(choice);
        if (m_pick.kind == Kind::Unit)
            option.detail = m_now.scenario()[world.units[choice.thing].troop].name;
        if (m_pick.kind != Kind::Army) return;
        option.army = static_cast<ArmyId>(choice.thing);
        if (const int place = world.armies[choice.thing].place;
            place != kNone && at(m_pick.options, choice.line).word.empty())
            option.approach = {{static_cast<PlaceId>(place)}};
    }

    Approach wayTo(Choice choice) const {
        const rulebook::OptionLine& line = at(m_pick.options, choice.line);
        for (const std::vector<PlaceId>& path : m_paths[choice.line])
            if (thingOf(path.back()) == choice.thing) return {path};
        WideGroup from;
        if (line.start != kAbsent)
            from = Evaluator(m_now).group(line.start);
        else if (m_mover != kNone)
            from = WideGroup::of(m_now.state.world.armies[m_mover].place);
        return approachTo(m_now, choice.thing, from,
                          line.route == kAbsent ? rulebook::kByLand : line.route);
    }

    Whole m_now;
    const rulebook::PickStep& m_pick;
    int m_mover;
    Table<Paths> m_paths;
};

Question byHand(const Machine<WideGroup>& machine) {
    const Rulebook& book = machine.now.book();
    Question question{.topic = Topic::ByHand, .line = machine.step().line};
    if (machine.step().text != kAbsent)
        question.title = spell(machine.now, at(book.texts, machine.step().text));
    question.options.push_back({.id = "done", .label = Say::tr("Done")});
    for (const int action : actionsOf(book))
        question.options.push_back({.id = "action:" + std::to_string(question.options.size()),
                                    .label = at(book.blocks, action).name});
    return question;
}

} // namespace

Question questionOf(const Machine<WideGroup>& machine) {
    if (machine.waits() == Waits::ByHand) return byHand(machine);
    const Whole& now = machine.now;
    const Evaluator value(now);
    const rulebook::Asking& asking = *machine.asking();
    Question question{.topic = Topic::Roll,
                      .actor = idOf<FactionId>(actorOf(value, asking)),
                      .word = asking.topic,
                      .title = spell(now, asking.question),
                      .button = spell(now, asking.button),
                      .line = machine.step().line};
    for (const rulebook::Text& note : asking.notes) question.notes.push_back(spell(now, note));
    if (asking.who != kAbsent && value.kindOf(asking.who) == Kind::Army)
        question.army = idOf<ArmyId>(value.one(asking.who));
    if (const int clash = now.state.memory.inHand;
        clash != kNone && now.state.clashes[clash].onTheTable
        && now.state.clashes[clash].stage == Clash::Stage::Briefing)
        question.battle = now.state.clashes[clash].number;
    if (machine.waits() == Waits::ForRoll) {
        question.roll = rollOf(machine);
        return question;
    }
    const rulebook::PickStep& pick = at(now.book().picks, machine.step().n);
    question.topic = pick.byDice ? Topic::DicePick : Topic::Pick;
    if (pick.mover != kAbsent) question.army = idOf<ArmyId>(value.one(pick.mover));
    OptionWriter writer(now, pick);
    for (const Choice choice : machine.choices())
        question.options.push_back(writer.optionFor(choice));
    return question;
}

std::vector<int> actionsOf(const Rulebook& rulebook) {
    std::vector<int> actions;
    for (int block = 0; block < std::ssize(rulebook.blocks); ++block)
        if (at(rulebook.blocks, block).form == rulebook::Block::Form::Action)
            actions.push_back(block);
    return actions;
}

} // namespace albilande
