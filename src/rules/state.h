#pragma once

#include "core/terms.h"
#include "rules/bound_rules.h"
#include "rules/group.h"

#include <bitset>

// All that the rules know, as plain values. A thing is its index in the scenario, or kNone.
namespace albilande {

struct FactionState {
    Standing standing = Standing::Neutral;
    int side = kNone;
    int joined = 0;
    int since = 0; ///< the turn in which it came to this standing
    friend bool operator==(const FactionState&, const FactionState&) = default;
};

struct ArmyState {
    int place = kNone;
    bool removed = false;
    friend bool operator==(const ArmyState&, const ArmyState&) = default;
};

struct UnitState {
    int army = 0;
    int raisedBy = 0; ///< with `serial`, its id
    int serial = 0;
    TroopId troop{};
    bool recruited = false;
    bool removed = false;
    friend bool operator==(const UnitState&, const UnitState&) = default;
};

/// A mark that comes off at the end of a turn.
struct Timer {
    int attribute = 0;
    int thing = 0;
    int lastTurn = 0;
    friend bool operator==(const Timer&, const Timer&) = default;
};

/// What lasts from turn to turn.
struct World {
    Table<FactionState> factions;
    Table<int> holders;
    Table<ArmyState> armies;
    Table<UnitState> units;   ///< those that the armies began with, and then the recruits
    Table<Table<int>> values; ///< by attribute, and then by thing; the war is thing 0
    std::vector<Timer> timers;
    /// Those that the player has given to units, by their ids. The battle book saves them.
    std::shared_ptr<const std::map<std::string, std::string>> names;
    friend bool operator==(const World&, const World&) = default;

    std::size_t countOf(std::optional<Kind> kind) const;
    /// With the next id of that army.
    void addUnit(int army, TroopId troop, bool recruited, const Rulebook& rulebook);
};

World worldAtTheStart(const Scenario& scenario, const Rulebook& rulebook);
/// Every attribute that both rulebooks have keeps its values.
void carryOver(World& world, const Scenario& scenario, const Rulebook& from, const Rulebook& to);

/// A battle as the rules see it.
struct Clash {
    enum class Stage : std::uint8_t {
        Declared,
        Called,   ///< it has its number
        Briefing, ///< `before each battle` is running
        Briefed,
        Waiting,
        Fought,
        Settling, ///< `after each battle` is running
        Settled,
        CalledOff,
        Past ///< only in hand: one of an earlier turn, a raid, or one being corrected
    };

    Stage stage{};
    int number = 0;
    int attacker = kNone;
    int defender = kNone;
    int attackingSide = kNone; ///< the party itself, if it has no side
    int defendingSide = kNone;
    NarrowGroup attackers{};
    NarrowGroup musterers{}; ///< the attackers that are not armies
    std::bitset<limits::kArmies> attackingArmies{};
    int defendingArmy = kNone;
    int field = kNone;
    int origin = kNone;
    bool byFleet = false;
    bool toAFinish = false;
    bool onTheTable = false;
    bool overtaken = false; ///< of one that is past: another has been declared on its field
    std::optional<Verdict> verdict{};
    std::optional<Verdict> oldVerdict{};
    Grade grade = Grade::Clear;
    int attackersRaids = 0;
    int defendersRaids = 0;

    bool isOpen() const { return stage < Stage::Settled; }
    /// One of the two, by who won.
    static int winnerOf(std::optional<Verdict> result, int ifAttacker, int ifDefender) {
        if (result == Verdict::AttackerWon) return ifAttacker;
        return result == Verdict::DefenderWon ? ifDefender : kNone;
    }
};
constexpr auto namesOf(Clash::Stage) {
    return names("declared", "called", "briefing", "briefed", "waiting", "fought", "settling",
                 "settled", "called_off", "past");
}

/// A table step that has been given for a battle.
struct TableOrder {
    int clash = 0;
    rulebook::Do what{};
    int faction = kNone;
    int number = 0;      ///< for troops that are sent, the faction that they go to
    bool ofHook = false; ///< so it is given again for a refight
    std::string text{};
};

/// A block that is running.
struct Frame {
    rulebook::StepId step = 0;
    int clash = kNone;     ///< a hook's
    bool fighting = false; ///< its step is a fight that has begun
};

struct LoopState {
    Table<int> members{}; ///< of a group
    int next = 0;         ///< a place among them or in a list, or a number
    int last = 0;
};

/// What a running block holds.
struct Memory {
    Table<int> numbers;
    Table<std::vector<int>> groups; ///< while a machine has the state, it holds these as bits
    Table<LoopState> loops;
    int roll = 0;
    bool passed = false;
    Faces faces{};
    int inHand = kNone;
    bool leaving = false; ///< when play goes on, the top block is left
};

/// A ruling, an action or a hook that runs on top of the waiting question.
struct Interruption {
    std::size_t depth = 0; ///< the frames beneath it
    Memory memory{};       ///< as it found it
    int asked = kNone;
    bool isRuling = false;
    std::optional<Outcome> outcome{}; ///< that it has lifted
};

struct State {
    std::shared_ptr<const BoundRules> rules;
    std::shared_ptr<const BoundRules> nextRules; ///< in force from the next turn
    World world;
    int turn = 1;
    int year = 1; ///< of the war
    int period = 1;
    int extraTurns = 0; ///< from the umpire
    int battlesCalled = 0;
    std::optional<Outcome> outcome{};

    bool starting = true;  ///< nothing has ever been answered
    bool underWay = false; ///< something has been answered in this turn
    bool paused = false;   ///< it is a record of the moment between two turns, and asks nothing
    bool closing = false;  ///< `at the end` has been run
    Table<Clash> clashes{};
    std::vector<TableOrder> orders{};
    std::vector<Frame> frames{};
    Memory memory{};
    std::vector<Interruption> interruptions{};

    /// Something has been done that cannot be taken back with the turn.
    void getUnderWay() {
        starting = false;
        underWay = true;
    }
};

Memory blankMemory(const Rulebook& rulebook);
bool isInside(std::span<const Frame> frames, const rulebook::Loop& loop);
/// Whether a group is all those of a standing, or some part of them.
bool dependsOnStanding(const Rulebook& rulebook, rulebook::ExpressionId group);

} // namespace albilande
