#include "core/error.h"
#include "core/say.h"
#include "storage/workbook/cell_grid.h"
#include "storage/workbook/readers.h"
#include "storage/workbook/xlsx_styles.h"

#include <QDir>
#include <QRegularExpression>
#include <map>

namespace albilande {

namespace {

struct RelatedPart {
    QString type; ///< such as "worksheet"
    QString path;
};
using RelatedParts = std::map<QString, RelatedPart>;

/// By their ids. The package itself is the part with no name.
RelatedParts partsRelatedTo(const QString& part, WorkbookPackage& package) {
    const QString folder = part.left(part.lastIndexOf('/') + 1);
    const QString list = folder + "_rels/" + part.mid(folder.size()) + ".rels";
    RelatedParts parts;
    if (!package.has(list)) return parts;
    XmlPart xml(package.read(list));
    xml.within([&](QStringView) {
        const QString target = xml.attribute(u"Target").toString();
        parts[xml.attribute(u"Id").toString()] = {
            xml.attribute(u"Type").toString().section('/', -1),
            target.startsWith('/') ? target.mid(1) : QDir::cleanPath(folder + target)};
    });
    return parts;
}

QString pathOfType(const RelatedParts& parts, QStringView type) {
    for (const auto& [id, part] : parts)
        if (part.type == type) return part.path;
    return {};
}

/// Letters that XML cannot hold are written as _x000D_.
QString withEscapesRead(QString text) {
    static const QRegularExpression kEscape("_x([0-9A-Fa-f]{4})_");
    if (!text.contains(u"_x")) return text;
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : kEscape.globalMatch(text)) {
        plain += QStringView(text).sliced(done, match.capturedStart() - done);
        const QChar letter(match.capturedView(1).toUShort(nullptr, 16));
        if (!letter.isNull() && !letter.isSurrogate()) plain += letter;
        done = match.capturedEnd();
    }
    return plain.append(QStringView(text).sliced(done)).replace("\r\n", "\n");
}

/// Its runs joined, without the aids to pronunciation.
QString richTextIn(XmlPart& xml) {
    QString text;
    xml.within([&](QStringView name) {
        if (name == u"t")
            text += xml.text();
        else if (name == u"rPh")
            xml.skip();
    });
    return withEscapesRead(text);
}

/// From "B12".
CellPosition positionNamed(QStringView name) {
    qsizetype letters = 0;
    qsizetype column = 0;
    for (; letters < std::min<qsizetype>(name.size(), 3) && name[letters].isUpper(); ++letters)
        column = column * 26 + name[letters].unicode() - 'A' + 1;
    const int row = name.sliced(letters).toInt();
    if (column < 1 || row < 1)
        failAsDamagedWorkbook(
            QString::fromStdString(Say::tr("there is no cell %1", name.toString())));
    return {row - 1, column - 1};
}

class XlsxReader {
public:
    explicit XlsxReader(WorkbookPackage& package) : m_package(package) {}

    Workbook read() {
        const QString book = pathOfType(partsRelatedTo({}, m_package), u"officeDocument");
        if (!book.endsWith(".xml")) return {};
        const RelatedParts parts = partsRelatedTo(book, m_package);
        listWorksheets(XmlPart(m_package.read(book)), parts);
        const QString strings = pathOfType(parts, u"sharedStrings");
        m_package.checkRoomFor(m_package.has(strings) ? m_paths + QStringList{strings} : m_paths);

        if (m_package.has(strings)) readStrings(XmlPart(m_package.read(strings)));
        if (const QString styles = pathOfType(parts, u"styles"); m_package.has(styles))
            m_styles = XlsxStyles(XmlPart(m_package.read(styles)));
        for (qsizetype index = 0; Worksheet & sheet : m_sheets) {
            const QString& path = m_paths[index++];
            sheet.dayZero = m_dayZero;
            sheet.hasComments = !pathOfType(partsRelatedTo(path, m_package), u"comments").isEmpty();
            readCells(XmlPart(m_package.read(path)), sheet);
        }
        return std::move(m_sheets);
    }

private:
    void countCell() {
        ++m_tally.cells;
        m_tally.check();
    }

    void listWorksheets(XmlPart xml, const RelatedParts& parts) {
        xml.within([&](QStringView name) {
            if (const QStringView mac = xml.attribute(u"date1904"); mac == u"1" || mac == u"true")
                m_dayZero = kMacDayZero;
            if (name != u"sheet") return;
            const auto part = parts.find(xml.attribute(u"id").toString());
            if (part == parts.end())
                failAsDamagedWorkbook(QString::fromStdString(Say::tr("a worksheet is missing")));
            if (part->second.type != u"worksheet") return; // a chart
            countCell();
            m_paths << part->second.path;
            m_sheets.push_back(
                {.name = withEscapesRead(xml.attribute(u"name").toString()),
                 .hidden = xml.attribute(u"state").contains(u"hidden", Qt::CaseInsensitive)});
        });
    }

    void readStrings(XmlPart xml) {
        SheetTally tally;
        xml.within([&](QStringView name) {
            if (name != u"si") return;
            m_strings << richTextIn(xml);
            ++tally.cells;
            tally.check();
        });
    }

    void readCells(XmlPart xml, Worksheet& sheet) {
        CellGrid grid(m_tally);
        CellPosition position{-1, -1};
        xml.within([&](QStringView name) {
            // A row or a cell that does not say where it is follows the last.
            const QStringView place = xml.attribute(u"r");
            if (name == u"c") {
                ++position.column;
                if (!place.isEmpty() || position.row < 0) position = positionNamed(place);
                grid.set(position, cellIn(xml, sheet));
            } else if (name == u"row") {
                position = {place.toInt() > 0 ? place.toInt() - 1 : position.row + 1, -1};
            } else if (name == u"mergeCell") {
                const QList<QStringView> corners = xml.attribute(u"ref").split(u':');
                grid.merge(positionNamed(corners.front()), positionNamed(corners.back()).row);
            }
        });
        sheet.rows = grid.finish();
    }

    QString cellIn(XmlPart& xml, Worksheet& sheet) const {
        const QString type = xml.attribute(u"t").toString();
        const std::size_t style = xml.attribute(u"s").toUInt();
        QString value;
        bool isFormula = false;
        xml.within([&](QStringView name) {
            isFormula = isFormula || name == u"f";
            if (name == u"v")
                value = xml.text();
            else if (name == u"is")
                value = richTextIn(xml);
        });
        if (type == u"str") return withEscapesRead(value);
        if (type == u"e" || value.isEmpty()) {
            if (type == u"e" || isFormula) ++sheet.failedFormulas;
            return {};
        }
        if (type == u"inlineStr") return value;
        if (type == u"b") return value == u"0" ? "FALSE" : "TRUE";
        if (const QDate day =
                type == u"d" ? QDate::fromString(value.left(10), Qt::ISODate) : QDate();
            day.isValid())
            return dateAsCell(day, QTime::fromString(value.mid(11, 8)));
        bool isNumber = false;
        const double number = value.toDouble(&isNumber);
        if (type != u"s") return isNumber ? m_styles.shown(number, style, m_dayZero) : value;
        if (const int index = value.toInt(&isNumber);
            isNumber && index >= 0 && index < m_strings.size())
            return m_strings[index];
        failAsDamagedWorkbook(QString::fromStdString(Say::tr("a cell's text is missing")));
    }

    WorkbookPackage& m_package;
    Workbook m_sheets;
    QStringList m_paths;
    QStringList m_strings;
    XlsxStyles m_styles;
    QDate m_dayZero = kDayZero;
    SheetTally m_tally;
};

} // namespace

Workbook readXlsx(WorkbookPackage& package) {
    return XlsxReader(package).read();
}

} // namespace albilande
