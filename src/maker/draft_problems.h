#pragma once

#include "maker/draft.h"

#include <QString>

namespace albilande {

/// Something amiss in a draft, in the player's own names and words, and where it is mended.
struct DraftProblem {
    QString text;
    std::string part{};                 ///< a key of the scenario, such as "troops"
    std::optional<std::size_t> row{};   ///< of that list
    std::string field{};                ///< a key of that entry, or of the part
    std::optional<FactionId> wanting{}; ///< the faction that has none of that part
    bool stopsPlay = true;
};

/// The reader's `problems`, what the factions lack, and whatever else is very likely a slip.
std::vector<DraftProblem> explainProblems(const Json& draft, const Scenario& scenario,
                                          const std::vector<std::string>& problems);

} // namespace albilande
