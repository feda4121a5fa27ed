#pragma once

#include "core/enum_names.h"

#include <QString>
#include <array>
#include <cstdint>
#include <vector>

namespace albilande {

enum class Column : std::uint8_t {
    Code,
    Battle,
    Turn,
    Region,
    Attacker,
    Winner,
    Date,
    Margin,
    AttackerLosses,
    DefenderLosses,
    Notes
};
constexpr auto namesOf(Column) {
    return names("code", "battle", "turn", "region", "attacker", "winner", "date", "margin",
                 "attacker_losses", "defender_losses", "notes");
}

/// One battle's row, as it was typed.
struct ResultRow {
    int number = 0; ///< as a spreadsheet shows it, or the place in a JSON list
    std::array<QString, namesOf(Column{}).size()> cells{};

    QString& operator[](Column column) { return cells[static_cast<std::size_t>(column)]; }
    const QString& operator[](Column column) const {
        return cells[static_cast<std::size_t>(column)];
    }
};

/// Reads CSV, pasted rows or JSON, and leaves out rows that say nothing. Throws Error.
std::vector<ResultRow> parseResults(const QString& text);

} // namespace albilande
