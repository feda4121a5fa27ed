#pragma once

#include "text/log_line.h"

namespace albilande {

/// What comes of a rulebook's steps: in its own words if it has any, and else in the program's.
class RuleLogLines : Words {
    Q_DECLARE_TR_FUNCTIONS(RuleLogLines)

public:
    explicit RuleLogLines(const Words& words) : Words(words) {}

    template <class SomeFact>
    LogLine logLine(const SomeFact& fact) const {
        return asTold(plain(fact), fact.told);
    }

private:
    LogLine asTold(LogLine logLine, const Told& told) const;

    static LogLine plain(const Said& fact);
    LogLine plain(const DiceRolled& fact) const;
    LogLine plain(const Picked& fact) const;
    LogLine plain(const AttackDeclared& fact) const;
    LogLine plain(const ArmyMoved& fact) const;
    LogLine plain(const ArmyRemoved& fact) const;
    LogLine plain(const UnitsChanged& fact) const;
    LogLine plain(const PlacesTaken& fact) const;
    LogLine plain(const StandingChanged& fact) const;
    static LogLine plain(const AttributeChanged& fact);
    LogLine plain(const DateMoved& fact) const;
};

} // namespace albilande
