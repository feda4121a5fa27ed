#include "core/landscape.h"
#include "text/table_rules.h"

#include <gtest/gtest.h>

namespace albilande {
namespace {

TEST(TableRules, SayWhatEveryFeatureButOpenGroundDoes) {
    for (const std::string_view feature : namesOf(Feature{}))
        EXPECT_EQ(tableRule(feature).isEmpty(), feature == "open") << feature;
    EXPECT_EQ(tableRule("pond").toStdString(), "Cannot be entered. Does not block sight.");
}

} // namespace
} // namespace albilande
