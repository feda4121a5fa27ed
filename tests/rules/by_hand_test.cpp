#include "core/die_faces.h"
#include "rules/additions.h"
#include "storage/scenario_file.h"
#include "tests/support/pattern.h"
#include "tests/support/script.h"

#include <gmock/gmock.h>
#include <set>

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
    EXPECT_THAT(line, hasPattern("^umpire dice 3d20 [0-9]+ [0-9]+ [0-9]+$"));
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

TEST(ByHand, AWarWithNoEndOfItsOwnSaysHowItIsWon) {
    const Script war = underRules("each turn\n  by hand \"Move\"");
    EXPECT_EQ(war.campaign.now().aim(),
              "When the war is ended, the side with the highest score wins.");
}

TEST(ByHand, TheMeanOfAD66IsThatOfItsTwoDice) {
    EXPECT_EQ(parseDice("1d66").mean(), 38.5);
    EXPECT_EQ(parseDice("2d6+1").mean(), 8);
}

TEST(ByHand, ThePlayerNamesTheWinnerOrADraw) {
    Script war({}, scenarioFrom(testScenario("by-hand")));
    war.play("umpire holder corfe red; umpire holder goole red");
    EXPECT_EQ(war.play("umpire end").status()["outcome"]["winner"], "red");
    EXPECT_EQ(war.play("undo; umpire end Blue").status()["outcome"]["winner"], "blue");
    EXPECT_EQ(war.asking(), "over");
    EXPECT_TRUE(war.play("umpire resume; umpire end draw").status()["outcome"]["winner"].is_null());
    EXPECT_EQ(war.asking(), "over");
    war.play("undo");
    EXPECT_THAT(war.refusal("umpire end purple"), HasSubstr("purple"));
    EXPECT_EQ(war.play("done").status()["turn"], 2);
}

TEST(ByHand, ANamedWinnerOutlastsALaterRuling) {
    Script war;
    war.play("umpire end crivenshire; umpire holder whiffy tuttinghammeshire");
    war.play("umpire holder brickage tuttinghammeshire");
    EXPECT_EQ(war.status()["outcome"]["winner"], "crivenshire");
}

TEST(ByHand, AGiftIsNotAConquest) {
    Script war({}, scenarioFrom(testScenario("by-hand")));
    EXPECT_EQ(war.play("umpire holder goole red").told().back(), "Goole is given to Red");
}

TEST(ByHand, CardsAreAHouseRule) {
    const auto cardsUnder = [](std::initializer_list<std::string_view> rules) {
        Script war(rules, loadScenario("isle-of-merrow"));
        return war.play("umpire battle corbin garth; prepare").battle().attacker.cards.size();
    };
    EXPECT_EQ(cardsUnder({}), 0U);
    EXPECT_GT(cardsUnder({"cards=true"}), 0U);
}

TEST(ByHand, AD66IsTwoDiceReadAsTensAndUnits) {
    std::set<int> seen;
    Generator generator(1);
    for (int roll = 0; roll < 1000; ++roll) seen.insert(generator.roll({1, 66}).front());
    EXPECT_EQ(seen.size(), 36U);
    EXPECT_THAT(seen, testing::ElementsAreArray(totalsOf({{1, 66}})));

    Script war = midTurn();
    EXPECT_EQ(war.play("umpire dice d66 3 5").told().back(), "The dice give 35");
    EXPECT_EQ(war.play("umpire dice d66 61").told().back(), "The dice give 61");
    EXPECT_EQ(war.play("umpire dice d% 00").told().back(), "The dice give 100");
    EXPECT_THAT(war.refusal("umpire dice d66 17"), HasSubstr("two digits from 1 to 6"));
}

TEST(ByHand, ATableIsOnAnyDice) {
    Script war = midTurn();
    war.play("umpire table Events d66 11 Plague 21 Feast; action:1");
    EXPECT_THAT(war.campaign.now().question()->notes,
                testing::ElementsAre("11 to 16: Plague", "21 to 66: Feast"));
    EXPECT_THAT(war.refusal("20"), HasSubstr("two digits"));
    EXPECT_EQ(war.play("21").told().back(), "Events: Feast");
    EXPECT_THAT(war.refusal("umpire table Events d66 11 Plague 18 Feast"), HasSubstr("not 18"));
    war.play("umpire table Events d100 1 Plague 100 Feast; action:1; 100");
    EXPECT_EQ(war.told().back(), "Events: Feast");
    war.play("umpire table Events 2d6+1 3 Plague 13 Feast; action:1; 6 6");
    EXPECT_EQ(war.told().back(), "Events: Feast");
    war.play("umpire table Events d6-3 -2 Plague 0 Feast; action:1; 2");
    EXPECT_EQ(war.told().back(), "Events: Plague");
    EXPECT_EQ(ownTablesOf(war.campaign.now().rulebook()),
              (std::vector<OwnTable>{{"Events", {1, 6}, {{-2, "Plague"}, {0, "Feast"}}, -3}}));
}

} // namespace
} // namespace albilande
