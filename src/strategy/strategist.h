#pragma once

#include "rules/war.h"

namespace albilande {

struct Decision {
    std::string option;
    std::optional<Reasoning> why{};
};

/// Answers the war's question of will, in the style of the faction that is asked.
Decision decide(const War& war, const Question& question, std::uint64_t seed);

} // namespace albilande
