#pragma once

#include "core/board.h"
#include "core/house_rule.h"
#include "core/roll.h"

namespace albilande {

enum class Topic : std::uint8_t {
    Attack,
    Target,
    Join,
    Side,
    Vassal,
    Army,
    Move,
    Destination,
    Scouting,
    Role,
    Retreat,
    Refuge,
    Muster,
    Card,
    Hire,
    Terrain,
    Weather,
    Result
};
constexpr auto namesOf(Topic) {
    return names("attack", "target", "join", "side", "vassal", "army", "move", "destination",
                 "scouting", "role", "retreat", "refuge", "muster", "card", "hire", "terrain",
                 "weather", "result");
}

struct Option {
    std::string id;
    std::optional<Approach> approach{};
    std::optional<CardId> card{};
    std::optional<FactionId> side{};
    std::optional<ArmyId> army{};
    int weight = 1;        ///< its chance beside the others, when it is dealt
    bool declines = false; ///< stays at home, turns down, draws
};

/// What the rules need to know before they can go on: a roll, or else one of the options.
struct Question {
    Topic topic{};
    std::optional<FactionId> actor{};
    std::optional<Roll> roll{};
    std::vector<Option> options{};
    std::optional<int> battle{};
    std::optional<ArmyId> army{};
    std::optional<TroopId> troop{};
    std::optional<CardId> card{};

    /// Chance answers it, rather than anybody's will.
    bool isChance() const { return roll || topic == Topic::Card || isDealing(); }
    bool isDealing() const { return topic == Topic::Terrain || topic == Topic::Weather; }
    /// Whether this goes on with the same muster or deal as the question before, in the same step.
    bool continues(const Question& before) const {
        return battle == before.battle
               && ((topic == Topic::Muster && before.topic == Topic::Muster)
                   || (isDealing() && before.isDealing()));
    }
};

/// An option's id.
struct Pick {
    std::string id;
};

struct RecordResult {
    int battle = 0;
    std::optional<FactionId> winner{}; ///< a side; none for a draw
    std::optional<Rolled> dice{};      ///< the roll, if it was settled rather than played
};

} // namespace albilande
