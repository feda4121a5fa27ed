// Whatever is typed anywhere is kept.

#include "storage/scenario_file.h"
#include "storage/scenario_writer.h"
#include "tests/support/eventually.h"
#include "tests/support/files.h"
#include "tests/support/player.h"
#include "tests/support/script.h"
#include "tests/support/system.h"
#include "ui/editor/editor_screen.h"

#include <QLineEdit>
#include <QTableView>
#include <gmock/gmock.h>

namespace albilande {

namespace {

class TypingTest : public testing::Test {
protected:
    QString openWar(const Script& war) {
        const QString save =
            folder.write("war.albilande", SaveWriter().bytesOf(Snapshot(war.campaign)));
        player.window().open(save);
        return save;
    }

    Drafting& drafting() { return player.window().editorScreen()->drafting(); }

    Folder folder;
    Player player;
};

TEST_F(TypingTest, AFormKeepsItsWordsOnEscAndOnQuittingAndLosesThemOnlyIfTold) {
    const QString save = openWar(Script({}, loadScenario("chou-china")));
    const auto players = [&] { return player.game().campaign().now().armyLists().players.front(); };
    player.choose("Army Lists and Players");
    player.press(Qt::Key_Escape);
    EXPECT_FALSE(player.game().campaign().canUndo());

    player.choose("Army Lists and Players");
    player.fill("Players of", "First");
    player.press(Qt::Key_Escape);
    EXPECT_THAT(players(), testing::ElementsAre("First"));

    player.choose("Army Lists and Players");
    player.fill("Players of", "Second");
    player.click("Discard changes");
    EXPECT_THAT(players(), testing::ElementsAre("First"));

    player.choose("Army Lists and Players");
    player.fill("Players of", "Third");
    EXPECT_TRUE(player.window().close());
    EXPECT_THAT(readCampaign(save).now().armyLists().players.front(),
                testing::ElementsAre("Third"));
}

TEST_F(TypingTest, TheEditorTakesEachKeyAndUndoesAFieldAtATime) {
    player.window().editScenario(folder.write("mine.json", scenarioText(twoValleys())));
    player.openTab("Setting");
    auto* description = player.find<QLineEdit>("Description");
    QTest::keyClicks(description, "A cold war");
    EXPECT_EQ(drafting().json()["description"], "A cold war");

    player.openTab("Sides");
    auto* table = player.find<QTableView>("Sides");
    table->edit(table->model()->index(0, 0));
    auto* cell = table->findChild<QLineEdit*>();
    QTest::keyClicks(cell, "The Far North");
    EXPECT_EQ(drafting().json()["factions"][0]["name"], "The Far North");

    drafting().undo();
    EXPECT_EQ(drafting().json()["factions"][0]["name"], "North");
    drafting().undo();
    player.openTab("Setting");
    EXPECT_EQ(description->text(), "");
    EXPECT_FALSE(drafting().canUndo());
}

TEST_F(TypingTest, AScenarioThatWasTypedByHandStaysAsItIs) {
    const QByteArray typed = "// My first try\n" + QByteArray::fromStdString(twoValleys().dump(2));
    player.window().editScenario(folder.write("mine.json", typed));
    EXPECT_TRUE(player.sees("typed by hand"));
    for (const char* const name : {"Summit", "Top"}) {
        drafting().edit([&](Json& draft) { draft["places"][0]["name"] = name; });
        EXPECT_EQ(player.window().editorScreen()->flush(), "");
        EXPECT_EQ(loadScenario(folder.path("mine (edited).json"))->places.front().name, name);
    }
    EXPECT_EQ(folder.read("mine.json"), typed);
}

TEST_F(TypingTest, OpeningNamesAPhotoThatHasGone) {
    Script war;
    war.campaign.annotate(
        [](Notebook& notebook) { notebook.setEntry({1, "", {{"lost.jpg", "The ford"}}}); });
    openWar(war);
    EXPECT_TRUE(player.sees("lost.jpg (\"The ford\") is missing"));
}

TEST_F(TypingTest, APackOpensAsANewCampaign) {
    const QString pack = folder.path("Sent.albilande-pack");
    runCli({"pack", openWar(Script().play("turn")), pack});
    player.window().open(pack);
    ASSERT_TRUE(eventually([&] { return player.game().name().startsWith("Sent"); }));
    EXPECT_EQ(player.game().campaign().now().turn(), 2);
}

TEST_F(TypingTest, ADeletedSaveIsWrittenAgainOnlyWhenThePlayerSays) {
    if (kOnWindows) GTEST_SKIP() << kOpenSaveStays;
    const QString save = openWar(Script());
    QFile::remove(save);
    player.game().play([](Recorder& recorder) { recorder.playAuto(); });
    ASSERT_TRUE(eventually([&] { return player.sees("not saved"); }));
    player.click("Put it right");
    EXPECT_TRUE(player.sees("moved or deleted"));
    EXPECT_FALSE(QFile::exists(save));
    player.click("Save it where it was");
    EXPECT_TRUE(readCampaign(save).canUndo());
}

TEST_F(TypingTest, TheWarningThatNothingIsSavedTakesNoKeyAndStays) {
    if (kOnWindows) GTEST_SKIP() << kOpenSaveStays;
    const QString save = openWar(Script().play("4; whiffy; prepare"));
    player.game().showSheet(1);
    player.openTab("Your record");
    player.find("Margin")->setFocus();
    QFile::remove(save);
    player.type("a");
    ASSERT_TRUE(eventually([&] { return player.sees("not saved"); }));
    player.type(" near thing");
    EXPECT_EQ(player.game().campaign().notebook().battles.begin()->second.margin, "a near thing");
    EXPECT_TRUE(player.sees("not saved"));
    player.click("Put it right");
    player.click("Save it where it was");
    EXPECT_TRUE(eventually([&] { return !player.sees("not saved"); }));
}

} // namespace

} // namespace albilande
