#include "battle/missions.h"
#include "battle/odds.h"
#include "tests/support/script.h"

#include <gmock/gmock.h>

namespace albilande {

namespace {

using testing::HasSubstr;

TEST(Missions, AnyOddsOnAnyGroundCanBeMadeFairWithTheFavouriteKept) {
    const Scenario& scenario = *oldeAlbilande();
    ASSERT_EQ(scenario.missions.size(), 14U);
    for (int percent = 5; percent <= 95; ++percent)
        for (std::size_t ground = 0; ground < namesOf(Terrain{}).size(); ++ground)
            for (const bool byFleet : {false, true})
                for (const Mission& last : scenario.missions) {
                    const std::vector<int> weights = missionWeights(
                        scenario, static_cast<Terrain>(ground), byFleet, percent, last.id);
                    ASSERT_GT(std::ranges::max(weights), 0);
                    for (std::size_t i = 0; i < weights.size(); ++i) {
                        if (weights[i] == 0) continue;
                        const Mission& mission = scenario.missions[i];
                        const int under = percentUnder(mission, percent);
                        ASSERT_NE(mission.id, last.id);
                        ASSERT_EQ(under <=> 50, percent <=> 50) << mission.id;
                        ASSERT_LE(std::abs(under - 50), 16) << mission.id << ' ' << percent;
                    }
                }
}

TEST(Missions, AWarHasManyAndNoPlaceHasOneTwiceRunning) {
    Script war({}, oldeAlbilande(), 3);
    std::map<PlaceId, std::string> last;
    std::set<std::string> seen;
    while (war.asking() != "over") {
        if (war.asking().starts_with("result")) {
            const Battle& battle = war.battle();
            EXPECT_NE(std::exchange(last[*battle.place], battle.mission), battle.mission);
            EXPECT_NEAR(attackerPercent(war.campaign.scenario(), battle), 50, 16);
            EXPECT_TRUE(battle.mission != "landing" || battle.approach.byFleet);
            seen.insert(battle.mission);
        }
        war.play("auto");
    }
    EXPECT_GE(seen.size(), 9U);
}

TEST(Missions, ThePlayerCanPickAnotherOrHaveNone) {
    Script war;
    war.play("4; spillage; prepare");
    EXPECT_THAT(war.refusal("mission 1 ambsuh"), HasSubstr("\"ambush\""));
    EXPECT_EQ(war.play("mission 1 convoy").status()["battles"][0]["mission"], "convoy");
    EXPECT_EQ(war.play(R"(game {"units": 6, "missions": false})").battle().mission, "convoy");
    const Battle& next = war.play("draw; 4; slagmere; prepare").battle();
    EXPECT_EQ(next.mission, "pitched-battle");
    EXPECT_EQ(attackerPercent(war.campaign.scenario(), next),
              plainPercent(war.campaign.scenario(), next));
}

TEST(Missions, AScenariosOwnVictoryStandsAndItMayAddItsOwn) {
    Json map = twoValleys();
    map["muster"]["full"] = {{"pike", "1d6"}};
    map["missions"] = Json::parse(
        R"([{"id": "duel", "name": "Duel", "aims": {"attacker": "Win.", "defender": "Live."}, "evens": 90}])");
    map["battles"] = {{"victory", "Kill the king."}};
    Script war({}, scenarioFrom(map));
    EXPECT_EQ(war.play("4; dale; 6; 1").battle().mission, "pitched-battle");
    EXPECT_EQ(attackerPercent(war.campaign.scenario(), war.battle()), 95);
    EXPECT_EQ(attackerPercent(war.campaign.scenario(), war.play("mission 1 duel").battle()), 55);
}

} // namespace

} // namespace albilande
