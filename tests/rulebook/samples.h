#pragma once

#include "rulebook/compile.h"

#include <fstream>
#include <sstream>

namespace albilande::rulebook::samples {

inline std::string sourceFile(const std::string& path) {
    std::ostringstream text;
    text << std::ifstream(ALBILANDE_SOURCE_DIR "/" + path, std::ios::binary).rdbuf();
    return text.str();
}

/// A rulebook whose turn begins on line 2 with `steps`, in which "|" begins a new line.
inline std::string turnOf(std::string_view steps) {
    std::string text = "each turn\n  " + std::string(steps);
    std::ranges::replace(text, '|', '\n');
    return text + R"(
option limit = 3, from 1 to 9 "Limit"
option sea = calm or no-go "Sea"
option fog = no "Fog"
option needs = list 2, 3 "Needs"
each faction has gold = 0
each faction has mood = glad or angry
the war has front, a place
the war has tension = 0
a unit may be veteran
)";
}

/// A line for each mistake.
inline std::string mistakesIn(std::string_view source) {
    std::string all;
    for (const Mistake& mistake : check(source).mistakes)
        all += std::to_string(mistake.line) + ": " + mistake.message + '\n';
    return all;
}

inline std::string repeated(std::string_view text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) all += text;
    return all;
}

template <class List>
const auto& at(const List& list, std::int32_t index) {
    return list.at(static_cast<std::size_t>(index));
}

} // namespace albilande::rulebook::samples
