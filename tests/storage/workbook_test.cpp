#include "storage/result_file.h"
#include "tests/support/script.h"
#include "tests/support/workbooks.h"

#include <QRandomGenerator>
#include <gmock/gmock.h>

namespace albilande {

namespace {

Worksheet worksheetIn(const ZipParts& parts) {
    return parseResults(zipOfParts(parts)).at(0);
}

std::string whyRefused(const QByteArray& bytes) {
    return errorOf([&] { parseResults(bytes); });
}

ZipParts xlsxOfEveryKind() {
    return xlsxParts(
        "<row><c t='s'><v>0</v></c><c t='inlineStr'><is><t>a_x000D_\nb _x005F_x0041_</t></is></c>"
        "<c t='str'><f>A1</f><v>cached</v></c><c "
        "t='b'><v>1</v></c><c><v>0.30000000000000004</v></c></row>"
        "<row r='3'><c r='B3' s='1'><v>46095</v></c><c s='1'><v>46095.75</v></c><c "
        "s='2'><v>0.07</v></c>"
        "<c s='3'><v>0.12569444444444444</v></c><c s='4'><v>3</v></c><c "
        "t='d'><v>2026-03-14T00:00:00Z</v></c>"
        "<c t='e'><f>1/0</f><v>#DIV/0!</v></c><c><f>B3</f></c></row>",
        "<si><r><t xml:space='preserve'>Very "
        "</t></r><r><rPr><b/></rPr><t>bold</t></r><rPh><t>x</t></rPh></si>");
}

ZipParts odsOfEveryKind() {
    return odsParts(
        "<t:table-row t:number-rows-repeated='2'><t:table-cell t:number-columns-repeated='2' "
        "o:value-type='float' o:value='1.5'><x:p>1,50</x:p></t:table-cell>"
        "<t:table-cell t:number-columns-repeated='16382'/></t:table-row>"
        "<t:table-row t:number-rows-repeated='1000'><t:table-cell/></t:table-row><t:table-row>"
        "<t:table-cell><o:annotation><x:p>aside</x:p></o:annotation><x:p>a<x:s x:c='2'/>"
        "<x:span>b</x:span><x:line-break/>c</x:p><x:p/><x:p>d</x:p></t:table-cell>"
        "<t:table-cell o:value-type='date' "
        "o:date-value='2026-03-04'><x:p>04/03/26</x:p></t:table-cell>"
        "<t:table-cell t:formula='1/0' o:value-type='string'><x:p>#DIV/0!</x:p></t:table-cell>"
        "</t:table-row><t:table-row t:number-rows-repeated='1047573'>"
        "<t:table-cell t:number-columns-repeated='16384'/></t:table-row>");
}

TEST(WorkbookReading, AnXlsxGivesEveryKindOfCellAsItIsShown) {
    const Worksheet sheet = worksheetIn(xlsxOfEveryKind());
    EXPECT_EQ(sheet.rows, (Spreadsheet{{"Very bold", "a\nb _x0041_", "cached", "TRUE", "0.3"},
                                       {},
                                       {"", "2026-03-14", "2026-03-14 18:00", "7%", "3:01", "3",
                                        "2026-03-14"}}));
    EXPECT_EQ(sheet.failedFormulas, 2);
}

TEST(WorkbookReading, AnOdsGivesEveryParagraphAndRepeatsOnlyWhatIsFilled) {
    const Worksheet sheet = worksheetIn(odsOfEveryKind());
    ASSERT_EQ(sheet.rows.size(), 1003U);
    EXPECT_EQ(sheet.rows[1], (QStringList{"1.5", "1.5"}));
    EXPECT_EQ(sheet.rows[1002], (QStringList{"a  b\nc\n\nd", "2026-03-04"}));
    EXPECT_TRUE(sheet.hasComments);
    EXPECT_EQ(sheet.failedFormulas, 1);
}

TEST(WorkbookReading, WhatCannotBeReadIsRefusedWithItsCause) {
    const auto repeated = [](const QByteArray& rows, const QByteArray& columns,
                             const QByteArray& text) {
        return zipOfParts(odsParts("<t:table-row t:number-rows-repeated='" + rows
                                   + "'><t:table-cell t:number-columns-repeated='" + columns
                                   + "'><x:p>" + text + "</x:p></t:table-cell></t:table-row>"));
    };
    const auto declaring = [](const QByteArray& size) {
        QByteArray zip = zipOfParts(odsParts(QByteArray(100'000, ' ')));
        return zip.replace(22, 4, size).replace(zip.indexOf("PK\1\2") + 24, 4, size);
    };
    const std::vector<std::pair<QByteArray, std::string>> cases{
        {"\xD0\xCF\x11\xE0", "old Excel workbook"},
        {zipOfParts({{"letter.txt", "Dear Sir"}}), "not a workbook"},
        {zipOfParts(xlsxOfEveryKind()).left(300), "damaged"},
        {zipOfParts(xlsxParts("<row><c t='s'><v>7</v></c></row>")), "damaged"},
        {zipOfParts(xlsxParts("<row><c>")), "damaged"},
        {zipOfParts(xlsxParts(QByteArray("<a>").repeated(1000))), "no spreadsheet writes"},
        {zipOfParts(xlsxParts("<row r='2000000000'><c><v>1</v></c></row>")), "limit"},
        {declaring("\x7F\x7F\x7F\x7F"), "64 MB once it is unpacked"},
        {declaring({"\x10\0\0\0", 4}), "not as it was written"},
        {repeated("1048576", "1", "x"), "100000 rows"},
        {repeated("1", "2000000000", "x"), "1500000 cells"},
        {repeated("1000", "1000", QByteArray(1000, 'x')), "64 MB of text"},
        {repeated("1", "1", "<x:s x:c='2000000000'/>"), "64 MB of text"}};
    for (const auto& [bytes, cause] : cases)
        EXPECT_THAT(whyRefused(bytes), testing::HasSubstr(cause));
}

TEST(WorkbookReading, AChangedByteIsRefusedOrChangesNothing) {
    QRandomGenerator random(1354);
    for (const ZipParts& parts : {xlsxOfEveryKind(), odsOfEveryKind()})
        for (int run = 0; run < 200; ++run) {
            QByteArray bytes = zipOfParts(parts);
            const qint64 at = random.bounded(qint64{4}, qint64{bytes.indexOf("PK\1\2")});
            bytes[at] = static_cast<char>(random.bounded(256));
            errorOf(
                [&] { EXPECT_EQ(parseResults(bytes).at(0).rows, worksheetIn(parts).rows) << at; });
        }
}

} // namespace

} // namespace albilande
