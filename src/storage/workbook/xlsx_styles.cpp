#include "storage/workbook/xlsx_styles.h"

#include "storage/workbook/cell_grid.h"

#include <QRegularExpression>
#include <cmath>
#include <map>

namespace albilande {

namespace {

using NumberLook = XlsxStyles::Look;

/// The formats that every spreadsheet knows by number.
NumberLook builtInLook(int id) {
    const auto among = [&](int first, int last) { return id >= first && id <= last; };
    if (among(9, 10)) return NumberLook::Percentage;
    if (among(18, 21) || among(32, 33) || among(45, 47)) return NumberLook::Time;
    return among(14, 22) || among(27, 36) || among(50, 58) ? NumberLook::Date : NumberLook::Number;
}

NumberLook lookOfFormat(QStringView code) {
    static const QRegularExpression kLiterals(R"("[^"]*"|[\\_*].|\[(?!h+\])[^\]]*\])");
    const QString letters = code.left(255).toString().toLower().remove(kLiterals);
    if (letters.contains('d') || letters.contains('y')) return NumberLook::Date;
    if (letters.contains('h') || letters.contains('s')) return NumberLook::Time;
    if (letters.contains('m')) return NumberLook::Date;
    return letters.contains('%') ? NumberLook::Percentage : NumberLook::Number;
}

} // namespace

XlsxStyles::XlsxStyles(XmlPart xml) {
    std::map<int, Look> own;
    const auto formatId = [&] { return xml.attribute(u"numFmtId").toInt(); };
    xml.within([&](QStringView list) {
        if (list == u"numFmts")
            xml.within(
                [&](QStringView) { own[formatId()] = lookOfFormat(xml.attribute(u"formatCode")); });
        else if (list == u"cellXfs")
            xml.within([&](QStringView name) {
                if (name != u"xf") return;
                const int id = formatId();
                m_looks.push_back(own.contains(id) ? own[id] : builtInLook(id));
            });
    });
}

QString XlsxStyles::shown(double number, std::size_t style, QDate dayZero) const {
    constexpr qint64 kDay = qint64{24} * 60 * 60;
    const Look look = style < m_looks.size() ? m_looks[style] : Look::Number;
    if (look == Look::Percentage) return numberAsCell(number * 100) + '%';
    if (look == Look::Number || std::isnan(number) || number < 0 || number > 2'900'000)
        return numberAsCell(number);
    const qint64 seconds = std::llround(number * kDay);
    const QTime time = QTime(0, 0).addSecs(static_cast<int>(seconds % kDay));
    if (look == Look::Date) return dateAsCell(dayZero.addDays(seconds / kDay), time);
    return QString::number(seconds / 3600) + time.toString(time.second() == 0 ? ":mm" : ":mm:ss");
}

} // namespace albilande
