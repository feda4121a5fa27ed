#include "campaign/annals.h"

#include "core/error.h"
#include "core/overloaded.h"
#include "core/say.h"

#include <algorithm>
#include <ranges>

namespace albilande {

std::optional<FactionId> BattleRecord::winner() const {
    if (verdict == Verdict::AttackerWon) return ready->attackers.front();
    if (verdict == Verdict::DefenderWon) return ready->defenders.front();
    return std::nullopt;
}

Annals::Annals(const History& history) {
    const auto steps = history.steps();
    for (const Step* step : steps)
        for (const Fact& fact : step->facts)
            if (const auto* ruling = std::get_if<Ruling>(&fact); ruling && ruling->struck) {
                auto moment = static_cast<std::size_t>(*ruling->struck);
                struck.insert(moment);
                for (; moment < steps.size() && steps[moment]->answers.empty(); ++moment)
                    struck.insert(moment + 1);
            }
    std::size_t moment = 0;
    for (const Step* step : history.steps()) add(*step, ++moment);
    currentTurn();
}

void Annals::add(const Step& step, std::size_t moment) {
    const bool isStruck = struck.contains(moment);
    bool opens = step.answers.empty() && m_openingEnds == entries.size();
    for (const Fact& fact : step.facts) {
        if (!isStruck) note(fact, moment);
        entries.push_back({&fact, moment, static_cast<int>(turns.size()), isStruck});
        if (!isStruck
            && (std::holds_alternative<TurnBegan>(fact)
                || std::holds_alternative<TurnRestarted>(fact))) {
            m_openingBegins = entries.size();
            opens = true;
        }
        if (opens) m_openingEnds = entries.size();
    }
}

void Annals::restartTurn(const Date& date) {
    TurnRecord& turn = currentTurn() = {date, currentTurn().began};
    m_date = date;
    for (std::size_t i = m_openingBegins; i < m_openingEnds; ++i) entries[i].struck = true;
    while (!battles.empty() && !battles.back().fought && battles.back().turn == turn.date.turn) {
        --m_battlesAt[battles.back().ready->place];
        battles.pop_back();
    }
}

void Annals::note(const Fact& fact, std::size_t moment) {
    std::visit(Overloaded{[&](const TurnBegan& began) {
                              if (began.turn < 1 || began.turn > std::ssize(turns) + 1)
                                  throw Error(Say::tr("the turns are out of order"));
                              turns.resize(static_cast<std::size_t>(began.turn
                                                                    - 1)); // the umpire can go back
                              turns.push_back({began.date, moment});
                              m_date = began.date;
                          },
                          [&](const TurnRestarted& restarted) { restartTurn(restarted.date); },
                          [&](const DateMoved& moved) { m_date = moved.date; },
                          [&](const ArmyMoved& moved) {
                              if (moved.from && moved.place && !moved.fallsBack)
                                  currentTurn().moves.push_back(&moved);
                          },
                          [&](const TurnEnded& ended) {
                              currentTurn().scores = ended.scores;
                              currentTurn().ended = moment;
                          },
                          [&](const WarResumed&) { currentTurn().ended.reset(); },
                          [&](const BattleReady& ready) {
                              if (ready.battle != std::ssize(battles) + 1)
                                  throw Error(Say::tr("the battles are out of order"));
                              if (ready.attackers.empty() || ready.defenders.empty())
                                  throw Error(Say::tr("a battle has no sides"));
                              battles.push_back({&ready, static_cast<int>(turns.size()), m_date,
                                                 ready.raid ? 0 : m_battlesAt[ready.place]++});
                          },
                          [&](const BattleFought& fought) {
                              BattleRecord& record = recordOf(fought.battle);
                              record.fought = &fought;
                              record.verdict = fought.verdict;
                              record.foughtAt = moment;
                              if (fought.calledOff && !record.ready->raid) discount(record);
                          },
                          [&](const ResultCorrected& corrected) {
                              regrade(corrected.battle, corrected.grade).verdict =
                                  corrected.verdict;
                          },
                          [&](const BattleAmended& amended) {
                              if (amended.grade) regrade(amended.battle, amended.grade);
                          },
                          [](const auto&) {}},
               fact);
}

BattleRecord& Annals::regrade(int battle, std::optional<Grade> grade) {
    BattleRecord& record = recordOf(battle);
    if (!record.fought) throw Error(Say::tr("a result is corrected before it is in"));
    const auto amended = std::make_shared<BattleFought>(*record.fought);
    amended->grade = grade;
    record.regraded = amended;
    record.fought = amended.get();
    return record;
}

void Annals::discount(const BattleRecord& calledOff) {
    --m_battlesAt[calledOff.ready->place];
    for (BattleRecord& later : battles | std::views::drop(calledOff.number()))
        if (later.ready->place == calledOff.ready->place && !later.ready->raid) --later.earlierHere;
}

TurnRecord& Annals::currentTurn() {
    if (turns.empty()) throw Error(Say::tr("the history does not begin with a turn"));
    return turns.back();
}

BattleRecord& Annals::recordOf(int number) {
    if (!battle(number)) throw Error(Say::tr("a battle was fought that was never prepared"));
    return battles[static_cast<std::size_t>(number - 1)];
}

int Annals::finishedTurns() const {
    const auto unfinished =
        std::ranges::find_if(turns, [](const TurnRecord& turn) { return !turn.ended; });
    return static_cast<int>(unfinished - turns.begin());
}

const BattleRecord* Annals::battle(int number) const {
    if (number < 1 || number > std::ssize(battles)) return nullptr;
    return &battles[static_cast<std::size_t>(number - 1)];
}

} // namespace albilande
