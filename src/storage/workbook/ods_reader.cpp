#include "storage/workbook/cell_grid.h"
#include "storage/workbook/readers.h"

#include <QSet>

namespace albilande {

namespace {

class OdsReader {
public:
    explicit OdsReader(const QByteArray& content) : m_xml(content) {}

    Workbook read() {
        QString style;
        m_xml.within([&](QStringView name) {
            if (name == u"style")
                style = m_xml.attribute(u"name").toString();
            else if (name == u"table-properties" && m_xml.attribute(u"display") == u"false")
                m_hiddenStyles << style;
            else if (name == u"null-date" && m_xml.attribute(u"date-value").startsWith(u"1904"))
                m_dayZero = kMacDayZero;
            else if (name == u"spreadsheet")
                m_isSpreadsheet = true;
            else if (name == u"table" && m_isSpreadsheet)
                readTable();
        });
        return std::move(m_sheets);
    }

private:
    /// So many of the same follow each other. Blanks run to the last of a million rows.
    qsizetype countIn(QStringView attribute) const {
        return std::max(1, m_xml.attribute(attribute).toInt());
    }

    void readTable() {
        ++m_tally.cells;
        m_tally.check();
        m_sheets.push_back(
            {.name = m_xml.attribute(u"name").toString(),
             .hidden = m_hiddenStyles.contains(m_xml.attribute(u"style-name").toString()),
             .dayZero = m_dayZero});
        CellGrid grid(m_tally);
        qsizetype row = 0;
        m_xml.within([&](QStringView name) {
            if (name == u"table-row")
                row += readRow(grid, row);
            else if (name == u"shapes")
                m_xml.skip();
        });
        m_sheets.back().rows = grid.finish();
    }

    /// Gives how many rows it stands for.
    qsizetype readRow(CellGrid& grid, qsizetype first) {
        const qsizetype rows = countIn(u"number-rows-repeated");
        qsizetype column = 0;
        m_xml.within([&](QStringView name) {
            const bool covered = name == u"covered-table-cell";
            if (!covered && name != u"table-cell") return;
            const qsizetype columns = countIn(u"number-columns-repeated");
            if (const qsizetype span = countIn(u"number-rows-spanned"); span > 1)
                grid.merge({first, column}, first + span - 1);
            if (const QString text = cell().trimmed(); !text.isEmpty() && !covered)
                for (qsizetype each = 0; each < rows * columns; ++each)
                    grid.set({first + each / columns, column + each % columns}, text);
            column += columns;
        });
        return rows;
    }

    QString cell() {
        // Numbers and dates are shown in the ways of the writer's country, so their values are
        // used.
        const QStringView type = m_xml.attribute(u"value-type");
        const double number = m_xml.attribute(u"value").toDouble();
        const QString moment = m_xml.attribute(u"date-value").toString();
        QString value;
        if (type == u"float") value = numberAsCell(number);
        if (type == u"percentage") value = numberAsCell(number * 100) + '%';
        if (const QDate day = QDate::fromString(moment.left(10), Qt::ISODate); day.isValid())
            value = dateAsCell(day, QTime::fromString(moment.mid(11, 8)));
        const bool isFormula = !m_xml.attribute(u"formula").isEmpty();
        const QString unshown = m_xml.attribute(u"string-value").toString();

        const QString shown = paragraphs();
        if (isFormula && (shown.startsWith('#') || shown.startsWith(u"Err:")) && unshown.isEmpty()
            && number == 0) {
            ++m_sheets.back().failedFormulas;
            return {};
        }
        if (!value.isEmpty()) return value;
        return shown.isEmpty() ? unshown : shown;
    }

    QString paragraphs() {
        QStringList all;
        m_xml.within([&](QStringView name) {
            if (name == u"p" || name == u"h") {
                all << paragraph();
            } else if (!name.startsWith(u"list")) {
                if (name == u"annotation") m_sheets.back().hasComments = true;
                m_xml.skip();
            }
        });
        return all.join('\n');
    }

    QString paragraph() {
        QString text;
        m_xml.within(
            [&](QStringView name) {
                if (name == u"line-break") text += '\n';
                if (name == u"tab") text += '\t';
                if (name != u"s") return;
                const qsizetype spaces = countIn(u"c");
                m_tally.letters += static_cast<std::size_t>(spaces);
                m_tally.check();
                text.resize(text.size() + spaces, ' ');
            },
            &text);
        return text;
    }

    XmlPart m_xml;
    Workbook m_sheets;
    QSet<QString> m_hiddenStyles;
    QDate m_dayZero = kDayZero;
    bool m_isSpreadsheet = false;
    SheetTally m_tally;
};

} // namespace

Workbook readOds(WorkbookPackage& package) {
    return OdsReader(package.read("content.xml")).read();
}

} // namespace albilande
