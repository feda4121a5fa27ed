#include "text/forecast_words.h"

#include "text/controller_words.h"

namespace albilande {

QString ForecastWords::percent(double share) {
    if (share < 0.005) return tr("under 1%");
    return share >= 0.995 ? tr("over 99%") : tr("%1%").arg(qRound(100 * share));
}

QStringList ForecastWords::chances(const ForecastTally& tally) const {
    const auto figure = [](double share) { return QString::number(100 * share, 'f', 1); };
    QStringList lines;
    for (const FactionId side :
         tally.noneFinished() ? std::vector<FactionId>() : tally.contenders())
        lines << fill(tr("%1 wins: %2% ± %3"), side, figure(tally.shareOf(tally.wins[side])),
                      figure(std::max(0.001, tally.marginOf(tally.wins[side]))));
    if (tally.draws > 0) lines << fill(tr("A draw: %1%"), figure(tally.shareOf(tally.draws)));
    if (tally.unfinished > 0)
        lines << fill(tr("Unfinished after %1 more turns, or at a limit of the rules: %2%"),
                      kMostTurnsForeseen, figure(tally.shareOf(tally.unfinished)));
    return lines;
}

QString ForecastWords::length(const ForecastTally& tally) {
    if (tally.noneFinished())
        return tr("No imagined war came to an end, so there is no telling who will win, or when.");
    if (tally.battlesWithin(0.1) == tally.battlesWithin(0.9))
        return tr("Battles to come: %1, in four wars out of five or more. Turns: about %2.")
            .arg(tally.battlesWithin(0.1))
            .arg(qRound(tally.shareOf(tally.turns)));
    return tr("Battles to come: about %1, and %2 to %3 in four wars out of five. Turns: about %4.")
        .arg(qRound(tally.shareOf(tally.battles)))
        .arg(tally.battlesWithin(0.1))
        .arg(tally.battlesWithin(0.9))
        .arg(qRound(tally.shareOf(tally.turns)));
}

QStringList ForecastWords::fates(const War& war, const ForecastTally& tally) const {
    QStringList lines;
    const bool canJoin =
        std::ranges::any_of(war.nextRulebook().steps, [](const rulebook::Step& step) {
            return step.what == rulebook::Do::Stand && step.b != rulebook::kAbsent;
        });
    for (const FactionStanding& row : war.standings()) {
        if (row.standing != Standing::Neutral || !canJoin) continue;
        const ForecastTally::BySide& joins = tally.joins[row.faction];
        std::vector<FactionId> sides = tally.sides;
        std::ranges::stable_sort(sides, std::greater(),
                                 [&](FactionId side) { return joins[side]; });
        QStringList chances;
        for (const FactionId side : sides)
            chances << fill(tr("%1: %2"), side, percent(tally.shareOf(joins[side])));
        if (chances.size() > 1) chances.last() = fill(tr("and %1"), chances.last());
        lines << fill(tr("%1 joins %2"), row.faction, chances.join(", "));
    }
    const Board board = war.board();
    for (const ArmyId army : board.markers.ids())
        if (!board.markers[army].removed && war.nextRulebook().uses(rulebook::Do::Remove))
            lines << fill(tr("%1 survives: %2"), army,
                          percent(tally.shareOf(tally.survives[army])));
    return lines;
}

QString ForecastWords::assumed(const Assumptions& assumptions, const ForecastTally& tally) const {
    QString odds = tr("each battle's odds follow from the sides' strength and the ground");
    if (assumptions.odds == OddsFrom::Flat)
        odds = fill(tr("whoever moves on the other wins %1 of battles"),
                    percent(assumptions.moverWins));
    if (assumptions.odds == OddsFrom::Record)
        odds = tally.sides.size() != 2
                   ? tr("each side does as well as in the battles that you have played")
                   : fill(tr("%1 wins %2 of battles, going by those that you have played"),
                          tally.sides[0],
                          percent(assumptions.chanceOf(tally.sides[0], tally.sides[1])));
    QStringList styles;
    for (const FactionId faction : assumptions.styles.ids())
        styles << inMidSentence(fill(
            assumptions.sideStyles[faction] ? tr("all on the side of %1 are %2") : tr("%1 is %2"),
            faction, ControllerWords::labelOf(assumptions.styles[faction]).toLower()));
    return fill(tr("From %1 imagined wars, in which %2 and none is drawn. In choosing, %3."),
                QString::number(tally.runs), odds, list(styles));
}

QString ForecastWords::byHand() {
    return tr("The war goes as your own rules take it, for as many battles as you like, so there "
              "is no forecast.");
}

QString ForecastWords::fork(const Fork& fork) const {
    if (fork.ifWon == 0 && fork.ifLost == 0) return {}; // as in a war that only the player can end
    return fill(tr("The chance that %1 wins the war: %2 if %4 wins here, and %3 if %4 loses."),
                fork.side, percent(fork.ifWon), percent(fork.ifLost), pronounFor(of(fork.side)));
}

QString ForecastWords::balance(const ForecastTally& tally) const {
    if (tally.noneFinished()) return length(tally);
    const std::vector<FactionId> sides = tally.contenders();
    QString text;
    for (const FactionId side : sides) {
        const QString later = side == sides.back() ? tr(", and %1 %2") : tr(", %1 %2");
        text += fill(text.isEmpty() ? tr("%1 wins %2 of such wars") : later, side,
                     percent(tally.shareOf(tally.wins[side])));
    }
    text += '.';
    if (tally.unfinished > 0)
        text += ' ' + fill(tr("Never finished: %1."), percent(tally.shareOf(tally.unfinished)));
    return text + ' ' + length(tally);
}

QString ForecastWords::labelOf(OddsFrom odds) {
    return std::array{tr("The sides' strength"), tr("Even battles"),
                      tr("Your record so far")}[static_cast<std::size_t>(odds)];
}

} // namespace albilande
