#include "tests/support/eventually.h"
#include "tests/ui/sitting.h"

#include <QTabWidget>
#include <QTableWidget>
#include <gtest/gtest.h>

namespace albilande {

namespace {

using RoadsWindowTest = Sitting;

TEST_F(RoadsWindowTest, AWholeCampaignIsPlayedByClicksFromTheStartScreen) {
    Player player;
    ASSERT_TRUE(eventually([&] { return player.find("Sumer and Akkad") != nullptr; }));
    player.click("Sumer and Akkad");
    EXPECT_TRUE(eventually([&] { return player.sees("of such wars"); }));
    player.click("Begin the war");
    while (const auto question = player.game().question()) {
        if (question->topic == Topic::Result)
            player.click("Akkad won");
        else if (question->word == "role")
            player.click("Defend");
        else
            player.click(question->isChance() ? "Go on" : "Let them choose");
    }
    EXPECT_EQ(status(player)["outcome"]["winner"], "akkad");
    EXPECT_TRUE(player.sees("Sumer has lost its last army"));
}

TEST_F(RoadsWindowTest, AnArmyIsDraggedOrClickedAlongARoad) {
    Player player(saved(china({"move_on=1,1,1"})));
    drag(player, "wen", "ying");
    EXPECT_TRUE(player.sees("No road leads here"));
    EXPECT_FALSE(player.game().campaign().canUndo());
    drag(player, "wen", "luoyi");
    player.clickOnMap("luoyi");
    player.click("Move the Centre Army");
    player.click("Roll to move");
    player.clickOnMap("fangcheng");
    player.click("Give battle at Fangcheng");
    EXPECT_EQ(status(player)["question"]["topic"], "scouting");
}

TEST_F(RoadsWindowTest, OpenRaidsAreAskedAboutBeforeTheirBattle) {
    Player player(saved(china().play("prepare")));
    player.click("Raid by Chu");
    EXPECT_TRUE(player.sees("A Raid near"));
    player.click("Back to the battle");
    player.click("A draw");
    EXPECT_EQ(status(player)["battles"].size(), 2U);
    player.select("Raid 2", "Chu won");
    player.click("Record them");
    EXPECT_EQ(status(player)["points"]["chu"], 1);
    EXPECT_TRUE(status(player)["battles"].empty());
}

TEST_F(RoadsWindowTest, SpaceStaysOnARaidThatHasBeenStarted) {
    const QString path = saved(china().play("prepare"));
    {
        Player player(path);
        player.click("Raid by Chu");
        for (int press = 0; press < 3; ++press) {
            player.press(Qt::Key_Space);
            EXPECT_TRUE(player.sees("Who won the raid"));
        }
    }
    Player player(path);
    player.click("Chu won the raid");
    EXPECT_EQ(status(player)["points"]["chu"], 1);
    EXPECT_TRUE(player.sees("Who won at"));
}

TEST_F(RoadsWindowTest, TheSidePanelFitsItsWidth) {
    Player player(saved(Script({}, loadScenario("sumer-and-akkad"))));
    player.game().choose(2);
    QWidget* standings = player.find("Standings");
    EXPECT_LE(standings->mapTo(&player.window(), standings->rect().topRight()).x(),
              player.window().width());
}

TEST_F(RoadsWindowTest, ListsAndPlayersAreEdited) {
    Player player(saved(china()));
    player.choose("Army Lists and Players");
    player.find<QTableWidget>()->item(0, 0)->setText("6");
    player.fill("Players of Chu", "First, Second");
    player.click("Keep");
    const ArmyLists forces = player.game().campaign().now().armyLists();
    EXPECT_EQ(forces.armies.front().units.front().units, 6);
    EXPECT_EQ(forces.armies[ArmyId{4}].player, "Second");
}

TEST_F(RoadsWindowTest, ASideIsHandedOverAndTheForecastFollowsPlay) {
    Player player(saved(china()));
    player.choose("Who Decides");
    for (const QString side : {"Jin", "Chu"}) player.select("Who plays " + side, "The program");
    player.click("Keep");
    player.click("Play on");
    EXPECT_EQ(status(player)["question"]["topic"], "result");
    player.click("Chances of winning");
    EXPECT_TRUE(
        eventually([&] { return player.sees("Jin wins: ") && player.sees("if it wins here"); }));
    player.choose("Show or Hide the Forecast");
    EXPECT_FALSE(player.find("Chances of winning") || player.sees("if it wins here"));
}

TEST_F(RoadsWindowTest, AForegoneWarCanBeEnded) {
    Player player(saved(Script().play("umpire standing berkshire ally crivenshire; umpire standing "
                                      "lamavic ally crivenshire; umpire turn 30")));
    ASSERT_TRUE(eventually([&] { return player.find("The result can hardly change") != nullptr; }));
    player.click("The result can hardly change");
    player.click("End the war now");
    EXPECT_EQ(status(player)["outcome"]["winner"], "crivenshire");
}

} // namespace

} // namespace albilande
