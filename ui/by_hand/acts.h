#pragma once

#include "ui/game.h"

// What the player does by hand, as the lines of `play` that do it.
namespace albilande {

bool isByHand(const Game& game);

Ruling moving(const Scenario& scenario, ArmyId army, std::optional<PlaceId> place);
Ruling giving(const Scenario& scenario, PlaceId place, std::optional<FactionId> holder);

/// An army, or else a faction with its muster.
struct Combatant {
    FactionId faction{};
    std::optional<ArmyId> army{};
    friend bool operator==(const Combatant&, const Combatant&) = default;
};

struct Meeting {
    Combatant attacker;
    Combatant defender;
    std::optional<PlaceId> place{};

    Ruling ruling(const Scenario& scenario) const;
};

/// The armies that are still in the war, and then the factions.
std::vector<Combatant> partiesIn(const Game& game);
/// Hostile armies on one place that have not fought there this turn. The last to come attacks.
std::optional<Meeting> armiesThatMeet(const Game& game);
/// A guess at the battle that the player wants, at a place or anywhere. None with only one side.
std::optional<Meeting> likelyMeeting(const Game& game, std::optional<PlaceId> place);

/// As one undo, for a form. Throws Error if one is refused.
void playByHand(Game& game, const std::vector<Ruling>& acts);

} // namespace albilande
