#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace albilande {

/// Why the text will not do as a name, such as "cannot be empty". A name is one short line.
std::optional<std::string> faultInName(std::string_view name);

} // namespace albilande
