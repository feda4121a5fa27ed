#pragma once

#include <QDate>
#include <QStringList>
#include <optional>
#include <vector>

namespace albilande {

/// Rows of trimmed cells, with the empty rows, so that each keeps its number.
using Spreadsheet = std::vector<QStringList>;

/// The day that a spreadsheet counts its dates from. Excel for the Mac once used the second.
inline const QDate kDayZero(1899, 12, 30);
inline const QDate kMacDayZero(1904, 1, 1);

struct Worksheet {
    enum class Kind : std::uint8_t {
        Cells,
        Typed, ///< with commas or the like, so a cell beyond the headings is a slip
        Keyed  ///< JSON: its first row is the keys, and has no number
    };

    QString name{};
    Spreadsheet rows{};
    Kind kind = Kind::Cells;
    bool hidden = false;
    bool hasComments = false;
    int failedFormulas = 0; ///< with an error, or saved with no result
    QDate dayZero = kDayZero;
};

/// Text is a workbook of one worksheet, which has no name.
using Workbook = std::vector<Worksheet>;

/// How much has been read from one file.
struct SheetTally {
    std::size_t cells = 0;
    std::size_t letters = 0;
    std::size_t filledRows = 0;
    std::size_t lines = 0; ///< with the blank ones

    /// Throws Error past a limit.
    void check() const;
};

/// UTF-8 or whatever a byte-order mark says, unless an encoding is named. Throws Error rather than
/// garble any of it.
QString decodeText(const QByteArray& bytes, const std::optional<QString>& encoding);

/// These keep the quotation marks that somebody typed. They throw Error past a limit, and the first
/// for a quote that is never closed.
Spreadsheet parseCsv(const QString& text, char separator);
Spreadsheet parseCopiedRows(const QString& text);

/// For Excel and LibreOffice. No cell is taken for a formula.
QByteArray csvOf(const Spreadsheet& rows);
QString csvCell(QString text);
/// Without the apostrophe that csvOf puts before text that begins like a formula.
QString unguarded(QString cell);

/// A name with no case, accents, spaces or punctuation, for comparing with what people type.
QString folded(const QString& name);

} // namespace albilande
