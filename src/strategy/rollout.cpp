#include "strategy/rollout.h"

#include "core/limits.h"
#include "strategy/chooser.h"
#include "strategy/imagined_table.h"
#include "strategy/streamlining.h"

namespace albilande {
namespace {

/// The unit of a tally's work is a question on a small map.
constexpr int kWorkInATrial = 6;

template <class G>
Machine<G> machineLike(const War& war, bool takesOrders) {
    std::shared_ptr<const Chart<G>> chart;
    if constexpr (std::same_as<G, WideGroup>)
        chart = war.machine().now.chart;
    else
        chart = std::make_shared<const Chart<G>>(war.scenario());
    Machine<G> machine(std::move(chart), streamlined(war.machine(), takesOrders));
    machine.resume();
    return machine;
}

template <class G>
class ImaginedWar {
public:
    ImaginedWar(const War& war, const Assumptions& assumptions)
        : m_assumptions(&assumptions),
          m_table(war, assumptions),
          m_start(machineLike<G>(war, assumptions.odds == OddsFrom::Strength)),
          m_machine(m_start),
          m_lastTurn(war.lastTurn() ? INT_MAX : war.turn() + kMostTurnsForeseen - 1) {
        m_start.now.hired = m_table.deck().hiredStrengths();
    }

    /// Throws Outgrown, and has then counted nothing.
    void operator()(std::int64_t run, ForecastTally& tally) {
        QuickDice dice(m_assumptions->seed, static_cast<std::uint64_t>(run));
        m_machine = m_start;
        m_table.reset();
        m_neutrals = neutralsOf(m_start.now);
        m_joins.clear();
        m_battles = 0;
        m_questions = 1;
        const std::int64_t trials = m_chooser.leanings().trials();
        try {
            playOut(dice);
        } catch (const Error&) {
            m_machine.now.state.outcome.reset();
            m_questions += limits::kStepsWithNoQuestion / 10; // it may have taken that long to fail
        }
        m_questions += kWorkInATrial * (m_chooser.leanings().trials() - trials);
        tally.work += m_questions * (1 + std::ssize(m_start.now.state.world.holders) / 100);
        count(tally);
    }

private:
    void playOut(QuickDice& dice) {
        const State& state = m_machine.now.state;
        int turn = state.turn;
        for (int asked = 0; m_machine.waits() != Waits::ForNothing; ++m_questions) {
            asked = std::exchange(turn, state.turn) == state.turn ? asked + 1 : 0;
            if (asked <= 1 && m_assumptions->stop.stop_requested()) throw ForecastStopped();
            if (turn > m_lastTurn || asked > limits::kQuestionsInATurn) return;
            if (m_machine.waits() == Waits::ForResults)
                m_battles += m_table.fight(m_machine, dice);
            else if (!answerWithoutThought(m_machine, dice))
                m_machine.answerPick(
                    at(m_machine.choices(), m_chooser.choose(m_machine, styleAsked(), dice)));
            noteJoins();
        }
    }

    /// The side that a neutral first takes, which it may later fall from.
    void noteJoins() {
        const Situation<G>& now = m_machine.now;
        for (const int faction : m_neutrals - neutralsOf(now)) {
            m_neutrals.erase(faction);
            if (const int side = now.state.world.factions[faction].side; side != kNone)
                m_joins.emplace_back(static_cast<FactionId>(faction), static_cast<FactionId>(side));
        }
    }

    static const G& neutralsOf(const Situation<G>& now) {
        return now.ofStanding[static_cast<std::size_t>(Standing::Neutral)];
    }

    PlayStyle styleAsked() const {
        const int faction = actorOf(Evaluator(m_machine.now), *m_machine.asking());
        return m_assumptions->styleOf(static_cast<FactionId>(faction),
                                      static_cast<FactionId>(m_machine.now.partyOf(faction)));
    }

    void count(ForecastTally& tally) const {
        const Situation<G>& now = m_machine.now;
        tally.count(now.state.outcome, m_battles, now.state.turn - m_start.now.state.turn + 1);
        for (const PlaceId place : tally.holds.ids())
            if (const int holder = now.state.world.holders[thingOf(place)]; holder != kNone)
                ++tally.holds[place][static_cast<FactionId>(now.partyOf(holder))];
        for (const auto& [faction, side] : m_joins) ++tally.joins[faction][side];
        for (const int army : now.armies) ++tally.survives[static_cast<ArmyId>(army)];
    }

    const Assumptions* m_assumptions;
    ImaginedTable m_table;
    Chooser<G> m_chooser;
    Machine<G> m_start;
    Machine<G> m_machine;
    int m_lastTurn;
    G m_neutrals;
    std::vector<std::pair<FactionId, FactionId>> m_joins;
    int m_battles = 0;
    std::int64_t m_questions = 0;
};

} // namespace

Rollout::Rollout(const War& war, const Assumptions& assumptions)
    : m_war(&war), m_assumptions(&assumptions) {
    widen();
}

void Rollout::play(std::int64_t run, ForecastTally& tally) {
    for (;;) try {
            m_play(run, tally);
            return;
        } catch (const Outgrown&) {
            widen();
        }
}

template <class G>
void Rollout::use() {
    m_capacity = G::kCapacity;
    m_play = ImaginedWar<G>(*m_war, *m_assumptions);
}

void Rollout::widen() {
    const State& state = m_war->machine().now.state;
    const auto needed = static_cast<int>(
        std::max({state.world.holders.size(), state.world.armies.size(), state.world.units.size(),
                  state.clashes.size(), static_cast<std::size_t>(m_capacity) + 1}));
    if (needed <= NarrowGroup::kCapacity)
        use<NarrowGroup>();
    else if (needed <= MiddleGroup::kCapacity)
        use<MiddleGroup>();
    else
        use<WideGroup>();
}

} // namespace albilande
