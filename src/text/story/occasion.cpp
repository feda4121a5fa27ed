#include "text/story/occasion.h"

namespace albilande::story {
namespace {

using Why = Occasion::Kind;

bool isAmong(const std::vector<FactionId>& factions, std::optional<FactionId> faction) {
    return faction && std::ranges::count(factions, *faction) > 0;
}

bool isRecent(const Date& then, const BattleRecord& battle) {
    // The umpire may have put the calendar back.
    return battle.date.turn == then.turn || battle.date.turn == then.turn + 1;
}

/// Plain, unless the place was not there to be taken from the enemy.
Why byTheHolder(const Scene& scene, const Land::Tenure& tenure) {
    const BattleReady& ready = *scene.battle->ready;
    const bool isAsDeclared = scene.isAsDeclared();
    if (!tenure.holder || isAmong(isAsDeclared ? ready.defenders : ready.attackers, tenure.holder))
        return Why::Plain;
    return isAmong(isAsDeclared ? ready.attackers : ready.defenders, tenure.holder) ? Why::Relief
                                                                                    : Why::Clash;
}

/// What the field was to the two sides.
Why byTheField(const Scenario& scenario, const BattleRecord& battle, const Occasion& occasion,
               const Land& land, const Ledger& ledger) {
    constexpr int kTurnsToForget = 6;
    const BattleReady& ready = *battle.ready;
    const Land::Tenure& tenure = occasion.tenure;
    if (occasion.failures > 0) return Why::Again;
    if (!tenure.holder) return Why::Plain;
    const std::optional<FactionId> home = scenario[*ready.place].home;
    if (const BattleRecord* last = ledger.groundAt(*ready.place).latest;
        !last || battle.turn - last->turn > kTurnsToForget) {
        if (land.lastPlaceOf(*tenure.holder)) return Why::LastPlace;
        if (tenure.isCapital && tenure.holder == home) return Why::Capital;
    }
    if (tenure.changes == 0) return Why::Plain;
    if (tenure.before == ready.attacker && isRecent(tenure.since, battle)) return Why::Riposte;
    return home == ready.attacker && tenure.before == home ? Why::Reclaim : Why::Plain;
}

/// How the attacker had been faring.
Why byThePast(const Scene& scene, const Land& land, const Ledger& ledger) {
    const BattleRecord& battle = *scene.battle;
    const BattleReady& ready = *battle.ready;
    const FactionId side = ready.attackers.front();
    const FactionId foe = ready.defenders.front();
    const Career own = ledger.careerOf(ready.attacker);
    if (!own.latest && ready.attacker != side) return Why::Newcomer;
    if (const int places = land.placesOfSide(side);
        places > 0 && 4 * places <= land.placesOfSide(foe))
        return Why::AtBay;
    if (own.latest && own.latest->verdict == Verdict::AttackerWon
        && own.latest->ready->attacker == ready.attacker && isRecent(own.latest->date, battle)
        && scene.declared && scene.declared->attack.approach.route.size() > 1
        && own.latest->ready->place == scene.declared->attack.approach.origin())
        return Why::Onward;
    if (ledger.defeatsRunning(side) >= 3) return Why::Undaunted;
    const BattleRecord& last = *ledger.battles().back();
    const bool wasAttacked =
        last.ready->attackers.front() == foe && last.ready->defenders.front() == side;
    return wasAttacked && isRecent(last.date, battle) && last.ready->place != ready.place
               ? Why::Counter
               : Why::Plain;
}

} // namespace

int Occasion::weight() const {
    if (isGrave()) return 4;
    if (kind == Kind::Again) return failures > 1 ? 1 : 0;
    return kind == Kind::Riposte || kind == Kind::Reclaim || kind == Kind::Newcomer ? 1 : 0;
}

bool Event::winsAHome(const Scenario& scenario) const {
    return scene.battle && capture() && occasion.tenure.owner
           && occasion.tenure.owner == scenario[*scene.field()].home;
}

bool Event::winsAChiefTown(const Scenario& scenario) const {
    const auto isATown = [this](const Place& place) {
        return place.terrain == Terrain::Town && place.home == occasion.tenure.owner;
    };
    return winsAHome(scenario) && occasion.tenure.changes == 0
           && scenario[*occasion.tenure.owner].isMain && isATown(scenario[*scene.field()])
           && std::ranges::count_if(scenario.places, isATown) == 1;
}

Occasion occasionOf(const Scenario& scenario, const Scene& scene, const Land& land,
                    const Ledger& ledger) {
    const BattleReady& ready = *scene.battle->ready;
    Occasion occasion;
    if (ready.place) {
        occasion.tenure = land[*ready.place];
        const Party attacker = partyAt(scenario, *scene.battle, true);
        Ledger::Ground ground = ledger.groundAt(*ready.place);
        occasion.attempt += ground.attacks[attacker];
        occasion.failures = ground.failures[attacker];
    }
    if (ready.raid) return occasion;
    occasion.kind = byTheHolder(scene, occasion.tenure);
    if (occasion.kind == Why::Plain && ready.place && scene.isAsDeclared())
        occasion.kind = byTheField(scenario, *scene.battle, occasion, land, ledger);
    if (ledger.battles().empty())
        occasion.kind = std::min(occasion.kind, Why::Opening);
    else if (occasion.kind == Why::Plain && scene.isAsDeclared())
        occasion.kind = byThePast(scene, land, ledger);
    return occasion;
}

} // namespace albilande::story
