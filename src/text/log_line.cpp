#include "text/log_line.h"

#include "text/battle_words.h"
#include "text/controller_words.h"
#include "text/house_rule_log_line.h"
#include "text/rule_log_lines.h"
#include "text/standing_words.h"

namespace albilande {
namespace {

using enum LogLine::Weight;

class Chronicler : Words {
    Q_DECLARE_TR_FUNCTIONS(Chronicler)

public:
    Chronicler(const Words& words, const Annals& annals) : Words(words), m_annals(annals) {}

    LogLine operator()(const auto& fact) const { return RuleLogLines(*this).logLine(fact); }

    LogLine operator()(const Controller& fact) const {
        return {Aside, fact.faction, ControllerWords(*this).told(fact)};
    }

    LogLine operator()(const TurnBegan& fact) const {
        return {Heading,
                {},
                of(fact.date),
                fact.date.year ? fill(tr("Turn %1"), fact.turn) : QString()};
    }

    LogLine operator()(const TurnRestarted& fact) const {
        return {Aside, {}, tr("The turn begins again"), of(fact.date)};
    }

    LogLine operator()(const TurnEnded& fact) const {
        return {Aside, {}, fill(tr("Turn %1 ends"), fact.turn), of(fact.scores)};
    }

    LogLine operator()(const WarEnded& fact) const {
        const StandingWords standing(*this);
        return {Event, fact.outcome.winner, standing.verdict(fact.outcome),
                standing.howItEnded(fact.outcome, fact.scores)};
    }

    LogLine operator()(const RuleChanged& fact) const {
        return houseRuleLogLine(*this, m_annals, fact);
    }

    LogLine operator()(const StartRaid& fact) const {
        return {Aside, fact.side, fill(tr("%1 starts a raid"), fact.side)};
    }

    LogLine operator()(const EditList& fact) const {
        QStringList lines;
        for (const auto& [troop, count] : fact.units) lines << fill(tr("%1 %2"), troop, count);
        return {Aside, scenario()[fact.army].faction, fill(tr("%1 has a new list"), fact.army),
                lines.join(", ")};
    }

    LogLine operator()(const NamePlayers& fact) const {
        return {Aside, fact.side, fill(tr("The players of %1 change"), fact.side), of(fact.names)};
    }

    LogLine operator()(const Mustered& fact) const {
        int total = 0;
        QStringList lines;
        for (const Levy& levy : fact.levies) {
            total += levy.units;
            lines << (levy.roll ? fill(tr("%1 %2 (%3)"), levy.troop, levy.units,
                                       BattleWords(*this).diceOf(levy))
                                : fill(tr("%1 %2"), levy.troop, levy.units));
        }
        return {Aside, fact.faction, fill(tr("%1 musters %2"), fact.faction, units(total)),
                lines.join(", ")};
    }

    LogLine operator()(const DeckShuffled& fact) const {
        return {Aside,
                {},
                tr("The discards are shuffled"),
                fill(tr("Cards in the new deck: %1"), fact.cards)};
    }

    LogLine operator()(const CardDrawn& fact) const {
        return {Aside, fact.drawer, fill(tr("%1 draws “%2”"), fact.drawer, fact.card),
                fact.unplayed ? tr("It does not apply, and is discarded") : QString()};
    }

    LogLine operator()(const OfferAnswered& fact) const {
        return {
            fact.hired ? Event : Aside, fact.side,
            fill(fact.hired ? tr("%1 hires %2") : tr("%1 turns away %2"), fact.side, fact.card)};
    }

    LogLine operator()(const CompanyLeft& fact) const {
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

    LogLine operator()(const BattleReady& fact) const {
        return {.headline = fact.place ? fill(fact.raid ? tr("Raiders meet near %1")
                                                        : tr("The armies meet at %1"),
                                              *fact.place)
                                       : fill(tr("%1 and %2 meet"), fact.attacker, fact.defender),
                .detail = fill(tr("Battle %1, code %2"), fact.battle, fact.code),
                .battle = fact.battle};
    }

    LogLine operator()(const BattleAmended& fact) const {
        const std::array patterns{
            tr("An army %1 is changed by hand"), tr("A card %1 is thrown in"),
            tr("The ground %1 is rearranged"),   tr("The units lost %1 are named"),
            tr("Another mission is picked %1"),  tr("The grade of the victory %1 is corrected")};
        return {.headline = fill(patterns[static_cast<std::size_t>(fact.amendment)],
                                 fact.place ? fill(tr("at %1"), *fact.place)
                                            : fill(tr("in battle %1"), fact.battle)),
                .battle = fact.battle};
    }

    LogLine operator()(const CollectionChanged& fact) const {
        return {Aside,
                {},
                tr("The collection is changed"),
                fill(tr("Games at %1% of full size"), fact.scale)};
    }

    LogLine operator()(const GameChanged& fact) const {
        return {Aside,
                {},
                tr("Your game is set"),
                fact.units > 0 ? fill(tr("Up to %1 a side"), units(fact.units))
                               : tr("Armies as they are rolled")};
    }

    LogLine operator()(const Renamed& fact) const {
        return {Aside, {}, fill(tr("%1 is now %2"), fact.was, fact.name)};
    }

    LogLine operator()(const ScenarioRevised&) const {
        return {
            .weight = Event, .headline = tr("The umpire revises the scenario"), .byUmpire = true};
    }

    LogLine operator()(const WarResumed&) const { return {Aside, {}, tr("The war is reopened")}; }

    LogLine operator()(const Ruling& fact) const {
        return {.weight = Event,
                .faction = fact.faction,
                .headline = of(fact.told.headline),
                .detail = of(fact.told.detail),
                .byUmpire = true};
    }

    LogLine operator()(const ResultCorrected& fact) const {
        return {Event,
                fact.winningSide,
                BattleWords(*this).result(fact),
                fill(tr("Battle %1"), fact.battle),
                {},
                fact.battle,
                true};
    }

    LogLine operator()(BattleFought fact) const {
        const BattleWords words(*this);
        if (fact.calledOff)
            return {.weight = Event,
                    .headline = words.result(fact),
                    .detail =
                        fill(fact.raid ? tr("Battle %1") : tr("Battle %1, by the umpire's ruling"),
                             fact.battle),
                    .battle = fact.battle,
                    .byUmpire = !fact.raid};
        const BattleRecord* record = m_annals.battle(fact.battle);
        const bool corrected = record && record->wasCorrected();
        if (record && record->fought) {
            fact.verdict = record->verdict.value_or(fact.verdict);
            fact.grade = record->fought->grade;
        }
        QStringList detail{fill(tr("Battle %1: %2 attacked %3"), fact.battle,
                                units(fact.attackingUnits), fact.defendingUnits),
                           words.toll(fact)};
        if (fact.dice) detail << fill(tr("Not played, but settled by %1"), *fact.dice);
        if (corrected) detail << tr("Corrected later");
        std::optional<FactionId> winner;
        if (fact.verdict != Verdict::Drawn)
            winner = fact.verdict == Verdict::AttackerWon ? fact.attacker : fact.defender;
        return {Event, winner, words.result(fact), sentences(detail), fact.dice, fact.battle};
    }

private:
    const Annals& m_annals;
};

} // namespace

bool isTold(const Fact& fact) {
    if (const auto* picked = std::get_if<Picked>(&fact);
        picked && picked->ofArmy && picked->faction)
        return picked->told.why.has_value();
    if (const Told* told = toldOf(fact)) return !told->headline.empty() || !told->isNote;
    return !std::holds_alternative<TurnEnded>(fact) && !std::holds_alternative<TurnRestarted>(fact);
}

bool isToldWith(const Fact& fact, const Fact& next) {
    const auto* said = std::get_if<Said>(&fact);
    if (!said || !said->told.isNote || !said->told.detail.empty() || !said->told.roll
        || !said->told.roll->passed())
        return false;
    const auto* attack = std::get_if<AttackDeclared>(&next);
    return (std::holds_alternative<ArmyMoved>(next) || (attack && attack->army)) && isTold(next)
           && !toldOf(next)->roll;
}

LogLine logLineFor(const Words& words, const Annals& annals, const Fact& fact,
                   const Fact* previous) {
    if (previous && isToldWith(*previous, fact)) {
        Fact march = fact;
        toldOf(march)->roll = toldOf(*previous)->roll;
        return std::visit(Chronicler(words, annals), march);
    }
    return std::visit(Chronicler(words, annals), fact);
}

} // namespace albilande
