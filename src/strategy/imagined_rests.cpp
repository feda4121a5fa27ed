#include "strategy/imagined_rests.h"

namespace albilande {

ImaginedRests::ImaginedRests(const Scenario& scenario, const BattleBook& book, int turn) {
    for (const Rest& each : book.awayIn(turn))
        if (const auto regiment = regimentWithId(scenario, each.unit); regiment && !each.replaced)
            m_resting.emplace_back(*regiment, each.lastTurn);
}

void ImaginedRests::rest(Regiment regiment, int lastTurn, int turn) {
    std::erase_if(m_resting, [&](const auto& each) { return each.second < turn; });
    m_resting.emplace_back(regiment, lastTurn);
}

bool ImaginedRests::isAway(Regiment regiment, int turn) const {
    return std::ranges::any_of(
        m_resting, [&](const auto& each) { return each.first == regiment && each.second >= turn; });
}

} // namespace albilande
