#pragma once

#include "battle/battle.h"

#include <map>
#include <variant>

// The units of a muster are the same regiments in every battle: a faction's second unit of pikemen
// always has one id and one name.
namespace albilande {

/// Those that the player has given to units and commanders, by their ids.
using GivenNames = std::map<std::string, std::string>;

struct Regiment {
    std::variant<FactionId, CardId> owner; ///< whose muster it is of, or the card that brings it
    TroopId troop{};
    int nth = 0; ///< of its type, from 0
    friend bool operator==(const Regiment&, const Regiment&) = default;
};

/// Each number has a name of its own, which is the same in every battle.
std::string companyName(const Faction& faction, TroopKind kind, std::size_t serial);
Unit unitOf(const Scenario& scenario, const Regiment& regiment);
/// A contingent's nth unit (from 0) of a troop type.
Unit regimentOf(const Scenario& scenario, const Contingent& contingent, TroopId troop, int nth);
/// The first of the type that is neither at the battle already nor away from it.
Unit nextRegiment(const Scenario& scenario, const Battle& battle, const Contingent& contingent,
                  TroopId troop);
/// None unless a muster or a card can bring a unit of that id.
std::optional<Regiment> regimentWithId(const Scenario& scenario, std::string_view id);

/// Keeps out the regiments that are away, and brings in any that take their places.
void callTheRoll(const Scenario& scenario, Battle& battle);
/// The one that the player gave it, or else its own.
const std::string& nameOf(const Unit& unit, const GivenNames& names);
void applyNames(const GivenNames& names, Battle& battle);

} // namespace albilande
