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
