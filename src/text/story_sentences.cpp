#include "text/story_sentences.h"

#include "text/battle_words.h"

#include <QRegularExpression>

namespace albilande {

QString StorySentences::tell(const AttackDeclared& fact) {
    const Approach& way = fact.attack.approach;
    const QString attacker = fact.army ? of(*fact.army) : of(fact.attack.attacker);
    const QString defender = fact.enemy ? of(*fact.enemy) : of(fact.defender);
    if (way.route.empty())
        return say({tr("%1 went in search of %2."), tr("%2 had word that %1 was coming."),
                    tr("%1 offered battle to %2.")},
                   attacker, defender);
    if (way.route.size() == 1)
        return say({tr("%1 fell upon %2 at %3."), tr("At %3, %1 offered battle to %2."),
                    tr("%2 stood at %3, and %1 came on.")},
                   attacker, defender, way.target());
    QStringList patterns{tr("%1 marched from %2 into %3, which %4 held."),
                         tr("From %2, %1 fell upon %4 at %3."),
                         tr("%1 crossed the border from %2, and found %4 waiting at %3."),
                         tr("%4 had word that %1 was on the road from %2 to %3.")};
    if (way.byFleet)
        patterns = {tr("%1 put to sea at %2, and landed at %3 in the teeth of %4."),
                    tr("Sails out of %2 brought %1 down on %4 at %3."),
                    tr("%1 shipped an army from %2 to try %4 at %3.")};
    else if (fact.enemy)
        patterns = {tr("%1 came out of %2, and found %4 at %3."),
                    tr("At %3, %4 saw the dust of %1 on the road from %2.")};
    else if (scenario()[way.target()].home == fact.attack.attacker)
        patterns = {tr("%1 set out from %2 to have %3 back from %4."),
                    tr("%1 had not forgotten %3, and came from %2 to turn %4 out of it.")};
    return say(patterns, attacker, way.origin(), way.target(), defender);
}

QString StorySentences::motive(const AttackDeclared& fact) {
    const std::optional<Reasoning>& why = fact.told.why;
    if (!why || why->isSlight || why->motive.empty()) return {};
    QString aim = of(why->motive);
    // The sentence before has named the field.
    if (const Approach& way = fact.attack.approach; !way.route.empty())
        aim.remove(
            QRegularExpression(",? at " + QRegularExpression::escape(of(way.target())) + '$'));
    return say({tr("This was done %1."), tr("All this was %1."), tr("The move was made %1.")}, aim);
}

QString StorySentences::tell(const ArmyMoved& fact) {
    if (!fact.place) return say({tr("%1 marched off the map.")}, fact.army);
    if (fact.fallsBack)
        return say({tr("%1 fell back to %2."), tr("%1 did not stop until %2.")}, fact.army,
                   *fact.place);
    if (!fact.from)
        return say({tr("%1 took the field at %2."), tr("%1 gathered at %2.")}, fact.army,
                   *fact.place);
    return say({tr("%1 marched from %2 to %3."), tr("%1 left %2 for %3."),
                tr("From %2, %1 pushed on to %3.")},
               fact.army, *fact.from, *fact.place);
}

QString StorySentences::tell(const ArmyRemoved& fact) {
    return say({tr("That was the end of %1."), tr("%1 scattered, and was never mustered again.")},
               fact.army);
}

QString StorySentences::tell(const UnitsChanged& fact) {
    const QString who =
        fact.units.size() > 2 ? units(static_cast<int>(fact.units.size())) : of(fact.units);
    switch (fact.change) {
    case UnitChange::Recruited:
        return say({tr("%1 raised %2."), tr("The recruiters of %1 brought in %2.")}, fact.army,
                   who);
    case UnitChange::Transferred: return say({tr("%2 went over to %1.")}, fact.army, who);
    case UnitChange::Removed:
        return say({tr("%1 struck %2 from its rolls."), tr("%1 saw no more of %2.")}, fact.army,
                   who);
    }
    return {};
}

QString StorySentences::tell(const PlacesTaken& fact) {
    std::vector<std::string> names;
    names.reserve(fact.places.size());
    for (const PlaceId place : fact.places) names.push_back(scenario()[place].name);
    if (!fact.to) return say({tr("Nobody now held %1."), tr("%1 lay open to either side.")}, names);
    if (names.size() > 1)
        return say({tr("%1 passed to %2."), tr("The flag of %2 went up over %1.")}, names,
                   *fact.to);
    if (std::ranges::all_of(fact.places,
                            [&](PlaceId each) { return scenario()[each].home == fact.to; }))
        return say(
            {tr("%1 belonged to %2 again."), tr("The bells of %1 rang for the return of %2.")},
            names, *fact.to);
    return say({tr("%1 passed to %2."), tr("The flag of %2 went up over %1."),
                tr("%1 now paid its taxes to %2.")},
               names, *fact.to);
}

QString StorySentences::tell(const StandingChanged& fact) {
    const FactionId side = fact.side.value_or(fact.faction);
    switch (fact.standing) {
    case Standing::Main: return say({tr("%1 took up arms on its own account.")}, fact.faction);
    case Standing::Neutral: return say({tr("%1 made its peace, and stood aside.")}, fact.faction);
    case Standing::Ally:
        return say({tr("%1 could keep out of it no longer, and declared for %2."),
                    tr("%1 threw in its lot with %2."),
                    tr("After much weighing of the matter, %1 joined %2.")},
                   fact.faction, side);
    case Standing::Vassal:
        return say({tr("%1 bent the knee to %2."), tr("%1 became a vassal of %2.")}, fact.faction,
                   side);
    case Standing::Out:
        return say({tr("%1 was out of the war."), tr("%1 fought no more.")}, fact.faction);
    }
    return {};
}

QString StorySentences::tell(const DateMoved& fact) {
    return say({tr("By now it was %1."), tr("Nothing more was done until %1.")},
               inMidSentence(of(fact.date)));
}

QString StorySentences::tell(const CardDrawn& fact) {
    if (scenario()[fact.card].company || fact.unplayed) return {};
    return say({tr("Fate dealt %1 “%2”."), tr("For %1 it was a case of “%2”."), tr("%1 drew “%2”."),
                tr("The lot of %1 was “%2”.")},
               fact.drawer, fact.card);
}

QString StorySentences::tell(const OfferAnswered& fact) {
    if (fact.hired)
        return say({tr("%1 took %2 into service."), tr("%1 found the money for %2.")}, fact.side,
                   fact.card);
    return say({tr("%1 would not pay for %2."), tr("%1 sent %2 away.")}, fact.side, fact.card);
}

QString StorySentences::tell(const CompanyLeft& fact) {
    if (fact.destroyedIn) return say({tr("%1 lost %2 in the fighting.")}, fact.side, fact.card);
    return say({fact.cause ? tr("That cost %1 the services of %2.") : tr("%1 paid off %2.")},
               fact.side, fact.card);
}

QString StorySentences::atAField(const BattleFought& fact) {
    QStringList patterns{tr("At %1 neither %2, with %3, nor %4, with %5, could win the day."),
                         tr("Night fell on %1 with %2 (%3) and %4 (%5) both still standing.")};
    if (fact.verdict == Verdict::AttackerWon)
        patterns = {tr("At %1, %2 brought %3 against %4's %5, and won the day."),
                    tr("%4 had %5 at %1, and they gave way before the %3 of %2."),
                    tr("%2, with %3, drove the %5 of %4 from the field at %1.")};
    if (fact.verdict == Verdict::DefenderWon)
        patterns = {tr("%4 stood firm at %1 with %5, and the %3 of %2 drew off."),
                    tr("At %1 the %5 of %4 beat off the %3 of %2."),
                    tr("%2 threw %3 at %1, but %4 held it with %5.")};
    return say(patterns, *fact.place, fact.attacker, units(fact.attackingUnits), fact.defender,
               units(fact.defendingUnits));
}

QString StorySentences::withNoField(const BattleFought& fact) {
    QStringList patterns{tr("Neither %1, with %2, nor %3, with %4, could win the day."),
                         tr("Night fell with %1 (%2) and %3 (%4) both still standing.")};
    if (fact.verdict == Verdict::AttackerWon)
        patterns = {tr("%1 brought %2 against the %4 of %3, and won the day."),
                    tr("%1, with %2, drove the %4 of %3 from the field.")};
    if (fact.verdict == Verdict::DefenderWon)
        patterns = {tr("%3 stood firm with %4, and the %2 of %1 drew off."),
                    tr("The %4 of %3 beat off the %2 of %1.")};
    return say(patterns, fact.attacker, units(fact.attackingUnits), fact.defender,
               units(fact.defendingUnits));
}

QString StorySentences::tell(const BattleFought& fact) {
    const BattleWords words(*this);
    if (fact.calledOff)
        return capitalised(
            fill(tr("%1 was called off."), words.called(fact.place, fact.battle, fact.raid)));
    if (fact.raid) return sentence(words.result(fact));
    QStringList told{fact.place ? atAField(fact) : withNoField(fact)};
    if (fact.grade == Grade::Narrow)
        told << say({tr("It was a near thing."), tr("There was little in it.")});
    if (fact.grade == Grade::Crushing)
        told << say({tr("It was a rout."), tr("The victory was crushing.")});
    if (words.tellsOfLosses(fact))
        told << say({tr("The day cost %1."), tr("Among the fallen: %1.")}, fact.lost);
    if (fact.dice) told << tr("This one was settled by dice.");
    return told.join(' ');
}

QString StorySentences::tell(const TurnEnded& fact) {
    if (fact.scores.empty()) return {};
    return say({tr("The count stood at %1."), tr("That left the tally at %1."),
                tr("The turn closed at %1.")},
               fact.scores);
}

} // namespace albilande
