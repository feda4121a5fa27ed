#pragma once

#include "core/error.h"
#include "core/say.h"
#include "rules/chart.h"

#include <set>

namespace albilande {

/// A limit of the engine has been passed. The machine adds the line.
class LimitPassed : public Error {
public:
    using Error::Error;
};

/// The paths of an exact length that lead away from a place, with the first way found to each end.
template <class G>
class Retreats {
public:
    Retreats(const Chart<G>& chart, int from, int steps, const G& avoided, bool sideways)
        : m_chart(chart), m_avoided(avoided), m_sideways(sideways) {
        if (from == kNone || steps < 0) return;
        m_path.reserve(chart.roads.size()); // no path enters a place twice
        m_path.push_back(static_cast<PlaceId>(from));
        stepOn(steps);
    }

    const G& ends() const { return m_ends; }
    const std::vector<std::vector<PlaceId>>& paths() const { return m_paths; }

    /// The same ends as with `sideways` off, and quicker.
    static G endsAway(const Chart<G>& chart, int from, int steps, const G& avoided) {
        G layer = steps < 0 ? G() : G::of(from);
        for (int step = 1; step <= steps && !layer.empty(); ++step) {
            const G beside = chart.around(layer) - avoided;
            layer = {};
            for (const int place : beside)
                if (chart.distance(from, place) == step) layer.insert(place);
        }
        return layer;
    }

private:
    void stepOn(int stepsLeft) {
        const PlaceId here = m_path.back();
        if (stepsLeft == 0) {
            if (!m_ends.contains(thingOf(here))) m_paths.push_back(m_path);
            m_ends.insert(thingOf(here));
            return;
        }
        if (++m_tried > limits::kStepsWithNoQuestion)
            throw LimitPassed(
                Say::tr("the retreat has more than %1 ways to try", limits::kStepsWithNoQuestion));
        const auto& fromStart = m_chart.steps[m_path.front()];
        for (const PlaceId next : m_chart.roads[here]) {
            const int gain = fromStart[next] - fromStart[here];
            if (gain < 0 || m_avoided.contains(thingOf(next))
                || (gain == 0 && (!m_sideways || std::ranges::count(m_path, next) > 0)))
                continue;
            // After a step outwards, the way that it came no longer matters.
            if (gain > 0 && stepsLeft > 2 && !m_entered.emplace(next, stepsLeft).second) continue;
            m_path.push_back(next);
            stepOn(stepsLeft - 1);
            m_path.pop_back();
        }
    }

    const Chart<G>& m_chart;
    G m_avoided;
    bool m_sideways;
    std::vector<PlaceId> m_path;
    std::set<std::pair<PlaceId, int>> m_entered;
    int m_tried = 0;
    G m_ends;
    std::vector<std::vector<PlaceId>> m_paths;
};

} // namespace albilande
