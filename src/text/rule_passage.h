#pragma once

#include "text/passage.h"

namespace albilande {

/// What comes of a rulebook's steps: in its own words if it has any, and else in the program's.
class RulePassages : Words {
    Q_DECLARE_TR_FUNCTIONS(RulePassages)

public:
    explicit RulePassages(const Words& words) : Words(words) {}

    template <class SomeFact>
    Passage passage(const SomeFact& fact) const {
        return asTold(plain(fact), fact.told);
    }

private:
    Passage asTold(Passage passage, const Told& told) const;

    static Passage plain(const Said& fact);
    Passage plain(const DiceRolled& fact) const;
    Passage plain(const Picked& fact) const;
    Passage plain(const AttackDeclared& fact) const;
    Passage plain(const ArmyMoved& fact) const;
    Passage plain(const ArmyRemoved& fact) const;
    Passage plain(const UnitsChanged& fact) const;
    Passage plain(const PlacesTaken& fact) const;
    Passage plain(const StandingChanged& fact) const;
    static Passage plain(const AttributeChanged& fact);
    Passage plain(const DateMoved& fact) const;
};

} // namespace albilande
