#include "tests/support/script.h"

#include <gtest/gtest.h>

namespace albilande {

namespace {

Script bareWar(const std::string& rulebook) {
    return Script({}, scenarioFrom(testScenario(rulebook)));
}

TEST(Race, ALostUnitMissesTheNextBattleAndAFieldIsFoughtOverOnce) {
    Script war = bareWar("race");
    war.play("6; prepare; lost 1 blue-host-1; result 1 red");
    const Json state = war.status()["state"];
    EXPECT_EQ(state["units"]["blue-host-1"]["lost"], true);
    EXPECT_EQ(state["units"]["red-host-9"]["army"], "red-host");
    EXPECT_EQ(state["places"]["elton"]["battlefield"], false);

    war.play("5; 1; 1; 3; prepare");
    EXPECT_EQ(war.battle().attacker.unitsPresent(), 10);
    EXPECT_EQ(war.battle().defender.unitsPresent(), 7);
}

TEST(ThreeRounds, OnlyACrushingLastStandOverturnsTwoDefeats) {
    for (const auto& [grade, winner] : {std::pair("clear", "red"), std::pair("crushing", "blue")}) {
        Script war = bareWar("three-rounds");
        war.play("prepare; red; prepare; red; prepare; result 3 blue " + std::string(grade));
        EXPECT_EQ(war.status()["outcome"]["winner"], winner);
    }
}

} // namespace

} // namespace albilande
