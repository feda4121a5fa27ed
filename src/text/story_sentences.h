#pragma once

#include "core/fact.h"
#include "text/words.h"

#include <map>

namespace albilande {

/// The program's ways of telling facts in one turn's story. Each gives whole sentences, or none.
class StorySentences : Words {
    Q_DECLARE_TR_FUNCTIONS(StorySentences)

public:
    StorySentences(const Words& words, int turn) : Words(words), m_turn(turn) {}

    QString tell(const AttackDeclared& fact);
    QString tell(const ArmyMoved& fact);
    QString tell(const ArmyRemoved& fact);
    QString tell(const UnitsChanged& fact);
    QString tell(const PlacesTaken& fact);
    QString tell(const StandingChanged& fact);
    QString tell(const DateMoved& fact);
    QString tell(const CardDrawn& fact);
    QString tell(const OfferAnswered& fact);
    QString tell(const CompanyLeft& fact);
    QString tell(const BattleFought& fact);
    QString tell(const TurnEnded& fact);
    QString motive(const AttackDeclared& fact);

private:
    /// Goes round the choices from a start that depends on the turn, so neighbours differ.
    QString say(const QStringList& patterns, const auto&... parts) {
        int& uses = m_uses[patterns.front()];
        const QString& pattern = patterns[(m_turn + uses++) % patterns.size()];
        if constexpr (sizeof...(parts) == 0)
            return own(pattern);
        else
            return fill(pattern, parts...);
    }

    QString atAField(const BattleFought& fact);
    QString withNoField(const BattleFought& fact);

    int m_turn;
    std::map<QString, int> m_uses;
};

} // namespace albilande
