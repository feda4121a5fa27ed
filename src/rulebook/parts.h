#pragma once

#include "rulebook/rulebook.h"

namespace albilande::rulebook {

/// The expression, and all that it is made of.
std::vector<ExpressionId> partsOf(const Rulebook& book, ExpressionId whole);
/// Every expression that a step works out or shows, and all that they are made of.
std::vector<ExpressionId> partsOf(const Rulebook& book, const Step& step);

/// Whether it tells anything of the latest roll.
inline bool readsRoll(Op op) {
    return op == Op::Roll || op == Op::Passed || op == Op::FacesUpTo || op == Op::FacesFrom;
}

/// Null unless it is a roll or a pick.
Asking* askingOf(Rulebook& book, const Step& step);

} // namespace albilande::rulebook
