#include "maker/names.h"

#include "core/enum_names.h"
#include "maker/draft.h"

#include <nlohmann/json.hpp>

namespace albilande {

NameMaker::NameMaker(std::uint64_t seed, const std::string& period) : m_dice(seed, 7) {
    const Json invented = periodOrHome(period)["invented"];
    invented["place_endings"].get_to(m_placeEndings);
    invented["faction_endings"].get_to(m_realmEndings);
}

std::string NameMaker::fresh(const std::vector<std::string>& endings) {
    constexpr auto kOpenings =
        names("B", "Br", "C", "Cr", "D", "Dr", "F", "G", "Gr", "H", "K", "L", "M", "N", "P", "Qu",
              "R", "S", "Sk", "St", "T", "Th", "V", "W", "Y");
    constexpr auto kVowels = names("a", "e", "i", "o", "a", "e", "o", "u");
    constexpr auto kClosings = names("l", "n", "r", "s", "m", "ld", "rn", "sk", "ven", "ren",
                                     "ller", "dding", "mber", "ttle", "xen", "lding");
    const auto any = [&](const auto& list) {
        return std::string(*std::next(list.begin(), m_dice.below(static_cast<int>(list.size()))));
    };
    for (;;) {
        std::string name;
        for (const std::string& part : {any(kOpenings), any(kVowels), any(kClosings), any(endings)})
            name += part.substr(!name.empty() && name.back() == part.front() ? 1 : 0);
        if (m_used.insert(name).second) return name;
    }
}

} // namespace albilande
