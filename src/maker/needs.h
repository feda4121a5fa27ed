#pragma once

#include "core/scenario.h"
#include "rulebook/rulebook.h"

// What a rulebook wants of a scenario, judged by what it declares and uses.

namespace albilande {

/// Whether any expression is of that op, with that number.
bool reads(const Rulebook& rulebook, rulebook::Op op, auto which) {
    return std::ranges::any_of(rulebook.expressions, [&](const rulebook::Expression& each) {
        return each.op == op && each.n == static_cast<std::int32_t>(which);
    });
}

/// Whether the rules name any things of that kind. "Nobody" does not count.
bool speaksOf(const Rulebook& rulebook, Kind kind);

/// These two are true as well if it has none yet, but its rulebook has a use for them.
bool hasArmies(const Scenario& scenario);
bool hasHolders(const Scenario& scenario);
/// So no forecast can say how fair a scenario is.
bool isPlayedByHand(const Rulebook& rulebook);
bool usesCavalry(const Rulebook& rulebook);
/// Those worth setting at the start: the ones that it shows, and the ones that it never changes.
std::vector<rulebook::Attribute> settableAttributes(const Rulebook& rulebook, Kind owner);
/// Roads for a war of armies alone, and otherwise regions.
MapForm formToSuit(const Rulebook& rulebook);

/// A faction that is without something that the rules count on.
struct Lack {
    FactionId faction{};
    Kind of{}; ///< a place to call home, or an army
    bool stopsPlay = true;
};
std::vector<Lack> lacksIn(const Scenario& scenario);

/// What can be played, but is very likely a slip. Each line begins with its path, as the reader's
/// problems do.
std::vector<std::string> oversightsIn(const Scenario& scenario);

} // namespace albilande
