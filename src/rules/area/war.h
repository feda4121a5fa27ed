#pragma once

#include "core/short_list.h"
#include "rules/area/geography.h"
#include "rules/area/house_rules.h"
#include "rules/family.h"

namespace albilande::area {

/// How far the turn has got. Only simultaneous turns have a stage for their battles.
enum class Stage : std::uint8_t { Attacks, Joining, Battles };
constexpr auto namesOf(Stage) {
    return names("attacks", "joining", "battles");
}

/// 0 for the first main shire's side, 1 for the second's.
using Side = std::uint8_t;
constexpr Side enemyOf(Side side) {
    return side ^ 1U;
}

struct Shire {
    Standing standing = Standing::Neutral;
    Side side = 0; ///< for a shire that is out, the side it was on
    int since = 0;
};

enum class Progress : std::uint8_t { Picked, Waiting, Won, Settled };
constexpr auto namesOf(Progress) {
    return names("picked", "waiting", "won", "settled");
}

/// This turn's fight over one region.
struct Clash {
    PlaceId place{};
    FactionId first{}; ///< the shire that picked it first
    FactionSet attackers{};
    Progress progress = Progress::Picked;
    int battle = 0;
};

/// The whole state of an area campaign, but for its battles' armies and cards. It is cheap to copy,
/// and `Set` can be one machine word on a small map, so that many wars can be played quickly.
template <class Set>
struct War {
    War(const Scenario& scenario, const Geography<Set>& geography, const Rules& houseRules)
        : map(&geography),
          nextMap(map),
          rules(houseRules),
          nextRules(houseRules),
          date{scenario.calendar.firstYear, 1, houseRules.turnsPerYear} {
        for (const FactionId id : scenario.factions.ids()) {
            held(id) = geography.home[id];
            if (scenario[id].rank == Rank::Minor) {
                neutrals.insert(id);
                continue;
            }
            const auto side = static_cast<Side>(order.size());
            shire(id) = {Standing::Main, side};
            territory[side] = held(id);
            order.push_back(id);
        }
        chartReach();
    }

    Shire& shire(FactionId id) { return shires[indexOf(id)]; }
    const Shire& shire(FactionId id) const { return shires[indexOf(id)]; }
    Set& held(FactionId id) { return holdings[indexOf(id)]; }
    const Set& held(FactionId id) const { return holdings[indexOf(id)]; }
    FactionId mainShire(Side side) const { return order[side]; }

    /// A main shire or an ally: one that holds regions and attacks.
    bool fights(FactionId id) const {
        return shire(id).standing == Standing::Main || shire(id).standing == Standing::Ally;
    }

    FactionId holderOf(PlaceId place) const {
        // Without a branch, which the processor would guess wrong half the time.
        std::size_t index = 0;
        for (std::size_t i = 1; i < map->home.size(); ++i)
            index += holdings[i].contains(place) ? i : 0;
        return idAt<FactionId>(index);
    }

    void chartReach() {
        for (const FactionId id : map->home.ids())
            inReach[indexOf(id)] = Geography<Set>::around(map->reach, held(id));
    }

    /// Moves a region. On a large map, the loser's reach is mended only round that region.
    void transfer(PlaceId place, FactionId from, FactionId to) {
        held(from).erase(place);
        held(to).insert(place);
        Set& lost = inReach[indexOf(from)];
        if constexpr (Set::kCapacity <= SmallPlaceSet::kCapacity) {
            lost = Geography<Set>::around(map->reach, held(from));
        } else {
            for (const PlaceId near : map->reach[place])
                if ((map->reach[near] & held(from)).empty()) lost.erase(near);
        }
        inReach[indexOf(to)] |= map->reach[place];
    }

    void ask(Topic what, FactionId who) {
        topic = what;
        actor = who;
    }

    const Geography<Set>* map;
    const Geography<Set>* nextMap;
    Rules rules;
    Rules nextRules; ///< in force from the next turn

    std::array<Shire, limits::kFactions> shires{};
    std::array<Set, limits::kFactions> holdings{};
    std::array<Set, limits::kFactions> inReach{}; ///< of what each shire holds, by land or fleet
    std::array<Set, 2> territory{};               ///< what each side holds
    FactionSet neutrals;
    ShortList<FactionId, limits::kFactions> order; ///< the main shires, then as they joined

    int turn = 1;
    Date date;
    int battlesCalled = 0;
    std::optional<Outcome> outcome;

    Stage stage = Stage::Attacks;
    bool turnUnderWay = false; ///< a question has been answered in it
    std::size_t attackersDone = 0;
    FactionSet yetToRoll; ///< neutrals
    int joins = 0;
    ShortList<Clash, 3 * limits::kFactions> clashes; ///< with room for the umpire's

    std::optional<Topic> topic; ///< what is being asked
    FactionId actor{};
};

} // namespace albilande::area
