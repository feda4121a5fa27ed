#pragma once

#include "rules/asking.h"

namespace albilande {

struct Declaration;

/// Hears what the machine does, to tell it and to lay the table. An imagined war has none.
class Observer {
public:
    virtual ~Observer() = default;

    virtual void turnBegan() = 0;
    virtual void turnEnded() = 0;
    virtual void warEnded() = 0;
    /// Round each step that changes the world.
    virtual void changing(const rulebook::Step& step) = 0;
    virtual void changed(const rulebook::Step& step) = 0;
    virtual void declaring(const rulebook::Step& step, const Declaration& made) = 0;
    virtual void declared(int clash) = 0;
    /// A `say`, a `note` or a `reveal`.
    virtual void tell(const rulebook::Step& step) = 0;
    /// A rule or a round of a loop is over.
    virtual void movedOn() = 0;
    virtual std::string spell(const rulebook::Text& text) = 0;
    /// For a battle that is on the table already.
    virtual void ordered(const TableOrder& order) = 0;
    virtual void layTable(int clash) = 0;
    /// Every battle that has been briefed is about to wait for its result.
    virtual void openBattles() = 0;
};

enum class Waits : std::uint8_t { ForNothing, ForRoll, ForPick, ByHand, ForResults };

/// Runs a rulebook on a state, from one question to the next. It never rolls, draws or chooses.
/// Whatever runs it throws Error, naming the line, if a limit is passed, or throws Outgrown; the
/// machine is then of no further use.
template <class G>
class Machine {
public:
    /// It asks nothing until it is begun or resumed.
    Machine(std::shared_ptr<const Chart<G>> chart, State state)
        : now(std::move(chart), std::move(state)) {}

    /// As a plain value, from which a machine of any width can be made.
    State snapshot() const;
    void begin();
    /// Works out the question at which a restored state stands, and changes nothing. Throws Error
    /// if it stands at none. `afresh`, it first runs the steps that lead in to the question.
    void resume(bool afresh = false);

    Waits waits() const { return m_waits; }
    const rulebook::Step& step() const {
        return at(now.book().steps, now.state.frames.back().step);
    }
    /// The roll or the pick that waits, if one does.
    const rulebook::Asking* asking() const;
    const AskedRoll& roll() const { return m_roll; }
    const std::vector<Choice>& choices() const { return m_choices; }

    // Each of these runs on to the next question, or to the end of the war.
    void answerRoll(std::span<const int> faces);
    void answerPick(Choice choice);
    void answerByHand();
    /// Of a clash that waits.
    void answerResult(int clash, Verdict verdict, Grade grade);
    /// From the same step, once the clashes have been changed.
    void goOn();

    /// Sets the question aside, for blocks that are then entered and run. After a ruling, the
    /// rulebook judges the war again.
    void interrupt(bool isRuling);
    void enter(int block, int clash = kNone);
    void run();
    /// Leaves the rule that is asking.
    void skip();
    /// Begins this turn again, or another, on the world as it stands.
    void callTurn(int turn);
    /// With no word that the turn has begun.
    void restartTurn();
    void endByScore(Ending ending);

    /// Under the rules that wait, if any do. None if the rulebook gives no length.
    std::optional<int> lastTurn() const;
    std::vector<Score> scores() const;

    Situation<G> now;
    Observer* observer = nullptr;
    bool stopsAfterTheFight = false; ///< to see what a result leads to

private:
    using Step = rulebook::Step;

    void runSteps(int& steps, int& line);
    /// Carries out a step that only works something out or jumps, and moves on. False for any
    /// other.
    bool reckon(const Evaluator<G>& value, const Step* all, const Step*& step);
    /// Any other step. Whether to go on to the next.
    bool execute(const Evaluator<G>& value, const Step& step);
    bool ask(const Evaluator<G>& value, const Step& step);
    void noteRoll(std::span<const int> faces);
    /// Whether its caller simply goes on.
    bool leave();
    void dropInterruption();
    void endInterruption();
    void workOutAfresh();
    void resettleLoops();

    void settle(const Evaluator<G>& value, const rulebook::Loop& loop, LoopState& progress) const;
    bool nextRound(const Step& step);

    void attack(const Evaluator<G>& value, const Step& step);
    void order(const Evaluator<G>& value, const Step& step);
    bool fight(const Step& step);
    bool awaitResults();
    bool enterHook(rulebook::Hook hook, int clash = kNone);
    bool briefNextBattle();
    bool settleNextBattle();

    void adoptNextRules();
    void openTurn();
    void endTurn();
    void passTurn();
    void timeRunsOut();
    void win(const Evaluator<G>& value, const Step& step);
    void endWar(Outcome outcome);

    Waits m_waits = Waits::ForNothing;
    AskedRoll m_roll;
    std::vector<Choice> m_choices;
    mutable std::vector<std::pair<int, int>> m_sorting;
};

extern template class Machine<NarrowGroup>;
extern template class Machine<MiddleGroup>;
extern template class Machine<WideGroup>;

/// Throws Error if the options make the war longer than the limit, and the rulebook's own do not.
void checkLength(const Scenario& scenario, const std::shared_ptr<const BoundRules>& rules);
State stateAtTheStart(const Scenario& scenario, std::shared_ptr<const BoundRules> rules);

} // namespace albilande
