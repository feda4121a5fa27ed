#include "campaign/statistics.h"

namespace albilande {

namespace {

void countVerdict(Tally& tally, Verdict verdict, bool attacked) {
    if (verdict == Verdict::Drawn)
        ++tally.drawn;
    else if ((verdict == Verdict::AttackerWon) == attacked)
        ++tally.won;
    else
        ++tally.lost;
}

using Companies = std::map<std::tuple<FactionId, TroopId, std::string>, ServiceRecord>;

void countService(Companies& companies, const Army& army, const BattleRecord& record,
                  bool attacked) {
    for (const Contingent& contingent : army.contingents)
        for (const Unit& unit : contingent.units) {
            if (!unit.present()) continue;
            ServiceRecord& company =
                companies
                    .try_emplace({contingent.faction, unit.troop, unit.name},
                                 ServiceRecord{unit.name, unit.troop, contingent.faction})
                    .first->second;
            countVerdict(company.tally, *record.verdict, attacked);
            company.battles.push_back(record.number());
        }
}

} // namespace

IdVector<FactionId, FactionRecord> factionRecords(const Campaign& campaign) {
    IdVector<FactionId, FactionRecord> records(campaign.scenario().factions.size());
    for (const BattleRecord& battle : campaign.annals().battles) {
        if (!battle.verdict || battle.fought->calledOff) continue;
        countVerdict(records[battle.ready->attacker].attacking, *battle.verdict, true);
        countVerdict(records[battle.ready->defender].defending, *battle.verdict, false);
    }
    for (const Entry& entry : campaign.annals().entries)
        if (const auto* taken = std::get_if<PlacesTaken>(entry.fact); taken && !entry.struck) {
            const auto count = static_cast<int>(taken->places.size());
            if (taken->to) records[*taken->to].regionsTaken += count;
            if (taken->from) records[*taken->from].regionsLost += count;
        }
    return records;
}

std::vector<ServiceRecord> serviceRecords(const Campaign& campaign) {
    Companies companies;
    for (const BattleRecord& record : campaign.annals().battles) {
        if (!record.verdict || record.fought->calledOff) continue;
        const auto then = campaign.atBattle(record.number());
        const Battle& battle = *then->book().find(record.number());
        countService(companies, battle.attacker, record, true);
        countService(companies, battle.defender, record, false);
    }
    std::vector<ServiceRecord> records;
    for (auto& [key, company] : companies) records.push_back(std::move(company));
    std::ranges::stable_sort(records, std::greater(),
                             [](const ServiceRecord& each) { return each.tally.battles(); });
    return records;
}

} // namespace albilande
