#include "document/import/column_guess.h"

#include "document/import/typed_result.h"
#include "storage/result_export.h"
#include "storage/typed_date.h"

#include <QRegularExpression>

namespace albilande {

namespace {

using ColumnBasis = SheetColumn::Basis;

bool mostOf(const SheetColumn& column, const auto& test) {
    return std::ranges::count_if(column.samples, test) * 2 > column.samples.size();
}

bool holdsNumbers(const SheetColumn& column) {
    return mostOf(column, [](const QString& cell) { return wholeNumberIn(cell).has_value(); });
}

bool isProse(const QString& cell) {
    return cell.count(' ') >= 5;
}

bool holdsProse(const SheetColumn& column) {
    return mostOf(column, isProse);
}

/// Some games get a sentence, and others only a few words.
bool holdsSomeProse(const SheetColumn& column) {
    return std::ranges::any_of(column.samples, isProse)
           && mostOf(column, [](const QString& cell) { return cell.count(' ') >= 2; });
}

class ColumnGuesser {
public:
    ColumnGuesser(std::vector<SheetColumn>& columns, bool hasHeadings, const SheetContext& context)
        : m_columns(columns),
          m_hasHeadings(hasHeadings),
          m_names(context.names),
          m_finder(context.finder) {}

    void guess() {
        if (!m_hasHeadings && readAsOurOwnSheet()) return;
        for (SheetColumn& column : m_columns)
            if (column.basis != ColumnBasis::Player) readHeading(column);
        dropMisfits();
        dropRivals();
        findTheWinner();
        for (SheetColumn& column : m_columns)
            if (isOpen(column)) readCells(column);
        findTheNumber();
        for (SheetColumn& column : m_columns) column.needsHeading = needsHeading(column);
    }

private:
    qsizetype countOf(const auto& test) const {
        return std::ranges::count_if(
            m_columns, [&](const SheetColumn& column) { return test(column.meaning.column); });
    }
    bool has(Column wanted) const {
        return countOf([&](Column column) { return column == wanted; }) > 0;
    }
    static bool isOpen(const SheetColumn& column) {
        return column.basis == ColumnBasis::Cells && column.meaning.column == Column::Unused;
    }
    static bool isProper(const SheetColumn& column) {
        return headingOf(column.heading).value_or(Heading{}).fit == Heading::Fit::Proper;
    }

    bool fits(const QString& cell, Column column) const {
        switch (column) {
        case Column::Code: return m_finder.withCode(cell) != nullptr;
        case Column::Battle: return m_finder.battleCalled(cell).has_value();
        case Column::Turn: return m_finder.turnCalled(cell).has_value();
        case Column::Region: return !m_names.places(cell).empty();
        case Column::Attacker:
        case Column::Defender: return !m_names.factions(cell).empty();
        case Column::Winner:
        case Column::Loser: return readResult(cell, m_names).known;
        case Column::Date:
            return !daysMeantBy(cell.section(' ', 0, 0)).empty() || !daysMeantBy(cell).empty();
        default: return true;
        }
    }
    bool anyFit(const SheetColumn& column, Column meant) const {
        return std::ranges::any_of(column.samples,
                                   [&](const QString& cell) { return fits(cell, meant); });
    }
    bool mostFit(const SheetColumn& column, Column meant) const {
        return mostOf(column, [&](const QString& cell) { return fits(cell, meant); });
    }

    /// Rows that were copied from the sheet to fill in, without its headings.
    bool readAsOurOwnSheet() {
        const std::vector<Column> ours = columnsToFillIn(m_names.scenario());
        const auto defender = static_cast<std::size_t>(positionIn(ours, Column::Defender));
        const bool isOurs = m_columns.size() > defender
                            && std::cmp_equal(m_columns[defender].index, defender)
                            && mostFit(m_columns[0], Column::Code) && holdsNumbers(m_columns[1])
                            && holdsNumbers(m_columns[2]) && mostFit(m_columns[3], ours[3])
                            && mostFit(m_columns[defender], Column::Defender);
        if (!isOurs) return false;
        for (SheetColumn& column : m_columns) {
            if (column.basis == ColumnBasis::Player) continue;
            const auto index = static_cast<std::size_t>(column.index);
            column.basis = ColumnBasis::Cells;
            column.meaning.column = ours[std::min(index, ours.size() - 1)];
        }
        return true;
    }

    void readHeading(SheetColumn& column) {
        const auto heading = headingOf(column.heading);
        if (!heading) {
            column.basis = ColumnBasis::Cells;
            return;
        }
        column.meaning.column = heading->column;
        column.isDoubtful = heading->fit == Heading::Fit::Loose;
        if (heading->column != Column::Losses) return;
        const std::vector<FactionId> owners = m_names.factions(heading->owner);
        column.meaning =
            owners.size() == 1 ? Meaning{Column::Losses, owners[0]} : Meaning{Column::Notes};

        const auto namesakes = std::ranges::count(m_columns, column.heading, &SheetColumn::heading);
        if (namesakes == 1 && !holdsNumbers(column)
            && QStringList{"lost", "unitslost"}.contains(folded(column.heading)))
            column.meaning = {Column::LostUnits};

        // Attacker, Losses, Defender, Losses
        if (!heading->owner.isEmpty() || namesakes != 2 || &column == m_columns.data()) return;
        const Column before = std::prev(&column)->meaning.column;
        if (before == Column::Attacker) column.meaning = {Column::AttackerLosses};
        if (before == Column::Defender) column.meaning = {Column::DefenderLosses};
    }

    /// Any numbers fit, so a "Round" or an "ID" is believed only for want of better.
    bool isNeedless(const SheetColumn& column) const {
        const auto isBetter = [&](const SheetColumn& other) {
            const Column its = other.meaning.column;
            return !other.isDoubtful && anyFit(other, its)
                   && (its == Column::Code || its == Column::Battle
                       || (saysWhichBattle(its) && column.meaning.column == Column::Battle));
        };
        return saysWhichBattle(column.meaning.column) && holdsNumbers(column)
               && std::ranges::any_of(m_columns, isBetter);
    }

    /// A slip must be reported, but "The North" and "Dave" are not meant for the program at all.
    bool isMisfit(const SheetColumn& column) const {
        const Column meant = column.meaning.column;
        if (column.samples.isEmpty() || column.basis == ColumnBasis::Player) return false;
        if (column.isDoubtful)
            return meant != Column::Winner && (!mostFit(column, meant) || isNeedless(column));
        if (!saysWhichBattle(meant) || meant == Column::Code || anyFit(column, meant)) return false;
        const auto isSlip = [&](const QString& cell) {
            if (meant == Column::Region) return m_names.nearestTo<PlaceId>(cell).has_value();
            if (meant == Column::Battle || meant == Column::Turn) return cell.front().isDigit();
            return m_names.nearestTo<FactionId>(cell).has_value();
        };
        const auto canStandIn = [&](const SheetColumn& other) {
            const Column its = other.meaning.column;
            return (its == Column::Code || its == Column::Battle || its == Column::Region)
                   && anyFit(other, its);
        };
        return std::ranges::none_of(column.samples, isSlip)
               && std::ranges::any_of(m_columns, canStandIn);
    }

    void dropMisfits() {
        for (SheetColumn& column : m_columns) {
            if (!isMisfit(column)) continue;
            // A "Title" of the player's own is only left out.
            column.basis =
                column.meaning.column == Column::Battle ? ColumnBasis::Heading : ColumnBasis::Cells;
            column.meaning = {};
        }
    }

    /// The player's word counts for most, and then a column's own name: beside "Battle", "No" is
    /// the player's own count of games.
    void dropRivals() {
        const auto rankOf = [](const SheetColumn& column) {
            if (column.basis == ColumnBasis::Player) return 3;
            if (column.isDoubtful || column.samples.isEmpty()) return 0;
            return isProper(column) ? 2 : 1;
        };
        const auto kindOf = [](const SheetColumn& column) {
            return std::pair(column.meaning.column,
                             column.meaning.column == Column::Battle && holdsNumbers(column));
        };
        std::map<std::pair<Column, bool>, const SheetColumn*> best;
        for (const SheetColumn& column : m_columns)
            if (const SheetColumn*& leader = best[kindOf(column)];
                !leader || rankOf(column) > rankOf(*leader))
                leader = &column;
        for (SheetColumn& column : m_columns) {
            const Column meant = column.meaning.column;
            const SheetColumn& leader = *best[kindOf(column)];
            const bool isSingle =
                saysWhichBattle(meant) || meant == Column::Date
                || (saysWhoWon(meant) && leader.basis == ColumnBasis::Player && !column.isDoubtful);
            if (isSingle && rankOf(column) < rankOf(leader) && (column.rows & leader.rows) != 0)
                column.meaning = {};
        }
    }

    /// Only if one column alone could be it, since "My army" has the names of factions too.
    void findTheWinner() {
        static const QRegularExpression kNotAWinner(
            R"(\b(my|me|i|our|your|player|played|opponent|enemy|ally|allies|army|side|faction|force|team|holder|held|owner|against|vs|initiative|home|away)\b)",
            QRegularExpression::CaseInsensitiveOption);
        if (std::ranges::any_of(m_columns, [&](const SheetColumn& column) {
                return saysWhoWon(column.meaning.column)
                       && (!column.isDoubtful || anyFit(column, Column::Winner));
            }))
            return;
        std::vector<SheetColumn*> found;
        for (SheetColumn& column : m_columns)
            if (isOpen(column) && mostFit(column, Column::Winner)) found.push_back(&column);
        const auto holdsOnlyNames = [&](const SheetColumn* column) {
            return std::ranges::none_of(column->samples, [&](const QString& cell) {
                return fits(cell, Column::Winner) && !fits(cell, Column::Attacker);
            });
        };
        const bool isAlone = found.size() == 1;
        std::erase_if(found, [&](const SheetColumn* column) {
            return holdsOnlyNames(column) && (!isAlone || column->heading.contains(kNotAWinner));
        });
        if (found.size() == 1) found[0]->meaning = {Column::Winner};
    }

    void readCells(SheetColumn& column) {
        for (const Column meant : {Column::Code, Column::Region, Column::Battle, Column::Date}) {
            const bool isAmbiguous = holdsNumbers(column) || mostFit(column, Column::Attacker);
            const bool isKnownAlready =
                has(meant)
                || (saysWhichBattle(meant) && (has(Column::Code) || has(Column::Battle)));
            if (isAmbiguous || isKnownAlready || !mostFit(column, meant)) continue;
            column.meaning = {meant};
            return;
        }
        const bool isText = mostOf(column, [&](const QString& cell) {
            return cell.contains(' ') && !cell.front().isDigit() && !fits(cell, Column::Winner)
                   && !fits(cell, Column::Battle);
        });
        if (m_hasHeadings ? holdsSomeProse(column) : isText) column.meaning = {Column::Notes};
    }

    /// The first column, if it counts upwards and the next is no rival.
    void findTheNumber() {
        if (countOf(saysWhichBattle) > 0 || m_columns.size() < 2) return;
        SheetColumn& first = m_columns[0];
        if (isOpen(first) && holdsNumbers(first) && !holdsNumbers(m_columns[1])
            && (!m_hasHeadings
                || std::ranges::adjacent_find(first.samples, std::greater_equal(), wholeNumberIn)
                       == first.samples.end()))
            first.meaning = {Column::Battle};
    }

    bool needsHeading(const SheetColumn& column) const {
        if (column.heading.isEmpty()) return false;
        const auto heading = headingOf(column.heading);
        if (column.meaning.column == Column::Notes)
            return (!heading || heading->column != Column::Notes) && !holdsProse(column);
        // "Killed" beside "Captured"
        return !isProper(column) && std::ranges::any_of(m_columns, [&](const SheetColumn& other) {
            return &other != &column && other.meaning == column.meaning
                   && (other.rows & column.rows) != 0;
        });
    }

    std::vector<SheetColumn>& m_columns;
    bool m_hasHeadings;
    const KnownNames& m_names;
    const BattleFinder& m_finder;
};

} // namespace

void guessColumns(std::vector<SheetColumn>& columns, bool hasHeadings,
                  const SheetContext& context) {
    ColumnGuesser(columns, hasHeadings, context).guess();
}

} // namespace albilande
