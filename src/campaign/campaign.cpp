#include "campaign/campaign.h"

#include "core/error.h"
#include "rules/families.h"

#include <nlohmann/json.hpp>
#include <random>

namespace albilande {
namespace {

std::uint64_t entropy() {
    std::random_device device;
    return (std::uint64_t{device()} << 32U) | device();
}

} // namespace

Campaign::Campaign(Origin origin)
    : m_origin(std::move(origin)), m_now(familyType(scenario().rules).create(scenario())) {}

Campaign::Campaign(Origin origin, History history) : Campaign(std::move(origin)) {
    m_history = std::move(history);
    moveTo(m_history.cursor());
}

Campaign Campaign::begin(std::shared_ptr<const Scenario> scenario,
                         std::span<const RuleSetting> rules, std::optional<std::uint64_t> seed) {
    RuleValues values = scenario->houseRules;
    for (const RuleSetting& rule : rules) {
        const RuleSetting checked = checkedSetting(familyType(scenario->rules).houseRules, rule);
        values[checked.key] = checked.value;
    }
    Campaign campaign({std::move(scenario), seed ? *seed : entropy(), std::to_string(entropy())});
    campaign.act([&](Recorder& recorder) { recorder.begin(values); });
    return campaign;
}

std::uint64_t Campaign::dicePosition() const {
    return m_history.cursor() == 0 ? 0 : m_history.latest().dicePosition;
}

std::shared_ptr<const Family> Campaign::at(std::size_t moment) const {
    std::unique_ptr<Family> family = m_now->clone();
    const Json state = m_history.stateAfter(moment);
    try {
        family->restore(JsonCursor(state));
    } catch (const Error& error) {
        throw Error("the state after step " + std::to_string(moment)
                    + " is damaged: " + error.what());
    }
    return family;
}

std::shared_ptr<const Family> Campaign::atEndOfTurn(int turn) const {
    const int finished = m_annals.finishedTurns();
    if (turn < 0 || turn > finished)
        throw Error("turn " + std::to_string(turn) + " is not a finished turn; use 0 for the start"
                    + (finished > 0 ? ", or 1 to " + std::to_string(finished) : ""));
    // A step that ends a turn runs on into the next, but never so far as to change the map.
    return at(turn == 0 ? m_history.stepsIn(1)
                        : *m_annals.turns[static_cast<std::size_t>(turn - 1)].ended);
}

bool Campaign::act(const std::function<void(Recorder&)>& play) {
    Recorder recorder(*this);
    play(recorder);
    recorder.endStep();
    if (recorder.m_action.steps.empty()) return false;
    recorder.m_action.dicePosition = recorder.m_generator.position();
    m_history.append(std::make_shared<const Action>(std::move(recorder.m_action)));
    m_annals = Annals(m_history);
    m_now = std::move(recorder.m_family);
    return true;
}

void Campaign::undo() {
    if (!canUndo()) throw Error("there is nothing to undo");
    moveTo(m_history.cursor() - 1);
}

void Campaign::redo() {
    if (!canRedo()) throw Error("there is nothing to redo");
    moveTo(m_history.cursor() + 1);
}

void Campaign::moveTo(std::size_t cursor) {
    const std::size_t before = m_history.cursor();
    try {
        m_history.moveTo(cursor);
        auto family = at(m_history.steps().size());
        Annals annals(m_history);
        for (const Battle& battle : family->book().battles())
            if (battle.ready && !annals.battle(battle.number))
                throw Error("battle " + std::to_string(battle.number) + " is not in the history");
        m_now = std::move(family);
        m_annals = std::move(annals);
    } catch (const Error&) {
        m_history.moveTo(before);
        throw;
    }
}

} // namespace albilande
