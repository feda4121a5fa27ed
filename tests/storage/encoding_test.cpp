#include "core/error.h"
#include "storage/spreadsheet.h"

#include <gtest/gtest.h>

namespace albilande {

namespace {

TEST(Encodings, EachThatTheImportOffersIsRead) {
    EXPECT_EQ(decodeText("\xC3\xA9", "UTF-8"), "é");
    EXPECT_EQ(decodeText("\xE9\x92", "windows-1252"), "é’");
    EXPECT_EQ(decodeText("\xA3\xF3\x64\x9F", "windows-1250"), "Łódź");
    EXPECT_EQ(decodeText("\xC1\xEE\xE9", "windows-1251"), "Бой");
    EXPECT_EQ(decodeText("\x8E", "macintosh"), "é");
    EXPECT_EQ(decodeText("\xA4", "ISO-8859-15"), "€");
    EXPECT_EQ(decodeText("\x90\xED", "Shift_JIS"), "戦");
    EXPECT_THROW(decodeText("war", "windows-9999"), Error);
}

} // namespace

} // namespace albilande
