#include "campaign/statistics.h"

namespace albilande {

namespace {

void countFactions(Statistics& statistics, const BattleRecord& battle) {
    for (const bool attacked : {true, false}) {
        FactionRecord& record =
            statistics.factions[attacked ? battle.ready->attacker : battle.ready->defender];
        Tally& inBattles = attacked ? record.attacking : record.defending;
        (battle.ready->raid ? record.raids : inBattles).count(*battle.verdict, attacked);
        record.battles.push_back(battle.number());
    }
}

void countCasualties(Statistics& statistics, const BattleRecord& battle) {
    for (const bool attacked : {true, false}) {
        Casualties& toll = statistics.casualties[sideIn(battle, attacked)];
        const int lost = unitsLostIn(battle, attacked);
        toll.fielded += unitsIn(battle, attacked);
        toll.lost += lost;
        toll.inflicted += unitsLostIn(battle, !attacked);
        // The umpire may have put the calendar back since.
        toll.lostByTurn[std::min(battle.turn, statistics.turns())] += lost;
        toll.battles.push_back(battle.number());
    }
}

struct Taking {
    std::optional<FactionId> from;
    std::optional<FactionId> to;
    friend bool operator==(const Taking&, const Taking&) = default;
};

/// A place that a correction hands back was never taken.
IdVector<PlaceId, std::vector<Taking>> takingsIn(const Campaign& campaign) {
    const Scenario& scenario = campaign.scenario();
    IdVector<PlaceId, std::vector<Taking>> takings(scenario.places.size());
    std::size_t correctedAt = 0;
    for (const Entry& entry : campaign.annals().entries) {
        if (std::holds_alternative<ResultCorrected>(*entry.fact)) correctedAt = entry.moment;
        const auto* taken = std::get_if<PlacesTaken>(entry.fact);
        if (!taken || entry.struck) continue;
        for (const PlaceId place : taken->places) {
            std::vector<Taking>& here = takings[place];
            const auto holder = here.empty() ? scenario[place].home : here.back().to;
            const Taking taking{taken->from ? taken->from : holder, taken->to};
            if (entry.moment == correctedAt && !here.empty()
                && here.back() == Taking{taking.to, taking.from})
                here.pop_back();
            else if (taking.from != taking.to)
                here.push_back(taking);
        }
    }
    return takings;
}

void countPlaces(Statistics& statistics) {
    IdVector<PlaceId, PlaceRecord> places(statistics.scenario().places.size());
    for (const BattleRecord* battle : statistics.battles) {
        if (!battle->ready->place) continue;
        PlaceRecord& record = places[*battle->ready->place];
        record.battles.push_back(battle->number());
        record.unitsLost += static_cast<int>(battle->fought->lostIds.size());
        if (const auto winner = battle->winner()) ++record.wins[*winner];
    }
    const auto takings = takingsIn(statistics.campaign);
    for (const PlaceId place : places.ids()) {
        for (const auto& [from, to] : takings[place]) {
            if (from) ++statistics.factions[*from].placesLost;
            if (to) ++statistics.factions[*to].placesTaken;
        }
        places[place].place = place;
        places[place].timesTaken = static_cast<int>(takings[place].size());
        if (!places[place].battles.empty()) statistics.places.push_back(std::move(places[place]));
    }
    std::ranges::stable_sort(statistics.places, std::greater(), [](const PlaceRecord& record) {
        return std::tuple(record.battles.size(), record.timesTaken, record.unitsLost);
    });
}

void countArmiesLost(Statistics& statistics) {
    std::map<FactionId, FactionId> sides;
    const auto sideOf = [&](FactionId faction) {
        return sides.contains(faction) ? sides[faction] : faction;
    };
    for (const Entry& entry : statistics.campaign.annals().entries) {
        if (entry.struck) continue;
        if (const auto* changed = std::get_if<StandingChanged>(entry.fact);
            changed && changed->standing != Standing::Out)
            sides[changed->faction] = changed->side.value_or(changed->faction);
        if (const auto* removed = std::get_if<ArmyRemoved>(entry.fact))
            ++statistics.casualties[sideOf(statistics.scenario()[removed->army].faction)]
                  .armiesLost;
    }
}

std::vector<Fortune> fortunesOf(const Campaign& campaign) {
    const std::vector<TurnRecord>& turns = campaign.annals().turns;
    const std::size_t eve = campaign.endOfTurn(0);
    std::vector<Fortune> fortunes{{turns.front().date, eve, campaign.at(eve)->scores()}};
    fortunes.reserve(turns.size() + 1);
    for (const TurnRecord& turn : turns)
        fortunes.push_back(
            turn.ended ? Fortune{turn.date, *turn.ended, turn.scores}
                       : Fortune{turn.date, fortunes.back().moment, fortunes.back().scores});
    fortunes.back() = {turns.back().date, campaign.present(), campaign.now().scores()};
    return fortunes;
}

WinningRun longestRunIn(const std::vector<const BattleRecord*>& battles) {
    WinningRun longest;
    std::map<FactionId, std::vector<int>> runs;
    for (const BattleRecord* battle : battles)
        for (const FactionId side : {sideIn(*battle, true), sideIn(*battle, false)}) {
            std::vector<int>& run = runs[side];
            if (battle->winner() == side)
                run.push_back(battle->number());
            else
                run.clear();
            if (run.size() > longest.battles.size()) longest = {side, run};
        }
    return longest;
}

} // namespace

void Tally::count(Verdict verdict, bool attacked) {
    if (verdict == Verdict::Drawn)
        ++drawn;
    else if ((verdict == Verdict::AttackerWon) == attacked)
        ++won;
    else
        ++lost;
}

Statistics::Statistics(Campaign counted, const std::string& name)
    : campaign(std::move(counted)),
      title(name.empty() ? scenario().title : name),
      factions(scenario().factions.size()),
      fortunes(fortunesOf(campaign)) {
    for (const BattleRecord& battle : campaign.annals().battles) {
        if (!battle.verdict || battle.fought->calledOff) continue;
        (battle.ready->raid ? raids : battles).push_back(&battle);
        countFactions(*this, battle);
        if (!battle.ready->raid) countCasualties(*this, battle);
    }
    countPlaces(*this);
    countArmiesLost(*this);
    longestRun = longestRunIn(battles);
}

FactionId sideIn(const BattleRecord& battle, bool attacked) {
    return (attacked ? battle.ready->attackers : battle.ready->defenders).front();
}

int unitsIn(const BattleRecord& battle, bool attacked) {
    return attacked ? battle.fought->attackingUnits : battle.fought->defendingUnits;
}

int unitsLostIn(const BattleRecord& battle, bool attacked) {
    const BattleFought& fought = *battle.fought;
    const std::vector<std::string>& own = attacked ? fought.attackers : fought.defenders;
    return static_cast<int>(std::ranges::count_if(fought.lostIds, [&](const std::string& id) {
        return std::ranges::find(own, id) != own.end();
    }));
}

} // namespace albilande
