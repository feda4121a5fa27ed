#include "core/prepositions.h"

#include "core/spelling.h"

#include <algorithm>
#include <array>
#include <cctype>

namespace albilande {

void wordForARegion(std::string& pattern, std::string_view placeholder) {
    constexpr std::array kVerbs{"strike ", "strikes ", "struck ", "come ", "comes ", "came ",
                                "look ",   "looks ",   "looked ", "aim ",  "aims ",  "aimed "};
    const auto isInAWord = [&](std::size_t index) {
        return index < pattern.size()
               && std::isalnum(static_cast<unsigned char>(pattern[index])) != 0;
    };
    const std::string lower = lowered(pattern);
    const std::string sought = "at " + std::string(placeholder);
    for (std::size_t from = lower.find(sought); from != std::string::npos;
         from = lower.find(sought, from + 1)) {
        const std::string_view before = std::string_view(lower).substr(0, from);
        if ((from > 0 && isInAWord(from - 1)) || isInAWord(from + sought.size())
            || std::ranges::any_of(kVerbs,
                                   [&](const char* verb) { return before.ends_with(verb); }))
            continue;
        pattern.replace(from, 2, pattern[from] == 'A' ? "In" : "in");
    }
}

} // namespace albilande
