#include "text/forecast_words.h"

#include "text/mind_words.h"

namespace albilande {

QString ForecastWords::percent(double share) {
    if (share < 0.005) return tr("under 1%");
    return share >= 0.995 ? tr("over 99%") : tr("%1%").arg(qRound(100 * share));
}

QStringList ForecastWords::chances(const ForecastTally& tally) const {
    const auto figure = [](double share) { return QString::number(100 * share, 'f', 1); };
    QStringList lines;
    for (std::size_t side = 0; side < 2; ++side)
        lines << fill(tr("%1 wins: %2% ± %3"), tally.sides[side],
                      figure(tally.shareOf(tally.wins[side])),
                      figure(std::max(0.001, tally.marginOf(tally.wins[side]))));
    if (tally.draws > 0) lines << fill(tr("A draw: %1%"), figure(tally.shareOf(tally.draws)));
    if (tally.unfinished > 0)
        lines << fill(tr("Unfinished after %1 more turns: %2%"), kMostTurnsForeseen,
                      figure(tally.shareOf(tally.unfinished)));
    return lines;
}

QString ForecastWords::length(const ForecastTally& tally) {
    return tr("Battles to come: about %1, and %2 to %3 in four wars out of five. Turns: about %4.")
        .arg(qRound(tally.shareOf(tally.battles)))
        .arg(tally.battlesWithin(0.1))
        .arg(tally.battlesWithin(0.9))
        .arg(qRound(tally.shareOf(tally.turns)));
}

QStringList ForecastWords::fates(const Family& state, const ForecastTally& tally) const {
    QStringList lines;
    for (const FactionStanding& row : state.standings()) {
        if (row.standing != Standing::Neutral) continue;
        const auto& joins = tally.joins[row.faction];
        const std::size_t likelier = joins[1] > joins[0] ? 1 : 0;
        lines << fill(tr("%1 joins %2: %3, and %4: %5"), row.faction, tally.sides[likelier],
                      percent(tally.shareOf(joins[likelier])), tally.sides[1 - likelier],
                      percent(tally.shareOf(joins[1 - likelier])));
    }
    const Board board = state.board();
    for (const ArmyId army : board.markers.ids())
        if (board.markers[army].place)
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
        odds = fill(tr("%1 wins %2 of battles, going by those that you have played"),
                    tally.sides[0], percent(assumptions.firstSideWins));
    QStringList styles;
    for (const FactionId faction : assumptions.styles.ids())
        styles << fill((faction == tally.sides[0] && assumptions.sideStyles[0])
                               || (faction == tally.sides[1] && assumptions.sideStyles[1])
                           ? tr("all on the side of %1 are %2")
                           : tr("%1 is %2"),
                       faction, MindWords::labelOf(assumptions.styles[faction]).toLower());
    return fill(tr("From %1 imagined wars, in which %2 and none is drawn. In choosing, %3."),
                QString::number(tally.runs), odds, list(styles));
}

QString ForecastWords::fork(const Fork& fork) const {
    return fill(tr("The chance that %1 wins the war: %2 if it wins here, and %3 if it loses."),
                fork.side, percent(fork.ifWon), percent(fork.ifLost));
}

QString ForecastWords::balance(const ForecastTally& tally) const {
    QString text = fill(tr("%1 wins %2 of such wars, and %3 %4."), tally.sides[0],
                        percent(tally.shareOf(tally.wins[0])), tally.sides[1],
                        percent(tally.shareOf(tally.wins[1])));
    if (tally.unfinished > 0)
        text += ' ' + fill(tr("Never finished: %1."), percent(tally.shareOf(tally.unfinished)));
    return text + ' ' + length(tally);
}

QString ForecastWords::labelOf(OddsFrom odds) {
    return std::array{tr("The sides' strength"), tr("Even battles"),
                      tr("Your record so far")}[static_cast<std::size_t>(odds)];
}

} // namespace albilande
