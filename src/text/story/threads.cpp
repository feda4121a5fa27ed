#include "text/story/threads.h"

namespace albilande::story {
namespace {

constexpr int kNotableRun = 3;
constexpr int kHonoursForAName = 5;

/// How many times the winner's units the loser had, in hundredths.
int oddsAgainstTheWinner(const BattleRecord& battle) {
    const auto [winners, losers] = unitsOf(battle);
    return battle.winner() && winners > 0 && losers >= winners + 2 ? 100 * losers / winners : 0;
}

FactionId otherSide(const BattleRecord& battle, FactionId side) {
    const FactionId attacking = battle.ready->attackers.front();
    return attacking == side ? battle.ready->defenders.front() : attacking;
}

void keepBetter(std::optional<Career>& best, const Career& career) {
    if (!best || career.victories > best->victories) best = career;
}

void honour(Career& career, Threads& threads) {
    if (career.victories++ == 0) career.first = career.latest;
    if (career.victories >= kHonoursForAName) keepBetter(threads.honoured, career);
}

} // namespace

std::pair<int, int> unitsOf(const BattleRecord& battle) {
    const BattleFought& fought = *battle.fought;
    if (battle.verdict == Verdict::DefenderWon)
        return {fought.defendingUnits, fought.attackingUnits};
    return {fought.attackingUnits, fought.defendingUnits};
}

int Threads::weight() const {
    return std::max(0, 5 - nth) + std::clamp(nthHere - 2, 0, 2) + (avenged ? 1 : 0)
           + (isUpset ? 2 : 0) + (run >= kNotableRun && run % 2 == 1 ? 1 : 0)
           + (brokenRun > 0 ? 2 : 0) + (mourned ? 1 : 0);
}

Threads Ledger::add(const BattleRecord& battle, bool lossesCount) {
    constexpr int kLongOdds = 145;
    m_battles.push_back(&battle);
    Threads threads{static_cast<int>(m_battles.size())};
    if (const auto place = battle.ready->place) {
        Ground& ground = m_grounds[*place];
        const BattleRecord* last = std::exchange(ground.latest, &battle);
        ++ground.battles;
        if (!last || last->turn != battle.turn) {
            threads.nthHere = ground.battles;
            if (last && battle.winner() && last->winner() == otherSide(battle, *battle.winner())
                && otherSide(*last, *last->winner()) == battle.winner())
                threads.avenged = last;
        }
    }
    const int odds = oddsAgainstTheWinner(battle);
    threads.isUpset = odds >= kLongOdds;
    if (threads.isUpset && (!m_upset || odds > oddsAgainstTheWinner(*m_upset))) m_upset = &battle;
    addRuns(battle, threads);
    addCareers(battle, lossesCount, threads);
    return threads;
}

void Ledger::addRuns(const BattleRecord& battle, Threads& threads) {
    const std::optional<FactionId> winner = battle.winner();
    for (const FactionId side : {battle.ready->attackers.front(), battle.ready->defenders.front()})
        if (side != winner) {
            const int ended = std::exchange(m_runs[side], {}).victories;
            if (winner && ended >= kNotableRun) threads.brokenRun = ended;
        }
    if (!winner) return;
    Run& run = m_runs[*winner];
    if (run.victories == 0) run.first = &battle;
    run.latest = &battle;
    threads.run = ++run.victories;
    if (run.victories > m_longest.victories) m_longest = run;
    if (battle.ready->attacker != winner && battle.ready->defender != winner)
        m_allied.insert(*winner);
}

void Ledger::addCareers(const BattleRecord& battle, bool lossesCount, Threads& threads) {
    const BattleFought& fought = *battle.fought;
    for (const bool attacked : {true, false}) {
        const bool won = battle.verdict == (attacked ? Verdict::AttackerWon : Verdict::DefenderWon);
        for (const std::string& id : attacked ? fought.attackers : fought.defenders) {
            Career& career = m_careers[id];
            career.id = id;
            career.faction = (attacked ? battle.ready->attackers : battle.ready->defenders).front();
            career.latest = &battle;
            ++career.battles;
            const bool wasLost = std::ranges::count(fought.lostIds, id) > 0;
            if (wasLost && lossesCount && career.victories >= 3)
                keepBetter(threads.mourned, career);
            if (won && !wasLost) honour(career, threads);
        }
    }
}

const Ledger::Ground* Ledger::hardestFought() const {
    const auto best = std::ranges::max_element(
        m_grounds, {}, [](const auto& ground) { return ground.second.battles; });
    return best == m_grounds.end() ? nullptr : &best->second;
}

const Career* Ledger::bestRegiment() const {
    const auto best = std::ranges::max_element(m_careers, {}, [](const auto& career) {
        return std::pair(career.second.victories, -career.second.battles);
    });
    return best == m_careers.end() ? nullptr : &best->second;
}

} // namespace albilande::story
