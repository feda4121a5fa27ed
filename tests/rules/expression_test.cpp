// What each kind of expression comes to, on the map of threeKingdoms.

#include "tests/support/script.h"

#include <gmock/gmock.h>

namespace albilande {

namespace {

/// As a `say` shows it, after the steps before it.
std::string shown(const std::string& expression, const std::string& before = {}) {
    return underRules("each faction has gold = 3\nthe score is number of places of it\n"
                      "each turn\n  let one = first of sides\n  let two = last of sides\n"
                      + before + "\n  say \"{" + expression + "}\"\n  roll 1d6 for pause")
        .told()
        .back();
}

void expectShown(std::initializer_list<std::pair<const char*, const char*>> cases,
                 const std::string& before = {}) {
    for (const auto& [expression, value] : cases)
        EXPECT_EQ(shown(expression, before), value) << expression;
}

TEST(Expressions, NumbersAreWholeBoundedAndRoundDown) {
    expectShown({{"2 + 3 * 4", "14"},
                 {"7 / 2", "3"},
                 {"-7 / 2", "-4"},
                 {"7 / 0", "0"},
                 {"1000000 * 1000000", "1000000000"},
                 {"0 - 1000000 * 1000000", "-1000000000"},
                 {"9 at most 2 + 3", "5"},
                 {"1 at least 4", "4"},
                 {"turn + year + period", "3"}});
}

TEST(Expressions, PropertiesAreUnionsOrTotals) {
    expectShown({{"places of sides", "A, B and D"},
                 {"neighbours of places of one", "A, B and C"},
                 {"holder of places", "Red, Blue and Green"},
                 {"enemies of one", "Blue"},
                 {"enemies of neutral factions", "Nobody"},
                 {"total gold of factions", "9"},
                 {"score of one", "2"},
                 {"position of homes of two", "4"},
                 {"next of last of places", "Nowhere"},
                 {"previous of homes of two", "C"},
                 {"faction of armies of homes of two", "Blue"},
                 {"strength of units of armies of one", "13"},
                 {"number of light units", "1"}});
}

TEST(Expressions, GroupsAreSiftedFromLeftToRight) {
    expectShown({{"unheld places plus coastal places", "A, C and D"},
                 {"vacant places among places of sides", "A"},
                 {"places where number of neighbours = 1", "A and E"},
                 {"factions with lowest number of places of it", "Blue and Green"},
                 {"places within 1 steps of homes of two", "C, D and E"},
                 {"places within 1 steps of homes of two by fleet", "A and D"},
                 {"places except first of places within 1 steps of first of places by rail", "E"},
                 {"distance from places of one to homes of two", "2"},
                 {"distance from places of one to places", "0"},
                 {"distance from homes of two to (places except homes of two)", "1"},
                 {"retreats from unheld places in 2 steps avoiding homes of two", "A"}});
}

TEST(Expressions, AnEmptyGroupIsInNothingAndIsTheSameOnlyAsNone) {
    for (const auto& [truth, holds] : {std::pair{"gone is in sides", false},
                                       {"gone is not in sides", true},
                                       {"gone is none", true},
                                       {"gone is ally factions", false},
                                       {"factions are main", false},
                                       {"factions are not main", false},
                                       {"sides are fighting", true},
                                       {"sides is one plus two", true}})
        EXPECT_EQ(shown("answer", "  let gone = out factions\n  if " + std::string(truth)
                                      + ": let answer = 1"),
                  holds ? "1" : "0")
            << truth;
}

TEST(Expressions, OddsAndTheCalendarAreTheScenarios) {
    expectShown(
        {{"odds of armies of one against armies of two", "82"}, {"odds of one against two", "50"}});
    Script war = underRules(R"(a year has 4 turns
each turn
  if period is "Summer" and year is "1643": the war is drawn "{date}"
  roll 1d6 for pause)");
    EXPECT_EQ(war.play("1; 1; 1; 1; 1").campaign.now().outcome()->reason, "Summer 1643");
}

} // namespace

} // namespace albilande
