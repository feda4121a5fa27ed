#include "storage/scenario_file.h"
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

TEST(PluralNames, ANationNeedsNoTelling) {
    const Script war = valleysOf({{"name", "British"}}, {{"name", "French"}});
    EXPECT_EQ(Words(war.campaign.scenario())
                  .fill("%1 attacks, and %2 holds", FactionId{0}, FactionId{1})
                  .toStdString(),
              "The British attack, and the French hold");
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

TEST(PluralNames, HaveTheirArticleInAMission) {
    Script war = valleysOf({{"name", "Royalists"}}, {{"name", "Roundheads"}});
    war.play("4; dale; prepare; mission 1 patrol");
    EXPECT_THAT(briefingOf(war.campaign, 1).mission.aims[0].toStdString(),
                HasSubstr("A tie goes to the Ro"));
}

TEST(Prepositions, ARegionTakesInAndATownAt) {
    const Script regions({}, loadScenario("american-civil-war"));
    const Words words(regions.campaign.scenario());
    const auto kentucky = regions.id<PlaceId>("kentucky");
    EXPECT_EQ(words.fill("Who won at %1?", kentucky).toStdString(), "Who won in Kentucky?");
    EXPECT_EQ(words.fill("At %1, at %2", kentucky, 3).toStdString(), "In Kentucky, at 3");
    EXPECT_EQ(words.fill("So that %1 may strike at %1", kentucky).toStdString(),
              "So that Kentucky may strike at Kentucky");
    const Script roads({}, loadScenario("western-desert"));
    EXPECT_THAT(roads.told(), Contains("The front is at Tobruk"));
}

} // namespace

} // namespace albilande
