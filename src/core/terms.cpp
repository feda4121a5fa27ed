#include "core/terms.h"

#include "core/lookup.h"

namespace albilande {

Verdict verdictFor(const Scenario& scenario, std::optional<FactionId> winner, FactionId attacker,
                   FactionId defender) {
    if (!winner) return Verdict::Drawn;
    if (winner == attacker) return Verdict::AttackerWon;
    if (winner == defender) return Verdict::DefenderWon;
    throw Error(inQuotes(scenario[*winner].id) + " is not a side; use "
                + alternatives({scenario[attacker].id, scenario[defender].id}));
}

} // namespace albilande
