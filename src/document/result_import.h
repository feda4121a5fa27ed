#pragma once

#include "document/document.h"
#include "storage/result_file.h"

namespace albilande {

/// What the player has said of rows, by their keys: a battle's code, or one of the words below.
using ImportAnswers = std::map<std::string, std::string>;
inline constexpr auto kSkipRow = "skip";
inline constexpr auto kKeepResult = "keep";
inline constexpr auto kCorrectResult = "correct";

/// What importing one row would do.
struct RowPlan {
    enum class Effect : std::uint8_t { Record, Correct, Notes, Nothing, Skip, Problem };

    struct Choice {
        std::string answer;
        std::string label;
    };
    /// Something that the player can settle.
    struct Doubt {
        std::string key;
        std::vector<Choice> choices;
    };

    ResultRow row;
    Effect effect = Effect::Nothing;
    std::string message{};
    std::optional<Doubt> whichBattle{};
    std::optional<Doubt> whichWinner{};
    std::optional<int> battle{};
    std::optional<FactionId> winner{};
};

constexpr auto namesOf(RowPlan::Effect) {
    return names("record", "correct", "notes", "nothing", "skip", "problem");
}

struct ImportPlan {
    std::vector<RowPlan> rows;
    std::map<std::string, BattleNotes> notes; ///< as they will be, by code
    ImportAnswers answers;                    ///< to remember

    int count(RowPlan::Effect effect) const;
    /// Throws Error, with a line for each row that has a problem, if any has.
    void check() const;
};

/// Changes nothing. `answers` go over those that the campaign remembers.
ImportPlan planImport(const Campaign& campaign, std::vector<ResultRow> rows,
                      const ImportAnswers& answers = {}, bool correct = false);

/// As one action, so one undo. Throws Error, with nothing changed, if any row has a problem.
void carryOut(const ImportPlan& plan, Document& document);

} // namespace albilande
