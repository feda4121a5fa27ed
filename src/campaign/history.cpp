#include "campaign/history.h"

#include <nlohmann/json.hpp>

namespace albilande {

Json History::stateAfter(std::size_t steps) const {
    Json state = Json::object();
    if (steps == 0) return state;
    const std::size_t waymark = m_trails[steps - 1].waymark;
    if (waymark > 0) state.merge_patch(Json::parse(m_steps.front()->changes.view()));
    for (std::size_t i = waymark; i < steps; ++i)
        state.merge_patch(Json::parse(m_steps[i]->changes.view()));
    return state;
}

std::size_t History::askingFrom(std::size_t moment) const {
    while (moment < steps().size() && m_steps[moment]->answers.empty()) ++moment;
    return moment;
}

int History::furthestTurn() const {
    int turn = 0;
    for (const Step* step : steps())
        for (const Fact& fact : step->facts)
            if (const auto* began = std::get_if<TurnBegan>(&fact))
                turn = std::max(turn, began->turn);
    return turn;
}

void History::append(std::shared_ptr<const Action> action) {
    m_actions.resize(m_cursor);
    m_stepCounts.resize(m_cursor + 1);
    m_steps.resize(m_stepCounts.back());
    m_trails.resize(m_steps.size());
    std::shared_ptr<Action> marked; // a copy, once one of its steps has to change
    for (std::size_t i = 0; i < action->steps.size(); ++i) {
        addStep((marked ? *marked : *action).steps[i]);
        if (!wantsWaymark()) continue;
        if (!marked) {
            marked = std::make_shared<Action>(*action);
            for (std::size_t done = 0; done <= i; ++done)
                m_steps[m_stepCounts.back() + done] = &marked->steps[done];
        }
        marked->steps[i].changes =
            SharedText(changesBetween(stateAfter(1), stateAfter(m_steps.size())).dump());
        marked->steps[i].isWaymark = true;
        m_trails.back() = {m_steps.size() - 1};
    }
    m_stepCounts.push_back(m_steps.size());
    m_actions.push_back(marked ? marked : std::move(action));
    ++m_cursor;
}

void History::addStep(const Step& step) {
    if (m_steps.empty() || step.isWaymark)
        m_trails.push_back({m_steps.size()});
    else
        m_trails.push_back(
            {m_trails.back().waymark, m_trails.back().bytes + step.changes.view().size()});
    m_steps.push_back(&step);
}

/// Those of a large state are farther apart, so that they add little to a save.
bool History::wantsWaymark() const {
    constexpr std::size_t kLeastBytesBetween = 24'000;
    const auto [waymark, bytes] = m_trails.back();
    return bytes > std::max(kLeastBytesBetween, 6 * m_steps[waymark]->changes.view().size());
}

} // namespace albilande
