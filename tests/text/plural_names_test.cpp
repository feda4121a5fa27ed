#include "tests/support/script.h"
#include "text/briefing.h"
#include "text/words.h"

#include <gmock/gmock.h>

namespace albilande {

namespace {

using testing::Contains;
using testing::HasSubstr;

Script valleysOf(const Json& north, const Json& south) {
    Json map = twoValleys();
    map["factions"][0].update(north);
    map["factions"][1].update(south);
    return Script({}, scenarioFrom(map));
}

TEST(PluralNames, TakePluralVerbsInTheRulebooksWordsAndTheProgramsOwn) {
    Script war = valleysOf({{"name", "Royalists"}}, {{"name", "Parliament"}});
    war.play("1; 1; 4; dale");
    EXPECT_THAT(war.told(), Contains("The Royalists stay in camp"));
    EXPECT_THAT(war.told(), Contains("Parliament stays in camp"));
    const Briefing briefing = briefingOf(war.campaign, 1);
    EXPECT_THAT(briefing.why.toStdString(), HasSubstr("Royalists come overland"));
    EXPECT_EQ(briefing.armies[0].role.toStdString(), "Attack with 6 units");
    EXPECT_THAT(briefing.stakes.toStdString(), HasSubstr("If the Royalists win, they take Dale"));
}

TEST(PluralNames, AScenarioCanSayOtherwise) {
    const Script war = valleysOf({{"name", "Argos"}, {"plural", false}},
                                 {{"name", "The French"}, {"plural", true}});
    const Words words(war.campaign.scenario());
    EXPECT_EQ(
        words.fill("%1 attacks, and %2 holds its line", FactionId{0}, FactionId{1}).toStdString(),
        "Argos attacks, and the French hold their line");
    EXPECT_EQ(words.fill("If %1 wins", QString("the French")).toStdString(), "If the French win");
}

} // namespace

} // namespace albilande
