#pragma once

#include "core/house_rule.h"
#include "core/own_words.h"
#include "rulebook/step.h"

#include <array>

namespace albilande::rulebook {

/// Something that a rulebook declares of each thing of a kind, or of the war.
struct Attribute {
    enum class Form : std::uint8_t { Counter, Words, Link, Mark };

    std::string name{};
    Form form{};
    std::optional<Kind> owner{}; ///< none for the war
    Kind linked{};               ///< what a link names
    int initial = 0;
    std::vector<std::string> words{};
    std::string label{};       ///< with none, it is not shown
    std::string labelForOne{}; ///< of a counter, if it differs
    int line = 0;
};

/// The first attributes of every rulebook are these two marks of units.
inline constexpr std::int32_t kLostMark = 0;
inline constexpr std::int32_t kAbsentMark = 1;

/// The first routes of every rulebook.
inline constexpr std::int32_t kByLand = 0;
inline constexpr std::int32_t kByFleet = 1;

struct Variable {
    std::string name{}; ///< unique in its block. Those that the text does not name begin with "#"
    Type type{};
    Kind kind{};
    std::int32_t slot = 0; ///< among the groups if it is one, and otherwise among the numbers
    std::vector<std::string> words{};
    bool onlySides = false; ///< for a ruling's parameter
    std::string label{};    ///< for a ruling's parameter
};

enum class Hook : std::uint8_t {
    Start,
    Turn,
    End,
    BeforeBattle,
    AfterBattle,
    AfterBattles,
    AfterRaid,
    AfterCorrection,
    AfterRuling
};
constexpr auto namesOf(Hook) {
    return names("at the start", "each turn", "at the end", "before each battle",
                 "after each battle", "after the battles", "after a raid", "after a correction",
                 "after a ruling");
}

struct Block {
    enum class Form : std::uint8_t { Hook, Rule, Action, Ruling };

    Form form{};
    std::string name{};  ///< such as "each turn" or "attack"; an action's label
    std::string label{}; ///< of a ruling
    std::string help{};
    /// The parameters first. Its slots of each sort are in a row, in this order.
    std::vector<Variable> variables{};
    std::size_t parameters = 0;
    StepId entry = 0;
    StepId end = 0; ///< just past its last Return
    int line = 0;
    int lastLine = 0;
    bool mayFight = false; ///< by itself or by what it calls
};

/// A word that only a scenario can give a meaning, and the first line to use it.
struct Name {
    std::string text{};
    int line = 0;
};

/// A campaign's rules, checked and compiled. It knows nothing of any scenario or state.
struct Rulebook {
    std::string source{};
    std::string title{};
    std::string about{};
    Text aim{}; ///< how the war is won
    int fewestSides = 1;
    std::optional<int> mostSides{};
    Noun faction{}; ///< empty unless it has a word of its own
    Noun place{};

    std::vector<HouseRule> options{};
    std::vector<Attribute> attributes{};
    std::vector<Name> routes{};
    std::vector<Name> names{}; ///< of troop types, periods and years

    // The first three are made of options and numbers alone.
    ExpressionId lastTurn = kAbsent;
    ExpressionId periods = kAbsent;
    ExpressionId raids = kAbsent;
    ExpressionId sitsOut = kAbsent; ///< the turns that a lost regiment of a muster misses
    ExpressionId sitsOutIf = kAbsent;
    bool movesTheDate = false;
    ExpressionId score = kAbsent;
    ExpressionId tieBreak = kAbsent;
    std::string tieBreakWords; ///< what it goes by: "the strength of their armies"
    std::int32_t scoreIt = 0;  ///< the `it` slot of both
    Noun scoreNoun{};          ///< what it counts

    std::vector<Block> blocks{};
    /// Each hook's place in `blocks`, or kAbsent. There is always one for each turn.
    std::array<std::int32_t, namesOf(Hook{}).size()> hooks{};
    std::int32_t umpiresFight = 0; ///< a block of line 0, which only fights and returns
    std::vector<Step> steps{};
    std::vector<Expression> expressions{};
    std::vector<Loop> loops{};
    std::vector<RollStep> rolls{};
    std::vector<PickStep> picks{};
    std::vector<AttackStep> attacks{};
    std::vector<Telling> tellings{};
    std::vector<Text> texts{};
    std::size_t numberSlots = 0;
    std::size_t groupSlots = 0;
    std::size_t itSlots = 0;

    std::int32_t hook(Hook which) const { return hooks[static_cast<std::size_t>(which)]; }
    bool uses(Do what) const { return std::ranges::count(steps, what, &Step::what) > 0; }
};

} // namespace albilande::rulebook

namespace albilande {
using rulebook::Rulebook;
} // namespace albilande
