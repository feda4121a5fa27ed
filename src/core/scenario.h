#pragma once

#include "core/card.h"
#include "core/dice.h"
#include "core/geometry.h"
#include "core/house_rule.h"
#include "core/ids.h"
#include "core/troop.h"

#include <optional>
#include <string>
#include <utility>

namespace albilande {

enum class Rank : std::uint8_t { Main, Minor };
constexpr auto namesOf(Rank) {
    return names("main", "minor");
}

enum class Terrain : std::uint8_t { Open, Hilly, Mountains, Wooded, Marsh, Town, River, Desert };
constexpr auto namesOf(Terrain) {
    return names("open", "hilly", "mountains", "wooded", "marsh", "town", "river crossing",
                 "desert");
}

struct Faction {
    std::string id;
    std::string name;
    Rank rank = Rank::Minor;
    std::uint32_t colour = 0; ///< 0xRRGGBB
    Muster muster{};
    CompanyNames companyNames{};
};

struct Place {
    std::string id;
    std::string name;
    FactionId home{};
    Terrain terrain = Terrain::Open;
    std::optional<Point> at{}; ///< where its label goes
    Shape shape{};             ///< empty if the scenario gives no outline
};

using Link = std::pair<PlaceId, PlaceId>;

struct Calendar {
    int firstYear = 1;
    std::vector<std::string> turnNames{};
};

/// Everything that is settled before a campaign begins.
struct Scenario {
    std::string title;
    std::string description;
    std::string rules; ///< the rule family's name
    Calendar calendar;
    IdVector<FactionId, Faction> factions;
    IdVector<PlaceId, Place> places;
    std::vector<Link> links;
    std::vector<std::vector<PlaceId>> coasts;
    IdVector<TroopId, Troop> troops;
    IdVector<CardId, Card> cards;
    RuleValues houseRules;
    std::string source; ///< the JSON that it was read from, for a save to carry

    const Faction& operator[](FactionId id) const { return factions[id]; }
    const Place& operator[](PlaceId id) const { return places[id]; }
    const Troop& operator[](TroopId id) const { return troops[id]; }
    const Card& operator[](CardId id) const { return cards[id]; }

    template <Identifier Id>
    const auto& all() const {
        if constexpr (std::same_as<Id, FactionId>) return factions;
        if constexpr (std::same_as<Id, PlaceId>) return places;
        if constexpr (std::same_as<Id, TroopId>) return troops;
        if constexpr (std::same_as<Id, CardId>) return cards;
    }
};

} // namespace albilande
