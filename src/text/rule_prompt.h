#pragma once

#include "text/prompt.h"

namespace albilande {

/// A rulebook's roll, pick or step by hand. The program's words stand in for any that it lacks.
Prompt rulePromptFor(const Words& words, const War& war, const Question& question);

} // namespace albilande
