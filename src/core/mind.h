#pragma once

#include "core/enum_names.h"
#include "core/ids.h"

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
struct Mind {
    static constexpr std::string_view kKind = "style";
    FactionId faction{};
    PlayStyle style{};
    Control control{};

    friend bool operator==(const Mind&, const Mind&) = default;
    static void fields(auto& self, auto&& field) {
        field("faction", self.faction);
        field("style", self.style);
        field("control", self.control);
    }
};

enum class Motive : std::uint8_t {
    Whim,
    OnlyChoice,
    WinBack,
    Rescue,
    LastHome,
    Topple,
    LastRegion,
    WearDown,
    Disarm,
    Punish,
    Shelter,
    WeakFoe,
    Daring,
    Impress,
    DistrustsSea,
    Finish,
    CutOff,
    Favourable,
    Revenge,
    Challenge,
    Seek,
    Rest,
    Recover,
    Ground,
    Initiative,
    Safety,
    StayClose
};
constexpr auto namesOf(Motive) {
    return names("whim", "only_choice", "win_back", "rescue", "last_home", "topple", "last_region",
                 "wear_down", "disarm", "punish", "shelter", "weak_foe", "daring", "impress",
                 "distrusts_sea", "finish", "cut_off", "favourable", "revenge", "challenge", "seek",
                 "rest", "recover", "ground", "initiative", "safety", "stay_close");
}

/// What weighed most in a choice that the program made.
struct Reasoning {
    PlayStyle style{};
    Motive motive{};
    std::optional<FactionId> faction{};
    std::optional<ArmyId> army{};

    static void fields(auto& self, auto&& field) {
        field("style", self.style);
        field("motive", self.motive);
        field("faction", self.faction);
        field("army", self.army);
    }
};

} // namespace albilande
