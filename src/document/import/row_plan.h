#pragma once

#include "document/import/battle_finder.h"
#include "document/import/notes_merge.h"
#include "document/import/row_toll.h"

namespace albilande {

/// What importing one row would do.
struct RowPlan {
    enum class Effect : std::uint8_t { Record, Correct, Notes, Nothing, Skip, Problem };

    struct Choice {
        std::string answer;
        std::string label;
    };
    /// Something that the player can settle. Thousands of rows may share their choices.
    struct Doubt {
        std::string key;
        std::shared_ptr<const std::vector<Choice>> choices;
        std::string answer{}; ///< the one in force, if there is one
    };

    ResultRow row;
    std::string key{}; ///< what it says of the battle and its winner, and how often that was said
    Effect effect = Effect::Nothing;
    std::string message{};
    std::optional<Doubt> whichBattle{};
    std::optional<Doubt> whichWinner{};
    bool hasUnknownName = false;
    std::optional<int> battle{};
    std::optional<FactionId> winner{};
    RowToll toll{};
    /// The result in words, if the sheet and the record differ over it.
    std::string resultBefore{};
    std::string resultAfter{};
    std::vector<TextChange> changes{};

    void conclude(Effect outcome, std::string why) {
        effect = outcome;
        message = std::move(why);
    }
    /// A row that would record nothing cannot be wrong: it may be a game that is only planned.
    void fail(std::string why) {
        conclude(row.hasAnythingToRecord() ? Effect::Problem : Effect::Skip, std::move(why));
    }
};

constexpr auto namesOf(RowPlan::Effect) {
    return names("record", "correct", "notes", "nothing", "skip", "problem");
}

} // namespace albilande
