#pragma once

#include "campaign/notebook.h"
#include "campaign/shared_text.h"
#include "core/fact.h"
#include "core/json_changes.h"
#include "core/scenario.h"

#include <memory>
#include <span>

namespace albilande {

/// An answer or a command, and what came of it. A whole muster is one step.
struct Step {
    std::vector<std::string> answers; ///< as lines of `play`
    std::vector<Fact> facts;
    /// To the state: a JSON merge patch, as text, since few are ever read again.
    SharedText changes;
    /// Its changes are to the state after the first step, rather than after the one before it.
    bool isWaymark = false;
};

/// One thing that the player did, and so one undo.
struct Action {
    std::vector<Step> steps;
    std::uint64_t dicePosition = 0; ///< where it left the generator
    std::vector<NotesChange> notes{};
    std::shared_ptr<const Scenario>
        scenario{}; ///< in force from its first step, if it revised that
};

/// A list of actions with a cursor. It only ever applies recorded changes, and never runs the
/// rules. The first action sets the campaign up, and cannot be undone.
class History {
public:
    /// Never changed once made, so that they can be saved on another thread.
    using Actions = std::vector<std::shared_ptr<const Action>>;

    /// With those that have been undone.
    const Actions& actions() const { return m_actions; }
    /// How many actions are done.
    std::size_t cursor() const { return m_cursor; }
    const Action& latest() const { return *m_actions[m_cursor - 1]; }
    /// The steps that are done.
    std::span<const Step* const> steps() const { return {m_steps.data(), stepsIn(m_cursor)}; }
    std::size_t stepsIn(std::size_t actions) const { return m_stepCounts[actions]; }
    Json stateAfter(std::size_t steps) const;
    /// Between two turns nothing is asked, so such a moment is taken as the next turn begins.
    std::size_t askingFrom(std::size_t moment) const;
    /// Of those begun. The umpire can turn the calendar back, so this need not be the latest.
    int furthestTurn() const;

    /// Adds an action at the cursor, in place of any that were undone. Now and then it makes a step
    /// a waymark, so that any state is a few changes away however long the war.
    void append(std::shared_ptr<const Action> action);
    void moveTo(std::size_t cursor) { m_cursor = cursor; }

private:
    /// The latest waymark, or else the first step, and the bytes of changes since.
    struct Trail {
        std::size_t waymark = 0;
        std::size_t bytes = 0;
    };

    void addStep(const Step& step);
    bool wantsWaymark() const;

    Actions m_actions;
    std::size_t m_cursor = 0;
    std::vector<const Step*> m_steps;
    std::vector<std::size_t> m_stepCounts{0}; ///< after each number of actions
    std::vector<Trail> m_trails;              ///< by step
};

} // namespace albilande
