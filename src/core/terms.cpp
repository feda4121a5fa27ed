#include "core/terms.h"

#include "core/lookup.h"
#include "core/say.h"

namespace albilande {

Verdict verdictFor(const Scenario& scenario, std::optional<FactionId> winner, FactionId attacker,
                   FactionId defender) {
    if (!winner) return Verdict::Drawn;
    if (winner == attacker) return Verdict::AttackerWon;
    if (winner == defender) return Verdict::DefenderWon;
    throw Error(Say::tr("%1 is not a side; use %2", inQuotes(scenario[*winner].id),
                        alternatives({scenario[attacker].id, scenario[defender].id})));
}

} // namespace albilande
