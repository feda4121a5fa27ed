#pragma once

#include "campaign/history.h"
#include "core/scenario.h"
#include "rules/war.h"

#include <set>

namespace albilande {

class Campaign;

/// Plays one action on a copy of the campaign's state, and records its steps. If it throws, or is
/// dropped, the campaign is as it was.
class Recorder {
public:
    explicit Recorder(const Campaign& campaign);

    const War& now() const { return *m_war; }
    const std::optional<Question>& question() const { return m_question; }

    /// Throws Error if the input is refused.
    void play(const Input& input);
    /// The program rolls, draws, chooses or settles the battle.
    void playAuto();
    void settleByDice(int battle);
    /// Goes on under a changed scenario, as an action by itself. Throws Error if the war cannot.
    void revise(std::shared_ptr<const Scenario> scenario);
    /// Changes a battle's notes as part of the action, so that undo takes the change back.
    void changeNotes(const std::string& code, const BattleNotes& notes);

private:
    friend class Campaign;

    void begin(const RuleValues& rules, std::span<const BookCommand> outfit);
    void answer(const Faces& faces);
    void answer(const Pick& pick);
    void correct(const CorrectResult& result);
    void reroll();
    /// Whether it was a roll that lacked its faces, and has been played with them.
    bool rollFor(const Ruling& ruling);
    void rule(const Ruling& ruling);
    void endStep();
    void addStep(std::vector<Fact> facts, std::shared_ptr<const Json> state);
    void checkReadable() const;
    std::string newBattleCode();

    const Campaign* m_campaign;
    std::unique_ptr<War> m_war;
    std::optional<Question> m_question;
    Generator m_generator;
    Action m_action;

    std::shared_ptr<const Json> m_stateBefore; ///< as the step that is under way found it
    std::vector<std::string> m_answers;
    FactLog m_log;
    std::optional<Reasoning> m_why;             ///< for the choice that is being played
    std::set<std::string, std::less<>> m_codes; ///< filled when the first is needed
    std::uint64_t m_lineOfPlay = 0;             ///< a hash of the campaign and all its answers
};

} // namespace albilande
