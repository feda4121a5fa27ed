#pragma once

#include "document/import/battle_finder.h"
#include "storage/spreadsheet.h"

namespace albilande {

/// What the player has said that columns mean, by their keys.
using ColumnMeanings = std::map<std::string, std::string>;

/// "notes", or "losses:crivenshire".
std::string wordFor(Meaning meaning, const Scenario& scenario);
std::optional<Meaning> meaningCalled(const std::string& word, const KnownNames& names);
/// "Notes", or "Losses of Crivenshire".
std::string labelOf(Meaning meaning, const Scenario& scenario);
/// All that a column can be said to mean.
std::vector<Meaning> meaningsIn(const Scenario& scenario);

struct SheetColumn {
    enum class Basis : std::uint8_t { Cells, Heading, Player };

    qsizetype index = 0;
    QString heading{}; ///< "Column C" if it has none
    QString letter{};
    std::string key{};
    QStringList samples{}; ///< its first cells that are not empty
    /// Has a bit for each row with a cell in it, to tell whether two columns are filled in
    /// together.
    std::uint64_t rows = 0;
    Meaning meaning{};
    Basis basis = Basis::Heading;
    bool needsHeading = false; ///< for its cells to make sense in the record
    bool isDoubtful = false;   ///< its heading often means something else

    /// By its heading or its letter, folded.
    bool goesBy(const std::string& name) const;
};

/// What is known of a campaign that helps to make sense of a sheet.
struct SheetContext {
    const KnownNames& names;
    const BattleFinder& finder;
    const ColumnMeanings& remembered;
    const ColumnMeanings& chosen;
};

/// Where a worksheet's headings are, and what its columns mean.
struct SheetLayout {
    SheetLayout(const Worksheet& sheet, const SheetContext& context);

    bool hasResults() const;
    /// Without those that say nothing. Throws Error for a row that has slipped out of its columns.
    std::vector<ResultRow> rowsOf(const Worksheet& sheet, std::size_t most = SIZE_MAX) const;

    QStringList headings;     ///< none if it has none
    std::size_t top = 0;      ///< the index of the row that they begin in
    std::size_t firstRow = 0; ///< and of the first below them
    std::vector<SheetColumn> columns;
};

} // namespace albilande
