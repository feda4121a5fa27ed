#include "rules/additions.h"
#include "tests/support/script.h"

#include <gmock/gmock.h>

namespace albilande {
namespace {

using testing::HasSubstr;

/// It waits by hand for Blue, in the middle of a turn, in a loop, in a rule.
Script midTurn() {
    Script war = underRules(R"(each faction has gold = 0 "gold"
each turn
  for each side in sides: do move with side
rule move with side
  by hand "{side} moves")");
    war.play("done");
    return war;
}

TEST(ByHand, ACounterCountsAtOnceAndLeavesPlayWhereItStands) {
    Script war = midTurn();
    war.play(R"(umpire counter army "Supply wagons"; umpire set army:van supply_wagons 3)");
    EXPECT_EQ(war.status()["state"]["armies"]["van"]["supply_wagons"], 3);
    EXPECT_EQ(war.told().back(), "Van gains 3 Supply wagons");
    EXPECT_EQ(war.campaign.now().question()->title, "Blue moves");
    war.play("done");
    EXPECT_EQ(war.status()["turn"], 2);
    EXPECT_EQ(war.status()["state"]["armies"]["van"]["supply_wagons"], 3);
    war.play("umpire counter place forts fort; umpire set a forts 1");
    EXPECT_EQ(war.told().back(), "A gains 1 fort");
    war.play("undo; undo; undo; undo; undo");
    EXPECT_EQ(war.campaign.now().rulebook().source, war.campaign.scenario().rulebook->source);
}

TEST(ByHand, ACounterMayBeCalledAnything) {
    Script war = midTurn();
    for (const std::string label : {"side", "turn", "if", "2d6", "Élan", "a # b"}) {
        war.play("umpire counter war \"" + label + '"').play("umpire set war \"" + label + "\" 2");
        EXPECT_EQ(war.campaign.now().readingsOf(std::nullopt).back().value, 2) << label;
        EXPECT_EQ(war.campaign.now().question()->title, "Blue moves") << label;
    }
    EXPECT_THAT(war.refusal("umpire counter faction Gold"), HasSubstr("already a counter"));
    EXPECT_THAT(war.refusal("umpire counter battle luck"), HasSubstr("cannot have a counter"));
    EXPECT_THAT(war.refusal("umpire drop faction gold"), HasSubstr("only what was added"));
    war.play("umpire drop war turn");
    EXPECT_EQ(war.campaign.now().readingsOf(std::nullopt).size(), 5U);
}

TEST(ByHand, ATableIsRolledChangedAndDropped) {
    Script war = midTurn();
    war.play(R"(umpire table Weather 2d6 2 Storm 4 "“Soft” {rain}" 12 Fair; action:1; 5 6)");
    EXPECT_EQ(war.told().back(), "Weather: 'Soft' (rain)");
    war.play("umpire table weather d3 1 Fog; action:1; 3");
    EXPECT_EQ(war.told().back(), "Weather: Fog");
    EXPECT_EQ(ownTablesOf(war.campaign.now().rulebook()),
              (std::vector<OwnTable>{{"weather", {1, 3}, {{1, "Fog"}}}}));
    EXPECT_THAT(war.refusal("umpire table Luck d6 2 Good"), HasSubstr("its lowest total, 1"));
    EXPECT_THAT(war.refusal("umpire table Luck d6 1 Bad 7 Good"), HasSubstr("1 to 6, not 7"));
    EXPECT_THAT(war.refusal("umpire table Luck 9d100 9 Bad"), HasSubstr("at most 100 totals"));
    war.play("umpire drop table Weather");
    EXPECT_EQ(war.options(), std::vector<std::string>{"done"});
    EXPECT_EQ(war.campaign.now().question()->title, "Blue moves");
}

TEST(ByHand, TheShippedRulesBringBackLostUnits) {
    Script war({}, scenarioFrom(testScenario("by-hand")));
    war.play("umpire set unit:blue-host-1 lost true; action:1");
    EXPECT_EQ(war.options(), (std::vector<std::string>{"blue-host", "nobody"}));
    EXPECT_EQ(war.play("blue-host").status()["state"]["units"]["blue-host-1"]["lost"], false);
}

TEST(ByHand, AnyDiceAreRolledAndTheirFacesRecorded) {
    Script war = midTurn();
    war.play("umpire dice 2d6+1 3 4 for the ambush");
    EXPECT_EQ(war.told().back(), "The ambush: the dice give 8");
    war.play("umpire dice 3d20");
    const std::string line = war.campaign.history().steps().back()->answers.at(0);
    const std::string told = war.told().back();
    EXPECT_THAT(line, testing::MatchesRegex("umpire dice 3d20 [0-9]+ [0-9]+ [0-9]+"));
    EXPECT_EQ(midTurn().play(line).told().back(), told);
    EXPECT_EQ(war.play("undo; umpire dice 3d20").told().back(), told);
    EXPECT_THAT(war.refusal("umpire dice 2d6 7 1"), HasSubstr("1 to 6, not 7"));
    EXPECT_THAT(war.refusal("umpire dice 2d6 1"), HasSubstr("a face for each die"));
    EXPECT_THAT(war.refusal("umpire dice 12"), HasSubstr("not a roll"));
    EXPECT_THAT(Script().refusal("umpire dice d6"), HasSubstr("played by hand"));
}

TEST(ByHand, AQuestionIsKeptWithItsAnswer) {
    Script war = midTurn();
    EXPECT_EQ(war.play("umpire ask does it rain 6").told().back(),
              "Does it rain? Yes, and more besides");
    EXPECT_EQ(war.play(R"(umpire ask "Are there 3?" 2)").told().back(), "Are there 3? No");
    war.play("umpire ask Is it so?");
    const std::string line = war.campaign.history().steps().back()->answers.at(0);
    EXPECT_EQ(midTurn().play(line).told().back(), war.told().back());
    EXPECT_THAT(war.refusal("umpire ask"), HasSubstr("written as"));
    EXPECT_THAT(war.refusal("umpire ask Why 7"), HasSubstr("1 to 6, not 7"));
}

TEST(ByHand, TheDiceStopWhereOnlyThePlayerCanGoOn) {
    Script war({}, scenarioFrom(testScenario("by-hand")));
    EXPECT_EQ(war.play("end; prepare").status()["turn"], 1);
    EXPECT_THAT(war.play("action:1").told(),
                testing::Not(testing::Contains("Bring back lost units")));

    Script timed = underRules("the war lasts 3 turns\neach turn\n  by hand \"Move\"");
    EXPECT_EQ(timed.play("end").asking(), "over");
}

} // namespace
} // namespace albilande
