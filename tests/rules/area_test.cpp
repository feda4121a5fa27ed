#include "tests/support/script.h"

#include <gmock/gmock.h>

namespace albilande {

namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// Berkshire fights for Crivenshire, holds Slagmere, and has only Great Hawking left of its own.
Script berkshireAtBay(std::initializer_list<std::string_view> rules = {}) {
    Script war(rules);
    war.play("umpire standing berkshire ally crivenshire; umpire holder slagmere berkshire;"
             "umpire holder touts-end tuttinghammeshire; umpire holder nether-peddling "
             "tuttinghammeshire");
    return war;
}

std::vector<Service> servicesIn(const Army& army) {
    std::vector<Service> services;
    for (const Contingent& each : army.contingents)
        if (!each.card) services.push_back(each.service);
    return services;
}

TEST(AreaAttacks, NeedFourOrMore) {
    EXPECT_EQ(Script().play("3").asking(), "attack crivenshire");
    EXPECT_EQ(Script().play("4").asking(), "target tuttinghammeshire");
    EXPECT_EQ(Script({"attack_on=7"}).play("6").asking(), "attack crivenshire");
}

TEST(AreaAttacks, ReachBordersAndFourStepsOfCoastButNoNeutral) {
    Script war;
    EXPECT_THAT(war.play("4").options(),
                ElementsAre("hampage-on-fosse", "brickage", "whiffy", "spillage"));
    EXPECT_EQ(war.status()["question"]["options"][0]["by"],
              "land"); // though a fleet could reach it too
    EXPECT_EQ(war.status()["question"]["options"][3]["by"], "fleet");
    EXPECT_THAT(Script({"fleet_range=3"}).play("4").options(), Not(Contains("spillage")));
    EXPECT_THAT(Script({"fleet_range=5"}).play("4").options(), Contains("royal-cravenally"));
}

TEST(AreaAttacks, OnlyAShireWithNothingButFleetTargetsMayStay) {
    Json map = twoValleys();
    map["links"] = Json::parse(R"([["peak", "fell"], ["dale", "mire"]])");
    map["coasts"] = Json::parse(R"([["fell", "dale"]])");
    Script war({}, scenarioFrom(map));
    EXPECT_THAT(war.play("9").options(), ElementsAre("dale", "stay"));
    EXPECT_EQ(war.play("stay").asking(), "attack south");
    EXPECT_EQ(war.play("9; fell; south").holder("fell"), "south");
    EXPECT_EQ(Script({"fleet_range=0"}, scenarioFrom(map)).asking(),
              "over"); // no target, so no roll
}

TEST(AreaAttacks, AWinTakesTheRegionAndNothingElseDoes) {
    EXPECT_EQ(Script().play("4; whiffy; prepare; tuttinghammeshire").holder("whiffy"),
              "tuttinghammeshire");
    EXPECT_EQ(Script().play("4; whiffy; prepare; crivenshire").holder("whiffy"), "crivenshire");
    Script drawn;
    EXPECT_EQ(drawn.play("4; whiffy; prepare; draw").holder("whiffy"), "crivenshire");
    EXPECT_EQ(drawn.asking(), "attack crivenshire");
}

TEST(AreaAttacks, ADrawCanBeRefoughtAndCountsOnceForJoining) {
    Script war({"drawn_battle=refight"});
    EXPECT_EQ(war.play("4; whiffy; prepare; draw; prepare").status()["battles"][0]["number"], 2);
    EXPECT_EQ(war.play("crivenshire; 1; 1").asking(), "join berkshire");
    EXPECT_EQ(war.status()["question"]["modifier"], 1);
}

TEST(AreaAttacks, AlliesGoInTheOrderThatTheyJoinedAndFromTheirOwnRegions) {
    Script war;
    war.play("1; 1; 1; 8; 1"); // Berkshire joins Tuttinghammeshire
    EXPECT_EQ(war.play("1; 1").asking(), "attack berkshire");
    EXPECT_THAT(war.play("4").options(), Not(Contains("brickage")));
    war.play("umpire skip; 8; 10"); // Ruckinghammeshire joins Crivenshire
    EXPECT_EQ(war.play("1; 1").asking(), "attack berkshire");
    EXPECT_EQ(war.play("1").asking(), "attack ruckinghammeshire");
    EXPECT_THAT(Script({"attack_from=side"}).play("1; 1; 1; 8; 1; 1; 1; 4").options(),
                Contains("brickage"));
}

TEST(AreaAttacks, LiberateGivesARegionBackToItsHomeShire) {
    const auto retaken = [](Script war) {
        return war
            .play("umpire standing berkshire ally crivenshire; umpire holder nether-peddling "
                  "tuttinghammeshire;"
                  "1; 4; nether-peddling; prepare; crivenshire")
            .holder("nether-peddling");
    };
    EXPECT_EQ(retaken(Script()), "crivenshire");
    EXPECT_EQ(retaken(Script({"liberate=true"})), "berkshire");
}

TEST(AreaJoining, EachBattleOnTheBorderAddsOneEvenInOneRegion) {
    const std::string_view twice =
        "4; whiffy; prepare; tuttinghammeshire; 4; whiffy; prepare; crivenshire; 1";
    Script war;
    EXPECT_EQ(war.play(twice).status()["question"]["modifier"], 2);
    EXPECT_EQ(war.play("5").asking(), "join lamavic");
    EXPECT_EQ(war.play("undo; 6").asking(), "side berkshire");
    EXPECT_EQ(Script({"join_bonus=once"}).play(twice).status()["question"]["modifier"], 1);
}

TEST(AreaJoining, EachRegionOnTheBorderSwaysOnce) {
    Script war; // Hampage and Smudgly, though Smudgly touches two of its regions
    EXPECT_EQ(war.play("1; 1; 8").status()["question"]["modifier"], 2);
    EXPECT_EQ(war.play("3").status()["factions"]["ruckinghammeshire"]["side"], "tuttinghammeshire");
    EXPECT_EQ(war.play("undo; 4").status()["factions"]["ruckinghammeshire"]["side"], "crivenshire");
}

TEST(AreaJoining, AlliesSwayOnlyUnderTheHouseRule) {
    const std::string_view lines =
        "umpire standing lamavic ally tuttinghammeshire; umpire holder smudgly lamavic; 1; 1; 1; 8";
    EXPECT_EQ(Script().play(lines).status()["question"]["modifier"], 1);
    EXPECT_EQ(Script({"sway=side"}).play(lines).status()["question"]["modifier"], 0);
}

TEST(AreaJoining, StopsAtTheLimitAndIsPlayedOnTheLastTurn) {
    EXPECT_EQ(Script().play("1; 1; 8; 1").status()["turn"], 2);
    EXPECT_EQ(Script({"joins_per_turn=2"}).play("1; 1; 8; 1").asking(), "join berkshire");
    EXPECT_EQ(Script({"joins_per_turn=0"}).play("1; 1").status()["turn"], 2);
    EXPECT_EQ(Script({"join_on=3"}).play("1; 1; 3").asking(), "side ruckinghammeshire");
    EXPECT_EQ(
        Script({"years=1", "turns_per_year=1"}).play("1; 1; 8; 10").status()["outcome"]["winner"],
        "crivenshire");
}

TEST(AreaFalls, FiveOrMoreMakesAVassalAndItsRegionsPassToItsOldLeader) {
    Script war = berkshireAtBay();
    EXPECT_EQ(war.play("4; great-hawking; prepare; tuttinghammeshire").asking(),
              "vassal berkshire");
    EXPECT_EQ(war.holder("slagmere"), "berkshire");
    EXPECT_EQ(war.play("5").status()["factions"]["berkshire"],
              Json::parse(R"({"standing": "vassal", "side": "tuttinghammeshire"})"));
    EXPECT_EQ(war.holder("slagmere"), "crivenshire");
    EXPECT_THAT(servicesIn(war.play("4; great-hawking").battle().defender),
                ElementsAre(Service::Full, Service::Vassal));
    EXPECT_EQ(war.play("prepare; crivenshire").status()["factions"]["berkshire"]["standing"],
              "vassal");
    EXPECT_EQ(war.asking(), "join ruckinghammeshire");
}

TEST(AreaFalls, LessPutsItOutAndOnlyResistanceBringsItBack) {
    const std::string_view lines =
        "4; great-hawking; prepare; tuttinghammeshire; 4; 4; great-hawking";
    Script war = berkshireAtBay();
    EXPECT_THAT(servicesIn(war.play(lines).battle().attacker), ElementsAre(Service::Full));
    EXPECT_EQ(war.status()["factions"]["berkshire"],
              Json::parse(R"({"standing": "out", "side": null})"));
    EXPECT_THAT(servicesIn(berkshireAtBay({"resistance=true"}).play(lines).battle().attacker),
                ElementsAre(Service::Full, Service::Resistance));
    EXPECT_EQ(
        berkshireAtBay({"vassal_on=4"}).play(lines).status()["factions"]["berkshire"]["standing"],
        "vassal");
}

TEST(AreaFalls, AnAllyWithNoRegionThatHasNotFallenStillSendsTroops) {
    Script war;
    war.play("umpire standing lamavic ally crivenshire; umpire holder skarvik crivenshire; umpire "
             "holder hrolm crivenshire; umpire holder far-mutton crivenshire");
    EXPECT_THAT(servicesIn(war.play("4; whiffy").battle().defender),
                ElementsAre(Service::Full, Service::Ally));
}

TEST(AreaEnd, ComesAtOnceWhenAMainShireHoldsNothingWhateverItsAlliesHold) {
    Script war;
    war.play("umpire standing berkshire ally crivenshire");
    for (const std::string place :
         {"hampage-on-fosse", "brickage", "smudgly", "royal-cravenally", "spillage"})
        war.play("umpire holder " + place + " berkshire");
    EXPECT_EQ(war.play("4; whiffy; prepare; tuttinghammeshire").status()["outcome"]["winner"],
              "tuttinghammeshire");
    EXPECT_THAT(war.refusal("4"), HasSubstr("over"));
}

TEST(AreaEnd, OtherwiseGoesByRegionsAfterThirtyTurns) {
    Script war({}, scenarioFrom(twoValleys()));
    for (int turn = 0; turn < 30; ++turn) war.play("1; 1");
    EXPECT_EQ(war.status()["outcome"], Json::parse(R"({"winner": null})"));
    EXPECT_EQ(war.status()["turn"], 30);
    EXPECT_EQ(war.play("undo; 4; fell; south").status()["outcome"]["winner"], "south");
}

TEST(AreaSimultaneous, PlaysTheAuthorsOpening) {
    Script war;
    war.play("7; brickage; prepare; tuttinghammeshire; 6; brickage; prepare; tuttinghammeshire; 1; "
             "1; 1");
    war.play("rule order=simultaneous; rule cards_per=shire; 8; whiffy; 5; slagmere; 1");
    EXPECT_EQ(war.status()["question"]["modifier"], 2);
    EXPECT_EQ(war.play("6; 2").asking(), "attack berkshire");
    war.play("9; whiffy; prepare");
    ASSERT_EQ(war.status()["battles"].size(), 2U);
    EXPECT_THAT(servicesIn(war.battle(0).attacker), ElementsAre(Service::Full, Service::Full));
    EXPECT_EQ(war.battle(0).attacker.cards.size() + war.battle(0).defender.cards.size(), 3U);
    EXPECT_EQ(war.play("result 4 crivenshire").holder("slagmere"), "tuttinghammeshire");
    EXPECT_EQ(war.play("result 3 tuttinghammeshire").holder("slagmere"), "crivenshire");
    EXPECT_EQ(war.holder("whiffy"), "tuttinghammeshire");
}

TEST(AreaSimultaneous, BothMainShiresCanFallTogether) {
    Json map = twoValleys();
    map["places"] = {map["places"][1], map["places"][2]};
    map["links"] = Json::parse(R"([["fell", "dale"]])");
    Script swapped({"order=simultaneous"}, scenarioFrom(map));
    EXPECT_EQ(swapped.play("4; dale; 4; fell; north; south").holder("fell"), "south");
    EXPECT_EQ(swapped.asking(), "attack north");

    for (const std::string id : {"east", "west"}) {
        map["factions"].push_back({{"id", id}, {"name", id}});
        map["places"].push_back({{"id", id + "holm"}, {"name", id}, {"home", id}});
    }
    map["links"] = Json::parse(R"([["fell", "westholm"], ["dale", "eastholm"]])");
    Script war({"order=simultaneous"}, scenarioFrom(map));
    war.play("1; 1").play(
        "umpire standing east ally north; umpire standing west ally south; umpire turn 1");
    EXPECT_EQ(war.play("1; 1; 4; dale; 4; fell; north; south").status()["outcome"],
              Json::parse(R"({"winner": null})"));
}

TEST(AreaHouseRules, AChangeWaitsForTheNextTurnOnceThisOneHasBegun) {
    EXPECT_EQ(Script().play("rule attack_on=9").status()["question"]["needs"], 9);
    Script war;
    EXPECT_EQ(war.play("1; rule attack_on=9").status()["question"]["needs"], 4);
    EXPECT_EQ(war.play("1; 1; 1; 1").status()["question"]["needs"], 9);
    EXPECT_THAT(war.refusal("rule atack_on=2"), HasSubstr("attack_on"));
    EXPECT_THAT(war.refusal("rule attack_on=21"), HasSubstr("20"));
}

TEST(AreaHouseRules, AWarCanBeExtendedOnItsLastTurn) {
    EXPECT_EQ(Script({"years=1", "turns_per_year=1"})
                  .play("1; rule years=2; 1; 1; 1; 1")
                  .status()["turn"],
              2);
}

TEST(AreaUmpire, ForcesSkipsAndSetsTheTurn) {
    Script war;
    EXPECT_EQ(war.play("umpire attack crivenshire tuttinghamme; prepare; crivenshire")
                  .holder("tuttinghamme"),
              "crivenshire");
    EXPECT_EQ(war.asking(), "attack tuttinghammeshire");
    EXPECT_EQ(war.play("umpire skip").asking(), "attack crivenshire");
    EXPECT_EQ(war.play("umpire turn 14").campaign.now().date().year, 1356);
    EXPECT_EQ(war.play("undo").status()["turn"], 1);
}

TEST(AreaUmpire, EndsAndReopensTheWar) {
    Script war;
    EXPECT_EQ(war.play("umpire holder whiffy tuttinghammeshire; umpire end")
                  .status()["outcome"]["winner"],
              "tuttinghammeshire");
    EXPECT_EQ(war.play("umpire extend 1").asking(), "attack tuttinghammeshire");
    EXPECT_EQ(war.campaign.now().lastTurn(), 36);
}

TEST(AreaUmpire, RerollAsksAgainButLeavesAChoiceAlone) {
    Script war;
    EXPECT_EQ(war.play("2; umpire reroll").asking(), "attack tuttinghammeshire");
    EXPECT_THAT(war.play("9; whiffy").refusal("umpire reroll"), HasSubstr("not a roll"));
    EXPECT_THAT(war.refusal("umpire holder whiffy berkshire"), HasSubstr("being fought over"));
}

TEST(AreaUmpire, ACorrectionMovesTheRegionUnlessItWasFoughtOverSince) {
    Script war;
    war.play("4; whiffy; prepare; crivenshire; 1; 1; 1; 1");
    EXPECT_EQ(war.play("correct 1 tuttinghammeshire").holder("whiffy"), "tuttinghammeshire");
    EXPECT_EQ(war.status()["turn"], 2);
    war.play("1; 4; whiffy; prepare; tuttinghammeshire");
    EXPECT_EQ(war.play("correct 1 draw").holder("whiffy"), "tuttinghammeshire");
    EXPECT_EQ(war.campaign.annals().battle(1)->verdict, Verdict::Drawn);
}

TEST(AreaUmpire, AReopenedWarsQuestionLapsesOnlyIfItMakesNoSenseByThen) {
    Script war;
    war.play("1; 1; umpire end; umpire standing ruckinghammeshire vassal crivenshire");
    war.campaign.undo(); // so that the position is read from the record
    war.campaign.redo();
    EXPECT_EQ(Script(war).play("umpire extend 1").asking(), "join berkshire");
    EXPECT_EQ(war.play("umpire standing ruckinghammeshire neutral; umpire extend 1").asking(),
              "join ruckinghammeshire");
}

TEST(AreaUmpire, ARegionThatHasBeenHeldIsFreeForRulingsWhileOtherBattlesWait) {
    Script war({"order=simultaneous", "joins_per_turn=0"}, scenarioFrom(twoValleys()));
    war.play("4; dale; 4; fell");
    EXPECT_THAT(war.refusal("umpire holder dale north"), HasSubstr("being fought over"));
    EXPECT_THAT(Script(war).play("result 1 north").refusal("umpire holder dale north"),
                HasSubstr("being fought over"));
    for (const char* result : {"result 1 south", "result 1 draw"})
        EXPECT_EQ(Script(war).play(result).play("umpire holder dale north; south").holder("dale"),
                  "north");
}

TEST(AreaUmpire, InSimultaneousPlayAFallThatItBringsAboutWaitsForTheBattles) {
    Script war = berkshireAtBay({"order=simultaneous", "joins_per_turn=0"});
    war.play("umpire holder great-hawking tuttinghammeshire; 4; whiffy");
    EXPECT_EQ(war.asking(), "attack crivenshire");
    while (war.asking().starts_with("attack")) war.play("1");
    EXPECT_EQ(war.play("prepare; draw").asking(), "vassal berkshire");
}

TEST(AreaUmpire, ListsTheRulebooksOwnRulingsFirstAndItsPrivateCountersLast) {
    std::vector<std::string> names;
    for (Script war;
         const RulingForm& form : war.play("4; whiffy; prepare").campaign.now().rulings())
        names.push_back(form.name);
    EXPECT_THAT(names,
                ElementsAre("holder", "standing", "attack", "cancel", "turn", "skip", "reroll",
                            "hire", "end", "resume", "extend", "set", "set", "set"));
}

} // namespace

} // namespace albilande
