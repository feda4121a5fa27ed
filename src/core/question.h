#pragma once

#include "core/board.h"
#include "core/house_rule.h"
#include "core/roll.h"

#include <variant>

namespace albilande {

enum class Topic : std::uint8_t { Attack, Target, Join, Side, Vassal, Muster, Card, Hire, Result };
constexpr auto namesOf(Topic) {
    return names("attack", "target", "join", "side", "vassal", "muster", "card", "hire", "result");
}

struct Option {
    std::string id;
    std::optional<Approach> approach{};
    std::optional<CardId> card{};
    std::optional<FactionId> side{};
    bool declines = false; ///< stays at home, turns down, draws: never picked at random
};

/// What the rules need to know before they can go on: a roll, or else one of the options.
struct Question {
    Topic topic{};
    std::optional<FactionId> actor{};
    std::optional<Roll> roll{};
    std::vector<Option> options{};
    std::optional<int> battle{};
    std::optional<TroopId> troop{};
    std::optional<CardId> card{};

    /// Chance answers it, rather than anybody's will.
    bool isChance() const { return roll || topic == Topic::Card; }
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

struct DismissCompany {
    CardId card{};
};

/// An answer to the current question (the first two), or a command accepted beside it.
using Input = std::variant<Faces, Pick, RecordResult, RuleSetting, DismissCompany>;

} // namespace albilande
