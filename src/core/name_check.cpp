#include "core/name_check.h"

#include "core/say.h"

#include <algorithm>

namespace albilande {

std::optional<std::string> faultInName(std::string_view name) {
    constexpr std::size_t kLongest = 200;
    if (name.empty()) return Say::tr("cannot be empty");
    if (name.size() > kLongest) return Say::tr("is longer than the limit of %1 bytes", kLongest);
    if (std::ranges::any_of(name, [](unsigned char letter) { return letter < ' '; }))
        return Say::tr("cannot hold a line break or other control character");
    return std::nullopt;
}

} // namespace albilande
