#include "text/table_notes.h"

#include "text/table_rules.h"
#include "text/words.h"

namespace albilande {
namespace {

class TableNotes {
    Q_DECLARE_TR_FUNCTIONS(TableNotes)

public:
    TableNotes(const Scenario& scenario, const PlayersGame& game, const Battle& battle)
        : m_scenario(scenario), m_game(game), m_battle(battle) {}

    /// A quarter, as when dice settle the battle; 0 if a unit has too few boxes to spare one.
    static int hitsForMorale(const PlayersGame& game) {
        return game.noMorale && game.hits > 2 ? (game.hits + 2) / 4 : 0;
    }

    QStringList notes() const {
        QStringList notes;
        if (has(Condition::Shaken)) notes << tr("Shaken: %1").arg(worse());
        if (hasVassals()) notes << tr("A vassal's unit: %1").arg(worse());
        if (has(Condition::Inspired)) notes << tr("Inspired: %1").arg(better());
        if (has(Condition::Late)) notes << tableRule("late");
        if (m_game.noMorale && speaksOfMorale()) notes << tableRule("no morale tests");
        if (std::ranges::any_of(m_battle.unitsOnTheTable(),
                                [](const Unit* unit) { return unit->standIn.has_value(); }))
            notes << tr("Stand-ins: only the figures are borrowed. The unit fights as what it is.");
        notes << size();
        notes << tableRule("always");
        notes.removeAll({});
        return notes;
    }

private:
    QString size() const {
        const auto rolled = [](const Army& army) {
            return Army{.contingents = army.asRolled}.unitsPresent();
        };
        const auto& [attacker, defender] = std::tie(m_battle.attacker, m_battle.defender);
        if (rolled(attacker) + rolled(defender) > attacker.unitsPresent() + defender.unitsPresent())
            return tr("In full, with all that the cards add or take away, the armies are %1 units "
                      "against %2. These are scaled down to your game, and the rest stay in "
                      "reserve and take no part.")
                .arg(rolled(attacker))
                .arg(rolled(defender));
        if (anyCard([](const Card& card) { return !card.effects.empty(); }))
            return tr("The armies are listed with what the cards add or take away already done.");
        return {};
    }

    bool speaksOfMorale() const {
        const auto needsIt = [](const Card& card) {
            return card.needsMorale || std::ranges::any_of(card.effects, [](const Effect& effect) {
                       return effect.kind == EffectKind::Shake
                              || effect.kind == EffectKind::Inspire;
                   });
        };
        return anyCard(needsIt)
               || std::ranges::any_of(m_battle.unitsOnTheTable(), [&](const Unit* unit) {
                      return m_scenario[unit->troop].needsMorale;
                  });
    }

    QString worse() const {
        if (!m_game.noMorale) return tableRule("worse morale");
        if (hitsForMorale(m_game) == 0) return tableRule("worse with no morale tests");
        return tr("it starts with the hits that are ticked.");
    }

    QString better() const {
        if (!m_game.noMorale) return tableRule("better morale");
        if (hitsForMorale(m_game) == 0) return tableRule("better with no morale tests");
        return tr("it has more hit boxes than the rest.");
    }

    bool has(Condition condition) const {
        return std::ranges::count(m_battle.unitsOnTheTable(), condition, &Unit::condition) > 0;
    }

    bool hasVassals() const {
        return std::ranges::any_of(m_battle.armies(), [](const Army* army) {
            return std::ranges::any_of(army->contingents, [](const Contingent& each) {
                return each.service == Service::Vassal
                       && std::ranges::any_of(each.units, &Unit::present);
            });
        });
    }

    bool anyCard(const auto& fits) const {
        for (const Army* army : m_battle.armies()) {
            for (const DrawnCard& drawn : army->cards)
                if (drawn.counts() && fits(m_scenario[drawn.card])) return true;
            for (const Contingent& each : army->contingents)
                if (each.card && fits(m_scenario[*each.card])) return true;
        }
        return false;
    }

    const Scenario& m_scenario;
    const PlayersGame& m_game;
    const Battle& m_battle;
};

} // namespace

HitBoxes hitBoxesOf(const PlayersGame& game, const Contingent& contingent, const Unit& unit) {
    if (!unit.present()) return {};
    const int hits = TableNotes::hitsForMorale(game);
    const bool isPoor =
        unit.condition == Condition::Shaken || contingent.service == Service::Vassal;
    return {game.hits + (unit.condition == Condition::Inspired ? hits : 0), isPoor ? hits : 0};
}

QStringList conditionNotes(const Scenario& scenario, const PlayersGame& game,
                           const Battle& battle) {
    return TableNotes(scenario, game, battle).notes();
}

} // namespace albilande
