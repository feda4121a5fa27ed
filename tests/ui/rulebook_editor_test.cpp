#include "rulebook/completion.h"
#include "tests/support/eventually.h"
#include "tests/ui/editing.h"
#include "tests/ui/sitting.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTextBrowser>
#include <gmock/gmock.h>

namespace albilande {
namespace {

class RulebookEditorTest : public Sitting {
protected:
    static QPlainTextEdit* edit(Player& player, const QString& button = "Change the rules") {
        player.choose("The Rules");
        player.click(button);
        return player.find<QPlainTextEdit>("The rulebook's text");
    }

    static bool finds(Player& player, const QString& words) {
        const auto* findings = player.find<QListWidget>("Findings");
        return eventually([&] { return !findings->findItems(words, Qt::MatchContains).empty(); });
    }
};

TEST_F(RulebookEditorTest, MistakesAreUnderlinedAndWhatIsTypedOutlastsEscAndQuitting) {
    const QString path = saved(under("three-rounds"));
    {
        Player player(path);
        QPlainTextEdit* pad = edit(player);
        pad->moveCursor(QTextCursor::End);
        QTest::keyClicks(pad, "at the end");
        QTest::keyClick(pad, Qt::Key_Return);
        QTest::keyClicks(pad, "add 1 to vic");
        QTest::keyClick(pad, Qt::Key_Tab);
        QTest::keyClicks(pad, " of sidez");
        ASSERT_EQ(pad->extraSelections().size(), 1);
        EXPECT_EQ(pad->extraSelections().front().cursor.selectedText(), "sidez");
        EXPECT_TRUE(finds(player, "did you mean"));
        EXPECT_TRUE(player.find<QTextBrowser>("Reference")->toPlainText().contains("add N to P"));
        player.press(Qt::Key_Escape);
    }
    Player player(path);
    EXPECT_TRUE(edit(player, "Go on with your changes")
                    ->toPlainText()
                    .endsWith("at the end\n  add 1 to victories of sidez"));
    EXPECT_FALSE(player.game().campaign().forSharing().notebook().unmadeRules);
    player.click("Discard these changes");
    EXPECT_FALSE(player.game().campaign().notebook().unmadeRules);
}

TEST_F(RulebookEditorTest, APieceIsAddedTriedAndPutInForceAsOneStep) {
    Player player(saved(under("three-rounds")));
    const Json before = status(player);
    QPlainTextEdit* pad = edit(player);
    player.click("Add a rule");
    player.fill("Search the rules", "siege");
    EXPECT_TRUE(player.sees("places are won and kept"));
    EXPECT_THROW(player.click("Add this rule"), std::runtime_error);
    player.fill("Search the rules", "treasury");
    player.fill("Gold for each side", "7");
    player.click("Add it, and choose another");
    player.fill("Search the rules", "set turn");
    player.fill("In turn", "9");
    player.click("Add this rule");
    EXPECT_TRUE(pad->toPlainText().contains("let income = 7"));
    EXPECT_TRUE(finds(player, "never ran"));
    EXPECT_TRUE(player.find("Red: ") && player.sees("Still to come: about 3 turns"));

    player.click("Try a turn");
    EXPECT_TRUE(player.sees("Red collects 7 gold"));
    player.click("The next turn");
    player.click("Close");
    EXPECT_EQ(status(player), before);

    player.click("Put these rules in force");
    EXPECT_EQ(status(player)["state"]["factions"]["red"]["gold"], 12);
    player.click("Close");
    player.choose("Undo");
    EXPECT_EQ(status(player), before);
}

TEST_F(RulebookEditorTest, ATableThatIsTypedButNotAddedIsThereNextTime) {
    Player player(saved(under("three-rounds")));
    const QPlainTextEdit* pad = edit(player);
    for (const bool isFirst : {true, false}) {
        player.click("Add a rule");
        player.fill("Search the rules", "event table");
        if (!isFirst) break;
        player.click("Add a row");
        player.fill("Row 3, words", "A \"comet\" is seen");
        player.press(Qt::Key_Escape);
    }
    player.click("Add this rule");
    EXPECT_TRUE(pad->toPlainText().contains("    on 3\n      say \"A 'comet' is seen\"\n"));
}

class DraftRulesTest : public Editing {
protected:
    QPlainTextEdit* pad() {
        player.openTab("Rules");
        return player.find<QPlainTextEdit>("The rulebook's text");
    }
    void startFrom(const QString& rulebook) {
        player.click("Start from");
        QApplication::activePopupWidget()->close();
        player.choose(rulebook);
    }
};

TEST_F(DraftRulesTest, MistakesAreKeptInTheDraftWhichCannotBePlayedUntilTheyAreMended) {
    edit(testScenario("capitals"));
    pad()->appendPlainText("oops");
    EXPECT_FALSE(drafting().playable());
    player.window().showStart();
    Player::settle();
    player.window().editScenario(folder.path("draft.json"));
    EXPECT_TRUE(pad()->toPlainText().endsWith("\noops"));
    startFrom("A short war for the capital");
    EXPECT_TRUE(drafting().playable());
    EXPECT_EQ(drafting().json()["rules"], "capitals");
}

TEST_F(DraftRulesTest, AnotherRulebookNamesWhatItDropsAndUndoBringsItBack) {
    Json scenario = testScenario("capitals");
    scenario["house_rules"] = {{"lead", 7}};
    edit(scenario);
    const Json before = drafting().json();
    pad();
    startFrom("A blank rulebook");
    EXPECT_TRUE(player.sees("“Winning lead” (7)") && player.sees("are dropped: “capital”"));
    player.click("Undo in the rulebook");
    EXPECT_EQ(drafting().json(), before);

    startFrom("A blank rulebook");
    player.click("Add a rule");
    player.click("Add this rule");
    player.openTab("Sides");
    playIt();
    EXPECT_EQ(player.game().question()->topic, Topic::Pick);
    EXPECT_EQ(player.game().scenario().rulebook->title, "My own campaign");
}

TEST_F(DraftRulesTest, AShippedRulebookIsTriedInThePeriodsOwnWords) {
    edit(QString("american-civil-war"));
    pad();
    startFrom("Three battles");
    player.click("Try a turn");
    EXPECT_TRUE(player.sees("The invasion begins"));
}

TEST_F(DraftRulesTest, AnEmptyTextIsAMistakeWhenItIsOpenedAgain) {
    Json scenario = testScenario("capitals");
    scenario[kRulesBeingTyped] = "";
    edit(scenario);
    EXPECT_EQ(pad()->toPlainText(), "");
    EXPECT_TRUE(player.sees("1 mistake"));
    EXPECT_THROW(player.click("Add a rule"), std::runtime_error);
}

TEST(Completion, OffersOwnNamesFirstAndNothingInWords) {
    const auto offered = [](std::string text) {
        const std::size_t cursor = text.find('|');
        return rulebook::completionsAt(text.erase(cursor, 1), cursor).words;
    };
    using testing::ElementsAre;
    const std::string top =
        "each faction has stores = 0\nrule storm with stranger\n  let straw = 1\n";
    EXPECT_THAT(offered(top + "  add str|"), ElementsAre("stranger", "straw", "strength"));
    EXPECT_THAT(offered(top + "each turn\n  add str|"), ElementsAre("strength"));
    EXPECT_THAT(offered(top + "each turn\n  do st|"), ElementsAre("storm"));
    EXPECT_THAT(offered(top + "  say \"It has {stor|}\""), ElementsAre("stores"));
    EXPECT_THAT(offered("after e|"), ElementsAre("after each battle"));
    for (const char* line : {"  say \"stor|", "  # stor|", "  let stor|"})
        EXPECT_THAT(offered(top + line), ElementsAre()) << line;
}

} // namespace
} // namespace albilande
