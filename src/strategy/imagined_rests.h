#pragma once

#include "battle/battle_book.h"

namespace albilande {

/// The lost regiments that an imagined war's armies have to do without.
class ImaginedRests {
public:
    ImaginedRests(const Scenario& scenario, const BattleBook& book, int turn);

    void rest(Regiment regiment, int lastTurn, int turn);
    bool isAway(Regiment regiment, int turn) const;
    bool empty() const { return m_resting.empty(); }

private:
    std::vector<std::pair<Regiment, int>> m_resting; ///< each with its last turn
};

} // namespace albilande
