#include "tests/ui/sitting.h"

#include <QComboBox>
#include <algorithm>

namespace albilande {
namespace {

class ByHandWindowTest : public Sitting {
protected:
    static std::size_t actions(const Player& player) {
        return player.game().campaign().history().cursor();
    }
    static bool hasRulings(const Player& player) {
        return std::ranges::any_of(
            player.game().campaign().annals().entries,
            [](const Entry& entry) { return std::holds_alternative<Ruling>(*entry.fact); });
    }
};

TEST_F(ByHandWindowTest, TheMapIsTheTool) {
    Player player(saved(under("by-hand").play("umpire place red-host ashby; "
                                              "umpire place blue-host frome")));
    const std::size_t before = actions(player);
    player.clickOnMap("corfe");
    player.click("Give it to Green");
    EXPECT_EQ(status(player)["holders"]["corfe"], "green");
    player.clickOnMap("corfe");
    player.click("Leave it to nobody");
    EXPECT_TRUE(status(player)["holders"]["corfe"].is_null());

    EXPECT_FALSE(player.find("Give battle"));
    drag(player, "ashby", "frome");
    player.click("Give battle at Frome");
    EXPECT_EQ(actions(player), before + 4);
    while (player.game().question()->topic != Topic::Result) player.press(Qt::Key_Space);
    EXPECT_EQ(player.game().scenario()[player.game().battleInHand()->attacker.side].id, "red");
    EXPECT_FALSE(hasRulings(player));
}

TEST_F(ByHandWindowTest, APlaceIsFoughtForAgainstItsHolder) {
    Player player(saved(under("by-hand")));
    player.clickOnMap("goole");
    player.click("Fight for it");
    EXPECT_TRUE(player.find<QComboBox>("Defender")->currentText().startsWith("Green"));
    player.select("Attacker", "Green, with");
    player.click("To battle");
    EXPECT_TRUE(player.sees("on the same side"));
    player.select("Attacker", "Blue, with");
    player.click("To battle");
    EXPECT_EQ(player.game().scenario()[*player.game().battleInHand()->place].id, "goole");
}

TEST_F(ByHandWindowTest, TheCardMovesAndGivesWithNoMouse) {
    Player player(saved(under("by-hand")));
    player.click("Move");
    player.select("Army", "Red Host");
    player.select("To", "Hythe");
    player.press(Qt::Key_Return);
    player.click("Give…");
    player.select("Place", "Hythe");
    player.select("Goes to", "Red");
    player.press(Qt::Key_Return);
    EXPECT_EQ(status(player)["armies"]["red-host"]["place"], "hythe");
    EXPECT_EQ(status(player)["holders"]["hythe"], "red");
}

TEST_F(ByHandWindowTest, CountersDiceAndTablesNeedNoMap) {
    Json scenario = testScenario("by-hand");
    for (const auto* key : {"places", "links", "routes", "armies"}) scenario.erase(key);
    Player player(saved(Script({}, scenarioFrom(scenario))));
    EXPECT_FALSE(player.find("Move") || player.find("Give"));

    player.click("Counters");
    player.click("Add a counter");
    player.fill("It counts", "fame");
    player.click("Add");
    player.fill("Red", "4");
    player.fill("Blue", "-1");
    player.click("Keep");
    EXPECT_EQ(status(player)["state"]["factions"]["red"]["fame"], 4);
    EXPECT_EQ(actions(player), 3U);

    player.click("Dice");
    player.click("3d6");
    player.fill("For", "the \"harvest\"");
    player.fill("Your own dice", "6 6 5");
    player.click("Roll");
    EXPECT_TRUE(player.sees("The 'harvest': the dice give 17"));

    player.click("Ask yes or no");
    player.fill("Question", "Is the ford held");
    player.fill("Your own die", "4");
    player.press(Qt::Key_Return);
    EXPECT_TRUE(player.sees("Is the ford held? Yes"));
    EXPECT_FALSE(player.find("Play on by dice"));

    player.click("Tables");
    player.fill("Result for 1", "Rain");
    player.fill("Result for 5", "Sun");
    player.press(Qt::Key_Escape);
    EXPECT_TRUE(player.sees("Give the table a name"));
    player.fill("Name", "Weather");
    player.select("Dice", "2d6");
    player.click("Keep");
    player.click("Weather");
    EXPECT_TRUE(player.sees("2 to 5: Rain"));
    player.type("3 3\n");
    EXPECT_TRUE(player.sees("Weather: Sun"));

    player.click("Battle");
    player.click("To battle");
    EXPECT_TRUE(player.game().battleInHand());
    EXPECT_FALSE(hasRulings(player));
    player.game().document().flush();
    EXPECT_EQ(statusOf(readCampaign(player.game().document().path())), status(player));
}

TEST_F(ByHandWindowTest, TheButtonsKeepStillAndSpaceEndsNoTurn) {
    Player player(saved(under("by-hand").play("umpire place red-host ashby; "
                                              "umpire place blue-host frome")));
    const auto buttons = [&] {
        QList<QPoint> corners;
        for (const char* const name : {"Move", "Dice", "Ask yes or no", "Done"})
            corners << player.find<QAbstractButton>(name)->mapToGlobal(QPoint());
        return corners;
    };
    const QList<QPoint> before = buttons();
    drag(player, "ashby", "frome");
    EXPECT_EQ(buttons(), before);
    player.click("Dice");
    player.fill("For", QString("a long errand ").repeated(8));
    player.click("Roll");
    EXPECT_EQ(buttons(), before);

    player.press(Qt::Key_Space);
    EXPECT_EQ(status(player)["turn"], 1);
    player.press(Qt::Key_Space, Qt::ShiftModifier);
    EXPECT_EQ(status(player)["turn"], 2);
    EXPECT_EQ(buttons(), before);
}

TEST_F(ByHandWindowTest, ThePlayerEndsTheWar) {
    Player player(saved(under("by-hand").play("umpire holder goole red")));
    player.click("End the war");
    player.select("Winner", "Blue");
    player.press(Qt::Key_Return);
    EXPECT_TRUE(player.sees("Blue wins the war"));
    EXPECT_FALSE(hasRulings(player));
}

TEST_F(ByHandWindowTest, ATableTakesTypedDice) {
    Player player(saved(under("by-hand")));
    player.click("Tables");
    player.fill("Name", "Events");
    player.select("Dice", "d66");
    EXPECT_TRUE(player.find("Result for 16") && !player.find("Result for 17"));
    player.fill("Result for 11", "Plague");
    player.find<QComboBox>("Dice")->setCurrentText("2d6+1");
    player.fill("Result for 13", "Feast");
    player.click("Keep");
    player.click("Events");
    EXPECT_TRUE(player.sees("3 to 12: Plague"));
}

} // namespace
} // namespace albilande
