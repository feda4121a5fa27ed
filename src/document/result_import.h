#pragma once

#include "document/document.h"
#include "document/import/row_plan.h"
#include "document/import/sheet_layout.h"

namespace albilande {

/// What the player has said this time. It goes over what the campaign remembers.
struct ImportChoices {
    ImportAnswers answers{};
    ColumnMeanings columns{};
    /// From a folded nickname to a faction's id or kDrawAlias, or to nothing to forget it.
    std::map<std::string, std::string> aliases{};
    std::optional<QString> worksheet{};
    bool correct = false;      ///< a row may change a recorded winner
    bool replaceNotes = false; ///< a cell may replace what was typed
};

/// A name in the sheet that is not the campaign's own.
struct Nickname {
    QString typed;
    std::string key;
    std::string meaning; ///< empty until the player has said
};

struct ImportPlan {
    std::size_t worksheet = 0;
    std::vector<SheetColumn> columns;
    std::vector<Nickname> nicknames;
    /// Whatever else in the file is not read, and why, in sentences.
    std::vector<std::string> remarks;
    bool needsWorksheet = false; ///< two have an equal claim
    std::string problem;         ///< with the sheet as a whole
    std::vector<RowPlan> rows;
    std::map<std::string, BattleNotes> notes; ///< as they will be, by code

    // To remember.
    ImportAnswers answers;
    ColumnMeanings meanings;
    std::map<std::string, std::string> aliases;

    int count(RowPlan::Effect effect) const;
    QStringList unusedColumns() const;
    /// Throws Error, with a line for each problem, if there is any.
    void check() const;
};

/// Changes nothing. Throws Error if the sheet is past mending by any choice.
ImportPlan planImport(const Campaign& campaign, const Workbook& book,
                      const ImportChoices& choices = {});

/// As one action, so one undo. Throws Error, with nothing changed, if there is any problem.
void carryOut(const ImportPlan& plan, Document& document);

} // namespace albilande
