// The rulings that every rulebook has for the course of play.

#include "core/lookup.h"
#include "core/spelling.h"
#include "rules/changes.h"
#include "rules/traits.h"
#include "rules/umpire.h"

namespace albilande {

void Umpire::cancel() {
    expectValues(1);
    refuseIfOver();
    const Battle battle = m_war.book().waiting(number(0));
    if (!battle.raid) m_war.callOffRaidsOf(battle, m_log);
    m_war.m_book.callOff(battle.number, m_log);
    if (battle.raid) return;
    const int index = m_war.clashNumbered(battle.number);
    state().clashes[index].stage = Clash::Stage::CalledOff;
    now().battles.erase(index);
    if (state().memory.inHand == index) state().memory.inHand = kNone;
    machine().goOn();
}

void Umpire::callTurn() {
    expectValues(1);
    refuseIfOver();
    const int turn = number(0);
    if (const int last = std::clamp(m_war.lastTurn().value_or(limits::kTurns), 1, limits::kTurns);
        turn < 1 || turn > last)
        throw Error(Say::tr("the turn must be from 1 to %1", last));
    if (state().underWay && std::ranges::any_of(state().clashes, &Clash::isOpen))
        throw Error(Say::tr("a battle has been begun this turn; record it, or call it off, first"));
    tell(Say::tr("The umpire calls turn %1", turn));
    if (!state().underWay) {
        if (!m_war.book().battles().empty()) m_log.facts.emplace_back(TurnRestarted{m_war.date()});
        // What was done at the start of the war is not done again in a later turn.
        if (state().starting && turn > 1) m_war.m_trappings.beforeTurn.clear();
        m_war.unbeginTurn();
    }
    machine().callTurn(turn);
}

void Umpire::skip() {
    expectValues(0);
    refuseIfOver();
    refuseInABattle();
    const int actor = thingOf(m_war.question()->actor);
    tell(actor == kNone ? Say::tr("The umpire passes over the question")
                        : Say::tr("The umpire passes over %1", nameOf(Kind::Faction, actor)),
         actor);
    machine().skip();
}

void Umpire::hire() {
    expectValues(2);
    const int employer = side(0);
    const auto id = typedId<CardId>(now().scenario(), value(1, Say::tr("card")));
    const Card& card = now().scenario()[id];
    if (!card.company) throw Error(Say::tr("%1 is not a company for hire", card.title));
    if (!m_war.book().deck().isAtLarge(id))
        throw Error(Say::tr("%1 is hired or in a battle already", card.title));
    tell(Say::tr("The umpire hires %1 for %2", card.title, nameOf(Kind::Faction, employer)),
         employer);
    m_war.m_book.hire(id, static_cast<FactionId>(employer), m_log);
}

void Umpire::end() {
    expectValues(1);
    refuseIfOver();
    const std::string word = m_ruling.values.empty() ? "ahead" : lowered(m_ruling.values.front());
    const bool isFaction = !m_ruling.values.empty() && findId<FactionId>(now().scenario(), word);
    const int winner = isFaction || (word != "ahead" && word != "draw") ? side(0) : kNone;
    if (machine().waits() != Waits::ByHand) tell(Say::tr("The umpire ends the war"), winner);
    if (winner == kNone && word == "ahead") {
        machine().endByScore(Ending::Umpire);
        return;
    }
    state().outcome = Outcome{idOf<FactionId>(winner), Ending::Umpire,
                              Say::tr("The war has been called to an end.")};
    machine().run();
    m_narrator.warEnded();
}

void Umpire::resume() {
    expectValues(0);
    if (!state().outcome) throw Error(Say::tr("the war is not over"));
    if (state().outcome->ending == Ending::LastTurn && state().frames.empty())
        throw Error(Say::tr("the war has run its time; extend it instead"));
    tell(Say::tr("The umpire reopens the war"));
    reopen();
}

void Umpire::extend() {
    expectValues(1);
    const int years = number(0);
    if (years < 0) throw Error(Say::tr("a war is extended by no years or more"));
    const std::shared_ptr<const Rulebook> book = state().nextRules->book;
    if (const int option = yearsOption(*book); option != kNone) {
        RuleValues values = m_war.rules();
        values[at(book->options, option).key] =
            std::to_string(std::int64_t{state().nextRules->numbers[option]} + years);
        state().nextRules = std::make_shared<const BoundRules>(now().scenario(), book, values);
        checkLength(now().scenario(), state().nextRules);
    } else if (book->lastTurn != rulebook::kAbsent) {
        state().extraTurns =
            limits::bounded(state().extraTurns + std::int64_t{years} * periodsInAYear(now()));
    } else {
        throw Error(Say::tr("these rules give the war no length"));
    }
    tell(years == 1 ? Say::tr("The umpire extends the war by a year")
                    : Say::tr("The umpire extends the war by %1 years", years));
    if (state().outcome) reopen();
}

void Umpire::reopen() {
    const Outcome before = *std::exchange(state().outcome, std::nullopt);
    const int turn = state().turn;
    m_log.facts.emplace_back(WarResumed{turn});
    state().closing = false;
    machine().interrupt(true);
    machine().run();
    if (before.ending == Ending::Rules && state().turn == turn && state().outcome == before)
        throw Error(
            Say::tr("it would be over again at once (%1); change that first", before.reason));
}

} // namespace albilande
