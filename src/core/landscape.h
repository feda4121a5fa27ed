#pragma once

#include "core/enum_names.h"

#include <cstdint>
#include <string>

namespace albilande {

/// What a place is like on the campaign map.
enum class Terrain : std::uint8_t { Open, Hilly, Mountains, Wooded, Marsh, Town, River, Desert };
constexpr auto namesOf(Terrain) {
    return names("open", "hilly", "mountains", "wooded", "marsh", "town", "river crossing",
                 "desert");
}

enum class Season : std::uint8_t { Spring, Summer, Autumn, Winter };
constexpr auto namesOf(Season) {
    return names("spring", "summer", "autumn", "winter");
}

/// What stands in one square of the table.
enum class Feature : std::uint8_t {
    Open,
    Hill,
    Wood,
    Village,
    Marsh,
    Fields,
    Rocks,
    Pond,
    Ruin,
    Dunes
};
constexpr auto namesOf(Feature) {
    return names("open", "hill", "wood", "village", "marsh", "fields", "rocks", "pond", "ruin",
                 "dunes");
}

/// How likely something is to be dealt, for each value of an enum.
template <NamedEnum E>
struct Weights {
    std::array<int, namesOf(E{}).size()> each{};

    int& operator[](E value) { return each[static_cast<std::size_t>(value)]; }
    int operator[](E value) const { return each[static_cast<std::size_t>(value)]; }
};

struct TerrainCard {
    std::string id;
    std::string name;
    Feature feature = Feature::Open;
    bool road = false;
    bool river = false;
    Weights<Terrain> weights{};
};

struct Weather {
    std::string id;
    std::string name;
    std::string text{}; ///< what it means on the table
    Weights<Season> weights{};
};

} // namespace albilande
