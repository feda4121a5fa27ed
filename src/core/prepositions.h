#pragma once

#include <string>
#include <string_view>

namespace albilande {

/// A battle is at a town, but in a region: "Who won at %1?" becomes "Who won in %1?". An "at" that
/// belongs to its verb, as in "to strike at %1", stays.
void wordForARegion(std::string& pattern, std::string_view placeholder);

} // namespace albilande
