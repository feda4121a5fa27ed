#pragma once

#include "core/enum_names.h"
#include "core/ids.h"

#include <optional>
#include <span>

namespace albilande {

enum class Standing : std::uint8_t { Main, Neutral, Ally, Vassal, Out };
constexpr auto namesOf(Standing) {
    return names("main", "neutral", "ally", "vassal", "out");
}

/// What the umpire can do.
enum class Decree : std::uint8_t {
    Holder,
    Standing,
    Turn,
    Attack,
    Skip,
    Reroll,
    Hire,
    End,
    Extend,
    Place,
    Losses,
    Remove,
    Points,
    Assault,
    Resume
};
constexpr auto namesOf(Decree) {
    return names("holder", "standing", "turn", "attack", "skip", "reroll", "hire", "end", "extend",
                 "place", "losses", "remove", "points", "assault", "resume");
}

/// A decree and its particulars. It is both the command and the fact that records it.
struct Ruling {
    static constexpr std::string_view kKind = "umpire";
    Decree decree{};
    std::optional<FactionId> faction{};
    std::optional<PlaceId> place{};
    std::optional<Standing> standing{};
    std::optional<FactionId> side{};
    std::optional<CardId> card{};
    std::optional<int> number{}; ///< for a reroll, the step that it strikes out
    std::optional<ArmyId> army{};

    static void fields(auto& self, auto&& field) {
        field("decree", self.decree);
        field("faction", self.faction);
        field("place", self.place);
        field("standing", self.standing);
        field("side", self.side);
        field("card", self.card);
        field("number", self.number);
        field("army", self.army);
    }
};

/// The keys of the particulars that a decree takes, in the order in which they are typed.
std::vector<std::string_view> particularsOf(Decree decree);
/// Throws Error if a particular that the decree needs is missing.
void checkParticulars(const Ruling& ruling);

} // namespace albilande
