#pragma once

#include "core/json_cursor.h"
#include "rulebook/rulebook.h"

// Stock goes into the scenario itself, so a save does not depend on the stock of a later release.

namespace albilande {

/// Whether any of its battles may be fought by a faction's muster, rather than by an army.
bool mayMuster(const Rulebook& rulebook);

/// One of the files in data/stock, with the landscape.
Json stockNamed(const std::string& name);
/// Gives the scenario each part of the stock that it lacks, made to suit any troops of its own.
void fillFromStock(Json& scenario, Json stock);

/// With the stock that suits what the scenario has and its rulebook uses.
void addStock(Json& scenario);

} // namespace albilande
