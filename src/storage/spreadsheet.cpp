#include "storage/spreadsheet.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/say.h"
#include "core/spelling.h"
#include "storage/spreadsheet_quotes.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <QStringDecoder>
#include <csv.h>

#ifdef Q_OS_WIN
#include "storage/code_pages_windows.h"
#endif

namespace albilande {

namespace {

constexpr std::size_t kMostCells = 1'500'000;
/// With the blank ones, of which a spreadsheet may save a million.
constexpr std::size_t kMostLines = 2'000'000;

bool looksLikeAFormula(QStringView cell) {
    while (cell.startsWith('\'')) cell = cell.sliced(1);
    return !cell.isEmpty() && QStringView(u"=+-@").contains(cell.front());
}

struct Gatherer {
    Spreadsheet rows{{}};
    SheetTally tally;

    static void cell(void* bytes, std::size_t length, void* self) {
        auto& gatherer = *static_cast<Gatherer*>(self);
        ++gatherer.tally.cells;
        gatherer.rows.back() << unguarded(
            QString::fromUtf8(static_cast<const char*>(bytes), static_cast<qsizetype>(length))
                .trimmed());
    }

    static void endOfRow(int, void* self) {
        auto& gatherer = *static_cast<Gatherer*>(self);
        QStringList& row = gatherer.rows.back();
        if (std::ranges::all_of(row, &QString::isEmpty))
            gatherer.tally.cells -= static_cast<std::size_t>(std::exchange(row, {}).size());
        else
            ++gatherer.tally.filledRows;
        ++gatherer.tally.lines;
        gatherer.rows.emplace_back();
    }
};

Spreadsheet cellsOf(const QString& text, char separator) {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_blk_size(&parser, 1U << 16U);
    Gatherer gatherer;
    // A piece at a time, so that a sheet past a limit is refused before it fills the memory.
    QStringEncoder utf8(QStringConverter::Utf8);
    for (QStringView rest(text); !rest.isEmpty(); gatherer.tally.check()) {
        QStringView piece = rest.left(100'000);
        if (piece.endsWith('\r') && piece.size() > 1)
            piece.chop(1); // it may be half of a line's end
        rest = rest.sliced(piece.size());
        const QByteArray bytes = QByteArray(utf8(piece)).replace("\r\n", "\n").replace('\r', '\n');
        csv_parse(&parser, bytes.data(), static_cast<std::size_t>(bytes.size()), Gatherer::cell,
                  Gatherer::endOfRow, &gatherer);
    }
    // A quote that is left open would swallow the rows after it.
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    if (csv_fini(&parser, Gatherer::cell, Gatherer::endOfRow, &gatherer) != 0)
        throw Error(
            Say::tr("row %1: a quotation mark is opened and never closed", gatherer.rows.size()));
    gatherer.tally.check();
    return std::move(gatherer.rows);
}

/// Nothing if the bytes are not text in that encoding.
std::optional<QString> decodedAs(const QByteArray& encoding, const QByteArray& bytes) {
#ifdef Q_OS_WIN
    if (const auto page = codePageNamed(encoding)) return fromCodePage(*page, bytes);
#endif
    QStringDecoder decoder(encoding.constData(), QStringConverter::Flag::Stateless);
    if (!decoder.isValid())
        throw Error(Say::tr("the encoding %1 is not known; try windows-1252 or macintosh",
                            inQuotes(encoding.toStdString())));
    QString text = decoder(bytes);
    if (decoder.hasError()) return std::nullopt;
    return text;
}

} // namespace

void SheetTally::check() const {
    if (cells > kMostCells) throw Error(Say::tr("has more than the limit of %1 cells", kMostCells));
    if (filledRows > limits::kRows || lines > kMostLines)
        throw Error(Say::tr("has more than the limit of %1 rows", limits::kRows));
    if (letters > limits::kFileBytes)
        throw Error(Say::tr("has more than the limit of %1 MB of text",
                            limits::kFileBytes / limits::kMegabyte));
}

QString decodeText(const QByteArray& bytes, const std::optional<QString>& encoding) {
    const auto marked = QStringConverter::encodingForData(bytes);
    const QByteArray name = encoding && !marked ? encoding->toLatin1()
                                                : QByteArray(QStringConverter::nameForEncoding(
                                                      marked.value_or(QStringConverter::Utf8)));
    const std::optional<QString> text = decodedAs(name, bytes);
    if (!text || text->contains(QChar::Null))
        throw Error(Say::tr(
            R"(is not %1 text; save it as "CSV UTF-8", or choose its encoding (--encoding), which from Excel is usually windows-1252)",
            name.toStdString()));
    return *text;
}

Spreadsheet parseCsv(const QString& text, char separator) {
    return cellsOf(withTypedQuotesEscaped(text, QChar(separator), false), separator);
}

Spreadsheet parseCopiedRows(const QString& text) {
    return cellsOf(withTypedQuotesEscaped(text, '\t', true), '\t');
}

QString csvCell(QString text) {
    static const QRegularExpression kNeedsQuotes("[\",;\t\r\n]");
    if (looksLikeAFormula(text.trimmed())) text = '\'' + text.trimmed();
    return text.contains(kNeedsQuotes) ? '"' + text.replace('"', "\"\"") + '"' : text;
}

QByteArray csvOf(const Spreadsheet& rows) {
    QString text(QChar::ByteOrderMark); // or Excel takes it for the system's own encoding
    for (QStringList row : rows) {
        for (QString& cell : row) cell = csvCell(cell);
        text += row.join(',') + "\r\n";
    }
    return text.toUtf8();
}

QString unguarded(QString cell) {
    if (cell.startsWith('\'') && looksLikeAFormula(cell)) cell.remove(0, 1);
    return cell;
}

QString folded(const QString& name) {
    QString letters = name.normalized(QString::NormalizationForm_KD).toCaseFolded();
    letters.removeIf([](QChar each) {
        return each.isMark() || each.isSpace() || each.isPunct()
               || each.category() == QChar::Other_Format || each == u'`' || each == u'\u02BC';
    });
    return letters.isEmpty() ? name.trimmed() : letters;
}

} // namespace albilande
