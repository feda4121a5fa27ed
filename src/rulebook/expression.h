#pragma once

#include "core/thing.h"

#include <string>
#include <vector>

namespace albilande::rulebook {

/// A place in `Rulebook::expressions`, where each comes after its parts.
using ExpressionId = std::int32_t;
inline constexpr std::int32_t kAbsent = -1;

/// A truth is held as 0 or 1, and a word as its place in its list.
enum class Type : std::uint8_t { Number, Truth, Word, Group };

/// The built-in properties that are groups.
enum class Property : std::uint8_t {
    // Of factions.
    Side,
    Allies,
    Enemies,
    Places,
    Homes,
    Armies,
    // Of places.
    Holder,
    Home,
    Neighbours,
    ArmiesThere,
    Next,
    Previous,
    // Of armies. An army's side is that of its faction.
    Faction,
    Place,
    Units,
    // Of units.
    Army,
    // Of battles.
    Attacker,
    Defender,
    Winner,
    Loser,
    Attackers,
    AttackingArmy,
    DefendingArmy,
    WinningArmy,
    LosingArmy,
    Field,
    Origin,
    AttackingSide, ///< as it was when the battle was fought
    DefendingSide,
    OldWinner ///< of a battle that is being corrected
};

/// The built-in marks.
enum class Mark : std::uint8_t {
    // Of factions, the first five in the order of Standing.
    Main,
    Neutral,
    Ally,
    Vassal,
    Out,
    Fighting,
    // Of places.
    Unheld,
    Vacant,
    Coastal,
    Contested, ///< the field of a battle that has been declared, and is not yet done with
    // Of units.
    Fit,
    Light,
    Heavy,
    Cavalry,
    // Of battles.
    Drawn,
    Latest ///< no other has been declared on its field since
};

/// `a`, `b` and `c` are an expression's parts, and `n` is its number.
enum class Op : std::uint8_t {
    // Numbers, truths and words.
    Constant,       ///< n
    Option,         ///< option n, which is no list
    NumberVariable, ///< number slot n
    Turn,
    Year,
    Period,
    YearNamed,   ///< the `year` that the calendar calls `names[n]`
    PeriodNamed, ///< the `period` that the calendar calls `names[n]`
    Changes,     ///< how often the world has changed. Only a forecast asks, to save itself work
    Roll,
    Passed,
    FacesUpTo, ///< a
    FacesFrom, ///< a
    Add,       ///< a and b, as are the rest down to Or
    Subtract,
    Multiply,
    Divide,
    AtMost,
    AtLeast,
    Equal,
    Less,
    And,
    Or,
    Not,      ///< a
    Count,    ///< of group a
    Distance, ///< from places a to places b
    Odds,     ///< per cent, of factions or armies a against factions, armies or a place b
    Counter,  ///< attribute n: the total over group a, or the war's if there is no a. Of words, the
              ///< first member's, or -1 for none
    Joined,   ///< the total over group a, as are the rest down to Grade
    Score,
    Position,
    Strength, ///< of units
    Grade,
    IsEmpty, ///< a
    IsSame,  ///< a is not empty, and is b
    AllIn,   ///< a is not empty, and all of it is in b
    NoneIn,  ///< none of a is in b

    // Groups.
    None,
    All,           ///< of the expression's kind
    GroupVariable, ///< group slot n
    It,            ///< `it` slot n
    InHand,        ///< the battle
    Asked,         ///< the faction whose question a ruling interrupts
    Marked,        ///< all that have Mark n
    MarkedAs,      ///< all that have the mark that is attribute n
    OfTroopKind,   ///< the units of TroopKind n
    OfTroopNamed,  ///< the units whose troop type has the id or name `names[n]`
    PropertyOf,    ///< Property n of group a
    Link,          ///< attribute n: of group a, or the war's if there is no a
    Among,         ///< a and b, as are the next two
    Plus,
    Except,
    First, ///< of a
    Last,
    Where,            ///< those of a for which b holds, each in `it` slot n
    Highest,          ///< those of a with the highest b, each in `it` slot n
    Within,           ///< the places at most b steps from places a, and those too, by `routes[n]`
    Retreats,         ///< from place a, in b steps, avoiding c
    SidewaysRetreats, ///< the same
};

struct Expression {
    Op op{};
    Type type{};
    Kind kind{}; ///< of a group
    std::int32_t n = 0;
    ExpressionId a = kAbsent;
    ExpressionId b = kAbsent;
    ExpressionId c = kAbsent;
};

/// What stood in quotation marks. It has no parts if there was nothing.
struct Text {
    struct Part {
        std::string literal{};            ///< which comes first
        ExpressionId shown = kAbsent;     ///< in braces
        std::vector<std::string> words{}; ///< for a value that is a word
        bool showsDate = false;
    };

    std::vector<Part> parts{};

    bool empty() const { return parts.empty(); }
};

} // namespace albilande::rulebook
