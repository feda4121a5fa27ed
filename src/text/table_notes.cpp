#include "text/table_notes.h"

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
        if (has(Condition::Late))
            notes << tr("Late: it comes on at its own edge, on turn 3 unless its card says "
                        "otherwise.");
        if (m_game.noMorale && anyCard([](const Card& card) {
                return Words::of(card.text).contains(tr("morale test"), Qt::CaseInsensitive);
            }))
            notes << tr("For a card's morale test, roll a d6: on 1 or 2 the unit fails, and does "
                        "nothing in its next turn.");
        if (anyCard([](const Card& card) { return !card.effects.empty(); }))
            notes << tr("The armies are listed with what the cards add or take away already done.");
        return notes;
    }

private:
    QString worse() const {
        if (!m_game.noMorale) return tr("it takes morale tests as troops one grade worse.");
        if (hitsForMorale(m_game) == 0) return tr("it must re-roll its first successful attack.");
        return tr("it starts with the hits that are ticked.");
    }

    QString better() const {
        if (!m_game.noMorale) return tr("it takes morale tests as troops one grade better.");
        if (hitsForMorale(m_game) == 0) return tr("it may re-roll its first failed attack.");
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
