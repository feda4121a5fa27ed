#pragma once

#include "core/agreement.h"
#include "core/card.h"
#include "core/controller.h"
#include "core/dice.h"
#include "core/geometry.h"
#include "core/house_rule.h"
#include "core/ids.h"
#include "core/landscape.h"
#include "core/limits.h"
#include "core/mission.h"
#include "core/own_words.h"
#include "core/troop.h"

#include <memory>
#include <optional>
#include <string>
#include <utility>

namespace albilande {

namespace rulebook {
struct Rulebook;
} // namespace rulebook
struct Flag;

/// What a thing begins with, by the rulebook's names, each spelt as `umpire set` takes it.
using StartingValues = std::map<std::string, std::string>;

struct Faction {
    std::string id;
    std::string name;
    bool isMain = false;      ///< otherwise it begins neutral
    std::uint32_t colour = 0; ///< 0xRRGGBB
    Muster muster{};
    CompanyNames companyNames{};
    std::vector<std::string> commanderNames{}; ///< of its armies in order, and then of its musters
    PlayStyle style = PlayStyle::Random;
    std::vector<std::string> players{};
    StartingValues has{};
    Manner manner{};
    std::vector<std::string> otherNames{}; ///< for the story, as in mid-sentence
    std::shared_ptr<const Flag> flag{};    ///< with none, it bears its initial on its colour
    std::optional<Folk> folk{};
};

struct Place {
    std::string id;
    std::string name;
    std::optional<FactionId> home{}; ///< which holds it at first
    Terrain terrain = Terrain::Open;
    std::optional<Point> at{}; ///< where its label goes
    Shape shape{};             ///< empty if the scenario gives no outline
    StartingValues has{};
};

/// An army that lasts from battle to battle, as it begins.
struct MapArmy {
    std::string id;
    std::string name;
    FactionId faction{};
    std::optional<PlaceId> place{};
    std::vector<UnitCount> units{}; ///< in the order in which they are numbered
    StartingValues has{};
};

enum class MapForm : std::uint8_t { Regions, Roads, None };
constexpr auto namesOf(MapForm) {
    return names("regions", "roads", "none");
}

/// What is drawn behind the map.
struct Backdrop {
    struct Caption {
        std::string text;
        Point at;
    };

    std::string picture{}; ///< the player's own map, among the scenario's pictures
    Point low{};           ///< its top left corner
    Point high{};
    bool playOnPicture = false;
    bool pictureHasNames = false; ///< so none are written over it
    Shape lands{};                ///< beyond the frontiers of a map of regions

    // For a map of roads.
    Shape seas{};
    std::vector<Line> rivers{};
    std::vector<Line> hills{}; ///< the line of each range
    std::vector<Caption> captions{};
};

using Link = std::pair<PlaceId, PlaceId>;

struct Calendar {
    std::optional<int> firstYear{}; ///< below 0 for BC
    std::vector<std::string> turnNames{};
    std::vector<Season> seasons{}; ///< over the year, at even intervals

    /// The calendar's number for a year of the war, from 1. There is no year 0.
    int yearOf(int year) const {
        const int first = firstYear.value_or(1);
        const int plain = limits::bounded(std::int64_t{first} + year - 1);
        return first <= 0 && plain >= 0 ? plain + 1 : plain;
    }

    /// `turn` of `turns` in the year, from 1.
    Season seasonOf(int turn, int turns) const {
        const auto index = [&](int count) {
            return std::clamp((turn - 1) * count / std::max(1, turns), 0, count - 1);
        };
        if (seasons.empty()) return turns == 1 ? Season::Summer : static_cast<Season>(index(4));
        return seasons[static_cast<std::size_t>(index(static_cast<int>(seasons.size())))];
    }
};

/// Everything that is settled before a campaign begins.
struct Scenario {
    std::string title;
    std::string description;
    std::string rules; ///< the name of a shipped rulebook, or empty if it has its own
    std::shared_ptr<const rulebook::Rulebook> rulebook;
    std::string period; ///< where its stock came from, or empty
    std::string look;   ///< of its map, tables and markers, or empty for the usual one
    OwnWords words;
    MapForm form = MapForm::Regions;
    Calendar calendar;
    IdVector<FactionId, Faction> factions;
    IdVector<PlaceId, Place> places;
    std::vector<Link> links;
    std::vector<std::vector<PlaceId>> coasts;
    std::map<std::string, std::vector<Link>> routes; ///< beside land and fleet
    Backdrop backdrop;
    IdVector<ArmyId, MapArmy> armies;
    std::optional<int> battleTurns; ///< how long a battle lasts on the table
    std::string victory;            ///< how it is won
    std::vector<Mission> missions;
    std::vector<CommandersTrait> traits;
    IdVector<TroopId, Troop> troops;
    IdVector<CardId, Card> cards;
    std::string deck; ///< what its cards are headed
    IdVector<TerrainCardId, TerrainCard> terrainCards;
    IdVector<WeatherId, Weather> weathers;
    std::map<std::string, std::string> pictures; ///< JPEG or PNG, in base 64
    RuleValues houseRules;
    std::string source; ///< the JSON that it was read from, for a save to carry

    const Faction& operator[](FactionId id) const { return factions[id]; }
    const Place& operator[](PlaceId id) const { return places[id]; }
    const MapArmy& operator[](ArmyId id) const { return armies[id]; }
    const Troop& operator[](TroopId id) const { return troops[id]; }
    const Card& operator[](CardId id) const { return cards[id]; }
    const TerrainCard& operator[](TerrainCardId id) const { return terrainCards[id]; }
    const Weather& operator[](WeatherId id) const { return weathers[id]; }

    template <Identifier Id>
    const auto& all() const {
        if constexpr (std::same_as<Id, FactionId>) return factions;
        if constexpr (std::same_as<Id, PlaceId>) return places;
        if constexpr (std::same_as<Id, ArmyId>) return armies;
        if constexpr (std::same_as<Id, TroopId>) return troops;
        if constexpr (std::same_as<Id, CardId>) return cards;
        if constexpr (std::same_as<Id, TerrainCardId>) return terrainCards;
        if constexpr (std::same_as<Id, WeatherId>) return weathers;
    }
};

/// Of the faction, army or hired company of that name, with or without "the", or of a pronoun.
Manner mannerOf(const Scenario& scenario, std::string_view name);
/// Its place among its side's armies, from 0.
std::size_t ordinalOf(const Scenario& scenario, ArmyId army);

/// With each type once, in the order given. Throws Error if it is empty or past the limit.
std::vector<UnitCount> checkedList(const Scenario& scenario, ArmyId army,
                                   const std::vector<UnitCount>& units);

/// Throws Error unless a history of the first scenario means the same under the second.
void checkRevision(const Scenario& before, const Scenario& after);

} // namespace albilande
