#include "campaign/status.h"
#include "cartography/geometry.h"
#include "maker/editable.h"
#include "publish/photos.h"
#include "storage/rulebook_file.h"
#include "storage/save_file.h"
#include "storage/scenario_file.h"
#include "storage/scenario_writer.h"
#include "tests/support/eventually.h"
#include "tests/support/files.h"
#include "tests/support/player.h"
#include "tests/support/script.h"
#include "tests/support/sketch.h"
#include "tests/ui/editing.h"
#include "ui/editor/draft_pictures.h"

#include <QApplication>
#include <QClipboard>
#include <QListWidget>
#include <QTableView>
#include <gtest/gtest.h>

namespace albilande {

namespace {

class EditorTest : public Editing {
protected:
    void start(const Json& sheet) {
        player.window().editScenario(keepNewScenario(editableDraft(sheet)));
    }

    void waitForTheEditor() {
        if (!eventually([&] { return player.find<DraftCanvas>() != nullptr; }))
            throw std::runtime_error("no editor opened");
    }
};

TEST_F(EditorTest, APhotoIsTracedSharedOutAndPlayedOn) {
    const PencilSketch sketch;
    Json blank = blankDraft("area", "My Land");
    setBackdrop(blank, folder.write("map.jpg", jpegOf(sketch.picture)));
    start(blank);
    waitForTheEditor();
    for (const Shape& region : sketch.outlines | std::views::take(6))
        stroke({Geometry::area(region).heart()});
    player.fill("Name of the place", kAccentedName);
    player.press(Qt::Key_Return);
    EXPECT_EQ(draft().links.size(), 10U);
    EXPECT_FALSE(player.find("Play this")->isEnabled());
    player.click("Divide it fairly");
    ASSERT_TRUE(eventually([&] { return drafting().playable() != nullptr; }));
    player.click("Play on the picture");
    playIt();
    EXPECT_EQ(player.game().scenario().places.back().name, kAccentedName);
    const Bounds& sheet = player.game().map()->atlas().ornaments.sheet;
    EXPECT_NEAR(sheet.width() / sheet.height(), 1.2, 1e-6); // the picture's own shape
    EXPECT_EQ(player.game().scenario().pictures.size(), 1U);
}

TEST_F(EditorTest, RegionsAreDrawnAndNamedByKeyboardAlone) {
    start(blankDraft("area", "My Land"));
    waitForTheEditor();

    const auto walk = [this](Qt::Key key, int steps) {
        for (int step = 0; step < steps; ++step) player.press(key);
    };
    for (const Qt::Key across : {Qt::Key_Left, Qt::Key_Right}) {
        walk(Qt::Key_Up, 1);
        player.press(Qt::Key_Space);
        walk(across, 6);
        walk(Qt::Key_Down, 6);
        walk(across == Qt::Key_Left ? Qt::Key_Right : Qt::Key_Left, 7);
        walk(Qt::Key_Up, 5);
        player.press(Qt::Key_Space);
        player.type(across == Qt::Key_Left ? "west" : "east");
        player.press(Qt::Key_Return);
        walk(Qt::Key_Left, 2);
    }
    ASSERT_EQ(draft().places.size(), 2U);
    EXPECT_EQ(draft().places.back().name, "east");
    EXPECT_EQ(draft().links.size(), 1U);
}

TEST_F(EditorTest, RegionsAreDrawnByHandWithUndoAndAutosave) {
    start(blankDraft("area", "My Land"));
    waitForTheEditor();
    stroke({{200, 200}, {800, 200}, {800, 600}, {200, 600}});
    pickTool("Split");
    stroke({{450, 150}, {450, 650}});
    pickTool("Hand to a side");
    pick("Paint with", "Blueland");
    stroke({{700, 400}});
    pickTool("Select");
    stroke({{300, 400}, {300, 300}});
    const Point label = *draft().places.back().at;
    player.choose("Undo");
    EXPECT_FALSE(draft().places.back().at);
    player.choose("Redo");
    EXPECT_TRUE(player.sees("No problems"));
    ASSERT_TRUE(eventually([&] { return player.sees("All changes saved"); }));
    const auto reread = loadScenario(player.window().editorScreen()->path());
    EXPECT_EQ(reread->places.back().at, label);
    EXPECT_EQ(reread->links.size(), 1U);
}

TEST_F(EditorTest, RoadsAndArmiesAreLaidOutAndAProblemLeadsToItsPlace) {
    start(blankDraft("point-to-point", "My Land"));
    waitForTheEditor();
    stroke({{200, 300}});
    stroke({{200, 300}, {500, 300}});
    stroke({{800, 300}});
    pickTool("Army");
    stroke({{200, 300}});
    pick("Paint with", "Blueland");
    stroke({{800, 300}});
    player.window().editorScreen()->drafting().select(std::nullopt);
    auto* problems = player.find<QListWidget>("Problems");
    ASSERT_EQ(problems->count(), 1);
    QTest::mouseClick(problems->viewport(), Qt::LeftButton, {},
                      problems->visualItemRect(problems->item(0)).center());
    EXPECT_EQ(player.window().editorScreen()->drafting().selected(), PlaceId{2});
    pickTool("Road");
    stroke({{500, 300}, {800, 300}});
    playIt();
    EXPECT_EQ(statusOf(player.game().campaign())["armies"].size(), 2U);
}

TEST_F(EditorTest, TablesTakeTypingAndAPastedDeck) {
    player.click("New campaign");
    player.click("Change it first");
    waitForTheEditor();
    QAbstractItemModel* troops = table("Troops");
    EXPECT_FALSE(troops->setData(troops->index(0, 3), "lots"));
    EXPECT_TRUE(troops->setData(troops->index(0, 3), "2D4 + 1"));
    EXPECT_EQ(toString(draft().factions.front().muster.full.front().units), "2d4+1");
    const std::size_t cards = draft().cards.size();
    table("Cards");
    QApplication::clipboard()->setText(
        "Text\tTITLE\tMine\r\nNo shooting.\tRain\tx\r\n\r\n\"Two\nlines\"\tUndo\t\r\n");
    player.click("Paste rows");
    ASSERT_EQ(draft().cards.size(), cards + 2);
    EXPECT_EQ(draft().cards.back().text, "Two\nlines");
    player.find<QTableView>("Cards")->setCurrentIndex(
        table("Cards")->index(static_cast<int>(cards), 0));
    player.click("Effects and picture");
    player.select("Effect 1", "delay");
    player.select("Troops for effect 1", "any horse");
    player.click("Keep");
    EXPECT_EQ(draft().cards.at(cards).effects.at(0).troopKind, TroopKind::Horse);
    EXPECT_TRUE(player.sees("No problems"));
}

TEST_F(EditorTest, OpensAScenarioForAnyRulebookAndLosesNothingOfIt) {
    for (const QString& rules : shippedRulebooks()) {
        SCOPED_TRACE(rules.toStdString());
        const QString typed = folder.write(
            rules + ".json",
            readFile(ALBILANDE_SOURCE_DIR "/tests/scenarios/" + rules + ".json", INT_MAX));
        player.window().editScenario(typed);
        QAbstractItemModel* troops = table("Troops");
        troops->setData(troops->index(0, 0), "Renamed");
        ASSERT_EQ(player.window().editorScreen()->flush(), "");
        const auto edited = loadScenario(player.window().editorScreen()->path());
        EXPECT_EQ(edited->troops.front().name, "Renamed");
        EXPECT_EQ(edited->form, loadScenario(typed)->form);
        EXPECT_EQ(edited->routes, loadScenario(typed)->routes);
        Json status = Script({}, edited).status();
        Json before = Script({}, loadScenario(typed)).status();
        status["battles"] = before["battles"] = nullptr; // their codes differ
        EXPECT_EQ(status, before);
        EXPECT_TRUE(player.find("Play this")->isEnabled());
    }
}

TEST_F(EditorTest, TablesHaveWhatTheRulebookDeclares) {
    player.window().editScenario(folder.write("raids.json", scenarioText(testScenario("plunder"))));
    EXPECT_EQ(player.find<DraftCanvas>(), nullptr);
    player.openTab("Counters");
    QAbstractItemModel* factions = player.find<QTableView>("Sides")->model();
    const int last = factions->columnCount() - 1;
    EXPECT_EQ(factions->headerData(last, Qt::Horizontal), "Gold");
    factions->setData(factions->index(1, last), "7");
    QAbstractItemModel* armies = table("Armies");
    player.click("Add");
    armies->setData(armies->index(2, 2), "9");
    playIt();
    EXPECT_EQ(statusOf(player.game().campaign())["state"]["factions"]["blue"]["gold"], 7);
    EXPECT_EQ(player.game().scenario().armies.back().units.front().units, 9);
}

TEST_F(EditorTest, ChangesToARunningCampaignWaitInTheSaveUntilTheyAreMade) {
    const QString save = folder.write(
        "war.albilande", SaveWriter().bytesOf(Snapshot(Script().play("turn; prepare").campaign)));
    player.window().open(save);
    player.choose("Edit This Campaign");
    QAbstractItemModel* factions = table("Sides");
    factions->setData(factions->index(0, 0), "Tutland");
    player.press(Qt::Key_Escape);
    player.choose("Start Screen");
    player.window().open(save);
    EXPECT_EQ(player.game().scenario().factions.front().name, "Tuttinghammeshire");

    player.choose("Edit This Campaign");
    EXPECT_TRUE(player.sees("These changes are kept"));
    player.click("Change the campaign");
    EXPECT_TRUE(player.find("Tutland won"));
    player.choose("Undo");
    EXPECT_TRUE(player.find("Tuttinghammeshire won"));

    player.choose("Edit This Campaign");
    factions = table("Sides");
    factions->setData(factions->index(0, 0), "Tutland");
    player.click("Discard these changes");
    EXPECT_TRUE(player.sees("Nothing has been changed"));
    EXPECT_EQ(player.game().campaign().notebook().unmadeRevision, "");
}

} // namespace

} // namespace albilande
