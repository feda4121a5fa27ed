#include "document/result_import.h"
#include "storage/result_export.h"
#include "storage/result_file.h"
#include "tests/support/files.h"
#include "tests/support/script.h"

#include <QStringEncoder>
#include <gmock/gmock.h>

namespace albilande {

namespace {

using testing::AllOf;
using testing::HasSubstr;

/// Battle 1 at Whiffy went to Crivenshire; battle 2 waits at Tout's End, held by its ally.
class ImportTest : public testing::Test {
protected:
    ImportTest() { open(); }

    void open() {
        document.reset();
        document = Document::create(folder.path(QString::number(++opened)), script.campaign);
    }

    ImportPlan plan(const QByteArray& sheet, const ImportAnswers& answers = {},
                    bool correct = false) const {
        return planImport(document->campaign(), parseResults(sheet),
                          {.answers = answers, .correct = correct});
    }

    /// Gives the refusal, if there is one.
    std::string import(const QByteArray& sheet, const ImportAnswers& answers = {},
                       bool correct = false) {
        return errorOf([&] { carryOut(plan(sheet, answers, correct), *document); });
    }

    const BattleRecord& record(int battle) const {
        return *document->campaign().annals().battle(battle);
    }
    BattleNotes notes(int battle) const {
        return document->campaign().notebook().notesOn(record(battle).ready->code);
    }

    Folder folder;
    int opened = 0;
    Script script = Script().play("umpire standing berkshire ally crivenshire; 4; whiffy; prepare; "
                                  "crivenshire; 1; 1; 1; 1; 4; touts-end; prepare");
    std::unique_ptr<Document> document;
};

TEST_F(ImportTest, ACorrectedWinnerTakesTheRowsGrade) {
    ASSERT_EQ(import("battle,winner,grade\n1,tuttinghammeshire,crushing\n", {}, true), "");
    EXPECT_EQ(record(1).fought->grade, Grade::Crushing);
    EXPECT_EQ(notes(1), BattleNotes());
}

TEST_F(ImportTest, SheetsAsPeopleSaveThemGiveTheSameResult) {
    const QString clean = "battle,winner,notes\n2,Berkshire,Café\n";
    const QByteArrayList sheets{
        clean.toUtf8(),
        "\xEF\xBB\xBF" + clean.toUtf8().replace("\n", "\r\n"),
        clean.toUtf8().replace('\n', '\r'),
        QStringEncoder(QStringEncoder::Utf16LE,
                       QStringEncoder::Flag::WriteBom)(QString(clean).replace(',', '\t')),
        QByteArray("sep=;\nMy war, so far;;\nResult;;\n\n Report ; WON BY ;Game;Pies\n;;;\n")
            + "Café; berkshire ;2,0;3\n;;;\n",
        "#,Victor,Summary\n2.0,DEFENDER,Cafe\u0301",
        "Location,Result,Notes\nTOUT\u2019S\u00A0END,Crivenshire,\"Café\"",
        R"({"battle": 2.0, "Winner": "berkshire", "notes": "Café", "pies": [1]})",
        R"([{"turn": 2, "winner": "defender", "report": "Café"}])"};
    for (const QByteArray& sheet : sheets) {
        open();
        EXPECT_EQ(import(sheet), "") << sheet.data();
        EXPECT_EQ(record(2).verdict, Verdict::DefenderWon) << sheet.data();
        EXPECT_EQ(notes(2).notes, "Café") << sheet.data();
    }
}

TEST_F(ImportTest, WhatCannotBeReadIsNamedAndChangesNothing) {
    const std::vector<std::pair<QByteArray, std::string>> cases{
        {"battle,winner,notes\n2,draw,Caf\xE9", "windows-1252"},
        {"PK\3\4", "damaged"},
        {"", "empty"},
        {"name,age\nx,3", "winner"},
        {"battle,winner\n2,Crivenshyre", R"(did you mean "Crivenshire")"},
        {"battle,winner\n2,Lamavic", "neither side"},
        {"code,winner\nZZZZZZZ,draw", "no battle of this campaign"},
        {"battle,winner\n2,draw\n7,draw", "row 3"},
        {"battle,winner\n2.5,draw", "whole number"},
        {"battle,winner\n2,draw\n2,attacker", "row 2 says"},
        {"battle,winner,notes\n2,draw,\"open\n1,x,y", "never closed"},
        {"battle,winner,notes\n2,draw,wet, cold", "more cells"},
        {"battle,region,winner\n2,Whiffy,draw", "no battle fits"}};
    for (const auto& [sheet, cause] : cases) EXPECT_THAT(import(sheet), HasSubstr(cause));
    EXPECT_EQ(document->campaign().history().cursor(), script.campaign.history().cursor());
    EXPECT_EQ(decodeText("Caf\xE9 \x92", "windows-1252"), "Café ’");
}

TEST_F(ImportTest, TheExportedSheetImportsAsItIsAndOnceFilledIn) {
    const BattleNotes typed{.margin = "-3",
                            .attackerLosses = "=1+1",
                            .defenderLosses = "'@x",
                            .notes = std::string(kAwkwardName) + "\nand more"};
    document->annotate(
        [&](Notebook& notebook) { notebook.setNotes(record(1).ready->code, typed); });
    for (const QString& format : resultsFormats())
        EXPECT_EQ(plan(resultsFile(document->campaign(), format)).count(RowPlan::Effect::Nothing),
                  2);
    QByteArray sheet = resultsFile(document->campaign(), "csv");
    EXPECT_TRUE(sheet.contains(",'=1+1,"));
    EXPECT_EQ(import(sheet.replace("Berkshire,,", "Berkshire,tie,14 March 2026")), "");
    EXPECT_EQ(record(2).verdict, Verdict::Drawn);
    EXPECT_EQ(notes(2).date, "2026-03-14");
    EXPECT_EQ(notes(1), typed);
}

TEST_F(ImportTest, OneUndoTakesItBackAndARepeatDoesNothing) {
    const QByteArray sheet = "battle,winner,notes\n1,Crivenshire,Close\n2,attacker,Rout";
    import(sheet);
    document->annotate([&](Notebook& notebook) {
        notebook.setNotes(record(2).ready->code, {.notes = "Rout, and more"});
    });
    EXPECT_EQ(plan(sheet).count(RowPlan::Effect::Nothing), 2);
    EXPECT_EQ(plan("battle,winner,notes\n1,,").notes.size(), 0U);
    document->undo();
    EXPECT_FALSE(record(2).fought);
    EXPECT_EQ(notes(1).notes, "");
}

TEST_F(ImportTest, AContradictionIsAnErrorUntilItIsKeptOrCorrected) {
    const QByteArray sheet = "battle,winner\n1,attacker";
    EXPECT_THAT(import(sheet), AllOf(HasSubstr("row 2"), HasSubstr("--correct")));
    EXPECT_EQ(import(sheet, {{plan(sheet).rows[0].whichWinner->key, kKeepRecord}}), "");
    EXPECT_EQ(import(sheet), ""); // remembered
    EXPECT_EQ(record(1).verdict, Verdict::DefenderWon);
    import(sheet, {}, true);
    EXPECT_EQ(record(1).verdict, Verdict::AttackerWon);
}

TEST_F(ImportTest, AnOldRowNeverSettlesANewBattle) {
    script.play("undo; undo; whiffy; prepare");
    open();
    const QByteArray oldRow = "region,winner\nWhiffy,Crivenshire\n";
    EXPECT_THAT(import(oldRow), AllOf(HasSubstr("battle 1"), HasSubstr("battle 2")));
    EXPECT_THAT(import("battle,winner\n2,draw"), HasSubstr("undone"));
    EXPECT_EQ(plan("region,winner\nTout's End,draw").rows[0].effect, RowPlan::Effect::Skip);
    EXPECT_EQ(import(oldRow, {{plan(oldRow).rows[0].whichBattle->key, record(1).ready->code}}), "");
    EXPECT_EQ(import(oldRow), "");
    EXPECT_FALSE(record(2).fought);
}

TEST_F(ImportTest, RowsThatSayTheSameFitAsManyBattlesInOrder) {
    EXPECT_EQ(import("attacker,winner\nTuttinghammeshire,defender\nTuttinghammeshire,"
                     "attacker\nTuttinghammeshire,"),
              "");
    EXPECT_EQ(record(2).verdict, Verdict::AttackerWon);
}

} // namespace

} // namespace albilande
