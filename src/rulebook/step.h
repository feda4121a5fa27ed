#pragma once

#include "core/controller.h"
#include "rulebook/expression.h"

#include <optional>

namespace albilande::rulebook {

/// A place in `Rulebook::steps`.
using StepId = std::int32_t;

/// `a`, `b` and `c` are a step's expressions, `n` is its number and `to` is where it jumps. The
/// order matters: those up to NextRound only work things out, and those from SetCounter to Advance
/// change the world.
enum class Do : std::uint8_t {
    LetNumber,  ///< number slot n becomes a
    LetGroup,   ///< group slot n becomes a
    Jump,       ///< to
    JumpUnless, ///< a
    BeginLoop,  ///< settles the members of `loops[n]`; NextRound follows at once
    NextRound,  ///< takes the next member of `loops[n]`, or jumps if there is none
    Call,       ///< `blocks[n]`, whose parameters the steps before have let
    Return,

    Roll,   ///< `rolls[n]`
    Pick,   ///< `picks[n]`. It jumps to the option's block, or to `to` if it has none to offer
    ByHand, ///< `text`. After an action it is asked again
    Attack, ///< `attacks[n]`
    Fight,  ///< to a finish if n is 1

    // With no a, these three change the war's own.
    SetCounter,   ///< attribute n of each of a becomes b
    AddToCounter, ///< b
    SetLink,      ///< attribute n of each of a becomes the first of b
    SetMark,      ///< attribute n on a; with b, for the rest of this turn and b more
    ClearMark,    ///< attribute n from a
    Take,         ///< faction a takes places b
    Stand,        ///< factions a take Standing n; an ally or a vassal of the side of b
    MoveArmy,     ///< a to b
    ReturnArmy,   ///< a to b, even if it has been removed
    MoveUnit,     ///< a to army b
    Remove,       ///< armies or units a
    Recruit,      ///< armies a gain b units like the units c, which is an OfTroopKind or an
                  ///< OfTroopNamed; or as many as b points will buy, if n is 1
    Advance,      ///< by a periods
    Say,          ///< `telling`
    Reveal,       ///< what has been picked in secret
    Win,          ///< a, for the reason in `text`
    Draw,         ///< for the reason in `text`
    End,

    // Table steps, for factions or armies a.
    SetMission, ///< `text`
    Brief,      ///< `text`
    DrawCard,
    FieldMore,   ///< b units, or fewer if b is below 0
    FieldPoints, ///< an army worth b points
    MayReroll,   ///< b lines
    SendTroops,  ///< to b
    LeadAttack,
    LayTable,

    // Only in a ruling, or in what it calls.
    Refuse,       ///< for the reason in `text`
    DropQuestion, ///< the rule that was asking will be left
    AskAgain      ///< if the rule that was asking holds step `to`, it goes back to that question
};

/// The words of a `say` or a `note`.
struct Telling {
    Text headline{};
    Text detail{};
    std::vector<Text> stories{}; ///< other ways to put it, which the story goes round
    bool isNote = false;         ///< it is left out of the story
};

struct Step {
    Do what{};
    bool counts = false; ///< the first, or only, of those that a step of the text comes to
    std::int32_t n = 0;
    ExpressionId a = kAbsent;
    ExpressionId b = kAbsent;
    ExpressionId c = kAbsent;
    StepId to = kAbsent;
    std::int32_t text = kAbsent;    ///< in `Rulebook::texts`
    std::int32_t telling = kAbsent; ///< in `Rulebook::tellings`: its own, or the one nested in it
    std::int32_t block = 0;
    std::int32_t line = 0; ///< from 1
};

struct Loop {
    enum class Over : std::uint8_t {
        Group, ///< a, in the order of the highest b if there is one, with each in `it` slot `it`
        Range, ///< the numbers from a to b
        List,  ///< the numbers of option `option`
        Times, ///< a times, with no variable
        Ever
    };

    Over over{};
    ExpressionId a = kAbsent;
    ExpressionId b = kAbsent;
    std::int32_t it = kAbsent;
    std::int32_t option = kAbsent;
    std::int32_t slot = kAbsent; ///< of its variable
    StepId begin = 0;            ///< its BeginLoop
    StepId end = 0;              ///< the step after it
};

/// What a roll and a pick have in common.
struct Asking {
    std::string topic{};
    ExpressionId who = kAbsent; ///< factions or armies; absent for the dice
    Text question{};
    Text button{};             ///< for a roll
    std::vector<Text> notes{}; ///< under the question
    /// Where the steps begin that only work the question out, and can be run again with no harm.
    /// They are lets, conditions, `say`s and ways out, with at most one roll, and none of them
    /// reads a variable that a later one lets unless an earlier one surely has.
    StepId leadIn = 0;
};

struct RollModifier {
    ExpressionId amount = kAbsent;    ///< with its sign
    ExpressionId forEach = kAbsent;   ///< a group
    ExpressionId condition = kAbsent; ///< a truth
    bool ofDice = false;
    bool takesDice = false; ///< the line has a minus, so `amount` is at most 0
    Text why{};
};

struct RollStep : Asking {
    ExpressionId count = kAbsent;
    ExpressionId sides = kAbsent;
    ExpressionId needs = kAbsent;
    std::vector<RollModifier> modifiers{};
};

/// A line of options. While its texts are shown, the pick's `it` and variables are the option.
struct OptionLine {
    std::string word{};
    std::int32_t wordIndex = kAbsent; ///< among the pick's words
    ExpressionId things = kAbsent;    ///< absent for a bare word
    ExpressionId lowest = kAbsent;    ///< with `highest`, for a number to enter
    ExpressionId highest = kAbsent;
    ExpressionId condition = kAbsent;
    std::int32_t route = kAbsent;
    ExpressionId start = kAbsent; ///< the places from which its block attacks, if it does
    Text label{};
    Text detail{};
    Text button{};
    StepId block = 0; ///< where play goes on
};

struct Preference {
    std::uint8_t styles = 0; ///< a bit for each PlayStyle
    ExpressionId condition = kAbsent;
    ExpressionId weight = kAbsent;
    Text motive{};

    bool isFor(PlayStyle style) const { return (styles >> static_cast<unsigned>(style) & 1U) != 0; }
};

/// Why some places are no option. Each is `it` in turn.
struct Obstacle {
    ExpressionId places = kAbsent;
    Text reason{};
    std::int32_t it = 0;
};

struct PickStep : Asking {
    bool byDice = false;
    bool secret = false;
    bool ofNumber = false; ///< so `slot` is a number slot
    Kind kind{};           ///< of the things on offer, if any are
    std::int32_t slot = 0;
    std::int32_t wordSlot = 0; ///< a number slot for the option's `wordIndex`
    std::int32_t it = 0;
    std::vector<OptionLine> options{};
    std::vector<Preference> preferences{};
    std::vector<Obstacle> obstacles{};
    ExpressionId mover = kAbsent; ///< the army that a later step of the rule moves to the place
};

struct AttackStep {
    ExpressionId attacker = kAbsent; ///< factions or armies
    ExpressionId target = kAbsent;   ///< factions, armies or places
    ExpressionId at = kAbsent;
    ExpressionId from = kAbsent;
    std::int32_t route = 0;
};

} // namespace albilande::rulebook
