#include "text/ruling_words.h"

namespace albilande {

QString RulingWords::labelOf(Decree decree) {
    switch (decree) {
    case Decree::Holder: return tr("Set a region's holder");
    case Decree::Standing: return tr("Set a shire's standing");
    case Decree::Turn: return tr("Set the turn");
    case Decree::Attack: return tr("Force an attack");
    case Decree::Skip: return tr("Skip this question");
    case Decree::Reroll: return tr("Roll again");
    case Decree::Hire: return tr("Hire a company");
    case Decree::End: return tr("End the war now");
    case Decree::Extend: return tr("Extend the war");
    case Decree::Place: return tr("Put an army somewhere");
    case Decree::Losses: return tr("Set an army's losses");
    case Decree::Remove: return tr("Remove an army");
    case Decree::Points: return tr("Set a side's points");
    case Decree::Assault: return tr("Force a battle");
    case Decree::Resume: return tr("Reopen the war");
    }
    return {};
}

QString RulingWords::helpOn(Decree decree) {
    switch (decree) {
    case Decree::Holder: return tr("The region changes hands with no battle.");
    case Decree::Standing:
        return tr("If it becomes a vassal or is out, its regions pass to the side that you name.");
    case Decree::Turn: return tr("That turn begins afresh, on the map as it stands.");
    case Decree::Attack: return tr("The shire attacks at once, with no roll and at any distance.");
    case Decree::Skip: return tr("Whoever is to attack, roll to join or move is passed over.");
    case Decree::Reroll: return tr("The last roll or draw is struck out, and asked for again.");
    case Decree::Hire: return tr("The company serves from the next battle on.");
    case Decree::End: return tr("The side that is ahead wins.");
    case Decree::Place: return tr("It goes to any empty place, even if it had been destroyed.");
    case Decree::Losses: return tr("At or past the limit, it is removed at its next loss.");
    case Decree::Remove: return tr("It leaves the map with no battle.");
    case Decree::Points: return tr("These are the operational points that it has to spend.");
    case Decree::Assault:
        return tr("The army falls on the enemy at that place, with no roll and from any distance.");
    case Decree::Resume: return tr("A war that the umpire ended goes on.");
    case Decree::Extend: return tr("The war lasts longer, and goes on if it was over.");
    }
    return {};
}

QString RulingWords::labelOf(Decree decree, std::string_view particular) {
    if (particular == "army") return tr("Army");
    if (particular == "number" && decree != Decree::Turn && decree != Decree::Extend)
        return tr("Number");
    if (particular == "number") return decree == Decree::Turn ? tr("Turn") : tr("Years");
    if (particular == "faction") return decree == Decree::Holder ? tr("Holder") : tr("Shire");
    if (particular == "place")
        return decree == Decree::Place || decree == Decree::Assault ? tr("Place") : tr("Region");
    if (particular == "standing") return tr("Standing");
    return particular == "side" ? tr("Side") : tr("Company");
}

QString RulingWords::labelOf(Standing standing) {
    switch (standing) {
    case Standing::Main: return tr("Main shire");
    case Standing::Neutral: return tr("Neutral");
    case Standing::Ally: return tr("Ally");
    case Standing::Vassal: return tr("Vassal");
    case Standing::Out: return tr("Out of the war");
    }
    return {};
}

QString RulingWords::told(const Ruling& ruling) const {
    switch (ruling.decree) {
    case Decree::Holder:
        return fill(tr("The umpire gives %1 to %2"), *ruling.place, *ruling.faction);
    case Decree::Standing: return newStanding(ruling);
    case Decree::Turn: return fill(tr("The umpire calls turn %1"), *ruling.number);
    case Decree::Attack:
        return fill(tr("The umpire sends %1 against %2"), *ruling.faction, *ruling.place);
    case Decree::Skip:
        return fill(tr("The umpire passes over %1"), ruling.faction.value_or(FactionId{}));
    case Decree::Reroll: return tr("The umpire calls for the roll again");
    case Decree::Hire: return fill(tr("The umpire hires %1 for %2"), *ruling.card, *ruling.side);
    case Decree::End: return tr("The umpire ends the war");
    case Decree::Place: return fill(tr("The umpire puts %1 at %2"), *ruling.army, *ruling.place);
    case Decree::Losses:
        return fill(tr("The umpire sets the losses of %1 to %2"), *ruling.army, *ruling.number);
    case Decree::Remove: return fill(tr("The umpire removes %1"), *ruling.army);
    case Decree::Points:
        return fill(tr("The umpire sets the points of %1 to %2"), *ruling.side, *ruling.number);
    case Decree::Assault:
        return fill(tr("The umpire sends %1 against %2"), *ruling.army, *ruling.place);
    case Decree::Resume: return tr("The umpire reopens the war");
    case Decree::Extend:
        return fill(tr("The umpire extends the war. Years added: %1"), *ruling.number);
    }
    return {};
}

QString RulingWords::newStanding(const Ruling& ruling) const {
    switch (*ruling.standing) {
    case Standing::Ally:
        return fill(tr("The umpire makes %1 an ally of %2"), *ruling.faction, *ruling.side);
    case Standing::Vassal:
        return fill(tr("The umpire makes %1 a vassal of %2"), *ruling.faction, *ruling.side);
    case Standing::Out: return fill(tr("The umpire puts %1 out of the war"), *ruling.faction);
    default: return fill(tr("The umpire makes %1 neutral"), *ruling.faction);
    }
}

QString RulingWords::told(const ResultCorrected& correction) const {
    if (correction.verdict == Verdict::Drawn)
        return fill(tr("Correction: the battle at %1 was drawn"), correction.place);
    return fill(tr("Correction: %1 won at %2"),
                correction.verdict == Verdict::AttackerWon ? correction.attacker
                                                           : correction.defender,
                correction.place);
}

} // namespace albilande
