#pragma once

#include "storage/spreadsheet.h"

#include <set>

namespace albilande {

/// As 2026-03-14 if it can mean only one day, and otherwise as it was typed. A spreadsheet's count
/// of days is understood.
QString tidiedDate(const QString& typed, QDate dayZero = kDayZero);

/// Every day that it could mean, with a year of two figures or four.
std::set<QDate> daysMeantBy(const QString& typed);

/// From 1, or 0 for a word that is no month.
int monthNamed(const QString& word);

} // namespace albilande
