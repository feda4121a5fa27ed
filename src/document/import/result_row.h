#pragma once

#include "core/ids.h"
#include "storage/result_columns.h"

#include <vector>

namespace albilande {

struct Meaning {
    Column column = Column::Unused;
    FactionId faction{}; ///< whose losses
    friend bool operator==(const Meaning&, const Meaning&) = default;
};

struct ResultCell {
    Meaning meaning;
    QString heading;
    QString text;
    bool needsHeading = false; ///< to make sense in the record
};

/// One battle's row: those of its cells that are used and not empty.
struct ResultRow {
    int number = 0; ///< as a spreadsheet shows it, or the place in a JSON list
    std::vector<ResultCell> cells{};
    std::string leftOutBecause{};

    /// The first of that meaning.
    QString operator[](Column column) const {
        for (const ResultCell& cell : cells)
            if (cell.meaning.column == column) return cell.text;
        return {};
    }
    bool hasAnythingToRecord() const {
        return std::ranges::any_of(
            cells, [](const ResultCell& cell) { return !saysWhichBattle(cell.meaning.column); });
    }
};

} // namespace albilande
