#include "text/passage.h"

#include "text/battle_words.h"
#include "text/mind_words.h"
#include "text/road_words.h"
#include "text/ruling_words.h"
#include "text/standing_words.h"

namespace albilande {
namespace {

using enum Passage::Weight;

class Chronicler : Words {
    Q_DECLARE_TR_FUNCTIONS(Chronicler)

public:
    Chronicler(const Words& words, const Annals& annals) : Words(words), m_annals(annals) {}

    Passage operator()(const auto& fact) const { return RoadWords(*this).passage(fact); }

    Passage operator()(const Mind& fact) const {
        return {Aside, fact.faction, MindWords(*this).told(fact)};
    }

    Passage operator()(const TurnBegan& fact) const {
        return {Heading,
                {},
                of(fact.date),
                fact.date.seasons == 0 ? QString() : fill(tr("Turn %1"), fact.turn)};
    }

    Passage operator()(const TurnEnded& fact) const {
        return {Aside, {}, fill(tr("Turn %1 ends"), fact.turn), of(fact.scores)};
    }

    Passage operator()(const WarEnded& fact) const {
        const StandingWords standing(*this);
        return {Event, fact.outcome.winner, standing.verdict(fact.outcome),
                standing.howItEnded(fact.outcome, fact.scores)};
    }

    Passage operator()(const RuleChanged& fact) const {
        return {Event,
                {},
                fill(tr("House rule: %1 = %2"), fact.key, fact.value),
                fact.atOnce ? tr("From this turn") : tr("From the next turn")};
    }

    Passage operator()(const NoTarget& fact) const {
        return {Aside, fact.shire, fill(tr("%1 has no enemy in reach"), fact.shire)};
    }

    Passage operator()(const AttackRolled& fact) const {
        return rolled(Aside, fact.shire,
                      fact.roll.passed() ? tr("%1 will attack") : tr("%1 stays in camp"),
                      fact.roll);
    }

    Passage operator()(const StayedHome& fact) const {
        return {Aside, fact.shire, fill(tr("%1 keeps its fleet in port"), fact.shire),
                MindWords(*this).explained(fact.why)};
    }

    Passage operator()(const TargetPicked& fact) const {
        const auto& [attacker, approach, unopposed] = fact.attack;
        return {Aside, attacker,
                fill(approach.byFleet ? tr("%1 sails against %2") : tr("%1 marches on %2"),
                     attacker, approach.target()),
                fact.why ? MindWords(*this).explained(fact.why)
                         : fill(tr("Against %1, %2"), fact.holder, approach)};
    }

    Passage operator()(const JoinRolled& fact) const {
        return fact.roll.passed() ? rolled(Event, fact.shire, tr("%1 joins the war"), fact.roll)
                                  : rolled(Aside, fact.shire, tr("%1 stays neutral"), fact.roll);
    }

    Passage operator()(const SideRolled& fact) const {
        return {Event, fact.shire, fill(tr("%1 declares for %2"), fact.shire, fact.side),
                of(fact.roll), fact.roll};
    }

    Passage operator()(const ShireFell& fact) const {
        QString detail = of(fact.roll);
        if (!fact.bequest.empty())
            detail = fill(tr("%1. %2 takes over %3"), detail, fact.heir, fact.bequest);
        return {Event, fact.shire,
                fact.roll.passed()
                    ? fill(tr("%1 falls, and becomes a vassal of %2"), fact.shire, fact.conqueror)
                    : fill(tr("%1 falls, and is out of the war"), fact.shire),
                detail, fact.roll};
    }

    Passage operator()(const RegionTaken& fact) const {
        return {Event, fact.to,
                fill(scenario()[fact.place].home == fact.to ? tr("%1 wins back %2 from %3")
                                                            : tr("%1 takes %2 from %3"),
                     fact.to, fact.place, fact.from)};
    }

    Passage operator()(const Mustered& fact) const {
        int total = 0;
        QStringList lines;
        for (const Levy& levy : fact.levies) {
            total += levy.units;
            lines << (levy.roll ? fill(tr("%1 %2 (%3)"), levy.troop, levy.units,
                                       BattleWords(*this).diceOf(levy))
                                : fill(tr("%1 %2"), levy.troop, levy.units));
        }
        return {Aside, fact.shire, fill(tr("%1 musters %2"), fact.shire, units(total)),
                lines.join(", ")};
    }

    Passage operator()(const DeckShuffled& fact) const {
        return {Aside,
                {},
                tr("The discards are shuffled"),
                fill(tr("Cards in the new deck: %1"), fact.cards)};
    }

    Passage operator()(const CardDrawn& fact) const {
        return {Aside, fact.drawer, fill(tr("%1 draws “%2”"), fact.drawer, fact.card)};
    }

    Passage operator()(const OfferAnswered& fact) const {
        return {
            fact.hired ? Event : Aside, fact.side,
            fill(fact.hired ? tr("%1 hires %2") : tr("%1 turns away %2"), fact.side, fact.card)};
    }

    Passage operator()(const CompanyLeft& fact) const {
        if (fact.destroyedIn)
            return {Event,
                    fact.side,
                    fill(tr("%1 loses %2"), fact.side, fact.card),
                    fill(tr("Destroyed in battle %1"), *fact.destroyedIn),
                    {},
                    fact.destroyedIn};
        if (!fact.cause)
            return {Event, fact.side, fill(tr("%1 dismisses %2"), fact.side, fact.card)};
        return {Event, fact.side, fill(tr("%1 loses %2"), fact.side, fact.card),
                fill(tr("Because of “%1”"), *fact.cause)};
    }

    Passage operator()(const BattleReady& fact) const {
        return {
            Aside,
            {},
            fill(fact.raid ? tr("Raiders meet near %1") : tr("The armies meet at %1"), fact.place),
            fill(tr("Battle %1, code %2"), fact.battle, fact.code),
            {},
            fact.battle};
    }

    Passage operator()(const BattleAmended& fact) const {
        const std::array patterns{tr("An army at %1 is changed by hand"),
                                  tr("A card at %1 is thrown in"),
                                  tr("The ground at %1 is rearranged")};
        return {Aside, {}, fill(patterns[static_cast<std::size_t>(fact.amendment)], fact.place),
                {},    {}, fact.battle};
    }

    Passage operator()(const CollectionChanged& fact) const {
        return {Aside,
                {},
                tr("The collection is changed"),
                fill(tr("Games at %1% of full size"), fact.scale)};
    }

    Passage operator()(const ScenarioRevised&) const {
        return {
            .weight = Event, .headline = tr("The umpire revises the scenario"), .byUmpire = true};
    }

    Passage operator()(const WarResumed&) const { return {Aside, {}, tr("The war is reopened")}; }

    Passage operator()(const Ruling& fact) const {
        std::optional<FactionId> whose = fact.faction ? fact.faction : fact.side;
        if (fact.army) whose = scenario()[*fact.army].faction;
        return {Event, whose, RulingWords(*this).told(fact), {}, {}, {}, true};
    }

    Passage operator()(const ResultCorrected& fact) const {
        return {Event,
                fact.winningSide,
                RulingWords(*this).told(fact),
                fill(tr("Battle %1"), fact.battle),
                {},
                fact.battle,
                true};
    }

    Passage operator()(BattleFought fact) const {
        QString detail = fill(tr("Battle %1: %2 attacked %3"), fact.battle,
                              units(fact.attackingUnits), fact.defendingUnits);
        if (fact.dice) detail = fill(tr("%1. Not played, but settled by %2"), detail, *fact.dice);
        if (const BattleRecord* record = m_annals.battle(fact.battle);
            record && record->wasCorrected()) {
            fact.verdict = *record->verdict;
            detail = fill(tr("%1. Corrected later"), detail);
        }
        std::optional<FactionId> winner;
        if (fact.verdict != Verdict::Drawn)
            winner = fact.verdict == Verdict::AttackerWon ? fact.attacker : fact.defender;
        return {Event, winner, BattleWords(*this).result(fact), detail, fact.dice, fact.battle};
    }

private:
    Passage rolled(Passage::Weight weight, FactionId shire, const QString& pattern,
                   const Rolled& roll) const {
        return {weight, shire, fill(pattern, shire), of(roll), roll};
    }

    const Annals& m_annals;
};

} // namespace

bool isTold(const Fact& fact) {
    const auto* order = std::get_if<ArmyOrdered>(&fact);
    return !std::holds_alternative<TurnEnded>(fact) && (!order || order->why);
}

Passage passageFor(const Words& words, const Annals& annals, const Fact& fact) {
    return std::visit(Chronicler(words, annals), fact);
}

} // namespace albilande
