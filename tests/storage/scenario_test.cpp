#include "storage/save_file.h"
#include "storage/scenario_file.h"
#include "tests/support/files.h"
#include "tests/support/script.h"

#include <QStringEncoder>
#include <gmock/gmock.h>

namespace albilande {

namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr auto kBareScenario =
    R"({"format": "albilande-scenario", "version": 1, "title": "Two valleys", "rules": "area",
    "factions": [{"id": "north", "name": "Nörth", "rank": "main"}, {"id": "south", "name": "South", "rank": "main"}],
    "places": [{"id": "fell", "name": "Fell", "home": "north"}, {"id": "dale", "name": "Dale", "home": "south"}],
    "links": [["fell", "dale"]]})";

std::string problemWith(const std::function<void(Json&)>& spoil) {
    Json map = twoValleys();
    spoil(map);
    return errorOf([&] { scenarioFrom(map); });
}

TEST(ScenarioFile, WithOnlyTheRequiredKeysPlaysToTheEndOnStock) {
    Script war({}, scenarioFrom(Json::parse(kBareScenario)));
    EXPECT_GE(war.play("4; dale; prepare").battle().attacker.unitsPresent(), 5);
    EXPECT_EQ(war.play("end").asking(), "over");
}

TEST(ScenarioFile, ReadsAsEditorsSaveIt) {
    const Folder folder;
    const QByteArray wide = QStringEncoder(QStringEncoder::Utf16LE,
                                           QStringEncoder::Flag::WriteBom)(QString(kBareScenario));
    for (const QByteArray& bytes :
         QByteArrayList{"\xEF\xBB\xBF" + QByteArray(kBareScenario).replace("\n", "\r\n"), wide,
                        "// mine\n" + QByteArray(kBareScenario)})
        EXPECT_EQ(loadScenario(folder.write("s.json", bytes))->factions.front().name, "Nörth");
    EXPECT_THAT(
        errorOf([&] { loadScenario(folder.write("s.json", QString(kBareScenario).toLatin1())); }),
        HasSubstr("UTF-8"));
}

TEST(ScenarioFile, NamesEveryMistakeAndSuggestsAFix) {
    EXPECT_THAT(problemWith([](Json& map) {
                    map["links"][1][0] = "fel";
                    map["coats"] = Json::array();
                }),
                AllOf(HasSubstr("links[1][0]"), HasSubstr(R"(did you mean "fell")"),
                      HasSubstr(R"(did you mean "coasts")")));
    EXPECT_THAT(problemWith([](Json& map) {
                    map["factions"].push_back({{"id", "east"}, {"name", "East"}});
                }),
                HasSubstr("has no region"));
    EXPECT_THAT(problemWith([](Json& map) { map["places"][0]["id"] = "undo"; }),
                HasSubstr("play command"));
    EXPECT_THAT(problemWith([](Json& map) { map["factions"][1].erase("rank"); }),
                HasSubstr("exactly two"));
    EXPECT_THAT(problemWith([](Json& map) { map["house_rules"]["years"] = 2.9; }),
                HasSubstr("house_rules"));
}

std::string problemUnder(const std::string& rulebook, const Json& changes) {
    Json scenario = testScenario(rulebook);
    scenario.merge_patch(changes);
    return errorOf([&] { scenarioFrom(scenario); });
}

TEST(ScenarioFile, OfVersion1IsRefusedForWhatRelease1Refused) {
    EXPECT_EQ(problemUnder("point-to-point", {{"version", 1}}), "");
    EXPECT_THAT(problemUnder("ladder", {{"version", 1}}), HasSubstr("no rules called"));
    Json roads = testScenario("point-to-point");
    roads["links"].erase(0);
    roads["links"].erase(5);
    roads["armies"][1]["place"] = "ashby";
    roads["factions"].push_back({{"id", "green"}, {"name", "Green"}});
    roads["version"] = 1;
    EXPECT_THAT(errorOf([&] { scenarioFrom(roads); }),
                AllOf(HasSubstr("exactly two sides"), HasSubstr(R"("green" has no army)"),
                      HasSubstr("both stand on"), HasSubstr("no road leads")));
    EXPECT_THAT(problemWith([](Json& map) {
                    map["places"][0].erase("home");
                    map["places"][1]["has"] = Json::object();
                    map.erase("links");
                }),
                AllOf(HasSubstr(R"("home" is missing)"), HasSubstr(R"("links" is missing)"),
                      HasSubstr(R"(needs "version": 2)")));
    EXPECT_THAT(problemWith([](Json& map) {
                    for (Json& faction : map["factions"]) faction.erase("rank");
                }),
                HasSubstr("exactly two"));
}

TEST(ScenarioFile, OfVersion1HasNoRanksHomesOrCardsOnTheRoads) {
    Json roads = testScenario("point-to-point");
    roads["version"] = 1;
    roads["factions"][0]["rank"] = "minor";
    roads["places"][0]["home"] = "red";
    const auto scenario = scenarioFrom(roads);
    EXPECT_TRUE(scenario->factions.front().isMain);
    EXPECT_FALSE(scenario->places.front().home);
    EXPECT_TRUE(scenario->cards.empty());
    EXPECT_EQ(Json::parse(scenario->source)["version"], 2);
}

TEST(ScenarioFile, GetsTheMapAndStockThatSuitIt) {
    const auto under = [](const char* rulebook) { return scenarioFrom(testScenario(rulebook)); };
    EXPECT_EQ(under("capitals")->form, MapForm::Regions);
    EXPECT_EQ(under("cities")->form, MapForm::Roads);
    EXPECT_EQ(under("plunder")->form, MapForm::None);
    EXPECT_FALSE(under("marching-armies")->cards.empty());
    EXPECT_TRUE(under("knock-out")->cards.empty());
    EXPECT_FALSE(under("plunder")->factions.back().muster.full.empty());
    EXPECT_FALSE(under("plunder")->factions.back().isMain);
    EXPECT_TRUE(under("knock-out")->factions.back().isMain);
}

TEST(ScenarioFile, NumbersUnitsInTheOrderTypedEvenAfterASave) {
    const Script war({}, loadScenario(ALBILANDE_SOURCE_DIR "/tests/scenarios/ladder.json"));
    const Campaign reread = parseSave(SaveWriter().bytesOf(Snapshot(war.campaign)));
    const Json units = Script({}, reread.origin().scenario).status()["state"]["units"];
    EXPECT_EQ(units["red-host-4"]["troop"], "pike");
    EXPECT_EQ(units["red-host-5"]["troop"], "musket");
    EXPECT_EQ(units["red-host-10"]["troop"], "cannon");
    EXPECT_EQ(units["blue-host-1"]["troop"], "horse");
}

TEST(ScenarioFile, IsCheckedAgainstItsRulebookWhoseMistakesHaveTheirLines) {
    EXPECT_THAT(
        problemUnder("three-rounds",
                     {{"rules", {"rulebook \"Mine\"", "each turn", "  fihgt", "  add 1 to glod"}}}),
        AllOf(HasSubstr("rules: line 3"), HasSubstr("rules: line 4")));
    EXPECT_THAT(problemUnder("three-rounds", {{"rules", "lader"}}),
                HasSubstr(R"(did you mean "ladder")"));
    EXPECT_THAT(problemUnder("three-rounds", {{"map", "roads"}}), HasSubstr("a map needs"));
    EXPECT_THAT(problemUnder("knock-out", {{"rules", "capitals"}}), HasSubstr("exactly 2"));
    EXPECT_THAT(problemUnder("race", {{"rules", "ladder"}}), HasSubstr("places[2].has"));
    EXPECT_THAT(problemUnder("by-hand", Json::parse(R"({"routes": {"land": []}})")),
                HasSubstr("route of that name"));
}

TEST(ScenarioFile, RefusesWhatIsPastALimit) {
    const Folder folder;
    EXPECT_THAT(
        problemWith([](Json& map) { map["places"] = std::vector<Json>(1001, map["places"][0]); }),
        HasSubstr("limit is 1000"));
    EXPECT_THAT(problemWith([](Json& map) { map["muster"]["full"]["pike"] = "101d6"; }),
                HasSubstr("100"));
    EXPECT_THAT(errorOf([&] { loadScenario(folder.write("deep.json", QByteArray(100'000, '['))); }),
                HasSubstr("limit of 64"));
    EXPECT_THAT(errorOf([&] { loadScenario(folder.write("twice.json", R"({"a": 1, "a": 2})")); }),
                HasSubstr("twice"));
}

} // namespace

} // namespace albilande
