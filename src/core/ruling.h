#pragma once

#include "core/told.h"

namespace albilande {

/// What the umpire does, as it is typed after `umpire`. It is also the fact that records it.
struct Ruling {
    static constexpr std::string_view kKind = "umpire";
    static constexpr std::string_view kReroll = "reroll";
    static constexpr std::string_view kSkip = "skip";

    std::string name{};
    std::vector<std::string> values{};
    std::optional<FactionId> faction{}; ///< whom it concerns
    std::optional<int> struck{};        ///< the step that a reroll strikes out
    Told told{};

    static void fields(auto& self, auto&& field) {
        field("name", self.name);
        field("values", self.values);
        field("faction", self.faction);
        field("struck", self.struck);
        Told::fields(self.told, field);
    }
};

/// A ruling that the umpire can make, and what to ask for it.
struct RulingForm {
    struct Choice {
        std::string value;
        std::string label;
    };
    /// One of the choices or, with none, a number. There is no need to ask for one with no label.
    struct Particular {
        std::string label;
        std::vector<Choice> choices{};
        int suggested = 1;
    };

    std::string name;
    std::string label;
    std::string help;
    std::vector<Particular> particulars{};
};

} // namespace albilande
