#include "battle/odds.h"
#include "tests/support/script.h"

#include <gmock/gmock.h>

namespace albilande {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// North is about to draw for an attack on Dale, with four pike and two horse a side.
Script atTheDraw(std::string_view cards) {
    Json map = twoValleys();
    map["cards"] = Json::parse(cards);
    Script war({}, scenarioFrom(map));
    war.play("4; dale");
    return war;
}

constexpr auto kThreeCards = R"([
    {"id": "band", "title": "Band", "company": {"troop": "horse", "units": 2}},
    {"id": "sack", "title": "Sack", "effects": [{"do": "dismiss", "army": "enemy"}]},
    {"id": "flux", "title": "Flux", "effects": [{"do": "remove", "count": 2}]}])";

int unitsOf(const Script& war, const Army& army, std::string_view troop) {
    int count = 0;
    for (const Contingent& contingent : army.contingents)
        for (const Unit& unit : contingent.units)
            count += unit.present() && unit.troop == war.id<TroopId>(troop) ? 1 : 0;
    return count;
}

TEST(Muster, AddsTheFacesToTheListAndKeepsCompanyNames) {
    Json map = twoValleys();
    map["muster"]["full"] = {{"pike", "2d3+1"}};
    Script war({}, scenarioFrom(map));
    EXPECT_THAT(war.play("4; dale").refusal("3"), HasSubstr("2 faces"));
    const Battle first = war.play("3 2; 1 1").battle();
    EXPECT_EQ(first.attacker.unitsPresent(), 6);
    EXPECT_EQ(first.defender.unitsPresent(), 3);
    const Battle& second = war.play("draw; 4; fell; 1 1; 1 1").battle();
    EXPECT_EQ(second.defender.contingents[0].units[2].name,
              first.attacker.contingents[0].units[2].name);
    EXPECT_NE(first.attacker.contingents[0].units[1].name,
              first.attacker.contingents[0].units[2].name);
}

TEST(Muster, OldeAlbilandeHasListsOfEightToFourteenAndAFullDeck) {
    const Scenario& scenario = *oldeAlbilande();
    for (const Faction& faction : scenario.factions) {
        int least = 0;
        int most = 0;
        for (const MusterLine& line : faction.muster.full) {
            least += line.units.dice.count + line.units.bonus;
            most += line.units.highest();
        }
        EXPECT_GE(least, 8) << faction.id;
        EXPECT_LE(most, 14) << faction.id;
    }
    EXPECT_GE(scenario.cards.size(), 48U);
    EXPECT_GE(std::ranges::count_if(scenario.cards,
                                    [](const Card& card) { return card.company.has_value(); }),
              8);
}

TEST(Cards, TheAttackerDrawsFirstAndEffectsAreApplied) {
    Script war = atTheDraw(kThreeCards);
    EXPECT_EQ(war.asking(), "card north");
    EXPECT_EQ(war.play("flux").battle().attacker.unitsPresent(), 4);
    EXPECT_THAT(war.options(), ElementsAre("band", "sack"));
}

TEST(Cards, AHiredCompanyStaysOutOfTheDeckUntilItIsSentOff) {
    Script war = atTheDraw(kThreeCards);
    EXPECT_EQ(war.play("band; hire; flux").battle().attacker.unitsPresent(), 8);
    EXPECT_EQ(war.play("draw; 4; fell").battle().defender.unitsPresent(), 8);
    EXPECT_THAT(war.options(), ElementsAre("sack"));
    EXPECT_EQ(war.play("sack").battle().defender.unitsPresent(), 6);
    EXPECT_THAT(war.options(), ElementsAre("band", "flux")); // the discards, shuffled
}

TEST(Cards, ACompanyCanBeDeclinedDismissedOrDestroyed) {
    for (const std::string_view lines :
         {"band; decline; flux; draw", "band; hire; flux; draw; dismiss band",
          "band; hire; flux; draw; destroyed band 1"}) {
        Script war = atTheDraw(kThreeCards);
        EXPECT_EQ(war.play(lines).campaign.now().book().deck().piles[war.id<CardId>("band")],
                  Pile::Discards)
            << lines;
    }
}

TEST(Cards, WithEveryCardHiredNothingIsDrawn) {
    Script war = atTheDraw(R"([{"id": "band", "title": "Band", "company": {"troop": "horse"}}])");
    EXPECT_EQ(war.play("band; hire").asking(), "result");
    EXPECT_EQ(war.play("draw; 4; fell").asking(), "result");
}

TEST(Cards, TheUmpireMayHireTheLastCardInTheDeck) {
    Script war = atTheDraw(kThreeCards);
    EXPECT_THAT(war.play("flux; sack; draw; 4; fell").options(), ElementsAre("band"));
    const std::string side = war.campaign.now().scenario().factions.front().id;
    EXPECT_THAT(war.play("umpire hire " + side + " band").options(), ElementsAre("sack", "flux"));
}

TEST(Cards, RedrawingTakesBackWhatTheCardDid) {
    Script war = atTheDraw(kThreeCards);
    const Json code = war.play("flux; sack").status()["battles"][0]["code"];
    EXPECT_EQ(war.play("redraw 1 flux").battle().attacker.unitsPresent(), 6);
    EXPECT_EQ(war.play("band; decline").status()["battles"][0]["code"], code);
}

TEST(Collection, ScalesBothArmies) {
    Script war = atTheDraw("[]");
    const Battle& battle = war.play(R"(collection {"scale": 50})").battle();
    EXPECT_EQ(battle.attacker.unitsPresent(), 3);
    EXPECT_EQ(battle.defender.unitsPresent(), 3);
    EXPECT_EQ(war.play(R"(collection {"scale": 100})").battle().attacker.unitsPresent(), 6);
}

TEST(Collection, SharesThePoolAndKeepsTheOdds) {
    Script war = atTheDraw("[]");
    const int odds = attackerPercent(war.campaign.scenario(), war.battle());
    const Battle& battle =
        war.play(
               R"(collection {"scale": 100, "stock": [{"troop": "pike", "units": 6}, {"owner": "north", "troop": "horse", "units": 2}]})")
            .battle();
    EXPECT_LE(unitsOf(war, battle.attacker, "pike") + unitsOf(war, battle.defender, "pike"), 6);
    EXPECT_GE(battle.attacker.unitsPresent(), 3);
    EXPECT_EQ(unitsOf(war, battle.defender, "horse"), 0);
    EXPECT_EQ(attackerPercent(war.campaign.scenario(), battle), odds);
}

TEST(Odds, FollowTheSquareOfStrengthAndTheRecordSaysDice) {
    Script war = atTheDraw(kThreeCards);
    war.play(R"(game {"missions": false})");
    EXPECT_EQ(attackerPercent(war.campaign.scenario(), war.play("flux; sack").battle()),
              31); // 16 to 36
    const BattleFought& fought = *war.play("auto").campaign.annals().battle(1)->fought;
    ASSERT_TRUE(fought.dice);
    EXPECT_EQ(fought.dice->needs, 70);
    EXPECT_EQ(fought.verdict == Verdict::AttackerWon, fought.dice->faces[0] >= 70);
}

TEST(Battlefield, CardsCanBeSwappedTurnedAndRedealt) {
    Script war;
    war.play("4; spillage; prepare");
    const auto square = [&](int position) {
        return *std::ranges::find(war.battle().field.squares, position, &Square::position);
    };
    const TerrainCardId centre = square(2).card;
    EXPECT_EQ(war.campaign.scenario()[centre].feature, Feature::Marsh);
    EXPECT_TRUE(war.battle().field.weather);
    war.play("swap 1 2 6; rotate 1 6");
    EXPECT_EQ(square(6).card, centre);
    EXPECT_EQ(square(6).turns, 1);
    EXPECT_EQ(war.play("redeal 1 6").asking(), "terrain");
}

} // namespace

} // namespace albilande
