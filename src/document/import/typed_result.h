#pragma once

#include "core/facts/battle_facts.h"
#include "document/import/known_names.h"

namespace albilande {

/// What a cell says of a result, such as "Crivenshire", "Narrow Crivenshire victory" or "Tie".
struct TypedResult {
    QString name{}; ///< a faction, an army, a role or a word for a draw, if it is known
    bool known = false;
    bool lost = false;     ///< the name is the loser's
    bool saysMore = false; ///< than who won, so its words are worth keeping
};

TypedResult readResult(const QString& cell, const KnownNames& names);

/// "-", "TBC" and the like, which stand for an empty cell.
bool meansNotYet(const QString& cell);

/// The winning side, or none for a draw. Throws Error for somebody who is unknown or was not there.
std::optional<FactionId> winnerOf(const TypedResult& result, const BattleReady& battle,
                                  const KnownNames& names);

} // namespace albilande
