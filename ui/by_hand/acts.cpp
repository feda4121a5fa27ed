#include "ui/by_hand/acts.h"

#include <algorithm>

namespace albilande {

namespace {

bool areHostile(const Game& game, const Combatant& one, const Combatant& other) {
    const auto& now = game.campaign().now().machine().now;
    return now.partyOf(thingOf(one.faction)) != now.partyOf(thingOf(other.faction));
}

std::optional<PlaceId> placeOfParty(const Game& game, const Combatant& party) {
    return party.army ? game.board().markers[*party.army].place : std::nullopt;
}

/// Those that have marched this turn come first, the latest foremost.
std::vector<Combatant> byLatestMarch(const Game& game) {
    std::vector<Combatant> parties = partiesIn(game);
    for (const ArmyMoved* move : game.campaign().annals().turns.back().moves)
        std::ranges::stable_partition(
            parties, [&](const Combatant& each) { return each.army == move->army; });
    return parties;
}

bool wasFoughtOverThisTurn(const Game& game, PlaceId place) {
    return std::ranges::any_of(game.campaign().annals().battles, [&](const BattleRecord& battle) {
        return battle.turn == game.campaign().now().turn() && battle.ready->place == place;
    });
}

} // namespace

bool isByHand(const Game& game) {
    return game.question() && game.question()->topic == Topic::ByHand;
}

Ruling moving(const Scenario& scenario, ArmyId army, std::optional<PlaceId> place) {
    return {"place", {scenario[army].id, place ? scenario[*place].id : "none"}};
}

Ruling giving(const Scenario& scenario, PlaceId place, std::optional<FactionId> holder) {
    return {"holder", {scenario[place].id, holder ? scenario[*holder].id : "none"}};
}

Ruling Meeting::ruling(const Scenario& scenario) const {
    const auto typed = [&](const Combatant& party) {
        return party.army ? "army:" + scenario[*party.army].id
                          : "faction:" + scenario[party.faction].id;
    };
    return {"battle", {typed(attacker), typed(defender), place ? scenario[*place].id : "none"}};
}

std::vector<Combatant> partiesIn(const Game& game) {
    std::vector<Combatant> parties;
    for (const ArmyId army : game.board().markers.ids())
        if (const ArmyMarker& marker = game.board().markers[army]; !marker.removed)
            parties.push_back({marker.faction, army});
    for (const FactionId faction : game.scenario().factions.ids()) parties.push_back({faction});
    return parties;
}

std::optional<Meeting> armiesThatMeet(const Game& game) {
    const std::vector<Combatant> parties = byLatestMarch(game);
    for (const Combatant& attacker : parties) {
        const std::optional<PlaceId> place = placeOfParty(game, attacker);
        if (!place || wasFoughtOverThisTurn(game, *place)) continue;
        for (const Combatant& defender : parties)
            if (placeOfParty(game, defender) == place && areHostile(game, attacker, defender))
                return Meeting{attacker, defender, place};
    }
    return std::nullopt;
}

std::optional<Meeting> likelyMeeting(const Game& game, std::optional<PlaceId> place) {
    if (const auto met = armiesThatMeet(game); met && (!place || met->place == place)) return met;
    const std::vector<Combatant> parties = byLatestMarch(game);
    const auto isHolder = [&](const Combatant& party) {
        return place && game.board().holdings[*place].holder == party.faction;
    };
    const auto isThere = [&](const Combatant& party) {
        return place && placeOfParty(game, party) == place;
    };
    std::optional<Meeting> best;
    int most = -1;
    for (const Combatant& attacker : parties)
        for (const Combatant& defender : parties) {
            const bool holds = isHolder(defender) && (isThere(defender) || !defender.army);
            const int fit =
                (holds ? 4 : 0) + (isThere(defender) ? 2 : 0) + (isThere(attacker) ? 1 : 0);
            if (fit <= most || !areHostile(game, attacker, defender)) continue;
            most = fit;
            best = Meeting{attacker, defender, place};
        }
    return best;
}

void playByHand(Game& game, const std::vector<Ruling>& acts) {
    game.document().act([&](Recorder& recorder) {
        for (const Ruling& act : acts) recorder.play(act);
    });
}

} // namespace albilande
