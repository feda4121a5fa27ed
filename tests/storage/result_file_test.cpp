#include "storage/result_file.h"
#include "storage/spreadsheet_forms.h"
#include "storage/typed_date.h"
#include "tests/support/script.h"

#include <gmock/gmock.h>

namespace albilande {

namespace {

Spreadsheet cellsInText(const QString& text, bool pasted = false) {
    Spreadsheet rows = (pasted ? parsePastedResults(text) : parseResults(text.toUtf8())).at(0).rows;
    while (rows.back().isEmpty()) rows.pop_back();
    return rows;
}

bool isSpreadsheetFormOf(const QString& cell, const QString& text) {
    const QStringList taken = valuesTakenFor(text);
    return std::ranges::any_of(valuesShownBy(cell),
                               [&](const QString& value) { return taken.contains(value); });
}

TEST(ResultFile, IsRefusedPastALimitWhichBlankRowsDoNotCountTowards) {
    const auto refusal = [](const QString& text) { return errorOf([&] { cellsInText(text); }); };
    const QString header = "battle,winner\n";
    EXPECT_THAT(refusal(header + QString("1,\n").repeated(100'001)),
                testing::HasSubstr("100000 rows"));
    EXPECT_THAT(refusal('[' + QString("{},").repeated(100'001)), testing::HasSubstr("100000 rows"));
    EXPECT_THAT(refusal(header + QString(1'500'001, ',')), testing::HasSubstr("1500000 cells"));
    EXPECT_EQ(cellsInText(header + QString(",,,,,,,,,,,\n").repeated(130'000) + "1,draw").size(),
              130'002U);
}

TEST(ResultFile, ReadsTheSameWhereverALongSheetIsCutIntoPieces) {
    const QString row = "1,draw,\"🎲\r\n🎲\"\r\n";
    for (qsizetype shift = 0; shift < row.size(); ++shift) {
        const Spreadsheet rows =
            cellsInText("battle,winner,notes\r\n1,draw," + QString(99'950 + shift, 'x') + "\r\n"
                        + row.repeated(3));
        ASSERT_EQ(rows.size(), 5U);
        for (const QStringList& each : rows | std::views::drop(2)) EXPECT_EQ(each[2], "🎲\n🎲");
    }
}

TEST(ResultFile, KeepsTheQuotationMarksThatWereTyped) {
    const QStringList typed{R"("Hold the ford!" cried the Duke)",
                            R"("Hold the ford!")",
                            R"("Never closed)",
                            R"(6" and 12")",
                            R"(")",
                            R"("A" and "B")"};
    for (const QString& first : typed)
        for (const QString& second : typed) {
            const Spreadsheet rows{
                {"battle", "winner", "notes"}, {"3", "draw", first}, {"4", "draw", second}};
            const QString text =
                rows[0].join('\t') + '\n' + rows[1].join('\t') + "\r\n" + rows[2].join('\t');
            EXPECT_EQ(cellsInText(text, true), rows) << text.toStdString();
            EXPECT_EQ(cellsInText(text), rows) << text.toStdString();
        }
    EXPECT_EQ(cellsInText("winner,notes\ndraw,\"Hold!\" he cried\ndraw,fell back 6\""),
              (Spreadsheet{
                  {"winner", "notes"}, {"draw", "\"Hold!\" he cried"}, {"draw", "fell back 6\""}}));
    EXPECT_EQ(parseCopiedRows("\"Mad Jack\"\t\"Hold, men\"")[0],
              (QStringList{"\"Mad Jack\"", "\"Hold, men\""}));
}

TEST(ResultFile, TakesOffTheQuotationMarksThatAProgramAdded) {
    for (const bool pasted : {false, true})
        EXPECT_EQ(cellsInText("4\t\"One\ntwo\"\t\"He said \"\"no\"\"\"\n", pasted),
                  (Spreadsheet{{"4", "One\ntwo", "He said \"no\""}}));
    EXPECT_EQ(cellsInText("\"winner\"\t\"notes\"\n\"draw\"\t\"Wet\"")[1],
              (QStringList{"draw", "Wet"}));
    EXPECT_EQ(cellsInText("winner\tnotes\ndraw\t\"Wet, cold\"")[1][1], "Wet, cold");
}

TEST(TypedDate, IsTidiedOnlyIfItCanMeanOneDay) {
    for (const auto* typed : {"2026-03-14", "14/3/2026", "3/14/2026", "14.03.2026",
                              "Sat 14th March 2026", "Mar 14, 2026", "14-Mar-2026",
                              "2026/03/14 00:00:00", "46095", "46095.79", "14/3/26", "14-Mar-26"})
        EXPECT_EQ(tidiedDate(typed), "2026-03-14") << typed;
    EXPECT_EQ(tidiedDate("44633", kMacDayZero), "2026-03-14");
    for (const auto* typed :
         {"03/04/2026", "3/4/26", "26-03-14", "14/3/99", "last Tuesday", "1354", "31/02/2026"})
        EXPECT_EQ(tidiedDate(typed), typed);
}

TEST(SpreadsheetForms, AreToldFromChangesThatThePlayerMade) {
    const std::map<QString, std::pair<QStringList, QStringList>> cases{
        {"3-1",
         {{"03-Jan", "1-Mar", "46025", "03/01/2026", "3/1/26", "2026-03-01"},
          {"1-3", "3-2", "04-Jan", "2"}}},
        {"2/5", {{"02-May", "5-Feb", "0.4"}, {"5/2", "2"}}},
        {"3-15", {{"Mar-15", "2015-03-01"}, {"Mar-16"}}},
        {"40%", {{"0.4", "0,4", "40.00%"}, {"40", "4%"}}},
        {"007", {{"7"}, {"70"}}},
        {"+3", {{"3"}, {"-3"}}},
        {"1,200", {{"1200"}, {"12"}}},
        {"3:1", {{"03:01", "3:01:00 AM"}, {"3:10"}}},
        {"2026-03-04",
         {{"04/03/2026", "3/4/26", "46085", "04-Mar"},
          {"2026-04-03", "04/03/2025", "05/03/2026"}}}};
    for (const auto& [text, cells] : cases) {
        for (const QString& cell : cells.first)
            EXPECT_TRUE(isSpreadsheetFormOf(cell, text)) << cell.toStdString();
        for (const QString& cell : cells.second)
            EXPECT_FALSE(isSpreadsheetFormOf(cell, text)) << cell.toStdString();
    }
}

} // namespace

} // namespace albilande
