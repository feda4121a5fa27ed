#pragma once

#include "core/spelling.h"
#include "core/told.h"
#include "rules/evaluator.h"

// A rulebook's words, with the names and numbers of the moment in them.
namespace albilande {

using Whole = Situation<WideGroup>;

/// "A, B and C", cut short if there are many.
std::string listOf(std::vector<std::string> names);
std::vector<std::string> namesOf(const Whole& now, Kind kind, const WideGroup& things);
Manner mannerOf(const Whole& now, Kind kind, const std::string& name);

Date dateOf(const Whole& now);
/// "Early Summer 1354"
std::string spellDate(const Calendar& calendar, const Date& date);
/// "1354", or "2334 BC"
std::string spellYear(int year);

/// Words, and what they name.
struct Wording {
    std::string text{};
    std::vector<PlaceId> places{};
    std::optional<FactionId> faction{}; ///< the first, or that of the first army
};
Wording wordingOf(const Whole& now, const rulebook::Text& text);
inline std::string spell(const Whole& now, const rulebook::Text& text) {
    return wordingOf(now, text).text;
}

/// Its label, or else its name.
std::string labelOf(const rulebook::Attribute& attribute, int count = 2);
/// A number, a word or a name.
std::string spellValue(const Whole& now, const rulebook::Attribute& attribute, int value);

/// The way from the nearest of some places, by a route of the rulebook's.
Approach approachTo(const Whole& now, int target, const WideGroup& from, int route);

} // namespace albilande
