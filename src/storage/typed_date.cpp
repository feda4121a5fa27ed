#include "storage/typed_date.h"

#include <QDate>
#include <QLocale>
#include <QRegularExpression>
#include <set>

namespace albilande {

namespace {

/// From 1, or 0 for a word that is no month.
int monthNamed(const QString& word) {
    for (int month = 1; month <= 12 && word.size() >= 3; ++month)
        if (QLocale::c().monthName(month).startsWith(word, Qt::CaseInsensitive)) return month;
    return 0;
}

std::set<QDate> readingsOf(const QString& typed) {
    static const QRegularExpression kFrills(
        R"(^(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(st|nd|rd|th)\b|\b(of|the)\b|[ T]00:00(:00)?$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression kSeparators(R"([\s,./-]+)");
    const QStringList parts = QString(typed).remove(kFrills).split(kSeparators, Qt::SkipEmptyParts);
    if (parts.size() != 3) return {};
    const auto date = [&](int year, int month, int day) {
        const int named = monthNamed(parts[month]);
        return parts[year].size() == 4
                   ? QDate(parts[year].toInt(), named > 0 ? named : parts[month].toInt(),
                           parts[day].toInt())
                   : QDate();
    };
    std::set readings{date(0, 1, 2), date(2, 1, 0), date(2, 0, 1)};
    readings.erase(QDate());
    return readings;
}

} // namespace

QString tidiedDate(const QString& typed) {
    const std::set<QDate> readings = readingsOf(typed);
    return readings.size() == 1 ? readings.begin()->toString(Qt::ISODate) : typed;
}

} // namespace albilande
