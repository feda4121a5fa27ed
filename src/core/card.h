#pragma once

#include "core/landscape.h"
#include "core/troop.h"

#include <optional>

namespace albilande {

enum class EffectKind : std::uint8_t { Add, Remove, Delay, Shake, Inspire, Dismiss };
constexpr auto namesOf(EffectKind) {
    return names("add", "remove", "delay", "shake", "inspire", "dismiss");
}

enum class Whose : std::uint8_t { Own, Enemy };
constexpr auto namesOf(Whose) {
    return names("own", "enemy");
}

/// A change that a card makes to an army.
struct Effect {
    EffectKind kind = EffectKind::Remove;
    Whose army = Whose::Own;
    int count = 1;                        ///< units, or hired companies to dismiss
    std::optional<TroopId> troop{};       ///< what to add, or else the only type it can fall on
    std::optional<TroopKind> troopKind{}; ///< narrows the units that it can fall on
};

/// Troops for hire.
struct Company {
    TroopId troop{};
    int units = 1;
};

/// How long a card is in force for the side that draws it.
enum class Lasts : std::uint8_t { Battle, Year, War };
constexpr auto namesOf(Lasts) {
    return names("battle", "year", "war");
}

struct Card {
    std::string id;
    std::string title;
    std::string flavour{};
    std::string text{}; ///< what it means on the table
    bool severe = false;
    int edge = 0; ///< what its text is worth to the drawer, beyond its effects, when dice settle
    std::optional<Company> company{};
    std::vector<Effect> effects{};
    std::string picture{};             ///< among the scenario's, to show in place of the words
    bool retired = false;              ///< never drawn again, but named in a campaign's history
    std::vector<FactionId> factions{}; ///< the only ones that can play it, if there are any
    std::vector<Terrain> grounds{};    ///< likewise
    Lasts lasts = Lasts::Battle;
    std::string unitName{};   ///< of the troops that it brings
    bool needsMorale = false; ///< its text has units test their morale, or flee

    bool suits(Terrain ground) const {
        return grounds.empty() || std::ranges::count(grounds, ground) > 0;
    }
    /// Of the war, for one that lasts and is drawn in that year. None if it lasts to the end.
    std::optional<int> lastYearFrom(int year) const {
        return lasts == Lasts::War ? std::nullopt : std::optional(year);
    }
    bool isFor(FactionId faction) const {
        return factions.empty() || std::ranges::count(factions, faction) > 0;
    }
};

} // namespace albilande
