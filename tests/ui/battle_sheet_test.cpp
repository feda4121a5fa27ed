#include "rules/traits.h"
#include "storage/rulebook_file.h"
#include "tests/support/eventually.h"
#include "tests/ui/sitting.h"
#include "text/briefing.h"
#include "ui/armies/roster_list.h"

#include <QTabBar>
#include <gmock/gmock.h>
#include <set>

namespace albilande {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class BattleSheetTest : public Sitting {
protected:
    static Script smallGame() {
        return Script().play(R"(game {"units": 6, "hits": 15, "table": [36, 36]})");
    }
    static Script mapArmiesMeet() {
        return under("cities").play("umpire battle army:red-host army:blue-host; prepare");
    }

    static RosterList& listIn(Player& player, const QString& name) {
        auto* list = player.find<RosterList>(name);
        if (!list) throw std::runtime_error("there is no list " + name.toStdString());
        return *list;
    }
    static int rowOfEntry(const RosterList& list, int nth) {
        for (int row = 0; const RosterLine& line : list.lines()) {
            if (line.form == RosterLine::Form::Entry && !line.away && nth-- == 0) return row;
            ++row;
        }
        throw std::runtime_error("the list is too short");
    }
    static RosterLine lineAt(const RosterList& list, int row) {
        return list.lines().at(static_cast<std::size_t>(row));
    }
    static void clickAt(RosterList& list, QPoint point) {
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, point);
        Player::settle();
    }
    static void clickRow(RosterList& list, int row) {
        list.scrollToItem(list.item(row));
        clickAt(list, list.visualItemRect(list.item(row)).center());
    }
    /// Returns the id of the unit.
    static std::string tick(Player& player, const QString& army, int nth) {
        RosterList& list = listIn(player, army);
        const int row = rowOfEntry(list, nth);
        clickRow(list, row);
        return lineAt(list, row).id;
    }
    static int rowWithId(const RosterList& list, const std::string& id) {
        return static_cast<int>(std::ranges::find(list.lines(), id, &RosterLine::id)
                                - list.lines().begin());
    }
    static QString tabOf(Player& player) {
        const auto* tabs = player.find<QTabBar>("Part of the briefing");
        return tabs ? tabs->tabText(tabs->currentIndex()) : QString();
    }
    static bool isWhollySeen(const QWidget& widget) {
        return widget.visibleRegion().boundingRect() == widget.rect();
    }
};

TEST_F(BattleSheetTest, SixUnitArmiesTheirMissionAndTheResultAreSeenWithoutScrolling) {
    Player player(
        saved(smallGame().play(R"(game {"figures": {"horse": 12}})").play("4; whiffy; prepare")));
    player.click("Show the briefing");
    for (const auto* army : {"Attacking units", "Defending units"}) {
        const RosterList& list = listIn(player, army);
        EXPECT_TRUE(isWhollySeen(*list.viewport())) << army;
        EXPECT_LT(list.visualItemRect(list.item(list.count() - 1)).bottom(), list.height()) << army;
    }
    for (const auto* part : {"Change the mission", "The odds", "Crivenshire won"})
        EXPECT_TRUE(isWhollySeen(*player.find(part))) << part;
    const MissionBrief mission = briefingOf(player.game().campaign(), 1).mission;
    for (const QString& words : {mission.name, mission.aims[0], mission.aims[1], mission.ending})
        EXPECT_TRUE(player.sees(words));
    player.openTab("Table");
    for (const QString& words : mission.setUp + mission.terrain) EXPECT_TRUE(player.sees(words));
    EXPECT_EQ(player.window().size(), QSize(1366, 740));
}

TEST_F(BattleSheetTest, TheTabsFollowWhatIsPreparedAndThenStayWhereThePlayerIs) {
    Player player(saved("4; whiffy"));
    QStringList seen;
    while (player.game().question()->topic != Topic::Result) {
        player.game().play([](Recorder& recorder) { recorder.playAuto(); });
        if (const QString tab = tabOf(player); !tab.isEmpty() && !seen.endsWith(tab)) seen << tab;
    }
    EXPECT_EQ(seen.join(", ").toStdString(),
              "Mission and armies, Cards, Table, Mission and armies");
    player.openTab("Cards");
    player.click("Draw another instead");
    EXPECT_EQ(tabOf(player), "Cards");
}

TEST_F(BattleSheetTest, ARunOfTicksIsOneActionAndOutlastsQuitting) {
    const QString path = saved(smallGame().play("4; whiffy; prepare"));
    std::vector<std::string> lost;
    {
        Player player(path);
        const std::size_t before = player.game().campaign().history().cursor();
        player.click("Show the briefing");
        lost.push_back(tick(player, "Attacking units", 0));
        tick(player, "Attacking units", 1);
        player.click("Map");
        player.click("Show the briefing");
        lost.push_back(tick(player, "Defending units", 2));
        tick(player, "Attacking units", 1);
        EXPECT_EQ(player.game().campaign().history().actions().size(), before + 1);
    }
    Player player(path);
    EXPECT_EQ(player.game().battleInHand()->lost, lost);
    player.click("A crushing victory for Crivenshire");
    const BattleFought* fought = player.game().campaign().annals().battle(1)->fought;
    ASSERT_TRUE(fought);
    EXPECT_EQ(fought->grade, Grade::Crushing);
    EXPECT_THAT(fought->lostIds, testing::UnorderedElementsAreArray(lost));

    player.game().showSheet(1);
    EXPECT_TRUE(player.sees("crushing victory"));
    const RosterList& list = listIn(player, "Attacking units");
    EXPECT_EQ(list.item(rowOfEntry(list, 0))->checkState(), Qt::Checked);
    EXPECT_EQ(list.item(rowOfEntry(list, 1))->checkState(), Qt::Unchecked);
    const std::size_t present = player.game().campaign().present();
    tick(player, "Attacking units", 1);
    EXPECT_EQ(player.game().campaign().present(), present);
    EXPECT_EQ(player.front(), &player.window());
}

TEST_F(BattleSheetTest, TheKeyboardTicksAndRenames) {
    Player player(saved(smallGame().play("4; whiffy; prepare")));
    player.click("Show the briefing");
    RosterList& list = listIn(player, "Defending units");
    list.setFocus();
    player.press(Qt::Key_Down);
    const std::string id = list.currentLine()->id;
    player.press(Qt::Key_Space);
    EXPECT_THAT(player.game().battleInHand()->lost, ElementsAre(id));
    player.press(Qt::Key_F2);
    player.type("no good");
    player.press(Qt::Key_Escape);
    EXPECT_TRUE(player.game().campaign().now().book().names().empty());
    player.press(Qt::Key_F2);
    player.type("old 1st\n");
    EXPECT_EQ(player.game().campaign().now().book().names(), (GivenNames{{id, "old 1st"}}));
    EXPECT_EQ(list.currentLine()->name, "old 1st");
    EXPECT_THAT(player.game().battleInHand()->lost, ElementsAre(id));
}

TEST_F(BattleSheetTest, RulesThatKeepLossesHoldAResultUntilTheyAreTicked) {
    for (const auto* plain : {"area", "point-to-point"})
        EXPECT_FALSE(readsGrade(*loadRulebook(plain)));
    EXPECT_FALSE(keepsLosses(*loadRulebook("point-to-point")));

    Player player(saved(mapArmiesMeet()));
    EXPECT_TRUE(player.sees("count how great the victory was"));
    player.click("A crushing victory for Red");
    EXPECT_FALSE(player.game().campaign().annals().battle(1)->fought);
    EXPECT_TRUE(player.find("Record it, with no losses"));
    tick(player, "Defending units", 0);
    tick(player, "Defending units", 2);
    player.click("Record it, with 2 units lost");
    const Json state = status(player)["state"];
    EXPECT_EQ(state["factions"]["red"]["prestige"], 3);
    for (const auto& [unit, lost] :
         {std::pair("blue-host-1", true), std::pair("blue-host-2", false),
          std::pair("blue-host-3", true)})
        EXPECT_EQ(state["units"][unit]["lost"], lost) << unit;

    player.choose("Undo");
    player.click("Blue won");
    EXPECT_EQ(player.game().campaign().annals().battle(1)->fought->lostIds.size(), 2U);
}

TEST_F(BattleSheetTest, PlayingOnByDiceKeepsAResultThatIsHeld) {
    Player player(saved(mapArmiesMeet()));
    player.click("A narrow victory for Blue");
    player.choose("To the End of the Turn");
    const auto& annals = player.game().campaign().annals();
    ASSERT_TRUE(eventually([&] { return annals.battle(1)->fought != nullptr; }));
    EXPECT_EQ(annals.battle(1)->winner(), FactionId{1});
    EXPECT_EQ(annals.battle(1)->fought->grade, Grade::Narrow);
    EXPECT_FALSE(annals.battle(1)->fought->dice);
}

TEST_F(BattleSheetTest, AnotherMissionIsPickedOrNoneIsDealt) {
    Player player(saved("4; whiffy; prepare; mission 1 rearguard"));
    player.click("Show the briefing");
    player.click("Change the mission");
    RosterList& missions = listIn(player, "Missions");
    EXPECT_EQ(missions.currentLine()->id, "rearguard");
    clickRow(missions, rowWithId(missions, "ambush"));
    EXPECT_TRUE(player.sees("Ambush"));
    player.click("Play this mission");
    EXPECT_EQ(player.game().battleInHand()->mission, "ambush");
    EXPECT_TRUE(player.sees("Ambush"));

    for (const bool plain : {true, false}) {
        player.click("Change the mission");
        player.click(plain ? "Plain pitched battles" : "Deal missions again");
        EXPECT_EQ(player.game().campaign().now().book().game().plain, plain);
        EXPECT_EQ(player.game().battleInHand()->mission, Mission::kPlain);
    }
}

TEST_F(BattleSheetTest, ARostersRecordLeadsToItsBattleAndANameLasts) {
    Player player(saved(smallGame().play("4; whiffy; prepare")));
    player.click("Show the briefing");
    const RosterList& attackers = listIn(player, "Attacking units");
    const std::string veteran = lineAt(attackers, rowOfEntry(attackers, 0)).id;
    const std::string fallen = tick(player, "Attacking units", 1);
    player.click(Words(player.game().scenario()).of(player.game().battleInHand()->attacker.side)
                 + " won");

    player.choose("Rosters");
    RosterList& regiments = listIn(player, "Regiments");
    clickRow(regiments, rowWithId(regiments, fallen));
    EXPECT_EQ(player.find("Battle honours")->accessibleDescription(), "");
    EXPECT_THAT(listIn(player, "Service record").item(0)->text().toStdString(), HasSubstr("lost"));
    clickRow(regiments, rowWithId(regiments, veteran));
    EXPECT_EQ(player.find("Battle honours")->accessibleDescription(), "Whiffy");
    clickAt(regiments, regiments.pencilOf(regiments.currentRow()).center());
    player.fill("New name", "<b>The Whiffy & Dale</b>");
    player.press(Qt::Key_Return);
    EXPECT_TRUE(player.sees("<b>The Whiffy & Dale</b>"));
    clickRow(listIn(player, "Service record"), 0);
    EXPECT_EQ(player.front(), &player.window());
    EXPECT_TRUE(player.sees("The Battle of Whiffy"));

    player.click("Rosters");
    const std::string commander = listIn(player, "Regiments").currentLine()->id;
    player.click("Rename");
    player.fill("New name", "Old Nosey");
    player.click("Close");
    EXPECT_EQ(player.game().campaign().now().book().names(),
              (GivenNames{{veteran, "<b>The Whiffy & Dale</b>"}, {commander, "Old Nosey"}}));
}

TEST_F(BattleSheetTest, EveryRulebookHasRostersThatCanBeLookedThrough) {
    for (const QString& rulebook : shippedRulebooks()) {
        SCOPED_TRACE(rulebook.toStdString());
        Player player(saved(under(rulebook)));
        player.choose("Rosters");
        RosterList& armies = listIn(player, "Armies");
        EXPECT_EQ(armies.count() == 0, player.sees("no armies to list"));
        for (int row = 0; row < armies.count(); ++row) {
            clickRow(armies, row);
            EXPECT_TRUE(player.find(lineAt(armies, row).name));
        }
        player.press(Qt::Key_Escape);
        EXPECT_FALSE(player.game().campaign().canUndo());
    }
}

TEST_F(BattleSheetTest, AnArmyIsNamedWhileItCannotBeEdited) {
    Player player(saved(mapArmiesMeet().play("result 1 red")));
    player.game().showSheet(1);
    const QImage heading = player.find("The army of Red Host")->grab().toImage();
    std::set<QRgb> inks;
    for (int x = 45; x < 100; ++x) inks.insert(heading.pixel(x, 12));
    EXPECT_GT(inks.size(), 2U);
}

TEST_F(BattleSheetTest, ABattleWithNoFieldIsNumberedOnce) {
    const Briefing briefing = briefingOf(under("three-rounds").play("prepare").campaign, 1);
    EXPECT_EQ(briefing.title, "Battle 1");
    EXPECT_FALSE(briefing.dateline.contains("Battle"));
}

} // namespace
} // namespace albilande
