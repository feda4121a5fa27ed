#include "storage/spreadsheet_forms.h"

#include "storage/typed_date.h"

#include <QRegularExpression>

namespace albilande {

namespace {

constexpr qsizetype kLongestValue = 40;

QString numberValue(double number) {
    return "number " + QString::number(number, 'g', 9);
}

/// Which is the month, and which the day or the year, depends on the country.
QString pairValue(int one, int other) {
    return QString("pair %1 %2").arg(std::min(one, other)).arg(std::max(one, other));
}

/// With either a comma or a stop for its decimal point.
QStringList numbersIn(const QString& text) {
    static const QRegularExpression kNumber(
        R"(\A(\()?[£$€]?\s*([-+]?[\d.,]*\d(?:[eE][-+]?\d+)?)\.?\s*(%)?\s*€?\)?\z)");
    const auto match = kNumber.match(text);
    if (!match.hasMatch()) return {};
    const double scale = (match.hasCaptured(1) ? -1 : 1) * (match.hasCaptured(3) ? 0.01 : 1);
    static const QRegularExpression kThousands(R"(,(?=\d{3}(\D|$)))");
    QStringList values;
    for (const QString& digits :
         {match.captured(2).remove(kThousands), match.captured(2).replace(',', '.')}) {
        bool isNumber = false;
        if (const double number = digits.toDouble(&isNumber); isNumber)
            values << numberValue(number * scale);
    }
    return values;
}

/// A time is kept as a fraction of a day.
QStringList timesIn(const QString& text) {
    static const QRegularExpression kTime(R"(\A(\d{1,4}):(\d{1,2})(?::(\d\d))?\s*([AP]M)?\z)",
                                          QRegularExpression::CaseInsensitiveOption);
    const auto match = kTime.match(text);
    if (!match.hasMatch()) return {};
    int hours = match.captured(1).toInt();
    if (match.hasCaptured(4)) hours = hours % 12 + (match.captured(4).toUpper() == u"PM" ? 12 : 0);
    return {numberValue((hours * 3600 + match.captured(2).toInt() * 60 + match.captured(3).toInt())
                        / 86400.0)};
}

/// "3-1", "2/5", "03-Jan" or "March 2026".
struct TwoParts {
    int first = 0;
    int second = 0;
    bool hasMonthName = false;
};

std::optional<TwoParts> twoPartsOf(const QString& text) {
    static const QRegularExpression kTwo(
        R"(\A(\d{1,4}|\p{L}{3,9})\s*[-/. ]\s*(\d{1,4}|\p{L}{3,9})\.?\z)");
    const auto match = kTwo.match(text);
    if (!match.hasMatch()) return std::nullopt;
    TwoParts parts;
    for (int index = 1; int* part : {&parts.first, &parts.second}) {
        const QString word = match.captured(index++);
        *part = word.front().isLetter() ? monthNamed(word) : word.toInt() % 100;
        if (!word.front().isLetter()) continue;
        if (*part == 0) return std::nullopt;
        parts.hasMonthName = true;
    }
    return parts;
}

QStringList plainValuesOf(const QString& text) {
    QStringList values = numbersIn(text) + timesIn(text);
    if (const QString word = text.toLower(); word == u"true" || word == u"false") values << word;
    return values;
}

QString dayValue(QDate day) {
    return "day " + day.toString(Qt::ISODate);
}

} // namespace

QStringList valuesTakenFor(const QString& text) {
    if (text.size() > kLongestValue) return {};
    QStringList values = plainValuesOf(text);
    if (const auto parts = twoPartsOf(text)) {
        values << pairValue(parts->first, parts->second);
        if (text.contains('/') && parts->second > 0)
            values << numberValue(1.0 * parts->first / parts->second);
    }
    for (const QDate day : daysMeantBy(text))
        values << dayValue(day) << "short " + pairValue(day.day(), day.month());
    return values;
}

QStringList valuesShownBy(const QString& cell) {
    if (cell.size() > kLongestValue) return {};
    QStringList values = plainValuesOf(cell);
    // Two bare numbers are somebody's own: "1-3" is no form of "3-1".
    if (const auto parts = twoPartsOf(cell); parts && parts->hasMonthName)
        values << pairValue(parts->first, parts->second)
               << "short " + pairValue(parts->first, parts->second);
    for (const QDate day : daysMeantBy(cell)) {
        values << dayValue(day) << pairValue(day.day(), day.month());
        if (day.day() == 1) values << pairValue(day.month(), day.year() % 100);
    }
    return values;
}

} // namespace albilande
