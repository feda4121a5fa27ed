#include "storage/typed_date.h"

#include <QLocale>
#include <QRegularExpression>

namespace albilande {

namespace {

std::set<QDate> readingsOf(const QString& typed, bool shortYears) {
    static const QRegularExpression kFrills(
        R"(^(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(st|nd|rd|th)\b|\b(of|the)\b|[ T]0?0:00(:00)?$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression kSeparators(R"([\s,./-]+)");
    if (typed.size() > 60) return {};
    const QStringList parts = QString(typed).remove(kFrills).split(kSeparators, Qt::SkipEmptyParts);
    if (parts.size() != 3) return {};
    const auto date = [&](int yearAt, int month, int day) {
        bool isNumber = false;
        int year = parts[yearAt].toInt(&isNumber);
        if (shortYears && isNumber && parts[yearAt].size() <= 2)
            year += year < 30 ? 2000 : 1900;
        else if (parts[yearAt].size() != 4)
            return QDate();
        const int named = monthNamed(parts[month]);
        return QDate(year, named > 0 ? named : parts[month].toInt(), parts[day].toInt());
    };
    std::set readings{date(0, 1, 2), date(2, 1, 0), date(2, 0, 1)};
    readings.erase(QDate());
    return readings;
}

/// Only for about a lifetime round the present, since other numbers are unlikely to be dates.
QDate dayCountedBy(const QString& typed, QDate dayZero) {
    static const QRegularExpression kSerial(R"(\A[2-6]\d{4}([.,]\d+)?\z)");
    return typed.contains(kSerial) ? dayZero.addDays(typed.left(5).toInt()) : QDate();
}

/// A year of two figures comes last, though 26-03-14 may have it first. One that would be years
/// ahead is of some other century.
std::set<QDate> readingsWithShortYear(QString typed) {
    static const QRegularExpression kShortYear(R"(([/. ]|\p{L}-)\d\d\z)");
    if (!typed.contains(kShortYear)) return {};
    std::set<QDate> readings = readingsOf(typed.insert(typed.size() - 2, "20"), false);
    std::erase_if(readings, [](QDate day) { return day.year() > QDate::currentDate().year() + 1; });
    return readings;
}

} // namespace

QString tidiedDate(const QString& typed, QDate dayZero) {
    if (const QDate day = dayCountedBy(typed, dayZero); day.isValid())
        return day.toString(Qt::ISODate);
    std::set<QDate> readings = readingsOf(typed, false);
    if (readings.empty()) readings = readingsWithShortYear(typed);
    return readings.size() == 1 ? readings.begin()->toString(Qt::ISODate) : typed;
}

std::set<QDate> daysMeantBy(const QString& typed) {
    if (const QDate day = dayCountedBy(typed, kDayZero); day.isValid())
        return {day, dayCountedBy(typed, kMacDayZero)};
    return readingsOf(typed, true);
}

int monthNamed(const QString& word) {
    if (word.size() < 3 || !word.front().isLetter()) return 0;
    for (int month = 1; month <= 12; ++month)
        if (QLocale::c().monthName(month).startsWith(word, Qt::CaseInsensitive)) return month;
    return 0;
}

} // namespace albilande
