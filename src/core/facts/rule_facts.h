#pragma once

#include "core/terms.h"
#include "core/thing.h"
#include "core/told.h"

// What comes of a rulebook's steps. A roll or a pick is a fact by itself only if nothing that is
// told follows straight from it.
namespace albilande {

struct Said {
    static constexpr std::string_view kKind = "said";
    std::optional<FactionId> faction{}; ///< the first that it names, or whose army it does
    Told told{};

    static void fields(auto& self, auto&& field) {
        field("faction", self.faction);
        Told::fields(self.told, field);
    }
};

struct DiceRolled {
    static constexpr std::string_view kKind = "rolled";
    std::string topic{};
    std::optional<FactionId> faction{};
    std::optional<ArmyId> army{};
    Told told{}; ///< with the roll

    static void fields(auto& self, auto&& field) {
        field("topic", self.topic);
        field("faction", self.faction);
        field("army", self.army);
        Told::fields(self.told, field);
    }
};

struct Picked {
    static constexpr std::string_view kKind = "picked";
    std::string topic{};
    std::optional<FactionId> faction{}; ///< none for the dice
    std::optional<ArmyId> army{};
    std::string choice{}; ///< as it was shown; empty while it is secret
    bool ofArmy = false;  ///< it only says which army is to act
    Told told{};

    static void fields(auto& self, auto&& field) {
        field("topic", self.topic);
        field("faction", self.faction);
        field("army", self.army);
        field("choice", self.choice);
        field("of_army", self.ofArmy);
        Told::fields(self.told, field);
    }
};

struct AttackDeclared {
    static constexpr std::string_view kKind = "attack_declared";
    Attack attack{}; ///< its route is empty if the battle has no field
    FactionId defender{};
    std::optional<ArmyId> army{};
    std::optional<ArmyId> enemy{};
    Told told{};

    static void fields(auto& self, auto&& field) {
        field("attack", self.attack);
        field("defender", self.defender);
        field("army", self.army);
        field("enemy", self.enemy);
        Told::fields(self.told, field);
    }
};

/// A march that ends in an attack on the place is told by the attack instead.
struct ArmyMoved {
    static constexpr std::string_view kKind = "army_moved";
    ArmyId army{};
    std::optional<PlaceId> from{};
    std::optional<PlaceId> place{};
    std::vector<PlaceId> via{};
    bool fallsBack = false; ///< from a battle that it did not win
    Told told{};

    static void fields(auto& self, auto&& field) {
        field("army", self.army);
        field("from", self.from);
        field("place", self.place);
        field("via", self.via);
        field("falls_back", self.fallsBack);
        Told::fields(self.told, field);
    }
};

struct ArmyRemoved {
    static constexpr std::string_view kKind = "army_removed";
    ArmyId army{};
    std::optional<PlaceId> place{};
    Told told{};

    static void fields(auto& self, auto&& field) {
        field("army", self.army);
        field("place", self.place);
        Told::fields(self.told, field);
    }
};

enum class UnitChange : std::uint8_t { Recruited, Transferred, Removed };
constexpr auto namesOf(UnitChange) {
    return names("recruited", "transferred", "removed");
}

struct UnitsChanged {
    static constexpr std::string_view kKind = "units_changed";
    ArmyId army{}; ///< that gains them, or that had the first of those removed
    UnitChange change{};
    std::vector<std::string> units{}; ///< their names
    Told told{};

    static void fields(auto& self, auto&& field) {
        field("army", self.army);
        field("change", self.change);
        field("units", self.units);
        Told::fields(self.told, field);
    }
};

struct PlacesTaken {
    static constexpr std::string_view kKind = "places_taken";
    std::vector<PlaceId> places{};
    std::optional<FactionId> from{}; ///< if one faction held them all
    std::optional<FactionId> to{};
    Told told{};

    static void fields(auto& self, auto&& field) {
        field("places", self.places);
        field("from", self.from);
        field("to", self.to);
        Told::fields(self.told, field);
    }
};

struct StandingChanged {
    static constexpr std::string_view kKind = "standing_changed";
    FactionId faction{};
    Standing standing{};
    std::optional<FactionId> side{};
    Told told{};

    static void fields(auto& self, auto&& field) {
        field("faction", self.faction);
        field("standing", self.standing);
        field("side", self.side);
        Told::fields(self.told, field);
    }
};

/// Of a counter, a mark or a link that is shown to the player. Its headline is always given.
struct AttributeChanged {
    static constexpr std::string_view kKind = "attribute_changed";
    std::string name{};
    std::optional<FactionId> faction{}; ///< whom it concerns
    Told told{};

    static void fields(auto& self, auto&& field) {
        field("name", self.name);
        field("faction", self.faction);
        Told::fields(self.told, field);
    }
};

struct DateMoved {
    static constexpr std::string_view kKind = "date_moved";
    Date date{};
    Told told{};

    static void fields(auto& self, auto&& field) {
        field("date", self.date);
        Told::fields(self.told, field);
    }
};

} // namespace albilande
