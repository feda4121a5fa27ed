#include "storage/files.h"
#include "storage/result_file.h"
#include "tests/support/four_battles.h"

namespace albilande {

namespace {

using testing::AllOf;
using testing::HasSubstr;
using OwnSheet = FourBattles;

TEST_F(OwnSheet, AWorkbookImportsAtTheFirstTryWhoeverSavedIt) {
    for (const auto* name : {"own_openpyxl.xlsx", "own_libreoffice.xlsx", "own_libreoffice.ods"}) {
        SCOPED_TRACE(name);
        startAgain();
        const Ran ran = importFile(sheet(name));
        ASSERT_EQ(ran.err, "");
        EXPECT_EQ(resultOf(4), "crivenshire");
        EXPECT_EQ(notes(1), (BattleNotes{"2026-02-07", "", "5", "2", "The pikes held."}));
        EXPECT_EQ(notes(2), (BattleNotes{"2026-02-21", "", "4", "1"}));
        EXPECT_EQ(notes(3).margin, "Decisive Tuttinghammeshire victory");
        EXPECT_EQ(notes(4), (BattleNotes{"2026-03-14", "", "40%", "3",
                                         "Café  at dawn.\n\nPikes fell back 6\""}));
        EXPECT_THAT(ran.out, AllOf(HasSubstr(R"("Weather" and "Points")"),
                                   HasSubstr(R"("Summary", "Army lists" and "Old")"),
                                   HasSubstr("Comments"), HasSubstr("title")));
        EXPECT_THAT(importFile(sheet(name)).out, HasSubstr("Battles with new notes: 0"));
    }
    EXPECT_THAT(importFile(sheet("own_libreoffice.ods"), {"--sheet", "old"}).err,
                HasSubstr("a draw"));
    EXPECT_THAT(importFile(sheet("own_libreoffice.ods"), {"--sheet", "Gams"}).err,
                HasSubstr(R"(did you mean "Games")"));
}

TEST_F(OwnSheet, EveryRowKeepsItsQuotationMarks) {
    for (const auto& [name, battle] :
         {std::pair("quote_refused.tsv", 4), {"quote_swallows_row.tsv", 3}}) {
        startAgain();
        importFile(sheet(name));
        EXPECT_EQ(resultOf(4), "crivenshire");
        EXPECT_EQ(notes(battle).notes, R"("Hold the ford!" cried the Duke)");
    }
    EXPECT_EQ(notes(4).notes, R"(Pikes fell back 6")");
}

TEST_F(OwnSheet, ColumnsAreReadOrNamed) {
    EXPECT_EQ(importFile(sheet("unknown_columns.csv"), {"--json"}).json()["unused_columns"],
              Json{"Timestamp"});
    EXPECT_EQ(notes(4),
              (BattleNotes{.attackerLosses = "3", .notes = "The ford was held until dusk"}));
    EXPECT_THAT(importFile(sheet("location_and_region.csv")).out,
                HasSubstr(R"(Unused column: "region")"));

    const std::vector<std::pair<QByteArray, BattleNotes>> cases{
        {"Battle,Winner,Report,Any other comments?,Date\n4,Crivenshire,Wet,Cold,46095",
         {.date = "2026-03-14", .notes = "Wet\n\nCold"}},
        {"Game,Who won?,Winner's losses,Loser casualties\n4,defender,1,2",
         {.attackerLosses = "2", .defenderLosses = "1"}},
        {"Game,Result,Winner's losses\n4,Indecisive,1", {.notes = "Winner's losses: 1"}},
        {"Game,Winner,Result,Units lost (Crivenshire)\n4,Crivenshire,Decisive,2",
         {.margin = "Decisive", .attackerLosses = "2"}},
        {"Game,Attacker,Losses,Defender,Losses,Winner\n4,Dave,1,Me,2,draw",
         {.attackerLosses = "1", .defenderLosses = "2"}},
        {"Game,Winner,Attacker killed,Attacker captured\n4,draw,3,3",
         {.attackerLosses = "Attacker killed: 3; Attacker captured: 3"}},
        {"Game,Winner,Losses,\n,,Attacker,Defender\n4,draw,1,2\nTotal,,1,2",
         {.attackerLosses = "1", .defenderLosses = "2"}},
        {"ID,Scenario,Round,Battle,Winner\n17,3,9,Lumoxshire II,draw", {}},
        {"My war,,,,,\nGame,Attacker,Losses,Defender,Losses,Winner\n4,,1,,2,draw",
         {.attackerLosses = "1", .defenderLosses = "2"}},
        {"4\tAttacker victory\tHeld the ford", {.notes = "Held the ford"}},
        {"Battle,Winner,Notes\n4,draw,Mine\n4,draw,Yours", {.notes = "Mine\n\nYours"}},
        {"Partie;Sieger;Datum\n4;Crivenshire;14.03.2026", {.date = "2026-03-14"}},
        {"4\tCrivenshire\tHeld the ford", {.notes = "Held the ford"}},
        {"KDNRNKZ\t4\t2\tLumoxshire\tCrivenshire\tTuttinghammeshire\tCrivenshire\t\t3-1",
         {.margin = "3-1"}}};
    for (const auto& [text, expected] : cases) {
        startAgain();
        EXPECT_EQ(import(text).err, "");
        EXPECT_NE(resultOf(4), "waits") << text.data();
        EXPECT_EQ(notes(4), expected) << text.data();
    }
}

TEST_F(OwnSheet, ASecondRowForABattleSaysWhetherItAddsAnything) {
    EXPECT_THAT(import("battle,winner,notes\n4,draw,Mine\n4,draw,Yours\n4,draw,Mine").out,
                AllOf(HasSubstr("join those of row 2"), HasSubstr("Row 4: the same as row 2")));
}

TEST_F(OwnSheet, ABattleIsFoundByItsName) {
    const auto battleOf = [&](const Ran& ran) {
        return ran.status == 0 ? ran.json()["rows"][0]["battle"] : Json(ran.err);
    };
    EXPECT_EQ(battleOf(importFile(sheet("named_battle.csv"), {"--json", "--dry-run"})), 4);
    const std::map<QByteArray, int> names{{"Whiffy", 1},
                                          {"The Battle of Lumoxshire", 2},
                                          {"battle of hampage on fosse", 3},
                                          {"2nd Lumoxshire", 4},
                                          {"Lumoxshire II", 4},
                                          {"Game 4: The Muddy Ford", 4},
                                          {"kdnrnkz", 4}};
    for (const auto& [name, battle] : names)
        EXPECT_EQ(
            battleOf(import("Battle,Winner,Notes\n" + name + ",,Wet", {"--json", "--dry-run"})),
            battle)
            << name.data();
    EXPECT_THAT(import("Battle,Winner\nLumoxshire,draw").err,
                AllOf(HasSubstr("battle 2"), HasSubstr("battle 4")));
    EXPECT_THAT(import("Battle,Winner\nBattle of Wiffy,draw").err,
                HasSubstr(R"(did you mean "Whiffy")"));
    EXPECT_THAT(import("No,Battle,Winner\n4,Whiffy,draw").err, HasSubstr("no battle fits"));
}

TEST_F(OwnSheet, AResultIsReadAsPeopleWordIt) {
    const auto said = [&](const QByteArray& heading, const QByteArray& cell) {
        const Ran ran = import("Battle\t" + heading + "\n4\t" + cell, {"--dry-run"});
        return ran.out + ran.err;
    };
    for (const auto* cell :
         {"Crivenshire victory", "Crivenshire win", "A narrow win for Crivenshire",
          "Crivenshire (3-1)", "Attacker wins", "Tuttinghammeshire defeat",
          "Crivenshire defeated Tuttinghammeshire", "Tuttinghammeshire lost to Crivenshire"})
        EXPECT_THAT(said("Result", cell), HasSubstr(": Crivenshire won")) << cell;
    EXPECT_THAT(said("Loser", "Tuttinghammeshire"), HasSubstr(": Crivenshire won"));
    for (const auto* cell : {"Indecisive", "Bloody stalemate"})
        EXPECT_THAT(said("Result", cell), HasSubstr(": a draw"));
    EXPECT_THAT(said("Result", "TBC"), HasSubstr("not fought yet"));
    for (const auto* cell : {"Lost to Crivenshire", "Not Crivenshire", "Victory"})
        EXPECT_THAT(said("Result", cell), HasSubstr("nothing has been imported")) << cell;
    EXPECT_THAT(said("Winner\tLoser", "Crivenshire\tCrivenshire"), HasSubstr("another says"));
    EXPECT_THAT(said("My army", "Crivenshire"), HasSubstr(R"(no "winner" column)"));
}

TEST_F(OwnSheet, ColumnsAndNicknamesAreRememberedUnlessItIsADryRun) {
    const QByteArray text = "Fixture,Ours,Champ,Sky\n4,Crivenshire,Tutts win,Rain";
    const QStringList options{"--column",  "champ=winner", "--column",
                              "Sky=notes", "--alias",      "Tutts=Tuttinghammeshire"};
    EXPECT_THAT(import(text, options.mid(0, 2)).err,
                AllOf(HasSubstr(R"("Tutts")"), HasSubstr("--alias")));
    const QByteArray before = readFile(war, INT_MAX);
    EXPECT_EQ(import(text, options + QStringList{"--dry-run"}).err, "");
    EXPECT_EQ(readFile(war, INT_MAX), before);
    EXPECT_THAT(import(text, {"--column", "Champ=winer"}).err,
                HasSubstr(R"(did you mean "winner")"));
    EXPECT_THAT(import(text, {"--column", "Chimp=winner"}).err, HasSubstr("no column"));
    EXPECT_THAT(import(text, {"--alias", "Tutts=Nowhere"}).err, HasSubstr("no faction"));

    EXPECT_EQ(import(text, options).err, "");
    EXPECT_EQ(resultOf(4), "tuttinghammeshire");
    EXPECT_EQ(import("Sky,Battle,Champ\nFog,3,TUTTS").err, "");
    EXPECT_EQ(notes(3).notes, "Sky: Fog");
}

TEST_F(OwnSheet, TypedWordsAreReplacedOnlyIfThePlayerSaysSo) {
    const QByteArray text = "battle,winner,margin,attacker_losses,notes\n4,draw,4-1,2,Short";
    type(4, {.margin = "3-1", .attackerLosses = "12", .notes = "A long report."});
    import(text);
    const BattleNotes both{
        .margin = "3-1; 4-1", .attackerLosses = "12; 2", .notes = "A long report.\n\nShort"};
    EXPECT_EQ(notes(4), both);
    import(text);
    EXPECT_EQ(notes(4), both);
    import(QByteArray(text).replace("Short", "Brief"));
    EXPECT_EQ(notes(4).notes, "A long report.\n\nBrief");
    import(QByteArray(text).replace("Short", "Brief"), {"--replace-notes"});
    EXPECT_EQ(notes(4), (BattleNotes{.margin = "4-1", .attackerLosses = "2", .notes = "Brief"}));

    type(1, {.notes = "Typed."});
    import("battle,winner,notes\n1,,Typed. And extended.");
    EXPECT_EQ(notes(1).notes, "Typed. And extended.");
    import("battle,winner,notes\n1,,Other");
    EXPECT_EQ(notes(1).notes, "Typed. And extended.\n\nOther");
}

TEST_F(OwnSheet, ACellThatTheProgramWroteChangesNothing) {
    type(3, {.margin = "3-1", .attackerLosses = "2", .notes = "First thoughts"});
    const QByteArray csv =
        exported("csv").replace("Tuttinghammeshire,,,,,,", "Tuttinghammeshire,draw,,,,,");
    const BattleNotes edited{.margin = "4-1", .notes = "Second thoughts"};
    type(3, edited);
    runCli({"play", war}, "correct 3 draw\n");
    EXPECT_EQ(
        import(QByteArray(csv).replace("3-1", "03-Jan"), {"--replace-notes", "--correct"}).err, "");
    EXPECT_EQ(notes(3), edited);
    EXPECT_EQ(resultOf(3), "draw");
    EXPECT_EQ(resultOf(4), "draw");

    startAgain();
    type(3, {.notes = "First thoughts, and more"});
    import(csv);
    EXPECT_EQ(notes(3).notes, "First thoughts, and more");
}

TEST_F(OwnSheet, TheSheetBringsAnOldCopyUpToDate) {
    const QByteArray old = readFile(war, INT_MAX);
    import("battle,winner,notes\n3,,Imported\n4,draw,");
    type(4, {.notes = "Typed"});
    const QByteArray workbook = exported("xlsx");
    writeFile(war, old);
    import(workbook);
    EXPECT_EQ(resultOf(4), "draw");
    EXPECT_EQ(notes(3).notes, "Imported");
    EXPECT_EQ(notes(4).notes, "Typed");
}

TEST_F(OwnSheet, WhatASpreadsheetMakesOfTheRecordChangesNothing) {
    const BattleNotes typed{"2026-03-04", "3-1", "2/5"};
    type(4, typed);
    EXPECT_EQ(
        import(readFile(sheet("resaved_by_spreadsheet.csv"), INT_MAX).replace("XDJHWPD", "KDNRNKZ"))
            .err,
        "");
    EXPECT_EQ(notes(4), typed);
    EXPECT_THAT(import("battle,winner,margin\n1,,03-Jan").out,
                HasSubstr("turned a score into a date"));
}

TEST_F(OwnSheet, TheWorkbookToFillInHoldsEveryWordAndAListOfWinners) {
    const QString report = QString("Pike & <shot> _x0041_ \1é. ").repeated(3000).trimmed();
    type(1, {.margin = "=1+1", .attackerLosses = "007", .notes = report.toStdString()});
    const QByteArray bytes = exported("xlsx");
    const Workbook book = parseResults(bytes);
    EXPECT_EQ(book.at(0).rows.at(1).mid(8, 2), (QStringList{"=1+1", "007"}));
    EXPECT_EQ(book[0].rows[1].mid(11).join(' '), report);
    EXPECT_TRUE(book.at(1).hidden);
    EXPECT_EQ(book[1].rows, (Spreadsheet{{"Tuttinghammeshire"}, {"Crivenshire"}, {"draw"}}));
    const Json result = import(bytes, {"--json"}).json();
    EXPECT_EQ(result["rows"][0]["effect"], "nothing");
    EXPECT_EQ(result["remarks"], Json::array());
    EXPECT_EQ(result["unused_columns"], Json::array());
}

TEST_F(OwnSheet, AGameLogInThePlayersOwnWordsIsUnderstood) {
    const QByteArray log = "Game,When,Who won,VPs,Butcher's bill,How it went\n"
                           "3,,Narrow Tutts win,,,\n"
                           "4,19/12/25,Tutts (just!),4-3,1 / 4,A rout\n\n"
                           "Total games,2\nNext: paint more pikemen";
    EXPECT_THAT(import(log).err, HasSubstr(R"(did you mean "Tuttinghammeshire")"));
    EXPECT_EQ(import(log, {"--alias", "Tutts=Tuttinghammeshire"}).err, "");
    EXPECT_EQ(notes(3).margin, "Narrow Tuttinghammeshire win");
    EXPECT_EQ(notes(4), (BattleNotes{.date = "2025-12-19",
                                     .margin = "4-3; just!",
                                     .notes = "Butcher's bill: 1 / 4\n\nA rout"}));
}

TEST_F(OwnSheet, ProseOfUnevenLengthIsKeptAndTotalsAreToldFromATotalVictory) {
    EXPECT_EQ(import("Winner,Game,Musings\n,3,Ran out of time\n"
                     "Total victory Crivenshire,4,The pikes held the ford until dusk\n"
                     "Games played:,,2\nTotal number of battles,,2")
                  .err,
              "");
    EXPECT_EQ(resultOf(4), "crivenshire");
    EXPECT_EQ(notes(3).notes, "Musings: Ran out of time");
}

} // namespace

} // namespace albilande
