#pragma once

#include "strategy/chance.h"

namespace albilande {

/// What a style cares for where the rulebook gives it no `prefers` line.
enum class Leaning : std::uint8_t { Victory, Score, Home, Odds, Battle, Nearness };
inline constexpr std::size_t kLeanings = 6;
using ByLeaning = std::array<double, kLeanings>;

constexpr ByLeaning temperOf(PlayStyle style) {
    switch (style) {
    case PlayStyle::Cautious: return {8, 2, 2, 3, -0.5, 0.5};
    case PlayStyle::Bold: return {8, 2, 0, 0, 3, 1.5};
    case PlayStyle::Vengeful: return {8, 1.5, 4, 0, 1, 1};
    default: return {8, 4, 0.5, 1, 0, 1};
    }
}

/// Tries each option on a copy of the war, with dice of its own, as far as the next choice.
template <class G>
class Leanings {
public:
    /// Adds to the weight of each option, and gives the size of the whim.
    double weigh(const Machine<G>& machine, PlayStyle style, QuickDice& dice,
                 Table<double>& weights) {
        m_pulls.assign(weights.size(), {});
        // A copy would give away what has been picked in secret.
        if (std::ranges::any_of(machine.now.book().picks, &rulebook::PickStep::secret)) return 0;
        m_faction = actorOf(Evaluator(machine.now), *machine.asking());
        m_turn = machine.now.state.turn;
        const QuickDice luck = dice.split(); // the same for every option
        for (int option = 0; option < std::ssize(weights); ++option)
            m_pulls[option] = tryOption(machine, at(machine.choices(), option), luck);
        m_mayWin =
            std::ranges::any_of(m_pulls, [](const ByLeaning& pulls) { return pulls.front() > 0; });
        // Each leaning runs from 0 for its worst option to 1 for its best, whatever it counts.
        for (std::size_t leaning = 0; leaning < kLeanings; ++leaning) {
            const auto of = [&](const ByLeaning& pulls) { return pulls[leaning]; };
            const auto [low, high] = std::ranges::minmax(m_pulls | std::views::transform(of));
            for (int option = 0; ByLeaning & pulls : m_pulls) {
                pulls[leaning] = high - low < 1e-6 ? 0
                                                   : temperOf(style)[leaning]
                                                         * (pulls[leaning] - low) / (high - low);
                weights[option++] += pulls[leaning];
            }
        }
        return 0.4;
    }

    /// What told most for an option of the last pick that it weighed, if anything did.
    std::optional<Leaning> strongestFor(int option) const {
        if (m_pulls.empty()) return std::nullopt;
        // Merely not to lose the war is the last reason to give.
        const ByLeaning& pulls = m_pulls[option];
        std::size_t most = std::ranges::max(std::views::iota(std::size_t{1}, kLeanings), {},
                                            [&](std::size_t leaning) { return pulls[leaning]; });
        if (pulls[most] <= 0 || (m_mayWin && pulls.front() > pulls[most])) most = 0;
        if (pulls[most] <= 0) return std::nullopt;
        return static_cast<Leaning>(most);
    }

    /// How many copies it has made.
    std::int64_t trials() const { return m_trials; }

private:
    static constexpr int kMostRolls = 24;

    ByLeaning tryOption(const Machine<G>& machine, Choice choice, QuickDice dice) {
        try {
            Machine<G>& trial = copy(machine, m_trial);
            trial.answerPick(choice);
            rollOn(trial, dice);
            const int clash = ownBattleIn(trial);
            return clash == kNone ? appraise(trial) : appraiseBattle(trial, clash, dice);
        } catch (const Error&) {
            return {-2}; // it would bring the war to a halt
        }
    }

    Machine<G>& copy(const Machine<G>& machine, std::optional<Machine<G>>& room) {
        ++m_trials;
        room = machine;
        return *room;
    }

    void rollOn(Machine<G>& trial, QuickDice& dice) const {
        for (int rolls = 0; rolls < kMostRolls && trial.now.state.turn == m_turn; ++rolls)
            if (!answerWithoutThought(trial, dice)) return;
    }

    /// One of this turn that the faction's side is about to fight.
    int ownBattleIn(const Machine<G>& trial) const {
        const int side = trial.now.partyOf(m_faction);
        if (trial.now.state.turn != m_turn || trial.now.state.outcome) return kNone;
        for (int index = static_cast<int>(trial.now.state.clashes.size()); index-- > 0;)
            if (const Clash& clash = trial.now.state.clashes[index];
                clash.stage <= Clash::Stage::Waiting
                && (clash.attackingSide == side || clash.defendingSide == side))
                return index;
        return kNone;
    }

    ByLeaning appraiseBattle(const Machine<G>& trial, int index, const QuickDice& dice) {
        const Clash& clash = trial.now.state.clashes[index];
        const double chance = attackersChance(trial.now, clash);
        ByLeaning mean{};
        for (const Verdict verdict : {Verdict::AttackerWon, Verdict::DefenderWon}) {
            Machine<G>& after = copy(trial, m_after);
            if (QuickDice luck = dice; clash.stage == Clash::Stage::Waiting) {
                after.answerResult(index, verdict, Grade::Clear);
                rollOn(after, luck);
            }
            const ByLeaning found = appraise(after);
            for (std::size_t leaning = 0; leaning < kLeanings; ++leaning)
                mean[leaning] +=
                    found[leaning] * (verdict == Verdict::AttackerWon ? chance : 1 - chance);
        }
        const bool attacks = clash.attackingSide == trial.now.partyOf(m_faction);
        mean[static_cast<std::size_t>(Leaning::Odds)] = attacks ? chance - 0.5 : 0.5 - chance;
        mean[static_cast<std::size_t>(Leaning::Battle)] = 1;
        mean[static_cast<std::size_t>(Leaning::Nearness)] = 0;
        return mean;
    }

    static double attackersChance(const Situation<G>& now, const Clash& clash) {
        const auto strengthOf = [&](int side, const NarrowGroup& musterers, const G& armies) {
            double strength =
                now.hired[static_cast<std::size_t>(side)] + now.strengthOfMusters(musterers);
            for (const int army : armies) strength += now.strengthOfUnits(now.fitUnitsOf(army));
            return strength;
        };
        const Terrain ground =
            clash.field == kNone ? Terrain::Open : at(now.scenario().places, clash.field).terrain;
        return chanceOfWinning(
            strengthOf(clash.attackingSide, clash.musterers, attackingArmiesOf(now, clash)),
            strengthOf(clash.defendingSide,
                       NarrowGroup::of(clash.defendingArmy == kNone ? clash.defender : kNone),
                       G::of(clash.defendingArmy))
                * groundAdvantage(ground, clash.byFleet));
    }

    ByLeaning appraise(const Machine<G>& trial) const {
        using rulebook::Property;
        const Situation<G>& now = trial.now;
        const int side = now.partyOf(m_faction);
        const std::optional<Outcome>& outcome = now.state.outcome;
        const int victory = thingOf(outcome ? outcome->winner : std::nullopt);
        const G friends = now.fightingFor[side] | G::of(m_faction);
        const G land = propertyOf(now, Property::Places, friends);
        const G armies = propertyOf(now, Property::Armies, friends);
        G goals = propertyOf(now, Property::Place, now.armies - armies);
        if (!land.empty()) goals |= now.chart->places - land;
        int steps = 0;
        for (const int place : propertyOf(now, Property::Place, armies))
            if (!goals.empty())
                steps += now.chart->distance(place, now.chart->nearest(goals, place));
        return {victory == kNone ? 0.0 : 2.0 * (victory == side) - 1,
                leadOf(now, side),
                static_cast<double>((now.chart->homes[m_faction] & land).size()),
                0,
                0,
                -static_cast<double>(steps)};
    }

    /// Its score, less the mean of its rivals'.
    static double leadOf(const Situation<G>& now, int side) {
        const Evaluator value(now);
        const Rulebook& book = now.book();
        const auto scoreOf = [&](int faction) {
            return value.scoreOf(faction, book.score)
                   + (book.tieBreak == rulebook::kAbsent
                          ? 0
                          : 0.2 * value.scoreOf(faction, book.tieBreak));
        };
        const G rivals = now.ofStanding[static_cast<std::size_t>(Standing::Main)] - G::of(side);
        double lead = scoreOf(side);
        for (const int rival : rivals) lead -= scoreOf(rival) / rivals.size();
        return lead;
    }

    std::optional<Machine<G>> m_trial;
    std::optional<Machine<G>> m_after;
    Table<ByLeaning> m_pulls;
    int m_faction = kNone;
    int m_turn = 0;
    bool m_mayWin = false;
    std::int64_t m_trials = 0;
};

} // namespace albilande
