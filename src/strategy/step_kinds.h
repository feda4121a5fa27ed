#pragma once

#include "rulebook/rulebook.h"

// What an imagined war needs to know of a step, to leave it out.
namespace albilande {

/// Whether an expression reads that slot, of variables or of `it`.
bool reads(const Rulebook& book, rulebook::ExpressionId id, rulebook::Op sort, int slot);

bool hasTarget(const rulebook::Step& step);
/// It is for the chronicle or the table, and makes no difference to the war.
bool onlyTells(rulebook::Do what, bool withTableOrders);
/// It changes nothing but variables, and reads only those and the world: no date, roll or battle.
bool onlyLooksAtTheWorld(const Rulebook& book, const rulebook::Step& step);
/// Whether a rule surely lets the variable before anything reads it. It may miss some that do.
bool letsFirst(const Rulebook& book, const rulebook::Block& rule,
               const rulebook::Variable& variable);

} // namespace albilande
