#pragma once

#include "strategy/quick_dice.h"

#include <set>
#include <string>

namespace albilande {

/// Makes up names that can be said aloud, and never the same one twice.
class NameMaker {
public:
    explicit NameMaker(std::uint64_t seed) : m_dice(seed, 7) {}

    std::string place();
    std::string realm();

private:
    std::string fresh(std::initializer_list<std::string_view> endings);

    QuickDice m_dice;
    std::set<std::string> m_used;
};

} // namespace albilande
