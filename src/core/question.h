#pragma once

#include "core/board.h"
#include "core/house_rule.h"
#include "core/terms.h"

namespace albilande {

/// The rulebook asks the first four, and a battle the rest.
enum class Topic : std::uint8_t {
    Roll,
    Pick,
    DicePick,
    ByHand,
    Muster,
    Card,
    Hire,
    Terrain,
    Weather,
    Result
};
constexpr auto namesOf(Topic) {
    return names("roll", "pick", "dice_pick", "by_hand", "muster", "card", "hire", "terrain",
                 "weather", "result");
}

struct Option {
    std::string id;
    /// Where to click for it, and the way there: a place, or where a plain choice of army stands.
    std::optional<Approach> approach{};
    std::optional<CardId> card{};
    std::optional<FactionId> side{};
    std::optional<ArmyId> army{};
    int weight = 1;        ///< its chance beside the others, when it is dealt
    bool declines = false; ///< turns down, draws

    // For a rulebook's options.
    std::string by{};    ///< the route that its line names
    std::string label{}; ///< never empty
    std::string detail{};
    std::string button{};
    std::optional<int> number{}; ///< if it is one of a range
};

/// What the rules need to know before they can go on: a roll, or else one of the options.
struct Question {
    Topic topic{};
    std::optional<FactionId> actor{};
    std::optional<Roll> roll{};
    std::vector<Option> options{};
    std::optional<int> battle{};  ///< that is on the table
    std::optional<ArmyId> army{}; ///< that rolls, picks, or is to move
    std::optional<TroopId> troop{};
    std::optional<CardId> card{};

    // For a rulebook's questions. Any of its words may be missing.
    std::string word{}; ///< its own name for the topic
    std::string title{};
    std::string button{};
    std::vector<std::string> notes{};
    int line = 0;

    std::string_view topicName() const { return word.empty() ? nameOf(topic) : word; }
    /// Chance answers it, rather than anybody's will.
    bool isChance() const {
        return roll || topic == Topic::DicePick || topic == Topic::Card || isDealing();
    }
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
    Grade grade = Grade::Clear;
    std::vector<std::string> lost{}; ///< the ids of units, if dice chose them
};

} // namespace albilande
