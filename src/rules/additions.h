#pragma once

#include "core/dice.h"
#include "rulebook/rulebook.h"

#include <map>

// The counters and tables that a player adds by hand. They are lines at the end of the campaign's
// rulebook, so every earlier line keeps its number, and the rules can go on from where they stand.
namespace albilande {

struct OwnTable {
    static constexpr int kMostTotals = 100;

    std::string name;
    Dice dice;
    std::map<int, std::string> results{}; ///< each from its total up to the next
    int bonus = 0;

    DiceExpression roll() const { return {dice, bonus}; }
    /// Those that can come up. Throws Error if there are too many.
    std::vector<int> totals() const;
    friend bool operator==(const OwnTable&, const OwnTable&) = default;
};

/// As it can stand in a rulebook's quotes. Throws Error if it is empty, too long or not one line.
std::string quotable(std::string_view typed);

bool wasAdded(const Rulebook& book, const rulebook::Attribute& counter);
std::vector<OwnTable> ownTablesOf(const Rulebook& book);

// These give the changed text, or throw Error. The lines up to `inUse` keep their numbers.
std::string withCounter(const Rulebook& book, std::optional<Kind> owner, const std::string& label,
                        const std::string& labelForOne);
/// In place of any of the same name.
std::string withTable(const Rulebook& book, const OwnTable& table, int inUse);
/// These two give it as it was, if no such thing has been added.
std::string withoutCounter(const Rulebook& book, std::optional<Kind> owner,
                           const std::string& label, int inUse);
std::string withoutTable(const Rulebook& book, const std::string& name, int inUse);

} // namespace albilande
