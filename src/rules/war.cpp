#include "rules/war.h"

#include "core/spelling.h"
#include "rules/fitted_rules.h"
#include "rules/narrator.h"
#include "rules/questions.h"
#include "rules/state_json.h"
#include "rules/umpire.h"

#include <nlohmann/json.hpp>

namespace albilande {
namespace {

Machine<WideGroup> machineFor(const Scenario& scenario) {
    return {std::make_shared<const Chart<WideGroup>>(scenario),
            stateAtTheStart(scenario, std::make_shared<const BoundRules>(
                                          scenario, scenario.rulebook, RuleValues()))};
}

} // namespace

War::War(const Scenario& scenario) : m_machine(machineFor(scenario)), m_book(scenario) {
    for (const FactionId faction : scenario.factions.ids()) {
        m_trappings.controllers.push_back({faction, scenario[faction].style});
        m_trappings.teams.push_back({scenario[faction].players});
    }
}

void War::begin(const RuleValues& rules, FactLog& log) {
    state().nextRules = std::make_shared<const BoundRules>(scenario(), scenario().rulebook, rules);
    checkLength(scenario(), state().nextRules);
    Narrator narrator(*this, log);
    m_machine.begin();
    narrator.finish();
}

std::optional<Question> War::question() const {
    if (m_machine.waits() == Waits::ForNothing) return std::nullopt;
    if (m_machine.waits() == Waits::ForResults || m_book.isPreparing()) return m_book.question();
    Question question = questionOf(m_machine);
    // Of two options with one id, the first stands.
    std::set<std::string> ids;
    std::erase_if(question.options,
                  [&](const Option& option) { return !ids.insert(option.id).second; });
    return question;
}

void War::answer(const Faces& faces, FactLog& log) {
    Narrator narrator(*this, log);
    if (m_book.isPreparing()) {
        m_book.answer(faces, log);
        state().getUnderWay();
    } else {
        const Question asked = questionOf(m_machine);
        narrator.answered(
            DiceRolled{asked.word, asked.actor, asked.army, {.roll = Rolled{*asked.roll, faces}}});
        m_machine.answerRoll(faces);
    }
    narrator.finish();
}

void War::answer(const Option& option, FactLog& log) {
    Narrator narrator(*this, log);
    if (m_book.isPreparing()) {
        m_book.answer(option, log);
        state().getUnderWay();
        narrator.finish();
        return;
    }
    const Question asked = questionOf(m_machine);
    const int index = positionIn(asked.options, option.id, &Option::id);
    if (asked.topic != Topic::ByHand) {
        const bool isOwnArmy = option.army && scenario()[*option.army].faction == asked.actor;
        const Picked picked{asked.word, asked.actor, asked.army, option.label,
                            isOwnArmy && option.approach};
        if (at(rulebook().picks, m_machine.step().n).secret && asked.actor
            && controllers()[*asked.actor].control == Control::Program) {
            log.facts.emplace_back(Picked{asked.word, asked.actor, asked.army});
            m_trappings.secrets.push_back(picked);
        } else {
            narrator.answered(picked, option.approach);
        }
        m_machine.answerPick(at(m_machine.choices(), index));
    } else if (index == 0) {
        m_machine.answerByHand();
    } else {
        m_machine.interrupt(false);
        m_machine.enter(at(actionsOf(rulebook()), index - 1));
        m_machine.goOn();
    }
    narrator.finish();
}

int War::clashNumbered(int number) const {
    for (const int clash : m_machine.now.battles)
        if (state().clashes[clash].number == number) return clash;
    return kNone;
}

void War::command(const RecordResult& given, FactLog& log) {
    const Battle battle = m_book.waiting(given.battle);
    RecordResult result = given;
    if (!battle.lost.empty()) result.lost = battle.lost;
    if (battle.raid) {
        finishRaid(result, log);
        return;
    }
    Narrator narrator(*this, log);
    callOffRaidsOf(battle, log);
    m_book.close(result, log);
    takeLosses(battle, result.lost);
    const int index = clashNumbered(battle.number);
    const Clash& clash = state().clashes[index];
    m_machine.answerResult(index,
                           verdictFor(scenario(), result.winner,
                                      static_cast<FactionId>(clash.attackingSide),
                                      static_cast<FactionId>(clash.defendingSide)),
                           result.grade);
    narrator.finish();
}

void War::command(const RuleSetting& setting, FactLog& log) {
    const RuleSetting checked = checkedSetting(nextRulebook().options, setting);
    RuleValues values = rules();
    values[checked.key] = checked.value;
    const auto changed =
        std::make_shared<const BoundRules>(scenario(), state().nextRules->book, values);
    checkLength(scenario(), changed);
    const std::optional<int> before = lastTurn();
    state().nextRules = changed;
    log.facts.emplace_back(RuleChanged{checked.key, checked.value, !state().underWay,
                                       lastTurn() == before ? std::nullopt : lastTurn()});
    takeRules(changed, log);
}

void War::changeRulebook(std::shared_ptr<const Rulebook> changed, FactLog& log) {
    const FittedRules fitted =
        fitRules(chosenOf(rules(), nextRulebook()), nextRulebook(), *changed);
    Ruling ruling{"rulebook"};
    ruling.told.headline = state().underWay || outcome()
                               ? Say::tr("The rules change from the next turn")
                               : Say::tr("The rules change from this turn");
    if (!changed->title.empty())
        ruling.told.detail = Say::tr("The new rulebook is “%1”. ", changed->title);
    ruling.told.detail = std::string(trimmed(ruling.told.detail + fitted.dropped));
    log.facts.emplace_back(std::move(ruling));
    takeRules(std::make_shared<const BoundRules>(scenario(), std::move(changed), fitted.kept), log);
}

void War::takeRules(std::shared_ptr<const BoundRules> changed, FactLog& log) {
    state().nextRules = std::move(changed);
    if (state().underWay || outcome()) return;
    Narrator narrator(*this, log);
    unbeginTurn();
    m_machine.restartTurn();
    log.facts.emplace_back(TurnRestarted{date()});
    narrator.noteOpening();
    m_machine.run();
    narrator.finish();
}

void War::unbeginTurn() {
    if (!m_trappings.beforeTurn.empty()) {
        Json world = worldJson(scenario(), state());
        world.merge_patch(Json::parse(std::exchange(m_trappings.beforeTurn, {}), nullptr, false));
        restoreWorld(scenario(), JsonCursor(world), state());
        m_machine.now.reindex();
    }
    state().battlesCalled -= static_cast<int>(m_book.battles().size());
    for (const int clash : m_machine.now.battles)
        if (const Clash& each = state().clashes[clash];
            each.isOpen() && each.number > 0 && !m_book.find(each.number))
            --state().battlesCalled;
    if (!state().clashes.empty() && state().clashes[0].stage == Clash::Stage::Past)
        state().memory.inHand = 0;
    m_book.withdrawAll();
    m_trappings.marches.clear();
    showBookToRules();
}

void War::command(const Correction& correction, FactLog& log) {
    Umpire(*this, log).correct(correction);
}

void War::command(const Ruling& ruling, FactLog& log) {
    Umpire(*this, log).rule(ruling);
}

void War::command(const ArmyCommand& command, FactLog& log) {
    std::visit(
        [&](const auto& each) {
            log.facts.emplace_back(each);
            this->carryOut(each, log);
        },
        command);
}

void War::command(const Controller& controller, FactLog& log) {
    m_trappings.controllers[controller.faction] = controller;
    log.facts.emplace_back(controller);
}

void War::command(const BookCommand& command, FactLog& log) {
    if (const auto* destroyed = std::get_if<DestroyCompany>(&command);
        destroyed && (destroyed->battle < 1 || destroyed->battle > state().battlesCalled))
        throw Error(Say::tr("there is no battle %1", destroyed->battle));
    m_book.command(command, log);
    // What has been done to a battle cannot be taken back with the turn.
    if (!m_book.battles().empty() && !std::holds_alternative<SetCollection>(command)
        && !std::holds_alternative<SetGame>(command)) {
        state().getUnderWay();
    }
}

void War::showBookToRules() {
    state().world.names =
        m_book.names().empty() ? nullptr : std::make_shared<const GivenNames>(m_book.names());
    m_machine.now.hired = {};
    for (const auto& [card, side] : m_book.deck().hired) {
        const Company& company = *scenario()[card].company;
        m_machine.now.hired[indexOf(side)] += company.units * scenario()[company.troop].strength;
    }
}

} // namespace albilande
