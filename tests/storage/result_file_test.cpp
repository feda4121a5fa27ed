#include "storage/result_file.h"
#include "tests/support/script.h"

#include <gmock/gmock.h>

namespace albilande {

namespace {

TEST(ResultFile, IsRefusedPastALimitWhichBlankRowsDoNotCountTowards) {
    const auto refusal = [](const QString& text) { return errorOf([&] { parseResults(text); }); };
    const QString header = "battle,winner\n";
    EXPECT_THAT(refusal(header + QString("1,\n").repeated(100'001)),
                testing::HasSubstr("100000 rows"));
    EXPECT_THAT(refusal('[' + QString("{},").repeated(100'001)), testing::HasSubstr("100000 rows"));
    EXPECT_THAT(refusal(header + QString(1'500'001, ',')), testing::HasSubstr("1500000 cells"));
    EXPECT_EQ(
        parseResults(header + QString(",,,,,,,,,,,\n").repeated(130'000) + "1,draw").at(0).number,
        130'002);
}

TEST(ResultFile, ReadsTheSameWhereverALongSheetIsCutIntoPieces) {
    const QString row = "1,draw,\"🎲\r\n🎲\"\r\n";
    for (qsizetype shift = 0; shift < row.size(); ++shift) {
        const std::vector<ResultRow> rows =
            parseResults("battle,winner,notes\r\n1,draw," + QString(99'950 + shift, 'x') + "\r\n"
                         + row.repeated(3));
        ASSERT_EQ(rows.size(), 4U);
        EXPECT_EQ(rows.back().number, 5);
        for (const ResultRow& each : rows | std::views::drop(1))
            EXPECT_EQ(each[Column::Notes], "🎲\n🎲");
    }
}

} // namespace

} // namespace albilande
