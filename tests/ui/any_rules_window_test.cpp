#include "maker/own_rules.h"
#include "rulebook/compile.h"
#include "rules/traits.h"
#include "storage/rulebook_file.h"
#include "tests/support/eventually.h"
#include "tests/ui/sitting.h"
#include "ui/campaign/play_on.h"
#include "ui/history/chronicle_model.h"

#include <QProgressBar>
#include <QSpinBox>
#include <gmock/gmock.h>

namespace albilande {
namespace {

class AnyRulesWindowTest : public Sitting {
protected:
    static Script withOwnRules(const QString& scenario, std::string_view rules) {
        return Script(
            {}, withRulebook(*loadScenario(scenarioFor(scenario)), *rulebook::compile(rules)));
    }
    static std::string standings(Player& player) {
        return player.find("Standings")->accessibleDescription().toStdString();
    }
};

TEST_F(AnyRulesWindowTest, EveryRulebookIsPlayedByTheKeyboardAndThenByDiceToAnEnding) {
    for (const QString& rulebook : shippedRulebooks()) {
        SCOPED_TRACE(rulebook.toStdString());
        Player player(saved(under(rulebook)));
        EXPECT_TRUE(player.sees(Words::of(player.game().campaign().now().aim())));
        for (int press = 0; press < 25 && player.game().question(); ++press) {
            const std::size_t before = player.game().campaign().present();
            if (player.game().question()->topic == Topic::Result) {
                player.click("Settle by dice");
                player.click("Roll");
            } else {
                player.press(Qt::Key_Space, player.game().question()->topic == Topic::ByHand
                                                ? Qt::ShiftModifier
                                                : Qt::NoModifier);
            }
            ASSERT_GT(player.game().campaign().present(), before);
        }
        if (canPlayOn(player.game().campaign().now(), Until::Year)) playOn(player, "Year");
        if (player.game().question()) {
            player.choose("Umpire");
            turnTo(player, "End the war now");
            player.click("Make it so");
            player.click("Close");
        }
        EXPECT_TRUE(player.find("The end of the war"));
        for (const auto* item : {"Statistics", "The Rules"}) {
            player.choose(item);
            player.click("Close");
        }
        player.click("Look back");
        EXPECT_TRUE(player.sees("Looking back"));
        EXPECT_EQ(player.window().size(), QSize(1366, 740));
    }
}

TEST_F(AnyRulesWindowTest, DicePlayOnForATurnAYearOrTheRestAsOneAction) {
    Player player(saved("4; whiffy; prepare"));
    EXPECT_TRUE(player.find("Play on by dice"));
    playOn(player, "Turn");
    EXPECT_EQ(status(player)["turn"], 2);
    playOn(player, "Year");
    EXPECT_EQ(status(player)["turn"], 7);
    playOn(player, "War");
    EXPECT_TRUE(player.find("The end of the war"));
    player.choose("Undo");
    EXPECT_EQ(status(player)["turn"], 7);
}

TEST_F(AnyRulesWindowTest, LongPlayByDiceShowsItsProgressAndCanBeCancelled) {
    Player player(saved(withOwnRules("ladder", R"(rulebook "Long"
each turn
  repeat 5000 times: roll 1d6 for luck
)")));
    player.choose("To the End of the War");
    ASSERT_TRUE(eventually([&] { return player.find<QProgressBar>("Playing on") != nullptr; }));
    player.click("Cancel");
    player.press(Qt::Key_Space);
    EXPECT_EQ(player.game().campaign().history().cursor(), 2);
    EXPECT_EQ(status(player)["turn"], 1);
}

TEST_F(AnyRulesWindowTest, PlayByDiceIsDroppedIfThePlayerHasPlayedMeanwhile) {
    Player player(saved(Script()));
    playOnByDice(&player.window(), player.game(), Until::Turn);
    player.game().play([](Recorder& recorder) { recorder.play(Faces{1}); });
    EXPECT_TRUE(eventually([&] { return player.sees("moved on while the dice"); }));
    EXPECT_EQ(player.game().campaign().history().cursor(), 2);
}

TEST_F(AnyRulesWindowTest, TheChronicleTellsAMarchAndItsRollOnOneLine) {
    Player player(saved(under("point-to-point").play("red-van; 6")));
    ChronicleModel model(player.game());
    model.rebuild({});
    const int rows = model.rowCount({});
    ASSERT_TRUE(player.game().play(
        [](Recorder& recorder) { recorder.play(Pick{recorder.question()->options.front().id}); }));
    model.rebuild({});
    ASSERT_EQ(model.rowCount({}), rows);
    EXPECT_THAT(model.data(model.index(1), Qt::DisplayRole).toString().toStdString(),
                testing::AllOf(testing::HasSubstr("marches from"), testing::HasSubstr("d6: 6")));
}

TEST_F(AnyRulesWindowTest, AWarWithNoMapOffersNoPictureOfOne) {
    Player player(saved(under("plunder")));
    for (const char* item : {"Map…", "Copy the Map", "Replay…"})
        EXPECT_THROW(player.choose(item), std::runtime_error) << item;
    EXPECT_NO_THROW(player.choose("Chronicle…"));
}

TEST_F(AnyRulesWindowTest, ATrackAsksForNoMoreThanTheDieCanShow) {
    EXPECT_TRUE(trackRollCanBeat(*loadRulebook("point-to-point"), 5));
    EXPECT_FALSE(trackRollCanBeat(*loadRulebook("point-to-point"), 6));
}

TEST_F(AnyRulesWindowTest, AnEditedArmyKeepsItsUnitsIds) {
    Player player(saved(under("ladder").play("prepare")));
    const std::size_t lasting = player.game().battleInHand()->unitsOnTheTable().size();
    player.click("Show the briefing");
    player.click("Edit the attacking army");
    player.fill("Name", "The Old Guard");
    player.click("Keep");
    EXPECT_EQ(player.game().battleInHand()->unitsOnTheTable().size(), lasting);
    EXPECT_EQ(player.game().battleInHand()->unitsOnTheTable().front()->name, "The Old Guard");
    EXPECT_THAT(standings(player), testing::HasSubstr("The front: Corfe"));
}

TEST_F(AnyRulesWindowTest, ANumberIsTypedAndAScoreMayFallBelowNothing) {
    Player player(saved(withOwnRules("three-rounds", R"(rulebook "Bids"
each faction has gold = 0 "gold"
the score is gold of it
the war lasts 2 turns
each turn
  for each side in sides
    side picks bid "What does {side} bid?" from 5 to 120
    take bid from gold of side
)")));
    player.type("120\n");
    EXPECT_EQ(status(player)["state"]["factions"]["red"]["gold"], -120);
    EXPECT_EQ(player.find<QSpinBox>("Number")->value(), 5);
    player.type("5 ");
    EXPECT_EQ(status(player)["state"]["factions"]["blue"]["gold"], -5);
    EXPECT_THAT(standings(player), testing::HasSubstr("-120"));
}

TEST_F(AnyRulesWindowTest, RealDiceMayMakeAPick) {
    Player player(saved(under("capitals")));
    const std::string place = player.game().question()->options.back().id;
    EXPECT_TRUE(player.find("Say what your own dice picked"));
    player.clickOnMap(place);
    player.press(Qt::Key_Space);
    EXPECT_EQ(player.game().scenario()[*player.game().battleInHand()->place].id, place);
}

TEST_F(AnyRulesWindowTest, ByHandHasItsActionsAndTheUmpiresTools) {
    Player player(saved(under("by-hand").play("umpire place red-host ashby")));
    player.click("Bring back lost units");
    EXPECT_TRUE(player.sees("No army has any lost units"));

    player.choose("Umpire");
    turnTo(player, "Set: gold");
    player.select("Faction", "Green");
    player.fill("Gold", "-7");
    player.click("Make it so");
    turnTo(player, "Set a holder");
    player.select("Place", "Ashby");
    player.select("Holder", "Nobody");
    player.click("Make it so");
    player.click("Close");
    EXPECT_EQ(status(player)["state"]["factions"]["green"]["gold"], -7);
    EXPECT_TRUE(status(player)["holders"]["ashby"].is_null());

    player.click("Battle…");
    player.select("Attacker", "Red Host");
    player.select("Defender", "Blue Host");
    player.click("To battle");
    ASSERT_EQ(player.front(), &player.window());
    player.click("Go on");
    while (player.game().question()->topic != Topic::Result) player.press(Qt::Key_Space);
    player.choose("Umpire");
    turnTo(player, "Call off a battle");
    player.click("Make it so");
    const Json calledOff = status(player);
    player.click("Make it so");
    EXPECT_EQ(status(player), calledOff);
    player.click("Close");
    player.click("Done");
    EXPECT_EQ(status(player)["turn"], 2);
}

TEST_F(AnyRulesWindowTest, AnArmyIsDraggedWhateverTheOrderOfAMove) {
    Player player(saved(withOwnRules("point-to-point", R"(rulebook "Two rolls"
each turn
  first of sides picks army from armies of first of sides
  army rolls 2d6 for orders, needing 2
  army rolls 1d6 for rain, needing 1
  army picks goal from neighbours of place of army
    why not places "Too far."
  army moves to goal
)")));
    drag(player, "ashby", "ilkley");
    EXPECT_TRUE(player.sees("Too far."));
    EXPECT_FALSE(player.game().campaign().canUndo());
    drag(player, "ashby", "barton");
    EXPECT_EQ(status(player)["armies"]["red-van"]["place"], "barton");

    // Two armies there now, and clicks go round them.
    for (const std::size_t option : {0U, 1U, 0U}) {
        player.clickOnMap("barton");
        EXPECT_EQ(player.game().choice(), option);
    }
}

} // namespace
} // namespace albilande
