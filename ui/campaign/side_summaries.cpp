#include "ui/campaign/side_summaries.h"

#include "rules/traits.h"
#include "text/standing_words.h"

namespace albilande {

SideCards sideSummariesOf(const Game& game) {
    const War& war = game.shown();
    const Words words(game.scenario());
    const StandingWords standing(words);
    SideCards sides = sideCardsOf(game.scenario(), game.board());
    const std::vector<Reading> ofTheWar = war.readingsOf(std::nullopt);
    sides.caption = ofTheWar.empty() ? Words::of(war.rulebook().title)
                                     : Words::capitalised(StandingWords::readings(ofTheWar));
    const Forces forces = game.scenario().armies.empty() ? Forces() : war.forces();
    for (const FactionStanding& row : war.standings()) {
        SideCard& card = sides.cards[indexOf(row.faction)];
        card.isMinor = card.isMinor && !row.side && card.armies.empty();
        card.isOut = row.standing == Standing::Out;
        const auto score = std::ranges::find(game.scores(), row.faction, &Score::side);
        if (score != game.scores().end()) card.score = words.score(score->score);
        if (row.side && row.side != row.faction)
            card.lines << words.fill(Game::tr("on the side of %1"), *row.side);
        for (const Reading& reading :
             war.readingsOf(Kind::Faction, static_cast<int>(row.faction))) {
            // A counter that is the score is not said twice.
            if (score != game.scores().end() && isTheScore(war.rulebook(), *reading.attribute))
                card.score = Words::of(reading.text);
            else
                card.lines << Words::of(reading.text);
        }
        for (SideCard::Army& army : card.armies) {
            QStringList remarks{standing.aboutArmy(army.id, war)};
            if (!army.marker.removed)
                remarks.prepend(
                    Words::units(static_cast<int>(forces.armies[army.id].regiments.size())));
            remarks.removeAll(QString());
            army.remark = remarks.join(", ");
        }
    }
    return sides;
}

} // namespace albilande
