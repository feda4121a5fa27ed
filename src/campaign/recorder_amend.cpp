#include "campaign/campaign.h"
#include "campaign/recorder.h"
#include "core/error.h"
#include "core/say.h"

#include <nlohmann/json.hpp>

// The changes that need the history as well as the state.
namespace albilande {

void Recorder::correct(const CorrectResult& result) {
    const Annals& annals = m_campaign->annals();
    const BattleRecord* record = annals.battle(result.battle);
    if (!record || !record->fought)
        throw Error(Say::tr("battle %1 has no result to correct", result.battle));
    const BattleReady& battle = *record->ready;
    const Verdict verdict = verdictFor(m_campaign->scenario(), result.winner,
                                       battle.attackers.front(), battle.defenders.front());
    const std::optional<Grade> grade = result.winner ? result.grade : std::nullopt;
    if (verdict == record->verdict
        && (!grade || grade == record->fought->grade.value_or(Grade::Clear)))
        throw Error(Say::tr("that is the result of battle %1 already", result.battle));
    const bool since = std::ranges::any_of(
        annals.battles | std::views::drop(result.battle), [&](const BattleRecord& later) {
            return later.ready->place == battle.place && !(later.fought && later.fought->calledOff);
        });
    if (verdict == record->verdict)
        m_log.facts.emplace_back(
            BattleAmended{battle.battle, battle.place, Amendment::Victory, grade});
    else
        m_log.facts.emplace_back(ResultCorrected{battle.battle, battle.place, battle.attacker,
                                                 battle.defender, *record->verdict, verdict,
                                                 result.winner, grade});
    m_war->command(
        Correction{battle, *record->verdict, verdict, since, grade.value_or(Grade::Clear)}, m_log);
}

/// Goes back to before the last roll, but leaves the dice where they are, so that they fall anew.
void Recorder::reroll() {
    const auto steps = m_campaign->history().steps();
    // A step with no answer is only the rest of the one before it.
    const auto isSpent = [&](std::size_t moment) {
        return m_campaign->annals().struck.contains(moment) || steps[moment - 1]->answers.empty()
               || steps[moment - 1]->answers == std::vector<std::string>{"umpire reroll"};
    };
    std::size_t last = steps.size();
    while (last > 1 && isSpent(last)) --last;
    const auto before = last > 1 && m_action.steps.empty() ? m_campaign->at(last - 1) : nullptr;
    const auto asked = before ? before->question() : std::nullopt;
    const std::vector<std::string>& answers = steps[last - 1]->answers;
    const bool wasChance =
        asked && asked->isChance() && !answers.empty()
        && (std::ranges::count(asked->options, answers.front(), &Option::id) > 0
            || answers.front().find_first_not_of("0123456789 ") == std::string::npos);
    if (!wasChance)
        throw Error(
            Say::tr("the last step was not a roll or a draw; undo back to the one that you mean"));
    *m_war = *before;
    m_log.facts.emplace_back(Ruling{.name = std::string(Ruling::kReroll),
                                    .struck = static_cast<int>(last),
                                    .told = {Say::tr("The umpire calls for the roll again")}});
}

void Recorder::revise(std::shared_ptr<const Scenario> scenario) {
    checkRevision(m_campaign->scenario(), *scenario);
    if (m_war->book().isPreparing() && m_war->machine().now.state.underWay)
        throw Error(Say::tr("a battle is being prepared; finish that first"));
    auto war = std::make_unique<War>(*scenario);
    Json state = *m_stateBefore;
    state["afresh"] = true; // the question was worked out on the map as it was
    try {
        war->restore(JsonCursor(state));
    } catch (const Error& error) {
        throw Error(Say::tr("the war could not go on from here under that change (%1); play on a "
                            "little, and try again",
                            error.what()));
    }
    m_war = std::move(war);
    m_answers.emplace_back("revise");
    if (scenario->rulebook->source != m_campaign->scenario().rulebook->source)
        m_war->changeRulebook(scenario->rulebook, m_log);
    else
        m_log.facts.emplace_back(ScenarioRevised{m_war->turn()});
    m_question = m_war->question();
    m_action.scenario = std::move(scenario);
    endStep();
}

void Recorder::changeNotes(const std::string& code, const BattleNotes& notes) {
    const BattleNotes before = m_campaign->notebook().notesOn(code);
    if (notes != before) m_action.notes.push_back({code, before, notes});
}

} // namespace albilande
