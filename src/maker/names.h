#pragma once

#include "strategy/quick_dice.h"

#include <set>
#include <string>
#include <vector>

namespace albilande {

/// Makes up names that can be said aloud, and never the same one twice.
class NameMaker {
public:
    /// With the endings of a period, if one is named. Throws Error if it is unknown.
    explicit NameMaker(std::uint64_t seed, const std::string& period = {});

    std::string place() { return fresh(m_placeEndings); }
    std::string realm() { return fresh(m_realmEndings); }

private:
    std::string fresh(const std::vector<std::string>& endings);

    QuickDice m_dice;
    std::vector<std::string> m_placeEndings;
    std::vector<std::string> m_realmEndings;
    std::set<std::string> m_used;
};

} // namespace albilande
