#include "campaign/service_records.h"

#include "battle/commanders.h"

namespace albilande {
namespace {

std::string commanderAt(const Scenario& scenario, const BattleReady& battle, bool attacked) {
    const FactionId leader = attacked ? battle.attacker : battle.defender;
    const auto army = std::ranges::find(battle.armies, leader,
                                        [&](ArmyId each) { return scenario[each].faction; });
    return commanderOf(scenario, {}, leader,
                       army == battle.armies.end() ? std::nullopt : std::optional(*army))
        .id;
}

} // namespace

bool Tour::won() const {
    return battle->verdict == (attacked ? Verdict::AttackerWon : Verdict::DefenderWon);
}

ServiceRecords serviceRecordsOf(const Scenario& scenario, const Annals& annals,
                                std::size_t moment) {
    ServiceRecords records;
    for (const BattleRecord& battle : annals.battles) {
        const BattleFought* fought = battle.fought;
        if (!fought || fought->calledOff || fought->raid || battle.foughtAt > moment) continue;
        for (const bool attacked : {true, false}) {
            records[commanderAt(scenario, *battle.ready, attacked)].push_back({&battle, attacked});
            for (const std::string& unit : attacked ? fought->attackers : fought->defenders)
                records[unit].push_back(
                    {&battle, attacked, std::ranges::count(fought->lostIds, unit) > 0});
        }
    }
    return records;
}

} // namespace albilande
