#pragma once

#include <string>
#include <string_view>

namespace albilande {

/// Rewrites English that was written for a singular name, so that "%1 takes its guns" becomes
/// "%1 take their guns". Every placeholder in the pattern begins with '%'. `name` is what will go
/// in this one's place, which decides only how it shows possession.
std::string withPlural(std::string_view pattern, std::string_view placeholder,
                       std::string_view name);

} // namespace albilande
