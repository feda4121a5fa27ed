#pragma once

#include "core/enum_names.h"

#include <QStringList>
#include <cstdint>

namespace albilande {

/// What a column of results can mean. Its label and headings are in one table, in the source file.
enum class Column : std::uint8_t {
    Unused,
    Code,
    Battle,
    Turn,
    Region,
    Attacker,
    Defender,
    Winner,
    Loser,
    Grade,
    LostUnits,
    Date,
    Margin,
    AttackerLosses,
    DefenderLosses,
    WinnerLosses,
    LoserLosses,
    Losses, ///< of one faction
    Notes
};
constexpr auto namesOf(Column) {
    return names("unused", "code", "battle", "turn", "region", "attacker", "defender", "winner",
                 "loser", "grade", "lost_units", "date", "margin", "attacker_losses",
                 "defender_losses", "winner_losses", "loser_losses", "losses", "notes");
}

constexpr bool saysWhichBattle(Column column) {
    return column >= Column::Code && column <= Column::Defender;
}
constexpr bool saysWhoWon(Column column) {
    return column == Column::Winner || column == Column::Loser;
}

/// "Attacker's losses"
std::string labelOf(Column column);

struct Heading {
    enum class Fit : std::uint8_t {
        Loose, ///< it often means something else, so its cells must bear it out
        Usual,
        Proper, ///< the column's own name
    };

    Column column{};
    Fit fit = Fit::Usual;
    QString owner{}; ///< of losses: the rest of the heading, folded
};

std::optional<Heading> headingOf(const QString& typed);

/// Each one folded.
QStringList wordsIn(const QString& typed);

} // namespace albilande
