#include "maker/draft_problems.h"
#include "maker/editable.h"
#include "maker/restocking.h"
#include "maker/water.h"
#include "storage/period.h"
#include "storage/scenario_file.h"
#include "storage/scenario_reader.h"
#include "tests/support/script.h"

#include <gmock/gmock.h>

namespace albilande {

namespace {

Json shippedDraft(const QString& name) {
    return editableDraft(parseScenario(scenarioFileText(name)));
}

std::vector<std::string> problemsTold(const Json& draft) {
    const Inspection inspection = inspectScenario(draft);
    std::vector<std::string> told;
    for (const DraftProblem& problem :
         explainProblems(draft, inspection.scenario, inspection.problems))
        told.push_back(problem.text.toStdString());
    return told;
}

TEST(Restocking, RemovingTroopsDownToOneLeavesEveryScenarioPlayable) {
    for (const QString& name : shippedScenarios()) {
        Json draft = shippedDraft(name);
        std::vector<std::size_t> rows;
        for (std::size_t row = 1; row < draft["troops"].size(); ++row) rows.push_back(row);
        removeTroops(draft, rows);
        EXPECT_THAT(problemsTold(draft), problemsTold(shippedDraft(name))) << name.toStdString();
        EXPECT_EQ(draft["troops"].size(), 1U);
    }
}

TEST(Restocking, ACardTakesTroopsOfTheSameKindOrGoes) {
    Json war = twoValleys();
    war["troops"] =
        Json::parse(R"([{"id": "bill", "name": "Bills"}, {"id": "pike", "name": "Pikes"},
                                    {"id": "gun", "name": "Guns", "kind": "guns"}])");
    war["cards"] = Json::parse(R"([{"id": "a", "title": "Swiss", "company": {"troop": "pike"}},
                                   {"id": "b", "title": "Bombard", "company": {"troop": "gun"}}])");
    Json draft = editableDraft(war);
    EXPECT_THAT(removeTroops(draft, {1, 2}),
                testing::ElementsAre(testing::HasSubstr("Swiss"), testing::HasSubstr("Bombard")));
    ASSERT_EQ(draft["cards"].size(), 1U);
    EXPECT_EQ(draft["cards"][0]["company"]["troop"], "bill");
}

TEST(Restocking, TroopsThatTheRulesNameStay) {
    Json war = threeKingdoms("");
    war["rules"] = {"rulebook \"Raids\"", "each turn",
                    "  if number of \"Reivers\" units > 99: done"};
    Json draft = editableDraft(war);
    addTroop(draft, "Reivers");
    EXPECT_THAT(errorOf([&] { removeTroops(draft, {draft["troops"].size() - 1}); }),
                testing::HasSubstr("line 3 of the rules needs Reivers"));
    setPeriod(draft, "ancient");
    EXPECT_THAT(inspectScenario(draft).problems, testing::IsEmpty());
}

TEST(Restocking, APeriodSuitsEveryScenarioAndItsArmiesKeepTheirSize) {
    const auto unitsIn = [](const Scenario& scenario) {
        int units = 0;
        for (const MapArmy& army : scenario.armies)
            for (const UnitCount& line : army.units) units += line.units;
        return units;
    };
    for (std::size_t turn = 0; const QString& name : shippedScenarios()) {
        const std::string& period = shippedPeriods().at(turn++ % shippedPeriods().size());
        Json draft = shippedDraft(name);
        setPeriod(draft, period);
        const Inspection after = inspectScenario(draft);
        EXPECT_THAT(after.problems, testing::IsEmpty()) << name.toStdString();
        EXPECT_EQ(draft["troops"], periodNamed(period)["troops"]);
        EXPECT_EQ(unitsIn(after.scenario), unitsIn(*loadScenario(name)));
    }
}

TEST(MapForms, ChangeAndChangeBack) {
    Json draft = shippedDraft("olde-albilande");
    const Json places = draft["places"];
    setMapForm(draft, MapForm::Roads);
    EXPECT_TRUE(draft["places"][0].contains("at"));
    EXPECT_FALSE(draft.contains("coasts"));
    setMapForm(draft, MapForm::Regions);
    EXPECT_EQ(draft["places"][0]["shape"], places[0]["shape"]);
    EXPECT_FALSE(draft["coasts"].empty());
    Json roads = shippedDraft("chou-china");
    setMapForm(roads, MapForm::Regions);
    EXPECT_THAT(inspectScenario(roads).problems, testing::IsEmpty());
    EXPECT_TRUE(roads["places"][0].contains("shape"));
}

TEST(DraftProblems, AreInThePlayersNamesAndWords) {
    const auto after = [](const QString& shipped, const std::function<void(Json&)>& slip) {
        Json draft = shippedDraft(shipped);
        slip(draft);
        return problemsTold(draft);
    };
    EXPECT_THAT(
        after("olde-albilande", [](Json& draft) { draft["factions"][1]["rank"] = "minor"; }),
        testing::ElementsAre("These rules are for 2 sides, and there is only Tuttinghammeshire."));
    EXPECT_THAT(after("olde-albilande", [](Json& draft) { draft["troops"][2]["name"] = ""; }),
                testing::ElementsAre("Troop type 3, name: cannot be empty."));
    EXPECT_THAT(after("chou-china",
                      [](Json& draft) {
                          draft["factions"][1]["name"] = "Roundheads";
                          for (Json& army : draft["armies"])
                              army["faction"] = draft["factions"][0]["id"];
                      }),
                testing::ElementsAre("The Roundheads have no army."));
}

TEST(DraftProblems, NameASideThatHoldsNothingAndNoneInAShippedScenario) {
    for (const QString& name : shippedScenarios())
        EXPECT_THAT(problemsTold(shippedDraft(name)), testing::IsEmpty()) << name.toStdString();
    Json draft = shippedDraft("seven-kingdoms");
    for (Json& place : draft["places"])
        if (place["home"] == "mercia") place["home"] = "kent";
    EXPECT_THAT(problemsTold(draft), testing::ElementsAre("Mercia has no province yet."));
}

TEST(Seas, RunOnPastTheEdgeThatTheyTouchAndNoOther) {
    const Bounds frame{{0, 0}, {1000, 700}};
    const Line towns{{200, 300}};
    const Shape lake = seaDrawnBy({{500, 200}, {700, 200}, {700, 400}, {500, 400}}, frame, towns);
    EXPECT_TRUE(frame.contains(boundsOf(lake).high));
    const Shape sea =
        seaDrawnBy({{700, -5}, {700, 705}, {1005, 705}, {1005, -5}, {720, -5}}, frame, towns);
    EXPECT_TRUE(contains(sea, {3000, 350}));
    EXPECT_TRUE(contains(sea, {1200, -300}));
    EXPECT_FALSE(contains(sea, {650, 350}));
    EXPECT_TRUE(seaDrawnBy({{500, 200}, {600, 200}}, frame, towns).empty());
}

} // namespace

} // namespace albilande
