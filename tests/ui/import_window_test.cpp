#include "tests/support/four_battles.h"
#include "tests/support/player.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QTableView>

namespace albilande {

namespace {

class ImportWindow : public FourBattles {
protected:
    static void paste(Player& player, const QString& rows) {
        QApplication::clipboard()->setText(rows);
        player.choose("Paste Results");
    }
    static void accept(Player& player) {
        player.click("Import");
        player.game().document().flush();
    }
};

TEST_F(ImportWindow, ASheetIsPreviewedAnsweredAndImported) {
    Player player(war);
    player.drop({folder.write("games.csv", "region;winner;notes\nLumoxshire;draw;Caf\xE9")});
    EXPECT_TRUE(player.sees("not UTF-8"));
    player.select("Encoding", "windows-1252");
    EXPECT_FALSE(player.find("Import")->isEnabled());
    player.select("Answer for row 2", "battle 4");
    accept(player);
    EXPECT_EQ(resultOf(4), "draw");
    EXPECT_EQ(notes(4).notes, "Café");

    paste(player, "battle\twinner\n1\tattacker");
    player.select("Answer for row 2", "Correct");
    accept(player);
    EXPECT_EQ(resultOf(1), "tuttinghammeshire");
}

TEST_F(ImportWindow, ThePhonePagesResultNeedsNoAnswers) {
    const Campaign before = readCampaign(war);
    const Unit& unit = *before.now().book().waiting(4).unitsOnTheTable().at(0);
    const std::string result = R"({"code":")" + before.annals().battle(4)->ready->code
                               + R"(","winner":"crivenshire","grade":"narrow","lost_units":")"
                               + unit.id + R"(","notes":""})";
    for (const bool isPasted : {true, false}) {
        startAgain();
        Player player(war);
        if (isPasted)
            paste(player, result.c_str());
        else
            player.drop({folder.write("Result.txt", result.c_str())});
        accept(player);
        const BattleRecord& record = *player.game().campaign().annals().battle(4);
        EXPECT_EQ(resultOf(4), "crivenshire");
        EXPECT_EQ(record.fought->grade, Grade::Narrow);
        EXPECT_EQ(record.fought->lost, std::vector{unit.name});
    }
}

TEST_F(ImportWindow, ARowWithNoHeadingsIsMappedAndANicknameIsAskedOnce) {
    Player player(war);
    paste(player, "4\tTutts\t3-1");
    EXPECT_TRUE(player.sees("which column has the winner"));
    player.select("Meaning of Column B", "Winner");
    EXPECT_TRUE(player.sees(R"("Column C" is not used)"));
    player.select("Meaning of Column C", "Margin");
    EXPECT_FALSE(player.find("Import")->isEnabled());
    player.select("Who is Tutts", "Tuttinghammeshire");
    accept(player);
    EXPECT_EQ(resultOf(4), "tuttinghammeshire");

    paste(player, "3\tTutts\t2-0");
    accept(player);
    EXPECT_EQ(notes(3).margin, "2-0");
}

TEST_F(ImportWindow, OldIsShownBesideNewAndEachChangeCanBeChosen) {
    type(4, {.margin = "Close", .notes = "<b>Mine</b>"});
    Player player(war);
    const QString rows = "battle\twinner\tmargin\tnotes\n4\tdraw\tWide\tTheirs";
    paste(player, rows);
    EXPECT_EQ(player.find<QPlainTextEdit>("Before")->toPlainText(), "Close");
    EXPECT_EQ(player.find<QPlainTextEdit>("After")->toPlainText(), "Close; Wide");
    player.select("Margin in row 2", "Take");
    EXPECT_EQ(player.find<QPlainTextEdit>("After")->toPlainText(), "Wide");
    player.select("Notes in row 2", "Leave");
    accept(player);
    paste(player, rows);
    accept(player);
    EXPECT_EQ(notes(4), (BattleNotes{.margin = "Wide", .notes = "<b>Mine</b>"}));
}

TEST_F(ImportWindow, TheWorksheetIsFoundAndCanBeChanged) {
    Player player(war);
    player.drop({sheet("own_libreoffice.ods")});
    EXPECT_EQ(player.find<QComboBox>("Worksheet")->currentText(), "Games");
    EXPECT_EQ(player.find("Encoding"), nullptr);
    EXPECT_LE(player.front()->minimumSizeHint().height(), 680);
    EXPECT_LE(player.front()->minimumSizeHint().width(), 1280);
    player.select("Worksheet", "Old (hidden)");
    EXPECT_TRUE(player.sees("3 rows need an answer"));
    player.select("Worksheet", "Games");
    accept(player);
    EXPECT_EQ(notes(4).date, "2026-03-14");
}

TEST_F(ImportWindow, ALongSheetOpensAtItsProblemAndHasBoxesOnlyForWhatIsInSight) {
    Player player(war);
    paste(player, "battle\twinner\n" + QString("1\tCrivenshire\n").repeated(2500)
                      + QString("9\tdraw\n").repeated(2500));
    EXPECT_NE(player.find("Answer for row 2502"), nullptr);
    EXPECT_LT(player.front()->findChildren<QComboBox*>().size(), 60);
    player.find<QTableView>("Rows")->scrollToBottom();
    player.select("Answer for row 5001", "Skip");
    EXPECT_TRUE(player.sees("1 row to skip"));
    EXPECT_NE(player.find("Answer for row 5001"), nullptr);
}

TEST_F(ImportWindow, NoBoxMovesAsNamesTurnUp) {
    Player player(war);
    paste(player, "Game\tSky\tWinner\n3\tThem\tTutts\n4\tUs\tCrivs");
    EXPECT_TRUE(player.sees("Crivenshire?"));
    const auto places = [&] {
        return std::pair(player.find("Who is Crivs")->mapTo(player.front(), QPoint()),
                         player.find("Meaning of Sky")->mapTo(player.front(), QPoint()));
    };
    const auto before = places();
    player.select("Meaning of Sky", "Attacker");
    EXPECT_NE(player.find("Who is Them"), nullptr);
    EXPECT_EQ(places(), before);
}

TEST_F(ImportWindow, TheChangedWordsOfALongNoteAreShownAndTheNewsGoesWithTheNextMove) {
    Player player(war);
    const QString rows = "battle\twinner\tnotes\n4\tdraw\t" + QString("and so on ").repeated(9)
                         + "%1" + QString(" and so forth").repeated(9);
    paste(player, rows.arg("repulsed"));
    accept(player);
    EXPECT_TRUE(player.sees("Undo takes it all back"));
    player.game().play([](Recorder& recorder) { recorder.playAuto(); });
    EXPECT_FALSE(player.sees("Undo takes it all back"));
    paste(player, rows.arg("drowned"));
    const QAbstractItemModel* lines = player.find<QTableView>("Rows")->model();
    EXPECT_TRUE(lines->index(1, 2).data().toString().contains("repulsed"));
    EXPECT_TRUE(lines->index(1, 3).data().toString().contains("drowned"));
}

} // namespace

} // namespace albilande
