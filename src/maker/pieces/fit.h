#pragma once

#include "maker/pieces/piece.h"
#include "rulebook/rulebook.h"

// Whether a piece suits a rulebook, judged by what that declares and does.
namespace albilande {

/// Why the piece cannot be added, as a sentence. Empty if it can.
QString objectionTo(const Piece& piece, const Rulebook& book);
/// The questions that bear on this rulebook, with only the choices that do.
std::vector<Ask> asksOf(const Piece& piece, const Rulebook& book);
/// Whether every condition holds. Each is a trait, a name that the rulebook declares, or
/// `KEY = ANSWER`, and may have `not` before it.
bool isMet(const QString& guard, const Rulebook& book, const Answers& answers = {});
/// An option, a counter, a mark or a rule, which may be given as "march with army".
bool declaresName(const Rulebook& book, const QString& name);

} // namespace albilande
