#include "storage/rulebook_file.h"
#include "tests/ui/sitting.h"

#include <QTextBlock>
#include <QTextEdit>

namespace albilande {
namespace {

class RulesPageTest : public Sitting {
protected:
    void load(Player& player, const QByteArray& rules) const {
        player.click("Start from");
        QApplication::activePopupWidget()->close();
        player.choose("A file");
        player.giveFile(folder.write("mine.rules", rules));
    }

    static QStringList markedLines(Player& player) {
        QStringList marked;
        const QTextDocument* page = player.find<QTextEdit>("Rulebook")->document();
        for (QTextBlock block = page->begin(); block.isValid(); block = block.next())
            if (block.blockFormat().background() != Qt::NoBrush)
                marked << block.text().simplified();
        return marked;
    }
};

TEST_F(RulesPageTest, ShowsTheStepThatIsAskingWithItsOptionsValue) {
    Player player(saved(Script({"attack_on=7", "attack_from=side"})));
    player.click("See the rule");
    const QStringList marked = markedLines(player);
    ASSERT_EQ(marked.size(), 1);
    EXPECT_TRUE(marked[0].startsWith(QString::number(player.game().question()->line)
                                     + " shire rolls 1d10 for attack, needing attack_on 7 "))
        << marked[0].toStdString();
    EXPECT_TRUE(player.find<QTextEdit>("Rulebook")
                    ->toPlainText()
                    .contains("A shire attacks from: any region of its side"));
}

TEST_F(RulesPageTest, HowTheProgramChoosesIsFoldedAwayUntilItIsOpened) {
    Player player(saved(Script()));
    player.choose("The Rules");
    auto* page = player.find<QTextEdit>("Rulebook");
    const auto shown = [&](const QString& words) {
        const QTextBlock block = page->document()->find(words).block();
        return block.isVisible() && block.isValid();
    };
    for (const bool opens : {true, false}) {
        EXPECT_EQ(shown("cautious prefers home is shire"), !opens);
        EXPECT_TRUE(shown("why not foes") && shown("if order"));
        QTextCursor link = page->document()->find(opens ? "Show how" : "Hide how");
        ASSERT_FALSE(link.isNull());
        link.clearSelection();
        page->setTextCursor(link);
        QTest::mouseClick(page->viewport(), Qt::LeftButton, {}, page->cursorRect().center());
        EXPECT_EQ(shown("cautious prefers home is shire"), opens);
    }
}

TEST_F(RulesPageTest, ANewCampaignIsToldWhichOfItsScenariosHouseRulesARulebookDrops) {
    Json scenario = twoValleys();
    scenario["house_rules"] = {{"years", 9}};
    Player player;
    player.click("New campaign");
    player.click("From a file");
    player.giveFile(folder.write("map.json", scenario.dump().c_str()));
    player.click("Rules from a file");
    player.giveFile(
        folder.write("mine.rules", "rulebook \"Mine\"\neach turn\n  roll 1d6 for luck"));
    EXPECT_TRUE(player.sees("are dropped: “Years” (9)"));
}

TEST_F(RulesPageTest, ARulebookIsSavedMendedAndLoadedIntoTheCampaign) {
    const QString path = saved("turn");
    Player player(path);
    player.choose("The Rules");
    player.click("Change the rules");
    player.click("Save as a file");
    player.giveFile(folder.path("mine"));
    QByteArray rules = folder.read("mine.rules");
    ASSERT_EQ(rules, rulebookText("area").toUtf8());

    rules.replace("1d10 for attack", "2d6 for attack");
    load(player, QByteArray(rules).replace("needing attack_on", "needing atack_on"));
    EXPECT_TRUE(player.sees("1 mistake"));
    EXPECT_THROW(player.click("Put these rules in force"), std::runtime_error);
    load(player, rules.replace('\n', '\r'));
    player.click("Put these rules in force");
    EXPECT_TRUE(player.sees("now in force"));
    EXPECT_TRUE(markedLines(player).value(0).contains("2d6"));
    player.click("Close");
    player.game().document().flush();
    EXPECT_EQ(readCampaign(path).now().question()->roll->dice.count, 2);
    player.choose("Undo");
    EXPECT_EQ(player.game().question()->roll->dice.count, 1);
}

TEST_F(RulesPageTest, ARulebookLoadedInMidTurnWaitsForItsEnd) {
    Player player(saved(Script({"years=9"}).play("1")));
    player.choose("The Rules");
    player.click("Change the rules");
    load(player, rulebookText("area")
                     .toUtf8()
                     .replace("1d10 for attack", "2d6 for attack")
                     .replace("years = 5, from 1 to 2000", "years = 5, from 1 to 6"));
    EXPECT_TRUE(player.sees("are dropped: “Years” (9)"));
    player.click("Put these rules in force");
    EXPECT_TRUE(player.sees("The rules change when this turn ends"));
    EXPECT_TRUE(player.sees("are dropped: “Years” (9)"));
    player.click("Close");
    for (const Entry& entry : player.game().campaign().annals().entries)
        EXPECT_FALSE(std::holds_alternative<ScenarioRevised>(*entry.fact));
    EXPECT_EQ(player.game().question()->roll->dice.count, 1);
    playOn(player, "Turn");
    EXPECT_EQ(player.game().question()->roll->dice.count, 2);
}

TEST_F(RulesPageTest, ANewCampaignTakesARulebookFromAFileAndSaysHowItIsWon) {
    Player player;
    player.click("New campaign");
    player.click("Rules from a file");
    player.giveFile(folder.write("mine.rules", R"(rulebook "Mine"
the aim is "Win <i>{lead}</i> more."
option lead = 4, from 1 to 9 "Winning lead"
the war lasts 2 turns
each turn
  roll 1d6 for luck
)"));
    player.fill("Winning lead", "6");
    EXPECT_TRUE(player.sees("Win <i>6</i> more."));
    player.click("Begin the war");
    EXPECT_TRUE(player.find("How the war is won") && player.sees("Win <i>6</i> more."));
    player.press(Qt::Key_Space);
    EXPECT_FALSE(player.find("How the war is won"));
}

TEST_F(RulesPageTest, AHouseRuleThatShortensTheWarIsToldFirst) {
    Player player(saved("umpire turn 13"));
    for (const bool goesAhead : {false, true}) {
        player.choose("House Rules");
        player.fill("Turns a year", "2");
        player.click("Keep");
        EXPECT_TRUE(player.sees("The war would end with this turn, turn 13."));
        EXPECT_EQ(player.game().campaign().now().lastTurn(), 30);
        if (goesAhead)
            player.click("Change the rules");
        else
            player.press(Qt::Key_Return);
        EXPECT_EQ(player.game().campaign().now().rules().at("turns_per_year"),
                  goesAhead ? "2" : "6");
    }
}

} // namespace
} // namespace albilande
