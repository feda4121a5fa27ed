#pragma once

#include "strategy/forecast.h"

namespace albilande {

/// Plays imagined wars on from a real one, on the narrowest groups that will hold them. It is for
/// one thread, and the war and the assumptions must outlive it.
class Rollout {
public:
    Rollout(const War& war, const Assumptions& assumptions);

    /// The run's number and the seed give its dice.
    void play(std::int64_t run, ForecastTally& tally);

private:
    template <class G>
    void use();
    void widen();

    const War* m_war;
    const Assumptions* m_assumptions;
    int m_capacity = 0; ///< of the groups in use
    std::function<void(std::int64_t, ForecastTally&)> m_play;
};

} // namespace albilande
