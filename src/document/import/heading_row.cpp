#include "document/import/heading_row.h"

#include "document/import/typed_result.h"

namespace albilande {

namespace {

constexpr qsizetype kWidestLook = 200;

qsizetype filledCellsIn(const QStringList& row) {
    return row.size() - row.count(QString());
}

bool isFigure(const QString& cell) {
    return !cell.isEmpty() && cell.front().isDigit();
}

/// Whether it has a number, a battle or a result, as headings do not.
bool looksLikeAResult(const QStringList& row, const SheetContext& context) {
    return std::ranges::any_of(row.mid(0, kWidestLook), [&](const QString& cell) {
        return !cell.isEmpty()
               && (isFigure(cell) || context.finder.battleCalled(cell)
                   || (readResult(cell, context.names).known && !headingOf(cell)));
    });
}

/// Two for each known heading and one more for a winner's, or none if it is no row of headings.
int scoreAsHeadings(const QStringList& row, const SheetContext& context) {
    std::set<Column> found;
    for (const QString& cell : row.mid(0, kWidestLook)) {
        if (cell.isEmpty() || cell.size() > 100) continue;
        const std::string key = folded(cell).toStdString();
        for (const ColumnMeanings* meanings : {&context.chosen, &context.remembered})
            if (const auto given = meanings->find(key); given != meanings->end())
                found.insert(
                    meaningCalled(given->second, context.names).value_or(Meaning{}).column);
        // "Crivenshire lost" and "No report" are more likely cells than headings.
        if (const auto heading = headingOf(cell);
            heading && heading->owner.isEmpty()
            && (heading->column != Column::Notes || heading->fit != Heading::Fit::Loose))
            found.insert(heading->column);
    }
    const bool hasWinner = std::ranges::any_of(found, saysWhoWon);
    // "Attacker" and "Victory" could be a row's cells.
    const bool isSure =
        hasWinner
        && (found.size() > 2
            || !(found.contains(Column::Attacker) || found.contains(Column::Defender)));
    if (found.empty() || ((!isSure || found.size() == 1) && looksLikeAResult(row, context)))
        return 0;
    return static_cast<int>(found.size()) * 2 + (hasWinner ? 1 : 0);
}

bool isBareLosses(const QString& cell) {
    const auto heading = headingOf(cell);
    return heading && heading->column == Column::Losses && heading->owner.isEmpty();
}

/// The heading of a cell under another, if one says "Losses" and the other whose.
QString lossesUnder(const QString& group, const QString& cell, bool isTitle) {
    if (group.isEmpty() || cell.isEmpty() || isBareLosses(group) == isBareLosses(cell)) return {};
    if (isBareLosses(group)) return cell + ' ' + group;
    return isTitle ? QString() : group + ' ' + cell;
}

/// The headings of two rows as one, if "Losses" stands over "Attacker" and "Defender" or the like.
std::optional<QStringList> stacked(const QStringList& upper, const QStringList& lower) {
    if (std::ranges::any_of(lower, isFigure) || lower.size() > kWidestLook) return std::nullopt;
    const bool isTitle = filledCellsIn(upper) == 1;
    QStringList joined;
    QString group;
    bool hasLosses = false;
    for (qsizetype i = 0; i < std::max(upper.size(), lower.size()) && i < kWidestLook; ++i) {
        const QString above = upper.value(i);
        const QString below = lower.value(i);
        const bool spreads = upper.value(i + 1).isEmpty() && !lower.value(i + 1).isEmpty();
        if (!above.isEmpty() || below.isEmpty())
            group = spreads && above != below ? above : QString();
        if (const QString losses = lossesUnder(group, below, isTitle); !losses.isEmpty()) {
            joined << losses;
            hasLosses = true;
        } else {
            joined << (below.isEmpty() ? above : below);
        }
    }
    return hasLosses ? std::optional(joined) : std::nullopt;
}

/// Headings that are all unknown, as in another language, come just before the first result.
HeadingRow unknownHeadings(std::span<const QStringList> rows, qsizetype width,
                           const SheetContext& context) {
    HeadingRow last;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (filledCellsIn(rows[i]) < std::min<qsizetype>(2, width) || rows[i].isEmpty()) continue;
        if (looksLikeAResult(rows[i], context))
            return last.cells.isEmpty() ? HeadingRow{{}, i, i} : last;
        last = {rows[i], i, i + 1};
    }
    return {};
}

} // namespace

HeadingRow findHeadings(const Worksheet& sheet, const SheetContext& context) {
    const Spreadsheet& rows = sheet.rows;
    if (sheet.kind == Worksheet::Kind::Keyed && !rows.empty()) return {rows[0], 0, 1};
    const auto top = std::span(rows).first(std::min<std::size_t>(rows.size(), 200));
    qsizetype width = 0;
    for (const QStringList& row : top) width = std::max(width, filledCellsIn(row));

    HeadingRow best;
    int bestScore = 0;
    const auto consider = [&](const QStringList& cells, std::size_t first, std::size_t end) {
        const bool isTitle =
            filledCellsIn(cells) == 1 && width > 1
            && headingOf(cells.join("")).value_or(Heading{}).fit != Heading::Fit::Proper;
        const int score = isTitle ? 0 : scoreAsHeadings(cells, context);
        // A second row may add only the names of factions, which do not count.
        const int worth = score > 0 && end - first > 1 ? score + 4 : score;
        if (worth <= bestScore) return;
        bestScore = worth;
        best = {cells, first, end};
    };
    for (std::size_t i = 0; i < top.size(); ++i) {
        consider(top[i], i, i + 1);
        if (const auto both = i + 1 < top.size() ? stacked(top[i], top[i + 1]) : std::nullopt)
            consider(*both, i, i + 2);
    }
    return bestScore > 0 ? best : unknownHeadings(top, width, context);
}

} // namespace albilande
