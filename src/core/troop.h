#pragma once

#include "core/dice.h"
#include "core/enum_names.h"
#include "core/ids.h"

#include <map>
#include <string>

namespace albilande {

enum class TroopKind : std::uint8_t { Foot, Shot, Horse, Guns, Wonder, Armour, Aircraft, Beast };
constexpr auto namesOf(TroopKind) {
    return names("foot", "shot", "horse", "guns", "wonder", "armour", "aircraft", "beast");
}

enum class Cavalry : std::uint8_t { Light, Heavy };
constexpr auto namesOf(Cavalry) {
    return names("light", "heavy");
}

struct Troop {
    std::string id;
    std::string name;
    TroopKind kind = TroopKind::Foot;
    std::optional<Cavalry> cavalry{};
    int strength = 3; ///< its worth when a battle is settled by dice
    std::string note{};
    bool needsMorale = false; ///< its note has it test its morale, or flee

    /// To a rulebook, armour that does the work of cavalry is horse as well.
    bool countsAs(TroopKind wanted) const {
        return kind == wanted
               || (wanted == TroopKind::Horse && kind == TroopKind::Armour && cavalry.has_value());
    }
};

struct UnitCount {
    TroopId troop{};
    int units = 0;

    friend bool operator==(const UnitCount&, const UnitCount&) = default;
    static void fields(auto& self, auto&& field) {
        field("troop", self.troop);
        field("units", self.units);
    }
};

struct MusterLine {
    TroopId troop{};
    DiceExpression units;
};

using MusterList = std::vector<MusterLine>;

/// What a faction rolls when the battle is its own, and when it only lends a hand.
struct Muster {
    MusterList full;
    MusterList contingent;
};

/// A company's name is one word from each list: "Gristle's" "Unwashed".
struct CompanyNames {
    std::vector<std::string> first;
    std::vector<std::string> second;
    std::map<TroopKind, std::vector<std::string>> secondFor{}; ///< in place of `second`
};

struct CommandersTrait {
    std::string name;
    std::string text;        ///< what it means on the table
    std::string commander{}; ///< the name of the only one who has it, if it is not for anybody
};

/// Who a faction's toy soldiers are, if they are not those of the scenario's look.
enum class Folk : std::uint8_t { Men, Highlanders, Elves, Dwarves, Orcs, Undead };
constexpr auto namesOf(Folk) {
    return names("men", "highlanders", "elves", "dwarves", "orcs", "undead");
}

} // namespace albilande
