#pragma once

#include "rules/family.h"

namespace albilande {

/// Throws Error if there is no rule family of that name.
const FamilyType& familyType(std::string_view name);

} // namespace albilande
