#include "core/say.h"
#include "tests/support/script.h"

#include <gtest/gtest.h>

namespace albilande {

namespace {

TEST(Say, LeavesAPlaceholderInANameAlone) {
    EXPECT_EQ(Say::tr("%2 holds %1 at 100%", "Fort %2", 7), "7 holds Fort %2 at 100%");
}

TEST(Say, PutsARefusalFromTheRulesThroughTheTranslator) {
    Say::translateWith([](const char* english) -> std::string {
        return std::string_view(english) == "a d%1 shows 1 to %2, not %3" ? "%3 fehlt auf einem W%1"
                                                                          : english;
    });
    const std::string refusal = Script().refusal("11");
    Say::translateWith([](const char* english) { return std::string(english); });
    EXPECT_EQ(refusal, "11 fehlt auf einem W10");
}

} // namespace

} // namespace albilande
