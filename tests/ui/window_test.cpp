#include "document/campaign_folder.h"
#include "publish/photos.h"
#include "tests/support/eventually.h"
#include "tests/support/system.h"
#include "tests/ui/sitting.h"
#include "ui/battle/table_view.h"
#include "ui/history/war_chart.h"
#include "ui/theme/theme.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDesktopServices>
#include <QDialog>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QTableWidget>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTreeView>
#include <gmock/gmock.h>

namespace albilande {

namespace {

class WindowTest : public Sitting {
protected:
    static QByteArray bytesOf(const Player& player) {
        return SaveWriter().bytesOf(Snapshot(player.game().campaign()));
    }
};

TEST_F(WindowTest, AWholeWarIsPlayedByClicks) {
    Player player(saved(Script()));
    while (const auto question = player.game().question()) {
        if (question->topic == Topic::Result) {
            player.click(player.game().battleInHand()->number % 5 == 0
                             ? "A draw"
                             : QString::fromStdString(
                                   player.game()
                                       .scenario()[player.game().battleInHand()->defender.side]
                                       .name)
                                   + " won");
        } else if (question->topic == Topic::Pick) {
            player.clickOnMap(question->options.front().id);
            player.click("Attack ");
        } else {
            player.click(question->topic == Topic::Hire ? "Hire them" : "Go on");
        }
    }
    EXPECT_EQ(status(player)["turn"], 30);
    EXPECT_GT(player.game().campaign().annals().battles.size(), 40U);
    EXPECT_TRUE(player.find("The end of the war"));
}

TEST_F(WindowTest, ANewCampaignNeedsNoFileDialogAndComesBackAsItWasLeft) {
    Json left;
    {
        Player player;
        player.click("New campaign");
        player.fill("Name", "St. Albans v1.2");
        player.select("A shire attacks from", "any region of its side");
        player.click("Begin the war");
        EXPECT_EQ(player.window().windowTitle(), "St. Albans v1.2 — Albilande");
        EXPECT_EQ(player.game().campaign().now().rules().at("attack_from"), "side");
        player.press(Qt::Key_Space);
        left = status(player);
    }
    Player player;
    player.click("St. Albans v1.2");
    EXPECT_EQ(status(player), left);
    EXPECT_TRUE(player.sees("The story so far"));
    player.press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_FALSE(player.game().campaign().canUndo());
}

TEST_F(WindowTest, TheStorySoFarTellsEachLateBattleOnce) {
    Player player(saved(Script().play("7; brickage; prepare; result 1 tuttinghammeshire; 7; "
                                      "brickage; prepare; result 2 tuttinghammeshire")));
    EXPECT_TRUE(player.sees("Early Spring 1354: Tuttinghammeshire takes Brickage from Crivenshire. "
                            "Tuttinghammeshire holds Brickage."));
}

TEST_F(WindowTest, RealDiceAreTypedAndABadFaceIsRefused) {
    Player player(saved(Script()));
    player.type("11\n");
    EXPECT_TRUE(player.sees("1 to 10, not 11"));
    player.type("0\n");
    EXPECT_TRUE(player.sees("d10: 10, needed 4"));
    player.clickOnMap("skarvik");
    EXPECT_TRUE(player.find<MapView>()->accessibleDescription().contains("Lamavic is neutral"));
}

TEST_F(WindowTest, SpacePlaysUpToAResultButNeverRecordsOne) {
    Player player(saved(Script()));
    for (int press = 0; press < 40; ++press) player.press(Qt::Key_Space);
    player.find("Crivenshire won")->setFocus();
    player.press(Qt::Key_Space);
    EXPECT_EQ(status(player)["question"]["battle"], 1);
    player.find("Crivenshire won")->setFocus();
    player.press(Qt::Key_Return);
    EXPECT_TRUE(player.game().campaign().annals().battle(1)->fought);
}

TEST_F(WindowTest, EnterSettlesByDiceAndSpaceDoesNot) {
    Player player(saved("4; whiffy; prepare"));
    player.click("Settle by dice");
    player.press(Qt::Key_Space);
    EXPECT_FALSE(player.game().campaign().annals().battle(1)->fought);
    player.press(Qt::Key_Return);
    ASSERT_TRUE(player.game().campaign().annals().battle(1)->fought);
    EXPECT_TRUE(player.game().campaign().annals().battle(1)->fought->dice);
}

TEST_F(WindowTest, ACorrectionOffersToCallOffTheBattleThatIsInItsWay) {
    Player player(saved("7; brickage; prepare; result 1 tuttinghammeshire; 7; brickage; prepare"));
    player.game().showSheet(1);
    player.click("Correct the result");
    EXPECT_TRUE(player.sees("Battle 2 waits in Brickage") && player.sees("can be called off"));
    EXPECT_TRUE(player.sees("The map stays as it is"));
    player.click("Call off battle 2");
    EXPECT_FALSE(player.sees("The map stays as it is") || player.sees("Battle 2 waits"));
    player.click("Correct it");
    EXPECT_EQ(status(player)["holders"]["brickage"], "crivenshire");
}

TEST_F(WindowTest, ACorrectionHasAGradeAndCanChangeOnlyThat) {
    Player player(saved("4; whiffy; prepare; crivenshire"));
    const auto correct = [&](const QString& grade) {
        player.game().showSheet(1);
        player.click("Correct the result");
        player.select("The true result", "Tuttinghammeshire");
        player.select("The victory was", grade);
        EXPECT_TRUE(player.sees("a " + grade + " victory"));
        player.click("Correct it");
        EXPECT_EQ(status(player)["holders"]["whiffy"], "tuttinghammeshire");
        return player.game().campaign().annals().battle(1)->fought->grade;
    };
    EXPECT_EQ(correct("crushing"), Grade::Crushing);
    EXPECT_EQ(correct("narrow"), Grade::Narrow);
    player.game().undo();
    EXPECT_EQ(player.game().campaign().annals().battle(1)->fought->grade, Grade::Crushing);
}

TEST_F(WindowTest, LookingAndCancellingChangeNothing) {
    Player player(saved("turn; turn; turn; prepare"));
    const QByteArray before = bytesOf(player);
    auto* chart = player.find<WarChart>();
    QTest::mouseClick(chart, Qt::LeftButton, {},
                      {qRound(chart->positionOf(player.game().campaign().endOfTurn(1) + 3)), 30});
    EXPECT_TRUE(player.sees("Looking back at Late Spring 1354"));
    for (int step = 0; step < 20; ++step) player.click("Previous event");
    EXPECT_EQ(player.game().moment(), 1U);
    for (int step = 0; step < 6; ++step) player.click("Next turn");
    EXPECT_FALSE(player.game().inPast());
    for (const auto* item :
         {"Statistics", "Umpire", "The Rules", "House Rules", "Your Game", "Journal", "What If",
          "Settle by Dice", "Restore a Backup", "Paste Results", "Chronicle", "Copy for Blog",
          "Save a Copy", "Manual", "About"}) {
        player.choose(item);
        ASSERT_NE(player.front(), &player.window()) << item;
        player.press(Qt::Key_Escape);
        ASSERT_EQ(player.front(), &player.window()) << item;
    }
    EXPECT_EQ(bytesOf(player), before);
}

TEST_F(WindowTest, TheManualListsItsPagesAndFollowsALinkToAHeading) {
    Player player;
    player.choose("Manual");
    // All but the two that are for programmers.
    EXPECT_EQ(player.find<QListWidget>("Contents")->count(),
              QDir(":/manual").entryList({"*.md"}).size() - 2);
    auto* page = player.find<QTextBrowser>("Page");
    page->setSource(QUrl("battles.md#your-game"));
    Player::settle();
    EXPECT_EQ(page->cursorForPosition({40, 10}).block().text().toStdString(), "Your game");
}

TEST_F(WindowTest, TheManualShowsItsPictures) {
    Player player;
    player.choose("Manual");
    const auto* page = player.find<QTextBrowser>("Page");
    const QTextCursor picture =
        page->document()->find(QString(QChar(QChar::ObjectReplacementCharacter)));
    ASSERT_FALSE(picture.isNull());
    const QUrl name(picture.charFormat().toImageFormat().name());
    EXPECT_THAT(
        page->document()->resource(QTextDocument::ImageResource, name).value<QImage>().width(),
        testing::AllOf(testing::Gt(400), testing::Lt(page->width())));
}

TEST_F(WindowTest, TheChronicleFiltersAndLeadsToABattle) {
    Player player(saved("4; whiffy; prepare; crivenshire; 4; slagmere; prepare; draw; 1"));
    auto* list = player.find<QTreeView>("Chronicle");
    player.clickOnMap("slagmere");
    EXPECT_EQ(list->model()->rowCount(), 3); // its turn, the attack and the battle
    player.click("The history of Slagmere");
    player.fill("Search", "holds whiffy");
    ASSERT_EQ(list->model()->rowCount(), 2);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                      list->visualRect(list->model()->index(1, 0)).center());
    EXPECT_TRUE(player.sees("The Battle of Whiffy") && player.game().inPast());

    player.click("Correct the result");
    EXPECT_TRUE(player.sees("Tuttinghammeshire takes Whiffy"));
    player.click("Correct it");
    EXPECT_EQ(status(player)["holders"]["whiffy"], "tuttinghammeshire");
}

TEST_F(WindowTest, NotesAndPhotosAreKeptBesideTheHistory) {
    const QString path = saved("4; whiffy; prepare");
    Player player(path);
    player.drop({folder.write("table.png", pngOf(player.window().grab().toImage()))});
    ASSERT_TRUE(eventually([&] { return player.find<QListWidget>("Photos") != nullptr; }));
    player.fill("Notes", "A *fine* game");
    player.click("Crivenshire won");
    player.click("Add notes and photos");
    player.fill("Margin", "narrow");
    player.choose("Undo");
    player.game().document().flush();
    const Campaign reread = readCampaign(path);
    const BattleNotes notes = reread.notebook().notesOn(reread.annals().battle(1)->ready->code);
    EXPECT_EQ(notes.notes + notes.margin, "A *fine* gamenarrow");
    EXPECT_TRUE(
        QFile::exists(picturesOf(path, readCampaign(path)).pathOf(notes.photos.at(0).file)));
}

TEST_F(WindowTest, TheTableTheArmiesAndTheCollectionCanBeChanged) {
    Player player(saved("4; whiffy; prepare"));
    player.click("Show the briefing");
    const auto battle = [&] { return *player.game().battleInHand(); };
    player.openTab("Table");
    auto* table = player.find<TableView>();
    QTest::mousePress(table, Qt::LeftButton, {}, table->positionOf(2));
    QTest::mouseRelease(table, Qt::LeftButton, {}, table->positionOf(6));
    player.click("Turn the square");
    EXPECT_EQ(battle().field.squares.front().position, 6);
    EXPECT_EQ(battle().field.squares.front().turns, 1);

    player.choose("Your Game");
    player.fill("Foot owned", "8");
    player.click("Keep");
    EXPECT_EQ(battle().attacker.unitsPresent() + battle().defender.unitsPresent(), 8);

    const int units = battle().attacker.unitsPresent();
    player.openTab("Mission and armies");
    player.click("Edit the attacking army");
    player.click("Add a unit");
    player.click("Keep");
    EXPECT_EQ(battle().attacker.unitsPresent(), units + 1);
}

TEST_F(WindowTest, TheUmpireAndTheHouseRulesTakeEffect) {
    Player player(saved(Script()));
    player.choose("Umpire");
    player.select("Region", "Whiffy");
    player.select("Holder", "Berkshire");
    player.click("Make it so");
    turnTo(player, "Force an attack");
    player.select("Region", "Skarvik");
    player.click("Make it so");
    EXPECT_TRUE(player.sees("not held by an enemy"));
    player.click("Close");
    EXPECT_EQ(status(player)["holders"]["whiffy"], "berkshire");
    player.choose("House Rules");
    player.fill("Attack on", "9");
    player.click("Keep");
    EXPECT_EQ(status(player)["question"]["needs"], 9);
}

TEST_F(WindowTest, ABranchAndARestoredBackupAreNewCampaigns) {
    const QString path = saved("turn; turn");
    Player player(path);
    player.click("Go on");
    const Json original = status(player);
    player.choose("Restore a Backup");
    player.click("Restore");
    EXPECT_EQ(player.game().name(), "war (from turn 3)");
    player.game().lookAt(1);
    EXPECT_TRUE(player.sees("still edit notes and photos"));
    player.click("What if");
    player.click("Branch");
    EXPECT_EQ(status(player)["turn"], 1);
    EXPECT_EQ(statusOf(readCampaign(path)), original);
}

TEST_F(WindowTest, ADamagedSaveOffersItsNewestBackup) {
    const QString path = saved(Script());
    Player(path).type("2\n");
    folder.write("war.albilande", "");
    Player player(path);
    EXPECT_TRUE(player.sees("is empty"));
    player.click("Open a copy of the backup");
    EXPECT_EQ(status(player)["question"]["actor"], "crivenshire");
    EXPECT_EQ(folder.read("war.albilande"), "");
}

TEST_F(WindowTest, ComesUpBeforeItSaysWhyAFileCannotBeOpened) {
    MainWindow window;
    window.open(folder.write("cut.albilande", ""));
    EXPECT_TRUE(window.isVisible());
    EXPECT_NE(window.findChild<QDialog*>(), nullptr);
}

TEST_F(WindowTest, AFailedSaveIsToldAndAnotherPlaceOffered) {
    if (kOnWindows) GTEST_SKIP() << kOpenSaveStays;
    const Folder other;
    Player player(saved(Script()));
    QDir(folder.path({})).removeRecursively();
    player.type("2\n");
    ASSERT_TRUE(eventually([&] { return player.sees("not saved"); }));
    player.click("Put it right");
    player.click("Save somewhere else");
    player.giveFile(other.path("v1.2"));
    EXPECT_EQ(statusOf(readCampaign(other.path("v1.2.albilande"))), status(player));
    EXPECT_TRUE(player.sees("All changes saved"));
}

TEST_F(WindowTest, BothVersionsOfASyncedSaveAreKept) {
    if (kOnWindows) GTEST_SKIP() << kOpenSaveStays;
    const QString path = saved(Script());
    Player player(path);
    saved("turn; turn");
    player.type("2\n");
    ASSERT_TRUE(eventually([&] { return player.sees("not saved"); }));
    player.click("Put it right");
    EXPECT_TRUE(player.sees("Both versions"));
    player.click("The other one");
    EXPECT_EQ(status(player)["turn"], 3);
    EXPECT_EQ(
        statusOf(readCampaign(folder.path("war (this computer).albilande")))["question"]["actor"],
        "crivenshire");
}

TEST_F(WindowTest, PublishesToAFileAndToTheClipboard) {
    Player player(saved("4; whiffy; prepare; crivenshire; 1; 1; 1; 1"));
    player.choose("Chronicle");
    player.click("Save as");
    player.giveFile(folder.path("story.html"));
    ASSERT_TRUE(eventually([&] { return player.sees("Wrote"); }));
    EXPECT_TRUE(folder.read("story.html").contains("The Battle of Whiffy"));
    player.click("Close");
    player.choose("Copy the Map");
    EXPECT_GT(QApplication::clipboard()->image().width(), 1000);
}

TEST_F(WindowTest, EveryControlIsNamedAndFitsASmallScreenByDayAndNight) {
    Json map = twoValleys();
    map["factions"][0]["name"] = kAwkwardName;
    Player player(saved(Script({}, scenarioFrom(map)).play("4; dale")));
    player.click("Show the briefing");
    EXPECT_TRUE(player.find(QString(kAwkwardName) + " won"));
    for (const auto* appearance : {"Dark", "Light"}) {
        player.choose(appearance);
        EXPECT_EQ(player.window().grab().toImage().pixelColor(1360, 730), Theme::current().window);
        EXPECT_EQ(Theme::current().map.night, appearance == std::string("Dark"));
    }
    EXPECT_EQ(player.window().size(), QSize(1366, 740));
    for (const QWidget* widget : player.window().findChildren<QWidget*>())
        if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0
            && !widget->focusProxy()) {
            EXPECT_NE(widget->accessibleName(), "") << widget->metaObject()->className();
        }
}

} // namespace

} // namespace albilande
