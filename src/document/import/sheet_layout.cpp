#include "document/import/sheet_layout.h"

#include "core/say.h"
#include "core/spelling.h"
#include "document/import/column_guess.h"
#include "document/import/heading_row.h"
#include "document/import/typed_result.h"
#include "storage/typed_date.h"

#include <QRegularExpression>
#include <bit>

namespace albilande {

namespace {

constexpr std::size_t kMostColumns = 1000;
constexpr std::string_view kLossesOf = "losses:";

QString letterOfColumn(qsizetype index) {
    QString letters;
    for (++index; index > 0; index = (index - 1) / 26)
        letters.prepend(QChar('A' + static_cast<int>((index - 1) % 26)));
    return letters;
}

bool isTotalsRow(const QStringList& cells) {
    static const QRegularExpression kTotal(
        R"(\A(((grand|sub|running|campaign|overall|games|battles)[ -]?)?(totals?|sum|averages?))"
        R"(|(games|battles) (played|fought)|(number|no\.?) of (games|battles)))"
        R"(( (of|all|number|no\.?|games?|battles?|played|fought|won|lost|drawn|results|losses)"
        R"(|casualties|wins|draws|victories|points|vps?|scores?|time|so far|to date))*[ :=]*\d*\z)",
        QRegularExpression::CaseInsensitiveOption);
    return std::ranges::find_if_not(cells, &QString::isEmpty)->contains(kTotal);
}

std::optional<Meaning> meaningGiven(const SheetColumn& column, const SheetContext& context) {
    for (const auto& [name, word] : context.chosen)
        if (column.goesBy(name)) return meaningCalled(word, context.names);
    const auto found = context.remembered.find(column.key);
    return found == context.remembered.end() ? std::nullopt
                                             : meaningCalled(found->second, context.names);
}

/// Those that have a heading or a cell.
std::vector<SheetColumn> columnsOf(const QStringList& headings, std::span<const QStringList> rows) {
    constexpr qsizetype kSamples = 60;
    std::vector<SheetColumn> columns(static_cast<std::size_t>(headings.size()));
    for (std::uint64_t bit = 1; const QStringList& row : rows) {
        columns.resize(std::max(columns.size(), static_cast<std::size_t>(row.size())));
        if (row.isEmpty() || row == headings || isTotalsRow(row)) continue;
        for (std::size_t index = 0; const QString& cell : row) {
            SheetColumn& column = columns[index++];
            if (cell.isEmpty()) continue;
            column.rows |= bit;
            if (column.samples.size() < kSamples) column.samples << cell;
        }
        bit = std::rotl(bit, 1);
    }
    while (!columns.empty() && columns.back().samples.isEmpty()
           && std::ssize(columns) > headings.size())
        columns.pop_back();
    std::map<QString, int> repeats;
    for (qsizetype index = 0; SheetColumn & column : columns) {
        column.index = index;
        column.letter = letterOfColumn(index);
        column.heading = headings.value(index++).simplified();
        // What column C meant says nothing of a sheet of another shape.
        QString key = column.heading.isEmpty()
                          ? column.letter + '/' + QString::number(columns.size())
                          : folded(column.heading.left(100));
        if (const int count = ++repeats[key]; count > 1) key += '#' + QString::number(count);
        column.key = key.toStdString();
    }
    std::erase_if(columns, [](const SheetColumn& column) {
        return column.heading.isEmpty() && column.samples.isEmpty();
    });
    return columns;
}

std::vector<ResultCell> usedCellsOf(const QStringList& row,
                                    const std::vector<const SheetColumn*>& used, QDate dayZero) {
    std::vector<ResultCell> cells;
    for (const SheetColumn* column : used) {
        const Column meant = column->meaning.column;
        const QString text = row.value(column->index);
        if (text.isEmpty() || (saysWhoWon(meant) && meansNotYet(text))) continue;
        cells.push_back({column->meaning, column->heading,
                         meant == Column::Date ? tidiedDate(text, dayZero) : text,
                         column->needsHeading});
    }
    return cells;
}

} // namespace

std::string wordFor(Meaning meaning, const Scenario& scenario) {
    return meaning.column == Column::Losses ? std::string(kLossesOf) + scenario[meaning.faction].id
                                            : std::string(nameOf(meaning.column));
}

std::optional<Meaning> meaningCalled(const std::string& word, const KnownNames& names) {
    const QString typed = QString::fromStdString(word);
    if (QStringList{"unused", "ignore", "none", "skip"}.contains(folded(typed))) return Meaning{};
    const auto heading = word.starts_with(kLossesOf)
                             ? Heading{.column = Column::Losses, .owner = typed.section(':', 1)}
                             : headingOf(typed);
    if (!heading || heading->column == Column::Unused) return std::nullopt;
    if (heading->column != Column::Losses) return Meaning{heading->column};
    const std::vector<FactionId> factions = names.factions(heading->owner);
    return factions.size() == 1 ? std::optional(Meaning{Column::Losses, factions[0]})
                                : std::nullopt;
}

std::string labelOf(Meaning meaning, const Scenario& scenario) {
    return meaning.column == Column::Losses
               ? Say::tr("Losses of %1", scenario[meaning.faction].name)
               : labelOf(meaning.column);
}

std::vector<Meaning> meaningsIn(const Scenario& scenario) {
    std::vector<Meaning> all;
    for (const std::string_view name : namesOf(Column{}))
        if (const Column column = *named<Column>(name); column != Column::Losses)
            all.push_back({column});
    for (const FactionId id : scenario.all<FactionId>().ids()) all.push_back({Column::Losses, id});
    return all;
}

bool SheetColumn::goesBy(const std::string& name) const {
    return name == key || name == folded("column" + letter).toStdString();
}

SheetLayout::SheetLayout(const Worksheet& sheet, const SheetContext& context) {
    const HeadingRow found = findHeadings(sheet, context);
    headings = found.cells;
    top = found.top;
    firstRow = found.end;
    columns = columnsOf(headings, std::span(sheet.rows).subspan(firstRow));
    if (columns.size() > kMostColumns)
        throw Error(Say::tr("has more than the limit of %1 columns", kMostColumns));
    for (SheetColumn& column : columns)
        if (const auto meaning = meaningGiven(column, context)) {
            column.meaning = *meaning;
            column.basis = SheetColumn::Basis::Player;
        }
    guessColumns(columns, !headings.isEmpty(), context);
    for (SheetColumn& column : columns)
        if (column.heading.isEmpty())
            column.heading = QString::fromStdString(Say::tr("Column %1", column.letter));
}

bool SheetLayout::hasResults() const {
    return std::ranges::any_of(
        columns, [](const SheetColumn& column) { return saysWhoWon(column.meaning.column); });
}

std::vector<ResultRow> SheetLayout::rowsOf(const Worksheet& sheet, std::size_t most) const {
    std::vector<const SheetColumn*> used;
    for (const SheetColumn& column : columns)
        if (column.meaning.column != Column::Unused) used.push_back(&column);
    std::ranges::stable_partition(used, [](const SheetColumn* column) {
        return !column->isDoubtful || !saysWhoWon(column->meaning.column);
    });

    std::vector<ResultRow> rows;
    for (std::size_t i = firstRow; i < sheet.rows.size() && rows.size() < most; ++i) {
        const QStringList& cells = sheet.rows[i];
        if (cells.isEmpty() || cells == headings) continue;
        ResultRow row{static_cast<int>(sheet.kind == Worksheet::Kind::Keyed ? i : i + 1)};
        if (sheet.kind == Worksheet::Kind::Typed && !headings.isEmpty()
            && !cells.mid(headings.size()).join("").isEmpty())
            throw Error(Say::tr("row %1 has more cells than the header; put quotation marks round "
                                "any text that has a separator in it",
                                row.number));
        row.cells = usedCellsOf(cells, used, sheet.dayZero);
        if (row.cells.empty()) continue;
        if (isTotalsRow(cells) && row[Column::Code].isEmpty()
            && !wholeNumberIn(row[Column::Battle]))
            row.leftOutBecause = Say::tr("skipped, because it is a row of totals");
        rows.push_back(std::move(row));
    }
    return rows;
}

} // namespace albilande
