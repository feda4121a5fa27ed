#include "campaign/annals.h"

#include "core/error.h"
#include "core/overloaded.h"
#include "core/say.h"

#include <algorithm>

namespace albilande {

std::optional<FactionId> BattleRecord::winner() const {
    if (verdict == Verdict::AttackerWon) return ready->attackers.front();
    if (verdict == Verdict::DefenderWon) return ready->defenders.front();
    return std::nullopt;
}

Annals::Annals(const History& history) {
    for (const Step* step : history.steps())
        for (const Fact& fact : step->facts)
            if (const auto* ruling = std::get_if<Ruling>(&fact);
                ruling && ruling->decree == Decree::Reroll)
                struck.insert(static_cast<std::size_t>(ruling->number.value_or(0)));
    std::size_t moment = 0;
    for (const Step* step : history.steps()) add(*step, ++moment);
    currentTurn();
}

void Annals::add(const Step& step, std::size_t moment) {
    const bool isStruck = struck.contains(moment);
    for (const Fact& fact : step.facts) {
        if (!isStruck) note(fact, moment);
        entries.push_back({&fact, moment, static_cast<int>(turns.size()), isStruck});
    }
}

void Annals::note(const Fact& fact, std::size_t moment) {
    std::visit(
        Overloaded{
            [&](const TurnBegan& began) {
                if (began.turn < 1 || began.turn > std::ssize(turns) + 1)
                    throw Error(Say::tr("the turns are out of order"));
                turns.resize(static_cast<std::size_t>(began.turn - 1)); // the umpire can go back
                turns.push_back({began.date, moment});
            },
            [&](const TargetPicked& picked) {
                if (picked.attack.approach.route.empty())
                    throw Error(Say::tr("an attack has no route"));
                currentTurn().attacks.push_back(picked.attack);
            },
            [&](const ArmyMoved& moved) { currentTurn().moves.push_back(&moved); },
            [&](const ArmyRetreated& retreat) {
                if (retreat.route.empty()) throw Error(Say::tr("a retreat has no route"));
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
                battles.push_back({&ready, static_cast<int>(turns.size()), currentTurn().date,
                                   ready.raid ? 0 : m_battlesAt[ready.place]++});
            },
            [&](const BattleFought& fought) {
                BattleRecord& record = recordOf(fought.battle);
                record.fought = &fought;
                record.verdict = fought.verdict;
                record.foughtAt = moment;
            },
            [&](const ResultCorrected& corrected) {
                BattleRecord& record = recordOf(corrected.battle);
                if (!record.fought) throw Error(Say::tr("a result is corrected before it is in"));
                record.verdict = corrected.verdict;
            },
            [](const Ruling& ruling) { checkParticulars(ruling); }, [](const auto&) {}},
        fact);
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
