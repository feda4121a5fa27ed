#include "text/story/threads.h"

namespace albilande::story {
namespace {

constexpr int kNotableRun = 4;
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

void serve(Career& career, const BattleRecord& battle, bool won) {
    career.latest = &battle;
    ++career.battles;
    if (won && career.victories++ == 0) career.first = &battle;
}

bool wonBy(const BattleRecord& battle, bool attacking) {
    return battle.verdict == (attacking ? Verdict::AttackerWon : Verdict::DefenderWon);
}

template <class Key, class Value>
Value valueOrBlank(const std::map<Key, Value>& all, Key key) {
    const auto found = all.find(key);
    return found == all.end() ? Value() : found->second;
}

} // namespace

std::pair<int, int> unitsOf(const BattleRecord& battle) {
    const BattleFought& fought = *battle.fought;
    if (battle.verdict == Verdict::DefenderWon)
        return {fought.defendingUnits, fought.attackingUnits};
    return {fought.attackingUnits, fought.defendingUnits};
}

bool tookPart(FactionId side, const BattleRecord& battle) {
    return battle.ready->attackers.front() == side || battle.ready->defenders.front() == side;
}

Party partyAt(const Scenario& scenario, const BattleRecord& battle, bool attacking) {
    const BattleReady& ready = *battle.ready;
    const FactionId leader = attacking ? ready.attacker : ready.defender;
    const auto army = std::ranges::find(ready.armies, leader,
                                        [&](ArmyId each) { return scenario[each].faction; });
    return {leader, army == ready.armies.end() ? std::nullopt : std::optional(*army)};
}

bool Threads::makesANotableRun() const {
    return run >= kNotableRun && (run - kNotableRun) % 3 == 0;
}

int Threads::weight() const {
    return std::max(0, 5 - nth) + std::clamp(nthHere - 2, 0, 2) + (avenged ? 1 : 0)
           + (isUpset ? 1 : 0) + (isGreatestUpset ? 1 : 0) + (makesANotableRun() ? 1 : 0)
           + (brokenRun > 0 ? 2 : 0) + (mourned ? 1 : 0);
}

Threads Ledger::add(const BattleRecord& battle, bool lossesCount) {
    constexpr int kLongOdds = 145;
    m_battles.push_back(&battle);
    Threads threads{static_cast<int>(m_battles.size())};
    const int odds = oddsAgainstTheWinner(battle);
    threads.isUpset = odds >= kLongOdds;
    threads.isGreatestUpset =
        threads.isUpset && (!m_upset || odds > oddsAgainstTheWinner(*m_upset));
    if (threads.isGreatestUpset) m_upset = &battle;
    if (battle.ready->place) addGround(battle, threads);
    addRuns(battle, threads);
    addCommands(battle, threads);
    addRegiments(battle, lossesCount, threads);
    return threads;
}

void Ledger::addGround(const BattleRecord& battle, Threads& threads) {
    Ground& ground = m_grounds[*battle.ready->place];
    const BattleRecord* last = std::exchange(ground.latest, &battle);
    ++ground.battles;
    ++ground.attacks[partyAt(m_scenario, battle, true)];
    ground.failures.erase(partyAt(m_scenario, battle, false));
    if (wonBy(battle, true))
        ground.failures.clear();
    else
        ++ground.failures[partyAt(m_scenario, battle, true)];
    if (last && last->turn == battle.turn) return;
    threads.nthHere = ground.battles;
    if (last && battle.winner() && last->winner() == otherSide(battle, *battle.winner())
        && otherSide(*last, *last->winner()) == battle.winner())
        threads.avenged = last;
}

void Ledger::addRuns(const BattleRecord& battle, Threads& threads) {
    const std::optional<FactionId> winner = battle.winner();
    for (const FactionId side :
         {battle.ready->attackers.front(), battle.ready->defenders.front()}) {
        int& defeats = m_defeatsRunning[side];
        defeats = winner && side != winner ? defeats + 1 : 0;
        if (side == winner) continue;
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

void Ledger::addCommands(const BattleRecord& battle, Threads& threads) {
    for (const bool attacking : {true, false}) {
        const Party party = partyAt(m_scenario, battle, attacking);
        const bool won = wonBy(battle, attacking);
        serve(m_factions[party.faction], battle, won);
        serve(m_commands[party], battle, won);
        if (battle.winner()) (won ? threads.victor : threads.vanquished) = m_commands[party];
    }
}

void Ledger::addRegiments(const BattleRecord& battle, bool lossesCount, Threads& threads) {
    const BattleFought& fought = *battle.fought;
    for (const bool attacked : {true, false})
        for (const std::string& id : attacked ? fought.attackers : fought.defenders) {
            Career& career = m_regiments[id];
            career.id = id;
            career.faction = (attacked ? battle.ready->attackers : battle.ready->defenders).front();
            const bool wasLost = std::ranges::count(fought.lostIds, id) > 0;
            const bool isHonoured = wonBy(battle, attacked) && !wasLost;
            serve(career, battle, isHonoured);
            if (wasLost && lossesCount && career.victories >= 3)
                keepBetter(threads.mourned, career);
            if (isHonoured && career.victories >= kHonoursForAName)
                keepBetter(threads.honoured, career);
        }
}

Ledger::Ground Ledger::groundAt(PlaceId place) const {
    return valueOrBlank(m_grounds, place);
}

int Ledger::defeatsRunning(FactionId side) const {
    return valueOrBlank(m_defeatsRunning, side);
}

Career Ledger::careerOf(FactionId faction) const {
    return valueOrBlank(m_factions, faction);
}

const Ledger::Ground* Ledger::hardestFought() const {
    const auto best = std::ranges::max_element(
        m_grounds, {}, [](const auto& ground) { return ground.second.battles; });
    return best == m_grounds.end() ? nullptr : &best->second;
}

const Career* Ledger::bestRegiment() const {
    const auto best = std::ranges::max_element(m_regiments, {}, [](const auto& career) {
        return std::pair(career.second.victories, -career.second.battles);
    });
    return best == m_regiments.end() ? nullptr : &best->second;
}

} // namespace albilande::story
