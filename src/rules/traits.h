#pragma once

#include "rulebook/rulebook.h"

// What the text of a rulebook says about how to show its war, and what to ask of a result.
namespace albilande {

/// Whether the counter on an army's marker is taken off the score, as losses are.
bool armyCounterHarms(const Rulebook& book);

/// The kind of thing that the score counts, if that is all that it does.
std::optional<Kind> countedByScore(const Rulebook& book);

/// Whether the score is this counter of the rulebook's, and nothing more.
bool isTheScore(const Rulebook& book, const rulebook::Attribute& counter);

/// Whether the numbers of a track are what a roll needs, and it can come to more than this one.
bool trackRollCanBeat(const Rulebook& book, int number);

/// The house rule that `extend` adds to in place of adding turns, or kNone.
int yearsOption(const Rulebook& book);

/// Whether the rules are played by hand, and leave it to the player to end the war.
bool onlyThePlayerEnds(const Rulebook& book);
/// Whether the grade of a victory can change anything.
bool readsGrade(const Rulebook& book);

/// Whether it matters which units were lost. It does not if every battle is followed at once by
/// their return.
bool keepsLosses(const Rulebook& book);

} // namespace albilande
