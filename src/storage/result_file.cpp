#include "storage/result_file.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/say.h"
#include "core/spelling.h"
#include "storage/json_text.h"
#include "storage/spreadsheet.h"

#include <QRegularExpression>
#include <map>

namespace albilande {

namespace {

struct Heading {
    Column column{};
    bool proper = false; ///< its own name, which counts for more than another that it goes by
};

std::optional<Heading> headingOf(const QString& typed) {
    static const auto kHeadings = [] {
        std::map<QString, Heading> all;
        for (const std::string_view name : namesOf(Column{}))
            all[folded(QString::fromUtf8(name))] = {*named<Column>(name), true};
        const auto also = [&](Column column, const QStringList& others) {
            for (const QString& other : others) all[folded(other)] = {column};
        };
        also(Column::Code, {"battle code"});
        also(Column::Battle,
             {"game", "no", "#", "number", "battle no", "battle number", "game no"});
        also(Column::Region, {"place", "node", "location", "territory"});
        also(Column::Winner, {"victor", "result", "won by"});
        also(Column::Date, {"date played"});
        also(Column::AttackerLosses, {"attacker's losses"});
        also(Column::DefenderLosses, {"defender's losses"});
        also(Column::Notes, {"summary", "report", "note"});
        return all;
    }();
    const auto found = typed.size() < 40 ? kHeadings.find(folded(typed)) : kHeadings.end();
    return found == kHeadings.end() ? std::nullopt : std::optional(found->second);
}

using Layout = std::map<Column, qsizetype>;

Layout layoutOf(const QStringList& header) {
    Layout layout;
    for (const bool proper : {true, false}) {
        Layout found;
        for (qsizetype i = 0; i < header.size(); ++i) {
            const auto heading = headingOf(header[i]);
            if (!heading || heading->proper != proper || layout.contains(heading->column)) continue;
            if (const auto [earlier, added] = found.emplace(heading->column, i); !added)
                throw Error(Say::tr("the columns %1 and %2 both mean %3; rename one",
                                    inQuotes(header[earlier->second].toStdString()),
                                    inQuotes(header[i].toStdString()),
                                    inQuotes(nameOf(heading->column))));
        }
        layout.merge(found);
    }
    return layout;
}

/// How many columns it names, or none if a winner is not among them.
int headingsIn(const QStringList& row) {
    int count = 0;
    bool hasWinner = false;
    for (const QString& cell : row)
        if (const auto heading = headingOf(cell)) {
            ++count;
            hasWinner = hasWinner || heading->column == Column::Winner;
        }
    return hasWinner ? count : 0;
}

void addRow(std::vector<ResultRow>& rows, std::size_t number, const Layout& layout,
            const QStringList& cells) {
    ResultRow row{static_cast<int>(number)};
    for (const auto& [column, index] : layout) row[column] = cells.value(index);
    if (row.cells != ResultRow().cells) rows.push_back(std::move(row));
}

constexpr const char* kNoWinnerColumn = Say::later(
    R"(no "winner" column was found; one row must name the columns, such as: code, winner, notes)");

/// The separator is the one that makes the best header of a line near the top.
char separatorOf(const QString& text) {
    std::pair<int, char> best{0, ','};
    static const QRegularExpression kLineEnd("[\r\n]");
    for (QString& line : text.left(100'000).split(kLineEnd, Qt::SkipEmptyParts).mid(0, 200))
        for (const char separator : {',', ';', '\t', '|'})
            if (const int count = headingsIn(line.remove('"').split(separator)); count > best.first)
                best = {count, separator};
    if (best.first == 0) throw Error(Say::tr(kNoWinnerColumn));
    return best.second;
}

std::vector<ResultRow> rowsOfCsv(const QString& text) {
    const Spreadsheet sheet = parseCsv(text, separatorOf(text));
    const auto top = std::span(sheet).first(std::min<std::size_t>(sheet.size(), 200));
    const auto first =
        static_cast<std::size_t>(std::ranges::max_element(top, {}, headingsIn) - top.begin());
    const QStringList& header = sheet[first];
    if (headingsIn(header) == 0) throw Error(Say::tr(kNoWinnerColumn));
    const Layout layout = layoutOf(header);
    std::vector<ResultRow> rows;
    for (std::size_t i = first + 1; i < sheet.size(); ++i) {
        if (!sheet[i].mid(header.size()).join("").isEmpty())
            throw Error(Say::tr("row %1 has more cells than the header; put quotation marks round "
                                "any text that has a separator in it",
                                i + 1));
        if (sheet[i] != header) addRow(rows, i + 1, layout, sheet[i]);
    }
    return rows;
}

std::vector<ResultRow> rowsOfJson(const Json& document) {
    const JsonCursor root(document);
    std::vector<ResultRow> rows;
    std::size_t number = 0;
    bool hasWinner = document.empty();
    for (const JsonCursor& item : document.is_array() ? root.items() : std::vector{root}) {
        QStringList keys;
        QStringList cells;
        for (const auto& [key, value] : item.members()) {
            const QString name = QString::fromStdString(std::string(key));
            const Json& json = value.json();
            if (!headingOf(name)) continue;
            if (json.is_structured() || json.is_boolean())
                value.fail(Say::tr("expected text or a number"));
            keys << name;
            cells << (json.is_null()
                          ? QString()
                          : QString::fromStdString(json.is_string() ? value.text() : json.dump())
                                .trimmed());
        }
        hasWinner = hasWinner || headingsIn(keys) > 0;
        addRow(rows, ++number, layoutOf(keys), cells);
    }
    if (!hasWinner) throw Error(Say::tr(R"(no result has a "winner")"));
    return rows;
}

} // namespace

std::vector<ResultRow> parseResults(const QString& text) {
    static const QRegularExpression kJson(R"(\A\s*(\{|\[\s*[{\]]|//|/\*))");
    if (QStringView(text).trimmed().isEmpty()) throw Error(Say::tr("is empty"));
    return text.contains(kJson) ? rowsOfJson(parseJson(text.toUtf8(), {{"", limits::kRows}}))
                                : rowsOfCsv(text);
}

} // namespace albilande
