#include "storage/scenario_file.h"
#include "tests/support/script.h"
#include "text/briefing.h"

#include <gmock/gmock.h>

namespace albilande {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Red stands on c and a, and Blue on d and i:
///
///     a - b - c - d - e - f - g
///                 |   |
///                 h - j - i
Json crossroads() {
    Json map = Json::parse(
        R"({"format": "albilande-scenario", "version": 1, "title": "Crossroads", "rules": "point-to-point",
        "factions": [{"id": "red", "name": "Red"}, {"id": "blue", "name": "Blue"}],
        "links": [["a", "b"], ["b", "c"], ["c", "d"], ["d", "e"], ["e", "f"], ["f", "g"], ["d", "h"], ["h", "j"], ["e", "j"], ["j", "i"]],
        "troops": [{"id": "foot", "name": "Foot"}, {"id": "light", "name": "Light", "cavalry": "light"}, {"id": "heavy", "name": "Heavy", "cavalry": "heavy"}],
        "armies": [{"id": "van", "name": "Van", "faction": "red", "place": "c", "units": {"foot": 7}}, {"id": "rear", "name": "Rear", "faction": "red", "place": "a", "units": {"foot": 6}},
                   {"id": "guard", "name": "Guard", "faction": "blue", "place": "d", "units": {"foot": 8}}, {"id": "host", "name": "Host", "faction": "blue", "place": "i", "units": {"foot": 6}}],
        "terrain_cards": [], "weather": [], "battles": {"turn_limit": 9, "victory": "Hold the hill."}})");
    for (const std::string id : {"a", "b", "c", "d", "e", "f", "g", "h", "i", "j"})
        map["places"].push_back({{"id", id}, {"name", id}});
    return map;
}

Script onTheRoads(std::initializer_list<std::string_view> rules = {}) {
    return Script(rules, scenarioFrom(crossroads()));
}

constexpr auto kVanAttacks = "van; 6; d; 6 6 6 6; 1 1 1 1; attack";

Json armyIn(const Script& war, const std::string& id) {
    return {war.status()["armies"][id]["place"], war.status()["armies"][id]["losses"]};
}

TEST(RoadRuns, NeedOneMoreForEachMoveAndEndAtTheFifth) {
    Script war = onTheRoads();
    EXPECT_THAT(war.options(), ElementsAre("van", "rear"));
    for (int needs = 2; needs <= 6; ++needs) {
        EXPECT_EQ(war.play("rear").status()["question"]["needs"], needs);
        EXPECT_EQ(Script(war).play(std::to_string(needs - 1)).asking(), "army blue");
        war.play(std::to_string(needs)).play(needs % 2 == 0 ? "b" : "a");
    }
    EXPECT_EQ(war.asking(), "army blue");
    EXPECT_EQ(war.play("host; 1").status()["turn"], 2);
}

TEST(RoadRuns, MayStopAfterTheFirstMoveAndNeverJoinAFriend) {
    Script war = onTheRoads();
    EXPECT_THAT(war.play("rear; 2; b").options(), ElementsAre("van", "rear", "stop"));
    EXPECT_THAT(war.play("van; 3").options(), ElementsAre("d"));
    EXPECT_THAT(onTheRoads().play("van; 2; b").options(),
                ElementsAre("van", "stop")); // the rear is hemmed in
    EXPECT_EQ(onTheRoads({"move_on=1"}).play("van; 1; b").asking(), "army blue");
}

TEST(RoadRuns, ASideThatNeverStopsAveragesTheExactNumberOfMoves) {
    const std::function<double(const Script&)> movesFrom = [&](const Script& war) {
        if (war.asking() != "army red") return 0.0;
        double share = 0;
        std::optional<Script> moved;
        for (int face = 1; face <= 6; ++face)
            if (Script rolled = Script(war).play("rear").play(std::to_string(face));
                rolled.asking() == "destination red") {
                share += 1.0 / 6;
                moved = rolled.play(rolled.options().front());
            }
        return share * (1 + movesFrom(*moved));
    };
    EXPECT_NEAR(movesFrom(onTheRoads()), 1.7747, 0.00005);
}

TEST(RoadScouting, OnlyTheArmyWithMoreCavalryAddsDice) {
    const auto dice = [](const Json& mover, const Json& target) {
        Json map = crossroads();
        map["armies"][0]["units"] = mover;
        map["armies"][2]["units"] = target;
        Script war({}, scenarioFrom(map));
        const std::string first = war.play("van; 6; d").status()["question"]["dice"];
        return first + ' ' + war.play("auto").status()["question"]["dice"].get<std::string>();
    };
    EXPECT_EQ(dice({{"light", 3}, {"heavy", 3}}, {{"light", 1}}), "7d6 4d6");
    EXPECT_EQ(dice({{"light", 2}}, {{"heavy", 5}}), "4d6 6d6");
    EXPECT_EQ(dice({{"light", 2}}, {{"heavy", 2}}), "4d6 4d6");
    EXPECT_EQ(dice({{"light", 4}}, {{"heavy", 3}}), "8d6 4d6");
}

TEST(RoadScouting, ATieIsRolledAgainAndTheWinnerChooses) {
    Script war = onTheRoads({"scouting_dice=1"});
    EXPECT_EQ(war.play("van; 6; d; 3").asking(), "scouting blue");
    EXPECT_EQ(war.play("3").asking(), "scouting red");
    EXPECT_EQ(war.play("2; 5").asking(), "role blue");
    EXPECT_TRUE(war.status()["battles"].empty());
    EXPECT_EQ(war.play("attack").battle().attacker.unitsPresent(), 8);
    const MissionBrief mission = briefingOf(war.campaign, 1).mission;
    EXPECT_THAT(mission.setUp.join(' ').toStdString(), HasSubstr("Van picks a table edge"));
    EXPECT_EQ(mission.turns, 9);
    EXPECT_THAT(mission.aims[0].toStdString(), HasSubstr("Hold the hill."));
}

TEST(RoadScouting, TheFieldIsSeenBeforeTheChoice) {
    Json map = crossroads();
    map.erase("terrain_cards");
    EXPECT_EQ(Script({}, scenarioFrom(map)).play("van; 6; d; 6 6 6 6; 1 1 1 1").asking(),
              "terrain");
}

TEST(RoadBattles, ADrawSendsTheMoverBackAndTheRunGoesOn) {
    Script war = onTheRoads();
    EXPECT_EQ(armyIn(war.play(kVanAttacks).play("draw"), "van"), Json({"c", 0}));
    EXPECT_EQ(war.play("van").status()["question"]["needs"], 3);
}

TEST(RoadBattles, TheLoserRetreatsExactlyAsFarAsItRolls) {
    Script war = onTheRoads();
    EXPECT_EQ(war.play(kVanAttacks).play("red").asking(), "retreat blue");
    EXPECT_THAT(war.play("1").options(),
                ElementsAre("e", "h")); // not c, where the winner came from
    EXPECT_THAT(war.play("undo; 2").options(), ElementsAre("f", "j"));
    EXPECT_THAT(war.play("undo; 3").options(), ElementsAre("g")); // a friend fills i
    EXPECT_EQ(armyIn(war.play("g"), "guard"), Json({"g", 1}));
    EXPECT_EQ(armyIn(war, "van"), Json({"d", 0}));
}

TEST(RoadBattles, ARetreatPassesFriendsButNotEnemiesAndABeatenMoverMayGoBack) {
    EXPECT_THAT(onTheRoads().play("umpire place host e").play(kVanAttacks).play("red; 2").options(),
                ElementsAre("f", "j"));
    EXPECT_THAT(
        onTheRoads().play("umpire place host e").play(kVanAttacks).play("blue; 2").options(),
        ElementsAre("b", "j"));
}

TEST(RoadBattles, AnArmyWithNoRetreatIsRemovedAndTheReasonIsTold) {
    Script war = onTheRoads();
    war.play("umpire place rear f").play(kVanAttacks).play("red; 3");
    EXPECT_EQ(armyIn(war, "guard"), Json({nullptr, 1}));
    EXPECT_THAT(war.told(), testing::IsSupersetOf({"The enemy bars c and f", "Friends fill i"}));
}

TEST(RoadBattles, NoNearerLetsAStepKeepItsDistance) {
    Json map = crossroads();
    map["links"].push_back({"e", "h"});
    EXPECT_THAT(Script({}, scenarioFrom(map)).play(kVanAttacks).play("red; 2").options(),
                ElementsAre("f", "j"));
    EXPECT_THAT(
        Script({"retreat=no-nearer"}, scenarioFrom(map)).play(kVanAttacks).play("red; 2").options(),
        ElementsAre("e", "f", "h", "j"));
    EXPECT_THAT(
        Script({"retreat=no-nearer"}, scenarioFrom(map)).play(kVanAttacks).play("red; 3").options(),
        ElementsAre("f", "g", "j"));
}

TEST(RoadBattles, TheSecondLossRemovesAnArmyAndTheLastArmyLosesTheWar) {
    Script war = onTheRoads();
    EXPECT_EQ(armyIn(war.play("umpire losses guard 1").play(kVanAttacks).play("red"), "guard"),
              Json({nullptr, 2}));
    EXPECT_EQ(onTheRoads({"losses_to_remove=1"})
                  .play("umpire remove host")
                  .play(kVanAttacks)
                  .play("red")
                  .status()["outcome"]["winner"],
              "red");
    EXPECT_EQ(armyIn(onTheRoads({"losses_to_remove=3"})
                         .play("umpire losses guard 2; rule losses_to_remove=1"),
                     "guard"),
              Json({"d", 2}));
    EXPECT_EQ(onTheRoads().play("umpire turn 2000; van; 1; host; 1").status()["outcome"],
              Json::parse(R"({"winner": null})"));
}

TEST(RoadRaids, EachSideMayStartOneWithHalfItsArmy) {
    Script war = onTheRoads();
    EXPECT_THAT(war.refusal("raid red"), HasSubstr("while a battle waits"));
    war.play(kVanAttacks).play("raid red; raid blue");
    EXPECT_THAT(war.refusal("raid red"), HasSubstr("no raid left"));
    EXPECT_EQ(war.status()["battles"][1]["raid"], true);
    EXPECT_EQ(war.status()["question"]["battle"], 1);
    EXPECT_EQ(war.battle(1).attacker.unitsPresent(), 4);
    EXPECT_EQ(war.battle(1).defender.unitsPresent(), 4);
    EXPECT_EQ(war.play("result 2 blue; draw").status()["points"], Json({{"red", 0}, {"blue", 1}}));
    EXPECT_TRUE(war.status()["battles"].empty());
    EXPECT_EQ(armyIn(war, "van"), Json({"c", 0}));
}

TEST(RoadRaids, ThreePointsRemoveALossAndThatIsNotAMove) {
    Script war = onTheRoads();
    EXPECT_THAT(war.play("umpire losses van 1; umpire points red 2").options(),
                ElementsAre("van", "rear"));
    EXPECT_THAT(war.play("umpire points red 4").options(),
                ElementsAre("van", "rear", "recover:van"));
    EXPECT_THAT(war.play("recover:van").options(), ElementsAre("van", "rear"));
    EXPECT_EQ(armyIn(war, "van"), Json({"c", 0}));
    EXPECT_EQ(war.status()["points"]["red"], 1);
}

TEST(RoadRaids, PlayersWhoAreNotInTheBattleTakeTurnsToChallenge) {
    Script war = onTheRoads({"raids_per_battle=3"});
    war.play(R"(players red ["One", "Two", "Three"])")
        .play(kVanAttacks)
        .play("raid red; raid red; raid red");
    std::vector<std::string> commanders;
    for (const Battle& battle : war.campaign.now().book().battles())
        commanders.push_back(battle.attacker.player);
    EXPECT_THAT(commanders, ElementsAre("One", "Two", "Three", "Two"));
}

TEST(RoadArmies, AnEditedListCountsInTheNextBattle) {
    Script war = onTheRoads();
    EXPECT_THAT(war.refusal("list van []"), HasSubstr("from 1 unit"));
    EXPECT_EQ(war.play(R"(list van [{"troop": "light", "units": 2}]; van; 6; d)")
                  .status()["question"]["dice"],
              "6d6");
}

TEST(RoadUmpire, ForcesABattleAndBringsBackADestroyedSide) {
    Script war = onTheRoads();
    EXPECT_EQ(Script(war).play("umpire assault rear i").asking(), "scouting red");
    EXPECT_THAT(war.refusal("umpire place van d"), HasSubstr("already"));
    EXPECT_EQ(war.play("umpire remove guard; umpire remove host").asking(), "over");
    EXPECT_EQ(war.play("umpire place host g; umpire skip").asking(), "army blue");
    EXPECT_EQ(war.play("umpire end").status()["outcome"]["winner"], "red");
    EXPECT_EQ(war.play("umpire resume").asking(), "army blue");
}

TEST(RoadScenarios, NeedTwoSidesWithArmiesOnOneNetwork) {
    const auto problem = [](const std::function<void(Json&)>& spoil) {
        Json map = crossroads();
        spoil(map);
        return errorOf([&] { scenarioFrom(map); });
    };
    EXPECT_THAT(problem([](Json& map) {
                    map["armies"][2]["faction"] = map["armies"][3]["faction"] = "red";
                }),
                HasSubstr(R"("blue" has no army)"));
    EXPECT_THAT(problem([](Json& map) { map["armies"][1]["place"] = "c"; }),
                HasSubstr("both stand on"));
    EXPECT_THAT(problem([](Json& map) { map["links"].erase(0); }), HasSubstr("no road leads"));
    EXPECT_EQ(problem([](Json& map) { map["house_rules"]["move_on"] = {1, 2}; }), "");
}

TEST(RoadScenarios, TheShippedOnesHaveThreeArmiesASideWithinReach) {
    for (const auto* name : {"sumer-and-akkad", "chou-china"}) {
        const auto scenario = loadScenario(name);
        EXPECT_THAT(scenario->places.size(), testing::AllOf(testing::Ge(24U), testing::Le(36U)));
        EXPECT_EQ(std::ranges::count(scenario->armies, FactionId{0}, &MapArmy::faction), 3);
        for (const MapArmy& army : scenario->armies) {
            int units = 0;
            for (const UnitCount& line : army.units) units += line.units;
            EXPECT_TRUE(units >= 6 && units <= 12) << army.id;
        }
        EXPECT_LE(Script({}, scenario).play("prepare").status()["turn"], 3);
    }
}

TEST(RoadRuns, TheTrackCountsTheMoveThatLedToABattleAsMade) {
    Script war = onTheRoads();
    const auto made = [&](int moves) {
        return std::optional(Track{war.id<FactionId>("red"), {2, 3, 4, 5, 6}, moves});
    };
    for (const auto& [lines, moves] :
         {std::pair("rear; 6", 0), std::pair("b; van; 6", 1), std::pair("d", 2),
          std::pair("6 6 6 6; 1 1 1 1; attack", 2), std::pair("red", 2), std::pair("1; e", 2)})
        EXPECT_EQ(war.play(lines).campaign.now().board().track, made(moves)) << lines;
    EXPECT_EQ(war.asking(), "army red");
}

TEST(RoadUmpire, TheWinnerOfAWarThatItEndedFollowsTheCountAsItIsMended) {
    Script war = onTheRoads();
    EXPECT_EQ(war.play("umpire losses van 1; umpire end").status()["outcome"]["winner"], "blue");
    EXPECT_EQ(war.play("umpire losses van 0; umpire losses host 1").status()["outcome"]["winner"],
              "red");
    EXPECT_EQ(war.play("umpire resume").asking(), "army red");
}

TEST(RoadUmpire, AnArmyTurnsBackFromABattleThatIsCalledOff) {
    Script war = onTheRoads();
    war.play(kVanAttacks).play("umpire cancel 1");
    EXPECT_EQ(armyIn(war, "van"), Json({"c", 0}));
    EXPECT_EQ(war.told().back(), "Van turns back to c");
    EXPECT_TRUE(war.campaign.annals().turns.back().moves.empty());
}

} // namespace

} // namespace albilande
