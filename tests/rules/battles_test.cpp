// Battles and the umpire under any rulebook, on the map of threeKingdoms.

#include "tests/support/script.h"

#include <gmock/gmock.h>

namespace albilande {

namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr auto kSkirmish = R"(each turn
  first of armies attacks last of armies
  fight to a finish
  roll 1d6 for pause
before each battle: note "Before"
after each battle
  say "{winning_army} beat {losing_army} at {field} by {grade}, and lost {number of lost units}"
after the battles: note "After {number of battles}")";

TEST(Fights, ADrawIsFoughtAgainUnderANewNumberAndSettledOnce) {
    Script war = underRules(kSkirmish);
    EXPECT_EQ(war.play("draw").status()["battles"][0]["number"], 2);
    EXPECT_THAT(
        war.play("lost 2 van-4; lost 2 van-1 host-2; result 2 blue crushing").told(),
        ElementsAre("Before", "Before", "The Host beat Van in D by 3, and lost 2", "After 1"));
    EXPECT_EQ(war.status()["state"]["units"]["van-4"]["lost"], false);
    EXPECT_EQ(war.play("1").battle().attacker.unitsPresent(), 3);
    EXPECT_THAT(war.refusal("lost 3 van-1"), HasSubstr("not a unit in battle 3"));
}

TEST(Fights, DiceGiveAGradeAndLosses) {
    std::set<Grade> grades;
    std::size_t lost = 0;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        Script war({}, scenarioFrom(threeKingdoms(kSkirmish)), seed);
        const BattleFought& fought = *war.play("auto").campaign.annals().battle(1)->fought;
        grades.insert(*fought.grade);
        lost += fought.lost.size();
    }
    EXPECT_EQ(grades.size(), 3U);
    EXPECT_THAT(lost, testing::AllOf(testing::Gt(15U), testing::Lt(60U)));
}

TEST(Fights, OneSidesAttacksOnAFieldAreOneBattleAndUnfoughtOnesLapse) {
    Script war = underRules(R"(each turn
  let small = factions except sides
  small joins first of sides
  small attacks homes of last of sides
  first of armies attacks last of sides at homes of last of sides from places of first of sides
  first of sides attacks unheld places
  fight
  say "{attacker}; {attackers}; {attacking_army}; {number of battles}"
  last of sides attacks first of sides
  roll 1d6 for pause)");
    EXPECT_EQ(war.status()["battles"].size(), 1U);
    EXPECT_THAT(war.play("red").told(), Contains("Green; Red and Green; Van; 1"));
    EXPECT_EQ(war.play("1").status()["battles"].size(), 1U);
}

TEST(TableSteps, ChangeTheBriefingAndNothingThatTheRulesRead) {
    Json scenario = threeKingdoms(R"(each turn
  first of sides attacks last of armies
  the mission is "ambush"
  fight
before each battle
  brief "{defender} is asleep."
  attacker may reroll 1
  attacker fields 2 more units
  defender fields 1 fewer units
  neutral factions sends troops to defender
  defender leads the attack
after each battle: say "{attacker} attacked")");
    scenario["muster"]["full"] = {{"pike", "1d6"}, {"riders", "1d3"}};
    Script war({}, scenarioFrom(scenario));
    EXPECT_EQ(war.play("2; 3").status()["question"]["troop"], "pike") << "the worse line again";
    const Battle& battle = war.play("5").battle();
    EXPECT_EQ(battle.defender.unitsPresent(), 5 + 3 + 2);
    EXPECT_EQ(battle.attacker.unitsPresent(), 2 + 1 - 1);
    EXPECT_EQ(battle.mission, "ambush");
    EXPECT_THAT(battle.briefs, ElementsAre("Blue is asleep."));
    EXPECT_THAT(war.play("blue").told(), Contains("Red attacked"));
}

TEST(Stakes, ComeFromRunningTheHooksOnACopy) {
    Script war;
    war.play("4; whiffy; prepare");
    const Consequences won =
        war.campaign.now().consequencesOf(1, war.id<FactionId>("tuttinghammeshire"));
    ASSERT_EQ(won.facts.size(), 1U);
    EXPECT_THAT(std::get<PlacesTaken>(won.facts[0]).places, ElementsAre(war.id<PlaceId>("whiffy")));
    EXPECT_TRUE(war.campaign.now().consequencesOf(1, std::nullopt).facts.empty());
    EXPECT_EQ(war.holder("whiffy"), "crivenshire");
}

TEST(Obstacles, AreInTheRulebooksWords) {
    Script war;
    const auto why = [&](const char* place) {
        return war.campaign.now().obstacleTo(war.id<PlaceId>(place));
    };
    war.play("4");
    EXPECT_EQ(why("whiffy"), "");
    EXPECT_EQ(why("touts-end"), "Berkshire is neutral, and cannot be attacked.");
    EXPECT_THAT(why("royal-cravenally"), HasSubstr("its fleet cannot reach it"));
}

TEST(AnyUmpire, SetsWhatIsDeclaredAndTheQuestionIsWorkedOutAfresh) {
    Script war = underRules(R"(each place has gold = 0
a place may be holy
the war has seat, a place
each turn
  let rich = places where gold > 0 or it is holy or it is seat
  first of sides picks spot from rich plus places of first of sides)");
    war.play("umpire set place:e gold 4; umpire set place:d holy true; umpire set war seat c; "
             "umpire set place:a holder none");
    EXPECT_THAT(war.options(), ElementsAre("b", "c", "d", "e"));
    EXPECT_EQ(war.status()["holders"]["a"], nullptr);
    EXPECT_THAT(war.refusal("umpire set place:e glod 4"), HasSubstr("gold"));
    EXPECT_THAT(war.refusal("umpire set place:e holy maybe"), HasSubstr("true or false"));
    EXPECT_THAT(war.refusal("umpire sett"), HasSubstr("no ruling"));
}

TEST(AnyUmpire, CallsOffABattleSoThatTheMapCanBeMended) {
    Script war;
    war.play("4; whiffy; prepare; tuttinghammeshire; 4; whiffy; prepare; correct 1 crivenshire");
    EXPECT_THAT(war.refusal("umpire holder whiffy crivenshire"), HasSubstr("call it off"));
    EXPECT_EQ(war.play("umpire cancel 2; umpire holder whiffy crivenshire").holder("whiffy"),
              "crivenshire");
    EXPECT_EQ(war.play("1").status()["question"]["modifier"], 1) << "one battle on its border";
    EXPECT_THAT(war.refusal("umpire cancel 2"), HasSubstr("not waiting"));
}

TEST(AnyUmpire, ACorrectionToADrawIsRefoughtWhileOthersWait) {
    Script war({"order=simultaneous", "drawn_battle=refight"});
    war.play(
        "4; whiffy; 4; slagmere; 1; 1; 1; prepare; result 1 crivenshire; correct 1 draw; prepare");
    EXPECT_EQ(war.status()["battles"].size(), 2U);
    EXPECT_EQ(war.status()["battles"][1]["place"], "whiffy");
}

TEST(ByHand, TheUmpiresToolsAreOrdinaryPlayAndActionsComeBack) {
    Script war = underRules(R"(each turn: by hand "Go on"
after each battle: winner takes field
action "Omens"
  roll 1d6 for omen
  say "Omen {roll}")");
    EXPECT_THAT(war.options(), ElementsAre("done", "action:1"));
    EXPECT_THAT(war.play("action:1; 4").told(), Contains("Omen 4"));
    EXPECT_EQ(war.play("umpire place van c; umpire battle van host; red").holder("d"), "red");
    EXPECT_EQ(war.asking(), "by_hand");
    for (const Entry& entry : war.campaign.annals().entries)
        EXPECT_FALSE(std::holds_alternative<Ruling>(*entry.fact));
    EXPECT_EQ(war.play("done").status()["turn"], 2);
}

} // namespace

} // namespace albilande
