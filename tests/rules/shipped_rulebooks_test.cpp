#include "battle/odds.h"
#include "storage/scenario_file.h"
#include "strategy/forecast.h"
#include "tests/support/script.h"

#include <gmock/gmock.h>

namespace albilande {

namespace {

Script bareWar(const std::string& rulebook) {
    return Script({}, scenarioFrom(testScenario(rulebook)));
}

Script fortyFive() {
    return Script({"cards=false"}, loadScenario("forty-five"));
}

std::pair<Json, Json> placesOfTheArmies(const Script& war) {
    const Json armies = war.status()["armies"];
    return {armies["prince-charless-army"]["place"], armies["king-georges-army"]["place"]};
}

TEST(Race, TheArmiesFightWhereTheyBothStandAndALostUnitMissesTheNextBattle) {
    Script war = fortyFive();
    war.play("march; 6; prepare");
    EXPECT_EQ(war.battle().place, war.id<PlaceId>("prestonpans"));
    EXPECT_EQ(placesOfTheArmies(war), std::pair(Json("prestonpans"), Json("prestonpans")));

    war.play("lost 1 prince-charless-army-1; result 1 jacobites");
    EXPECT_EQ(placesOfTheArmies(war), std::pair(Json("prestonpans"), Json("carlisle")));
    war.play("6; march; 3; prepare");
    EXPECT_EQ(war.battle().attacker.unitsPresent(), 9); // one lost, and one recruited
    EXPECT_EQ(war.battle().defender.unitsPresent(), 10);
}

TEST(Race, TwoDefeatsSendTheRisingHomeForItsLastBattle) {
    Script war = fortyFive();
    war.play("march; 6; prepare; result 1 hanoverians; 1; march; 1; prepare; result 2 hanoverians");
    war.play("6; prepare");
    EXPECT_EQ(placesOfTheArmies(war), std::pair(Json("culloden"), Json("culloden")));
    EXPECT_EQ(war.play("result 3 hanoverians").status()["outcome"]["winner"], "hanoverians");
}

TEST(ShippedRules, AWarOpensInTheMonthOfItsIntroduction) {
    for (const char* const name : {"english-civil-war", "forty-five"}) {
        const Script war({}, loadScenario(name));
        EXPECT_EQ(war.campaign.now().turn(), 1);
        EXPECT_EQ(war.campaign.now().date().period, 8);
        for (const Fact& fact : war.campaign.history().steps().front()->facts) {
            if (const auto* began = std::get_if<TurnBegan>(&fact)) {
                EXPECT_EQ(began->date.period, 8);
            }
        }
    }
}

TEST(KnockOut, AVictoryIsNeverWorseThanADefeat) {
    for (const std::uint64_t seed : {1U, 3U, 4U}) {
        Script war({}, loadScenario("seven-kingdoms"), seed);
        const War& now = war.play("prepare").campaign.now();
        const Fork fork = forkAt(now, usualAssumptions(now), 1);
        EXPECT_GT(fork.ifWon, fork.ifLost) << seed;
    }
}

TEST(SupplyLine, ASideThatRefitsDoesNotAttack) {
    Script war({}, loadScenario("western-desert"));
    war.play("umpire set army:ariete worn true; 6");
    EXPECT_THAT(war.options(), testing::Contains("attack"));
    EXPECT_THAT(war.play("refit:ariete").options(), testing::ElementsAre("dig", "save"));
}

TEST(ThreeRounds, OnlyACrushingLastStandOverturnsTwoDefeats) {
    for (const auto& [grade, winner] : {std::pair("clear", "red"), std::pair("crushing", "blue")}) {
        Script war = bareWar("three-rounds");
        war.play("prepare; red; prepare; red; prepare; result 3 blue " + std::string(grade));
        EXPECT_EQ(war.status()["outcome"]["winner"], winner);
    }
}

TEST(SupplyLine, ASideIsAskedOnlyIfItCanAffordSomething) {
    Script war({}, loadScenario("western-desert"));
    EXPECT_EQ(war.play("1; dig").asking(), "supply eighth-army");
    EXPECT_EQ(war.play("undo; undo; 5; attack").asking(), "supply eighth-army");
}

TEST(Race, TheDecidingBattleIsCounted) {
    Script war = fortyFive();
    war.play("march; 6; prepare; result 1 hanoverians; 1; march; 1; prepare; result 2 hanoverians");
    war.play("6; prepare; result 3 hanoverians");
    EXPECT_EQ(war.status()["state"]["factions"]["hanoverians"]["victories"], 3);
}

TEST(Race, DiceNeverWipeOutAnArmy) {
    Script war = fortyFive();
    const Battle& battle = war.play("march; 6; prepare").battle();
    Generator generator(1);
    std::ptrdiff_t most = 0;
    for (int tries = 0; tries < 2000; ++tries)
        most =
            std::max(most, std::ranges::count_if(
                               settleByDice(war.campaign.scenario(), battle, generator).lost,
                               [](const std::string& unit) { return unit.starts_with("prince"); }));
    EXPECT_EQ(battle.attacker.unitsPresent(), 9);
    EXPECT_EQ(most, 6);
}

} // namespace

} // namespace albilande
