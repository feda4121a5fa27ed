#include "campaign/campaign.h"
#include "campaign/recorder.h"
#include "core/error.h"
#include "core/say.h"
#include "rules/families.h"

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
    if (verdict == record->verdict)
        throw Error(Say::tr("that is the result of battle %1 already", result.battle));
    const bool since = std::ranges::any_of(
        annals.battles | std::views::drop(result.battle),
        [&](const BattleRecord& later) { return later.ready->place == battle.place; });
    const ResultCorrected correction{battle.battle,
                                     battle.place,
                                     battle.attacker,
                                     battle.defender,
                                     *record->verdict,
                                     verdict,
                                     result.winner,
                                     battle.defenders.front(),
                                     since};
    m_log.facts.emplace_back(correction);
    m_family->command(correction, m_log);
}

/// Goes back to before the last roll, but leaves the dice where they are, so that they fall anew.
void Recorder::reroll() {
    const auto steps = m_campaign->history().steps();
    const auto isSpent = [&](std::size_t moment) {
        return m_campaign->annals().struck.contains(moment)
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
    m_family = before->clone();
    m_log.facts.emplace_back(Ruling{.decree = Decree::Reroll, .number = static_cast<int>(last)});
}

void Recorder::revise(std::shared_ptr<const Scenario> scenario) {
    checkRevision(m_campaign->scenario(), *scenario);
    if (m_question && m_question->battle && m_question->topic != Topic::Result)
        throw Error(Say::tr("a battle is being prepared; finish that first"));
    std::unique_ptr<Family> family = familyType(scenario->rules).create(*scenario);
    try {
        family->restore(JsonCursor(*m_stateBefore));
    } catch (const Error& error) {
        throw Error(Say::tr("the war could not go on from here under that change (%1); play on a "
                            "little, and try again",
                            error.what()));
    }
    m_family = std::move(family);
    m_question = m_family->question();
    m_action.scenario = std::move(scenario);
    m_answers.emplace_back("revise");
    m_log.facts.emplace_back(ScenarioRevised{m_family->turn()});
    endStep();
}

void Recorder::changeNotes(const std::string& code, const BattleNotes& notes) {
    const BattleNotes before = m_campaign->notebook().notesOn(code);
    if (notes != before) m_action.notes.push_back({code, before, notes});
}

} // namespace albilande
