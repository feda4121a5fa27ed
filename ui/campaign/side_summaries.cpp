#include "ui/campaign/side_summaries.h"

#include "rules/traits.h"
#include "text/battle_words.h"
#include "text/standing_words.h"

namespace albilande {
namespace {

std::vector<UnitCount> unitsLeftIn(const ArmyLists::List& army) {
    std::vector<UnitCount> units;
    for (const ArmyLists::Member& regiment : army.regiments) {
        const auto same = std::ranges::find(units, regiment.troop, &UnitCount::troop);
        ++(same == units.end() ? units.emplace_back(UnitCount{regiment.troop}) : *same).units;
    }
    return units;
}

/// Up to the moment that is shown.
std::vector<PastBattle> latestBattlesOf(const Game& game, const Words& words) {
    std::vector<PastBattle> battles;
    for (const BattleRecord& record : game.campaign().annals().battles | std::views::reverse) {
        if (battles.size() == SideCards::kMostBattles) break;
        if (!record.fought || record.foughtAt > game.moment()) continue;
        const FactionId attacker = record.ready->attacker;
        const FactionId defender = record.ready->defender;
        const auto winner = record.winner();
        battles.push_back({winner, BattleWords(words).title(record),
                           winner ? words.fill(Game::tr("%1 beat %2"), *winner,
                                               winner == attacker ? defender : attacker)
                                  : words.fill(Game::tr("%1 drew with %2"), attacker, defender)});
    }
    std::ranges::reverse(battles);
    return battles;
}

} // namespace

SideCards sideSummariesOf(const Game& game) {
    const War& war = game.shown();
    const Words words(game.scenario());
    const StandingWords standing(words);
    SideCards sides = sideCardsOf(game.scenario(), game.board());
    const std::vector<Reading> ofTheWar = war.readingsOf(std::nullopt);
    sides.caption = ofTheWar.empty() ? Words::of(war.rulebook().title)
                                     : Words::capitalised(StandingWords::readings(ofTheWar));
    sides.battles = latestBattlesOf(game, words);
    const ArmyLists lists = game.scenario().armies.empty() ? ArmyLists() : war.armyLists();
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
                    Words::units(static_cast<int>(lists.armies[army.id].regiments.size())));
            remarks.removeAll(QString());
            army.remark = remarks.join(", ");
            army.units = unitsLeftIn(lists.armies[army.id]);
        }
    }
    return sides;
}

} // namespace albilande
