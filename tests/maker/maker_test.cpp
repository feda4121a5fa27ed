#include "cartography/geometry.h"
#include "maker/adjacency.h"
#include "maker/editable.h"
#include "maker/generator.h"
#include "maker/needs.h"
#include "maker/reshaping.h"
#include "maker/revision.h"
#include "storage/save_file.h"
#include "storage/scenario_reader.h"
#include "strategy/forecast.h"
#include "tests/maker/outlines.h"
#include "tests/support/script.h"

#include <gmock/gmock.h>

namespace albilande {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

/// a b c in a row.
Json threeSquares() {
    Json draft = editableDraft(blankDraft("area", "Row"));
    for (const auto& [name, x] : {std::pair("a", 0), std::pair("b", 90), std::pair("c", 190)})
        addRegion(draft, {{box(x, 0, name[0] == 'a' ? 100 : 110)}}, name);
    return draft;
}

TEST(Reshaping, FourBordersThatNearlyMeetMakeACornerAndNotAFifth) {
    for (const double slip : {2.0, 20.0}) {
        Json draft = editableDraft(blankDraft("area", "Cross"));
        addRegion(draft, {{box(0, 0, 100 + slip)}}, "a");
        addRegion(draft, {{box(100 + slip, 0)}}, "b");
        addRegion(draft, {{box(0, 100)}}, "c");
        addRegion(draft, {{box(100, 100)}}, "d");
        EXPECT_EQ(pairsIn(draft, "links").contains("a-d"), slip > 10);
        EXPECT_EQ(pairsIn(draft, "links").size(), slip > 10 ? 5 : 4);
    }
}

TEST(Reshaping, ADrawnRegionTakesOnlyFreeLandAndGetsItsBordersAndCoast) {
    Json draft = threeSquares();
    EXPECT_NEAR(Geometry::area(inspectScenario(draft).scenario.places.back().shape).size(), 10'000,
                1);
    EXPECT_THAT(pairsIn(draft, "links"), ElementsAre("a-b", "b-c"));
    EXPECT_THAT(pairsIn(draft, "coasts"), ElementsAre("a-b", "b-c"));
    EXPECT_THAT(errorOf([&] { addRegion(draft, {{box(10, 10, 20, 20)}}, "d"); }),
                HasSubstr("split"));
}

TEST(Reshaping, SplittingAndMergingRedoTheBordersButKeepOverrides) {
    Json draft = threeSquares();
    toggleLink(draft, "links", "a", "b");
    splitRegions(draft, {{150, -10}, {150, 70}, {320, 70}}, [] { return "d"; });
    ASSERT_EQ(draft["places"].size(), 5U);
    EXPECT_THAT(pairsIn(draft, "links"), ElementsAre("b-d", "b-d-2", "c-d", "c-d-2"));
    mergeRegions(draft, PlaceId{1}, {PlaceId{3}});
    EXPECT_THAT(pairsIn(draft, "links"), ElementsAre("b-c", "b-d-2", "c-d-2"));
    EXPECT_EQ(draft["places"][1]["shape"].size(), 1U);
    EXPECT_THAT(errorOf([&] { splitRegions(draft, {{10, 10}, {20, 20}}, [] { return "e"; }); }),
                HasSubstr("right across"));
}

TEST(Reshaping, SplittingACapitalLeavesOneCapital) {
    Json draft = threeSquares();
    draft["rules"] = "capitals";
    draft["places"][0].update({{"has", {{"capital", true}}}, {"terrain", "hilly"}});
    splitRegions(draft, {{30, -10}, {30, 110}}, [] { return "d"; });
    const Scenario scenario = inspectScenario(draft).scenario;
    EXPECT_TRUE(scenario.places.front().has.contains("capital"));
    EXPECT_THAT(scenario.places.back().has, testing::IsEmpty());
    EXPECT_EQ(scenario.places.back().terrain, Terrain::Hilly);
}

TEST(Reshaping, APulledBorderStaysShared) {
    Json draft = threeSquares();
    pullBorders(draft, {100, 50}, {120, 50}, 45);
    const Outlines outlines = outlinesOf(inspectScenario(draft).scenario);
    EXPECT_TRUE(contains(outlines[PlaceId{0}], {115, 50}));
    EXPECT_NEAR(Geometry::area(outlines[PlaceId{0}]).size()
                    + Geometry::area(outlines[PlaceId{1}]).size(),
                20'000, 5);
    EXPECT_THAT(pairsIn(draft, "links"), ElementsAre("a-b", "b-c"));
}

TEST(Reshaping, ALandFrontierBreaksTheCoast) {
    Json draft = threeSquares();
    toggleFrontier(draft, {150, -3});
    EXPECT_THAT(pairsIn(draft, "coasts"), ElementsAre("a-b", "b-c"));
    toggleFrontier(draft, {-3, 50});
    EXPECT_THAT(pairsIn(draft, "coasts"), ElementsAre("b-c"));
    toggleFrontier(draft, {-3, 50});
    EXPECT_THAT(pairsIn(draft, "coasts"), ElementsAre("a-b", "b-c"));
}

TEST(Generator, MakesFairConnectedLandsThatRepeatFromASeed) {
    for (const std::string rules : {"area", "point-to-point"}) {
        const Json draft = generateScenario({rules, 4, 14});
        const Script war({}, scenarioFrom(draft));
        EXPECT_EQ(war.campaign.scenario().places.size(), 14U);
        EXPECT_THAT(oversightsIn(war.campaign.scenario()), testing::IsEmpty());
        EXPECT_EQ(draft["version"], 2);
        Assumptions assumptions = usualAssumptions(war.campaign.now());
        assumptions.seed = 99;
        const ForecastTally tally = forecast(war.campaign.now(), assumptions, {0, 3000}, 2);
        EXPECT_NEAR(tally.shareOf(tally.wins.front()), 0.5, 0.05) << rules;
    }
    EXPECT_EQ(generateScenario({"area", 2, 4}), generateScenario({"area", 2, 4}));
    EXPECT_THAT(errorOf([] { generateScenario({"area", 1, 1001}); }), HasSubstr("limit of 1000"));
}

TEST(Drafts, ForgetWhateverNamedAnEntryThatIsRemoved) {
    Json race = editableDraft(testScenario("race"));
    race["routes"]["rail"] = Json::parse(R"([["barton", "hythe"], ["ashby", "hythe"]])");
    removeEntry(race, "places", 1);
    removeEntry(race, "troops", 0);
    EXPECT_THAT(inspectScenario(race).problems, testing::IsEmpty());
    EXPECT_EQ(race["routes"]["rail"].size(), 1U);
    EXPECT_EQ(race["places"][1]["has"]["leads_to"], "frome");
}

TEST(Drafts, ForgetWhateverNamedAnArmyThatGoesWithItsPlaceOrItsFaction) {
    Json war = testScenario("race");
    war["rules"] = {R"(rulebook "Foes")", "each faction has foe, an army", "each turn",
                    R"(  by hand "Move the armies.")"};
    for (Json& place : war["places"]) place.erase("has");
    war["armies"][1]["place"] = "barton";
    war["factions"][0]["has"]["foe"] = "blue-host";
    for (const char* list : {"places", "factions"}) {
        Json draft = editableDraft(war);
        removeEntry(draft, list, 1);
        EXPECT_EQ(draft["armies"].size(), 1U) << list;
        EXPECT_THAT(inspectScenario(draft).problems, testing::IsEmpty()) << list;
    }
}

class RevisionTest : public testing::Test {
protected:
    std::string revise(const std::function<void(Json&)>& change) {
        Json draft = draftOf(war.campaign.scenario());
        change(draft);
        return errorOf([&] {
            war.campaign.act([&](Recorder& recorder) {
                recorder.revise(revisionOf(war.campaign.scenario(), draft));
            });
        });
    }

    Script war = Script().play("4; whiffy; prepare; draw");
};

TEST_F(RevisionTest, ChangesARunningCampaignAsOneUndoableSavedStep) {
    EXPECT_EQ(revise([](Json& draft) {
                  draft["places"][0]["name"] = "Diversion";
                  toggleLink(draft, "crossings", "whiffy", "tuttinghamme");
                  draft["cards"] = {{{"id", "only"}, {"title", "Only"}}};
              }),
              "");
    war.campaign = parseSave(SaveWriter().bytesOf(Snapshot(war.play("4; tuttinghamme").campaign)));
    while (war.asking().starts_with("muster")) war.play("auto");
    EXPECT_THAT(war.options(), ElementsAre("only"));
    EXPECT_EQ(war.campaign.scenario().places.front().name, "Diversion");
    EXPECT_EQ(war.campaign.atBattle(1)->book().battles().front().attacker.cards.size(), 1U);
    while (war.campaign.scenario().places.front().name == "Diversion") war.play("undo");
    EXPECT_EQ(war.asking(), "attack crivenshire");
    EXPECT_THAT(war.play("4").options(), testing::Not(testing::Contains("tuttinghamme")));
}

TEST_F(RevisionTest, WithOtherRulesChangesTheRulebookFromTheNextTurn) {
    EXPECT_EQ(revise([](Json& draft) { draft["rules"] = "by-hand"; }), "");
    EXPECT_EQ(war.asking(), "attack crivenshire");
    war.campaign = parseSave(SaveWriter().bytesOf(Snapshot(war.play("turn").campaign)));
    EXPECT_THAT(war.asking(), testing::StartsWith("by_hand"));
}

TEST_F(RevisionTest, RefusesWhatTheWarCannotGoOnFrom) {
    EXPECT_THAT(revise([](Json& draft) { removeEntry(draft, "places", 0); }),
                HasSubstr("keeps its factions"));
    EXPECT_THAT(revise([](Json& draft) { draft["links"] = draft["coasts"] = Json::array(); }),
                HasSubstr("could not go on"));
}

} // namespace

} // namespace albilande
