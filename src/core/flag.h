#pragma once

#include "core/enum_names.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace albilande {

enum class Pattern : std::uint8_t {
    Plain,
    Cross,
    Saltire,
    Union,
    Bars,
    Pales,
    Stripes,
    Quarters,
    Chequers,
    Chevron,
    Bend,
    Border,
    Roundel
};
constexpr auto namesOf(Pattern) {
    return names("plain", "cross", "saltire", "union", "bars", "pales", "stripes", "quarters",
                 "chequers", "chevron", "bend", "border", "roundel");
}

enum class Emblem : std::uint8_t {
    Star,
    Stars,
    Sun,
    Crescent,
    Crown,
    Cross,
    Rose,
    Tower,
    Sword,
    Hammer,
    Anchor,
    Eagle,
    Dragon,
    Skull,
    Tree,
    Lightning
};
constexpr auto namesOf(Emblem) {
    return names("star", "stars", "sun", "crescent", "crown", "cross", "rose", "tower", "sword",
                 "hammer", "anchor", "eagle", "dragon", "skull", "tree", "lightning");
}

/// A faction's flag or arms. Colours are 0xRRGGBB.
struct Flag {
    Pattern pattern = Pattern::Plain;
    std::vector<std::uint32_t> colours{}; ///< the field first; with none, the faction's own
    std::optional<std::uint32_t> canton{};
    std::optional<Emblem> emblem{}; ///< in the canton, if there is one
    std::optional<std::uint32_t> emblemColour{};
    std::string picture{};       ///< among the scenario's, in place of all the rest
    std::size_t fingerprint = 0; ///< the same only for flags that look the same
};

} // namespace albilande
