#pragma once

#include "battle/battle_book.h"
#include "battle/commanders.h"
#include "rules/input.h"
#include "rules/machine.h"

namespace albilande {

struct FactionStanding {
    FactionId faction{};
    Standing standing{};
    std::optional<FactionId> side;
    int since = 0; ///< the turn in which it came to this standing
    int places = 0;
};

/// The value of an attribute that is shown to the player.
struct Reading {
    const rulebook::Attribute* attribute = nullptr;
    int value = 0;
    std::string text; ///< "3 points", "the front: Tobruk", "veteran"
};

/// The armies that last, as their units and players stand.
struct ArmyLists {
    struct Member {
        std::string id;
        std::string name;
        TroopId troop{};
        std::vector<Reading> readings; ///< with its marks, such as "lost"
    };
    struct List {
        std::vector<UnitCount> units;
        std::string player;
        std::vector<Member> regiments;
    };
    /// A side that may start a raid now.
    struct Raider {
        FactionId side{};
        std::string challenger;
    };

    IdVector<ArmyId, List> armies{};
    IdVector<FactionId, std::vector<std::string>> players{};
    std::vector<Raider> raiders{};
};

/// What a result would lead to, as far as can be told without asking anything.
struct Consequences {
    std::vector<Fact> facts;
    std::optional<Question> next; ///< if the battle's own hooks would ask one
};

/// An old battle's new result.
struct Correction {
    BattleReady battle;
    Verdict was{};
    Verdict verdict{};
    bool foughtOverSince = false;
    Grade grade = Grade::Clear;
};

/// What a war keeps beside the state of its rules.
struct Trappings {
    /// The way by which one attacker came to a clash.
    struct March {
        int clash = 0;
        Attack attack;
        static void fields(auto& self, auto&& field) {
            field("battle", self.clash);
            field("attack", self.attack);
        }
    };
    struct Team {
        std::vector<std::string> players{};
        std::optional<int> nextRaider{};
        static void fields(auto& self, auto&& field) {
            field("players", self.players);
            field("next_raider", self.nextRaider);
        }
    };
    /// A `say` with several stories that has been used in this war.
    struct Saying {
        int line = 0;
        int story = 0; ///< how far it has gone through two rounds of them
        static void fields(auto& self, auto&& field) {
            field("line", self.line);
            field("story", self.story);
        }
    };

    IdVector<FactionId, Controller> controllers;
    IdVector<FactionId, Team> teams;
    std::vector<March> marches{};
    std::vector<Picked> secrets{};
    std::vector<Saying> sayings{};
    /// A merge patch, as text, that takes back what this turn did before its first question.
    std::string beforeTurn{};
};

/// A campaign at one moment. It never rolls, draws or chooses: it asks.
class War {
public:
    /// The scenario must outlive it. It is of no use until begun or restored.
    explicit War(const Scenario& scenario);

    /// Sets up the first turn. `rules` may leave any at their defaults.
    void begin(const RuleValues& rules, FactLog& log);
    /// None once the war is over, and in the record of a moment between turns.
    std::optional<Question> question() const;

    // These throw Error if they are refused, or if the rules pass a limit. The war is then of no
    // further use. The first two take only what fits the current question.
    void answer(const Faces& faces, FactLog& log);
    void answer(const Option& option, FactLog& log);
    void command(const RecordResult& given, FactLog& log);
    void command(const RuleSetting& setting, FactLog& log);
    void command(const Correction& correction, FactLog& log);
    void command(const Ruling& ruling, FactLog& log);
    void command(const ArmyCommand& command, FactLog& log);
    void command(const Controller& controller, FactLog& log);
    void command(const BookCommand& command, FactLog& log);
    void command(const Rename& rename, FactLog& log);
    /// From the next turn, or at once if nothing has been answered in this one.
    void changeRulebook(std::shared_ptr<const Rulebook> changed, FactLog& log);

    const Scenario& scenario() const { return m_machine.now.scenario(); }
    /// The one in force.
    const Rulebook& rulebook() const { return m_machine.now.book(); }
    /// The one that waits for the next turn, or else the one in force.
    const Rulebook& nextRulebook() const { return *state().nextRules->book; }
    /// Every house rule, with any change that waits for the next turn.
    const RuleValues& rules() const { return state().nextRules->values; }
    const Machine<WideGroup>& machine() const { return m_machine; }
    const BattleBook& book() const { return m_book; }
    const IdVector<FactionId, Controller>& controllers() const { return m_trappings.controllers; }

    /// Of the war, from 1, by the calendar that the player sees.
    int year() const;
    int turn() const { return state().turn; }
    /// None if the rulebook gives the war no length.
    std::optional<int> lastTurn() const { return m_machine.lastTurn(); }
    Date date() const;
    const std::optional<Outcome>& outcome() const { return state().outcome; }
    /// Of each side that there now is.
    std::vector<Score> scores() const { return m_machine.scores(); }
    /// How the war is won, in the rulebook's words if it has any.
    std::string aim() const;

    Board board() const;
    ArmyLists armyLists() const;
    /// kNone if it is not a unit of an army that lasts.
    int unitWithId(const std::string& id) const;
    /// Of an army that lasts, or else of the faction's musters.
    Commander commanderOf(FactionId faction, std::optional<ArmyId> army) const;
    /// Each side's leader and then its followers, and last those on no side.
    std::vector<FactionStanding> standings() const;
    /// Those of a faction, place, army or unit; or, with no kind, of the war.
    std::vector<Reading> readingsOf(std::optional<Kind> kind, int thing = 0) const;
    /// Of a battle that waits, or is being prepared; `winner` is a side, or none for a draw.
    Consequences consequencesOf(int battle, std::optional<FactionId> winner) const;
    /// Why a place is not among the options, as a sentence. Empty if it is, or if no place is
    /// being asked for.
    std::string obstacleTo(PlaceId place) const;
    /// All that the umpire can do, `reroll` too.
    std::vector<RulingForm> rulings() const;
    /// Adds the holders, factions, armies and every declared name to a status.
    void describe(Json& status) const;

    /// The whole state, with no nulls in it, since in a recorded change a null means removal.
    Json saved() const;
    /// Runs no rule. Throws Error if the rules could not go on from the state.
    void restore(const JsonCursor& saved);

private:
    friend class Narrator;
    friend class Umpire;

    const State& state() const { return m_machine.now.state; }
    State& state() { return m_machine.now.state; }

    void takeRules(std::shared_ptr<const BoundRules> changed, FactLog& log);
    /// Takes back what a turn did before its first question.
    void unbeginTurn();
    void showBookToRules();
    int clashNumbered(int number) const;
    void callOffRaidsOf(const Battle& battle, FactLog& log);
    void finishRaid(const RecordResult& result, FactLog& log);

    void takeLosses(const Battle& battle, const std::vector<std::string>& lost);
    std::string playerOf(ArmyId army) const;
    std::string challengerOf(FactionId side, const Battle& battle) const;
    /// The first battle for which the side has a raid left, if it may raid now.
    const Battle* battleToRaid(FactionId side) const;
    void carryOut(const StartRaid& raid, FactLog& log);
    void carryOut(const EditList& list, FactLog& log);
    void carryOut(const NamePlayers& players, FactLog& log);

    Machine<WideGroup> m_machine;
    BattleBook m_book;
    Trappings m_trappings;
};

} // namespace albilande
