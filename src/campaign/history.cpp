#include "campaign/history.h"

#include <nlohmann/json.hpp>

namespace albilande {
namespace {

constexpr std::size_t kStepsBetweenWaymarks = 64;

} // namespace

Json History::stateAfter(std::size_t steps) const {
    const std::size_t passed = std::min(steps / kStepsBetweenWaymarks, m_waymarks.size());
    Json state = passed == 0 ? Json::object() : *m_waymarks[passed - 1];
    for (std::size_t i = passed * kStepsBetweenWaymarks; i < steps; ++i)
        state.merge_patch(*m_steps[i]->changes);
    return state;
}

void History::append(std::shared_ptr<const Action> action) {
    m_actions.resize(m_cursor);
    m_stepCounts.resize(m_cursor + 1);
    m_steps.resize(m_stepCounts.back());
    m_waymarks.resize(m_steps.size() / kStepsBetweenWaymarks);
    for (const Step& step : action->steps) {
        m_steps.push_back(&step);
        if (m_steps.size() % kStepsBetweenWaymarks == 0)
            m_waymarks.push_back(std::make_shared<const Json>(stateAfter(m_steps.size())));
    }
    m_stepCounts.push_back(m_steps.size());
    m_actions.push_back(std::move(action));
    ++m_cursor;
}

} // namespace albilande
