#include "battle/fitting.h"

#include "battle/effects.h"
#include "battle/figure_box.h"
#include "battle/odds.h"
#include "battle/precedence.h"

#include <cmath>

namespace albilande {
namespace {

/// A point of odds matters as much as this many points of the game's size.
constexpr double kOddsOverSize = 6;

using Likeness = FigureBox::Likeness;

/// Fills one army from its claims.
class Recruiter {
public:
    Recruiter(const Precedence& precedence, std::size_t size, Army& army)
        : m_precedence(&precedence),
          m_army(&army),
          m_claims(precedence.claims),
          m_isFielded(m_claims.size()),
          m_size(std::clamp(size, precedence.certain, m_claims.size())) {}

    /// Starts on those that are not fielded yet: the ones that cards name, or else all.
    void beginRound(bool onlyNamed) {
        m_next = 0;
        m_end = onlyNamed ? std::min(m_precedence->named, m_size) : m_claims.size();
    }
    bool isFull() const { return m_fielded == m_size; }
    double fullness() const {
        return isFull() || m_next == m_end
                   ? HUGE_VAL
                   : static_cast<double>(m_fielded) / static_cast<double>(m_size);
    }

    void recruitNext(FigureBox& box, Likeness likeness) {
        auto& [contingent, unit] = m_claims[m_next];
        if (!m_isFielded[m_next]
            && box.take(unit, m_army->contingents[contingent].faction, m_army->side, likeness)) {
            m_isFielded[m_next] = true;
            ++m_fielded;
        }
        ++m_next;
    }

    /// Those that are absent stay on the list, to show why the army is short.
    void field(const Scenario& scenario) const {
        for (Contingent& contingent : m_army->contingents)
            std::erase_if(contingent.units, [](const Unit& unit) { return unit.present(); });
        for (std::size_t i = 0; i < m_claims.size(); ++i)
            if (m_isFielded[i])
                m_army->contingents[m_claims[i].contingent].units.push_back(m_claims[i].unit);
        for (std::size_t i = 0; i < m_claims.size(); ++i)
            if (!m_isFielded[i]) passOnCondition(scenario, m_claims[i].unit, *m_army);
        for (Contingent& contingent : m_army->contingents)
            std::ranges::stable_sort(contingent.units, {}, &Unit::troop);
    }

private:
    const Precedence* m_precedence;
    Army* m_army;
    std::vector<Precedence::Claim> m_claims;
    std::vector<bool> m_isFielded;
    std::size_t m_size;
    std::size_t m_fielded = 0;
    std::size_t m_next = 0;
    std::size_t m_end = 0;
};

class Fitter {
public:
    Fitter(const Scenario& scenario, const Collection& collection, const Battle& rolled,
           std::size_t size)
        : m_scenario(scenario),
          m_collection(collection),
          m_rolled(rolled),
          m_precedences{precedenceOf(scenario, rolled, rolled.attacker, size),
                        precedenceOf(scenario, rolled, rolled.defender, size)},
          m_larger(m_precedences[1].rolled > m_precedences[0].rolled ? 1 : 0),
          m_odds(plainPercent(scenario, rolled)) {}

    std::size_t largest() const { return m_precedences[m_larger].claims.size(); }
    int errorOf(const Battle& fitted) const {
        return std::abs(plainPercent(m_scenario, fitted) - m_odds);
    }

    /// With that many units in the larger army, and as many in the other as best keeps the odds.
    std::optional<Battle> bestAt(std::size_t size) const {
        const std::size_t share = size * m_precedences[1 - m_larger].rolled
                                  / std::max<std::size_t>(1, m_precedences[m_larger].rolled);
        const std::size_t play = 1 + size / 8;
        std::optional<Battle> best;
        for (std::size_t other = std::min(size, share + play + 1);
             other >= 1 && other + play >= share; --other)
            if (std::optional<Battle> fitted = fieldAt(size, other);
                fitted && (!best || errorOf(*fitted) < errorOf(*best)))
                best = std::move(fitted);
        return best;
    }

private:
    /// None if there are too few figures.
    std::optional<Battle> fieldAt(std::size_t larger, std::size_t smaller) const {
        Battle battle = m_rolled;
        FigureBox box(m_scenario, m_collection);
        std::array recruiters{
            Recruiter(m_precedences[0], m_larger == 0 ? larger : smaller, battle.attacker),
            Recruiter(m_precedences[1], m_larger == 1 ? larger : smaller, battle.defender)};
        for (const bool onlyNamed : {true, false})
            for (const Likeness likeness : {Likeness::SameArm, Likeness::Any}) {
                for (Recruiter& each : recruiters) each.beginRound(onlyNamed);
                // The emptier army picks next, so that neither strips the shared pool.
                for (;;) {
                    Recruiter& next =
                        *std::ranges::min_element(recruiters, {}, &Recruiter::fullness);
                    if (std::isinf(next.fullness())) break;
                    next.recruitNext(box, likeness);
                }
            }
        if (!std::ranges::all_of(recruiters, &Recruiter::isFull)) return std::nullopt;
        for (const Recruiter& each : recruiters) each.field(m_scenario);
        return battle;
    }

    const Scenario& m_scenario;
    const Collection& m_collection;
    const Battle& m_rolled;
    std::array<Precedence, 2> m_precedences;
    std::size_t m_larger;
    int m_odds;
};

std::optional<Battle> bestFit(const Scenario& scenario, const PlayersGame& game,
                              const Collection& collection, const Battle& rolled) {
    const int larger = std::max(rolled.attacker.unitsPresent(), rolled.defender.unitsPresent());
    const auto wanted = static_cast<std::size_t>(
        game.units > 0 ? game.units : std::max(1, (larger * collection.scale + 50) / 100));
    const Fitter fitter(scenario, collection, rolled, wanted);
    const std::size_t most = std::min(wanted, fitter.largest());
    std::optional<Battle> best;
    double least = HUGE_VAL;
    for (std::size_t size = most; size >= 1; --size) {
        const double shortfall = 100 * static_cast<double>(most - size) / static_cast<double>(most);
        // A player who names a number of units means it, whatever it does to the odds.
        if (shortfall >= least || (best && game.units > 0)) break;
        std::optional<Battle> fitted = fitter.bestAt(size);
        if (const double cost =
                fitted ? shortfall + kOddsOverSize * fitter.errorOf(*fitted) : least;
            cost < least) {
            least = cost;
            best = std::move(fitted);
        }
    }
    return best;
}

} // namespace

void fitToGame(const Scenario& scenario, const PlayersGame& game, const Collection& collection,
               Battle& battle) {
    battle.fit = Fit::AsRolled;
    if (game.units == 0 && collection == Collection()) return;
    if (battle.attacker.unitsPresent() + battle.defender.unitsPresent() == 0) return;
    std::optional<Battle> best = bestFit(scenario, game, collection, battle);
    battle.fit = best ? Fit::Fitted : Fit::TooFew;
    if (!best) best = bestFit(scenario, game, {collection.scale}, battle);
    battle.attacker.asRolled =
        std::exchange(battle.attacker.contingents, best->attacker.contingents);
    battle.defender.asRolled =
        std::exchange(battle.defender.contingents, best->defender.contingents);
}

void undoFitting(Battle& battle) {
    if (battle.fit == Fit::Edited) return;
    for (Army* army : battle.armies())
        if (!army->asRolled.empty()) army->contingents = std::exchange(army->asRolled, {});
    battle.fit = Fit::Pending;
}

} // namespace albilande
