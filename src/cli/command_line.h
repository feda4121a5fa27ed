#pragma once

#include "cli/console.h"

#include <string>
#include <vector>

namespace albilande::cli {

/// Runs albilande-cli with the arguments after the program's name, and gives its exit status.
int run(std::vector<std::string> arguments, const Console& console);

} // namespace albilande::cli
