#pragma once

#include "core/enum_names.h"
#include "core/ids.h"

#include <string>

namespace albilande {

/// How the program chooses for a faction.
enum class PlayStyle : std::uint8_t { Random, Cautious, Bold, Vengeful, Ruthless };
constexpr auto namesOf(PlayStyle) {
    return names("random", "cautious", "bold", "vengeful", "ruthless");
}

enum class Control : std::uint8_t { Player, Program };
constexpr auto namesOf(Control) {
    return names("player", "program");
}

/// Who decides for a faction. It is also the command that changes that, and the fact of it.
struct Controller {
    static constexpr std::string_view kKind = "style";
    FactionId faction{};
    PlayStyle style{};
    Control control{};

    friend bool operator==(const Controller&, const Controller&) = default;
    static void fields(auto& self, auto&& field) {
        field("faction", self.faction);
        field("style", self.style);
        field("control", self.control);
    }
};

/// What weighed most in a choice that the program made.
struct Reasoning {
    PlayStyle style{};
    std::string motive{};  ///< such as "to win back Whiffy"
    bool isSlight = false; ///< a whim, or the only choice: not worth a place in the story

    static void fields(auto& self, auto&& field) {
        field("style", self.style);
        field("motive", self.motive);
        field("slight", self.isSlight);
    }
};

} // namespace albilande
