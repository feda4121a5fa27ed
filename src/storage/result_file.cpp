#include "storage/result_file.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/say.h"
#include "storage/json_text.h"
#include "storage/result_columns.h"
#include "storage/workbook/cell_grid.h"
#include "storage/workbook/readers.h"

#include <QRegularExpression>
#include <map>
#include <nlohmann/json.hpp>

namespace albilande {

namespace {

constexpr auto kOldWorkbookMark = "\xD0\xCF\x11\xE0";

/// The one that makes the best headings of a line near the top, or else that most lines have.
char separatorOf(const QString& text) {
    static const QRegularExpression kLineEnd("[\r\n]");
    QStringList lines = text.left(100'000).split(kLineEnd, Qt::SkipEmptyParts).mid(0, 200);
    for (QString& line : lines) line.remove('"');
    std::pair<qsizetype, qsizetype> best{0, 0};
    char chosen = ',';
    for (const char separator : {'\t', ',', ';', '|'}) {
        std::pair<qsizetype, qsizetype> score{1, 0};
        for (const QString& line : lines) {
            if (!line.contains(separator)) continue;
            const auto headings =
                std::ranges::count_if(line.split(separator), [](const QString& cell) {
                    const auto heading = headingOf(cell);
                    return heading && heading->fit != Heading::Fit::Loose
                           && heading->owner.isEmpty();
                });
            score = {std::max<qsizetype>(score.first, headings), score.second + 1};
        }
        if (score.second == 0 || score <= best) continue;
        best = score;
        chosen = separator;
    }
    return chosen;
}

Worksheet worksheetOfJson(const Json& document) {
    const JsonCursor root(document);
    SheetTally tally;
    CellGrid grid(tally);
    std::map<std::string_view, qsizetype> columns;
    qsizetype row = 0;
    for (const JsonCursor& item : document.is_array() ? root.items() : std::vector{root}) {
        ++row;
        for (const auto& [key, value] : item.members()) {
            const QString name = QString::fromUtf8(key);
            const auto [column, isNew] = columns.emplace(key, std::ssize(columns));
            if (isNew) grid.set({0, column->second}, name);
            const Json& json = value.json();
            if (json.is_null()) continue;
            if (json.is_structured() || json.is_boolean())
                if (const auto heading = headingOf(name);
                    heading && heading->fit == Heading::Fit::Proper)
                    value.fail(Say::tr("expected text or a number"));
            grid.set({row, column->second},
                     QString::fromStdString(json.is_string() ? value.text() : json.dump()));
        }
    }
    if (document.empty()) grid.set({}, QString::fromUtf8(nameOf(Column::Winner)));
    return {.rows = grid.finish(), .kind = Worksheet::Kind::Keyed};
}

Worksheet worksheetOfText(const QString& text, bool pasted) {
    static const QRegularExpression kJson(R"(\A\s*(\{|\[\s*[{\]]|//|/\*))");
    if (QStringView(text).trimmed().isEmpty()) throw Error(Say::tr("is empty"));
    if (text.contains(kJson))
        return worksheetOfJson(parseJson(text.toUtf8(), {{"", limits::kRows}}));
    const char separator = separatorOf(text);
    if (separator != '\t')
        return {.rows = parseCsv(text, separator), .kind = Worksheet::Kind::Typed};
    return {.rows = pasted ? parseCopiedRows(text) : parseCsv(text, separator)};
}

} // namespace

bool isWorkbook(const QByteArray& bytes) {
    return bytes.startsWith("PK\3\4") || bytes.startsWith(kOldWorkbookMark);
}

Workbook parseResults(const QByteArray& bytes, const std::optional<QString>& encoding) {
    if (!isWorkbook(bytes)) return {worksheetOfText(decodeText(bytes, encoding), false)};
    if (bytes.startsWith(kOldWorkbookMark))
        throw Error(Say::tr("is an old Excel workbook (.xls), or has a password; save it as .xlsx "
                            "with no password, or copy its rows and paste them"));
    WorkbookPackage package(bytes);
    Workbook book = package.has("content.xml") ? readOds(package) : readXlsx(package);
    if (book.empty())
        throw Error(Say::tr("is not a workbook that can be read; save it as .xlsx, .ods or CSV"));
    return book;
}

Workbook parsePastedResults(const QString& text) {
    return {worksheetOfText(text, true)};
}

} // namespace albilande
