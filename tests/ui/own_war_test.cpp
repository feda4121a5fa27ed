#include "document/campaign_folder.h"
#include "publish/photos.h"
#include "storage/rulebook_file.h"
#include "tests/support/eventually.h"
#include "tests/support/sketch.h"
#include "tests/ui/sitting.h"
#include "ui/editor/editor_screen.h"
#include "ui/start/own_scenarios.h"
#include "ui/start/own_war_screen.h"
#include "ui/start/tile.h"

#include <QDir>
#include <QLineEdit>
#include <QSpinBox>
#include <gmock/gmock.h>

namespace albilande {

namespace {

class OwnWarTest : public Sitting {
protected:
    void SetUp() override { tidy(); }
    void TearDown() override {
        tidy();
        Sitting::TearDown();
    }

    static void tidy() {
        WarPlan::forgetTyping();
        QDir(scenarioFolder()).removeRecursively();
    }

    static void waitFor(const std::function<bool()>& done) {
        if (!eventually(done)) throw std::runtime_error("it never happened");
        Player::settle();
    }
    const WarPlan& plan() { return player.find<OwnWarScreen>()->plan(); }

    void playNow() {
        player.click("Play now");
        waitFor([&] { return player.find("Begin the war") != nullptr; });
        player.click("Begin the war");
    }

    QString boxes() const {
        Json map{{"type", "FeatureCollection"}};
        for (int index = 0; index < 12; ++index) {
            const int x = index % 4;
            const int y = index / 4;
            const Json ring{{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}, {x, y}};
            map["features"].push_back(
                {{"type", "Feature"},
                 {"properties", {{"name", "Box " + std::to_string(index)}}},
                 {"geometry", {{"type", "Polygon"}, {"coordinates", Json::array({ring})}}}});
        }
        return folder.write("boxes.geojson", QByteArray::fromStdString(map.dump()));
    }

    Player player;
};

TEST_F(OwnWarTest, FourChoicesAreAWarWithThePlayersNamesAndFlags) {
    player.click("Make your own");
    player.fill("Name of the war", "Three <Crowns>");
    player.click("Last nation standing");
    player.click("2 Period");
    player.click("Fantasy");
    player.click("3 Map");
    player.click("Hexagons");
    player.find<QSpinBox>("Across")->setValue(3);
    player.find<QSpinBox>("Down")->setValue(3);
    player.click("4 Sides");
    player.find<QSpinBox>("How many: Sides")->setValue(3);
    player.fill("Name of side 1", "Elves");
    waitFor([&] { return player.find("Green")->isEnabled(); });
    player.click("Green");
    player.click("Tree");
    playNow();

    const Scenario& war = player.game().scenario();
    EXPECT_EQ(war.title, "Three <Crowns>");
    EXPECT_EQ(war.rules, "knock-out");
    EXPECT_EQ(war.period, "fantasy");
    EXPECT_EQ(war.places.size(), 9U);
    ASSERT_EQ(war.factions.size(), 3U);
    EXPECT_EQ(war.factions.front().id, "elves");
    EXPECT_EQ(war.factions.front().colour, 0x2e8b57U);
    EXPECT_EQ(war.factions.front().flag->emblem, Emblem::Tree);
}

TEST_F(OwnWarTest, AMapThatTheRulesCannotUseSaysWhy) {
    player.click("Make your own");
    player.click("3 Map");
    player.click("Squares");
    player.click("1 Rules");
    player.click("Up and down the ladder");
    player.click("3 Map");
    EXPECT_FALSE(player.find("Squares")->isEnabled());
    EXPECT_EQ(player.find("Squares")->accessibleDescription(), "These rules play along a line");
    EXPECT_EQ(plan().map(), MapKind::Row);
}

TEST_F(OwnWarTest, ArmiesOnRoadsStayArmiesOnRoadsOnAnImportedMap) {
    player.click("Make your own");
    player.click("Armies on the roads");
    player.click("3 Map");
    player.click("Real outlines");
    player.giveFile(boxes());
    playNow();
    const Scenario& war = player.game().scenario();
    EXPECT_EQ(war.rules, "point-to-point");
    EXPECT_EQ(war.form, MapForm::Roads);
    EXPECT_EQ(war.places.front().name, "Box 0");
    EXPECT_EQ(war.armies.size(), 6U);
}

TEST_F(OwnWarTest, ADroppedPictureIsTracedAndPlayedOn) {
    player.drop({folder.write("map.jpg", jpegOf(PencilSketch().picture))});
    player.click("1 Rules");
    player.click("A short war for the capital");
    playNow();
    EXPECT_GE(player.game().scenario().places.size(), 6U);
    EXPECT_TRUE(player.game().scenario().backdrop.playOnPicture);
}

TEST_F(OwnWarTest, AMapThatCannotBeReadIsNamedAndLeadsNowhere) {
    player.drop({folder.write("torn.geojson", "{")});
    waitFor([&] { return plan().isSettled(); });
    EXPECT_TRUE(player.sees("torn.geojson: "));
    EXPECT_FALSE(player.find("Play now")->isEnabled());
    EXPECT_FALSE(player.find("Change it first")->isEnabled());
}

TEST_F(OwnWarTest, AnEmptySheetLeadsOnlyToTheEditorAndTypedNamesOutlastCancel) {
    player.click("Make your own");
    player.click("4 Sides");
    player.fill("Name of side 2", "Parliament");
    player.click("Cancel");
    player.click("Make your own");
    player.click("3 Map");
    player.click("Draw it yourself");
    waitFor([&] { return plan().isSettled(); });
    EXPECT_FALSE(player.find("Play now")->isEnabled());
    player.click("Change it first");
    waitFor([&] { return player.window().editorScreen() != nullptr; });
    EXPECT_EQ(player.window().editorScreen()->drafting().scenario().factions.back().name,
              "Parliament");
}

TEST_F(OwnWarTest, AShippedWarIsCopiedWithItsHouseRules) {
    player.click("The Peninsular War");
    player.find<QSpinBox>("Years")->setValue(3);
    player.click("Change it first");
    waitFor([&] { return player.window().editorScreen() != nullptr; });
    EXPECT_TRUE(isOwnScenario(player.window().editorScreen()->path()));
    EXPECT_EQ(player.window().editorScreen()->drafting().playable()->houseRules.at("years"), "3");
}

TEST_F(OwnWarTest, AScenarioOrARulebookOpensFromAnywhere) {
    player.choose("Open");
    player.giveFile(scenarioFor("ladder"));
    player.click("Begin the war");
    EXPECT_EQ(player.game().scenario().rules, "ladder");
    player.drop({scenarioFor("plunder")});
    player.click("Cancel");
    EXPECT_EQ(player.game().scenario().rules, "ladder");

    player.window().open(folder.write("mine.rules", rulebookText("three-rounds").toUtf8()));
    playNow();
    EXPECT_EQ(player.game().scenario().rules, "");
    EXPECT_EQ(player.game().scenario().rulebook->title, "Three battles");
}

TEST_F(OwnWarTest, AScenarioIsRenamedWithItsCommentsAndDeleted) {
    const QByteArray typed = R"({"cards": [{"id": "a", "title": "Old", "text": "Rain"}], // keep me
        "format": "albilande-scenario", "version": 2, "title": "Old", "rules": "three-rounds",
        "factions": [{"id": "north", "name": "North"}, {"id": "south", "name": "South"}]})";
    QDir().mkpath(scenarioFolder());
    writeFile(scenarioFolder() + "/Old.json", typed);
    player.window().showStart();
    player.choose("Rename");
    player.fill("Name", R"(New "one")");
    player.click("Rename");
    const QString renamed = scenarioFolder() + "/New one.json";
    EXPECT_EQ(readFile(renamed, 1000),
              QByteArray(typed).replace(R"(2, "title": "Old")", R"(2, "title": "New \"one\"")"));
    EXPECT_NE(player.find<Tile>("New "), nullptr);

    player.choose("Delete…");
    player.click("Delete it");
    EXPECT_THAT(QDir(scenarioFolder()).entryList(QDir::Files), testing::IsEmpty());
    EXPECT_EQ(player.find("Play, rename or delete"), nullptr);
}

} // namespace

} // namespace albilande
