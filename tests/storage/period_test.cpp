#include "maker/generator.h"
#include "storage/period.h"
#include "storage/rulebook_file.h"
#include "storage/scenario_file.h"
#include "tests/support/files.h"
#include "tests/support/script.h"
#include "text/words.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <gmock/gmock.h>
#include <set>

namespace albilande {

namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

Json valleysIn(const std::string& period) {
    Json scenario = Json::parse(
        R"({"format": "albilande-scenario", "version": 2, "title": "Two valleys", "rules": "area",
        "factions": [{"id": "north", "name": "North", "rank": "main"}, {"id": "south", "name": "South", "rank": "main"}],
        "places": [{"id": "fell", "name": "Fell", "home": "north"}, {"id": "dale", "name": "Dale", "home": "south"}],
        "links": [["fell", "dale"]]})");
    if (!period.empty()) scenario["period"] = period;
    return scenario;
}

Json withTwoArmies(Json scenario) {
    scenario["rules"] = "point-to-point";
    scenario["armies"] =
        Json::parse(R"([{"id": "a", "name": "A", "faction": "north", "place": "fell"},
                                         {"id": "b", "name": "B", "faction": "south", "place": "dale"}])");
    return scenario;
}

/// The rulebook's own test scenario, with nothing left that a period gives.
Json testScenarioIn(const std::string& period, const QString& rulebook) {
    Json scenario = testScenario(rulebook.toStdString());
    scenario["version"] = 2;
    scenario["period"] = period;
    for (const char* const key : {"troops", "muster", "cards", "terrain_cards", "weather"})
        scenario.erase(key);
    for (Json& faction : scenario["factions"]) faction.erase("muster");
    if (scenario.contains("armies"))
        for (Json& army : scenario["armies"]) army.erase("units");
    return scenario;
}

class EachPeriod : public testing::TestWithParam<std::string> {};

TEST_P(EachPeriod, PlaysToAnEndUnderEveryRulebook) {
    for (const QString& rulebook : shippedRulebooks()) {
        SCOPED_TRACE(rulebook.toStdString());
        Script war({}, scenarioFrom(testScenarioIn(GetParam(), rulebook)));
        EXPECT_EQ(war.campaign.scenario().look, GetParam());
        if (rulebook == "by-hand") war.play("umpire end");
        EXPECT_EQ(war.play("end").asking(), "over");
    }
}

TEST_P(EachPeriod, HasAllThatARulebookOrAMissionMayAskFor) {
    const auto scenario = scenarioFrom(valleysIn(GetParam()));
    EXPECT_GE(scenario->troops.size(), 10U);
    EXPECT_GE(scenario->cards.size(), 24U);
    EXPECT_GE(scenario->traits.size(), 10U);
    EXPECT_GE(scenario->factions.front().commanderNames.size(), 24U);
    for (const TroopKind kind : {TroopKind::Foot, TroopKind::Horse, TroopKind::Guns})
        EXPECT_TRUE(std::ranges::any_of(scenario->troops,
                                        [&](const Troop& troop) { return troop.countsAs(kind); }));
    for (const Cavalry weight : {Cavalry::Light, Cavalry::Heavy})
        EXPECT_GT(std::ranges::count(scenario->troops, std::optional(weight), &Troop::cavalry), 0);
    for (const Card& card : scenario->cards) {
        EXPECT_FALSE(card.flavour.empty() || card.text.empty()) << card.id;
        EXPECT_EQ(std::ranges::count(card.effects, EffectKind::Add, &Effect::kind) == 0,
                  card.unitName.empty())
            << card.id;
    }
    for (const Feature feature : {Feature::Open, Feature::Hill, Feature::Village})
        EXPECT_GT(std::ranges::count(scenario->terrainCards, feature, &TerrainCard::feature), 0);
    EXPECT_GT(std::ranges::count(scenario->terrainCards, true, &TerrainCard::river), 0);
}

TEST_P(EachPeriod, SpeaksOfShiresOnlyIfItIsAlbilande) {
    const Folder folder;
    const QString scenario = folder.path("land.json");
    const QString save = folder.path("war.albilande");
    ASSERT_EQ(runCli({"scenario", "generate", scenario, "--rules", "area", "--places", "8",
                      "--seed", "1", "--period", QString::fromStdString(GetParam())})
                  .err,
              "");
    std::string said = runCli({"new", save, "--scenario", scenario, "--seed", "1"}).out;
    said += runCli({"auto", save, "--until", "battle"}).out;
    for (const auto& [what, file] :
         {std::pair("briefing", "briefing.html"), std::pair("chronicle", "chronicle.md")}) {
        ASSERT_EQ(runCli({"export", save, folder.path(file), "--what", what}).err, "");
        said += folder.read(file).toStdString();
    }
    said += Script({}, loadScenario(scenario)).campaign.now().aim();
    static const QRegularExpression kAlbilandes(R"(\bshires?\b|\bOFFS\b|Ye Mappe)");
    EXPECT_EQ(QString::fromStdString(said).contains(kAlbilandes), GetParam() == kHomePeriod);
}

INSTANTIATE_TEST_SUITE_P(Periods, EachPeriod, testing::ValuesIn(shippedPeriods()),
                         [](const auto& each) {
                             return QString::fromStdString(each.param).remove('-').toStdString();
                         });

TEST(Periods, AScenarioWithNoneHasTheMapHeadingOfRelease1) {
    EXPECT_EQ(scenarioFrom(twoValleys())->words.map, "Ye Mappe of");
    EXPECT_EQ(scenarioFrom(testScenario("ladder"))->words.map, "Ye Mappe of");
    EXPECT_EQ(scenarioFrom(valleysIn("ancient"))->words.map, "The Lands of");
}

TEST(Periods, AreAllListed) {
    std::set<std::string> listed;
    for (const Json& period : runCli({"scenario", "periods", "--json"}).json())
        listed.insert(period["name"].get<std::string>() + ".json");
    std::set<std::string> files;
    for (const QString& file : QDir(":/data/periods").entryList()) files.insert(file.toStdString());
    EXPECT_EQ(listed, files);
}

TEST(Periods, ThatAreUnknownGetASuggestion) {
    EXPECT_THAT(errorOf([] { scenarioFrom(valleysIn("medeival")); }),
                AllOf(HasSubstr("period: "), HasSubstr(R"(did you mean "medieval"?)")));
    const Folder folder;
    EXPECT_THAT(runCli({"scenario", "generate", folder.path("a.json"), "--rules", "area",
                        "--period", "napoleonic"})
                    .err,
                HasSubstr("horse-and-musket"));
}

TEST(Periods, GiveWayToWhatTheScenarioHas) {
    Json typed = valleysIn("second-world-war");
    typed["troops"] = Json::parse(R"([{"id": "ski", "name": "Ski troops"}])");
    typed["muster"] = Json::parse(R"({"full": {"ski": 3, "mortars": 1}})");
    typed["cards"] = Json::array();
    typed["words"] =
        Json::parse(R"({"faction": ["army", "armies"], "instead": {"camp": "billets"}})");
    const auto scenario = scenarioFrom(typed);
    ASSERT_EQ(scenario->troops.size(), 2U);
    EXPECT_EQ(scenario->troops.back().name, "Mortars");
    EXPECT_TRUE(scenario->cards.empty());
    const Words words(*scenario);
    EXPECT_EQ(words.extent(), "2 sectors, 2 armies");
    EXPECT_EQ(words.fill("%1 marched to camp", QString("The Marched Card")),
              "The Marched Card advanced to billets");
    EXPECT_THAT(scenario->rulebook->source,
                AllOf(HasSubstr("\"An army attacks from\""), HasSubstr("{shire}")));
}

TEST(Periods, LeaveAPlayersOwnRulebookAsItIs) {
    Json typed = valleysIn("science-fiction");
    typed["rules"] = {R"(a faction is called "clan" "clans")", "each turn",
                      R"(  say "They marched")"};
    const auto scenario = scenarioFrom(typed);
    EXPECT_EQ(Words(*scenario).factionNoun(), "clan");
    EXPECT_THAT(scenario->rulebook->source, HasSubstr("They marched"));
}

TEST(Periods, RefuseWordsThatWouldBreakASentence) {
    for (const char* const word : {"a \"b\"", "{it}", "%1", ""}) {
        Json typed = valleysIn("ancient");
        typed["words"]["faction"] = {word, "many"};
        EXPECT_THAT(errorOf([&] { scenarioFrom(typed); }), HasSubstr("words.faction[0]: cannot"));
    }
}

TEST(Periods, NameEachUnitOnceAndForItsArm) {
    Script war({}, scenarioFrom(withTwoArmies(valleysIn("second-world-war"))));
    const Battle& battle = war.play("prepare").battle();
    std::set<std::string> names;
    for (const Unit& unit : battle.attacker.contingents.front().units) {
        names.insert(unit.name);
        EXPECT_EQ(unit.name.find("Armoured") != std::string::npos,
                  war.campaign.scenario()[unit.troop].kind == TroopKind::Armour)
            << unit.name;
    }
    EXPECT_EQ(names.size(), 8U);
}

TEST(Periods, GiveInventedArmiesTheirUsualList) {
    const Json made =
        generateScenario({.rules = "point-to-point", .places = 4, .period = "fantasy"});
    EXPECT_EQ(made["armies"][0]["units"], periodNamed("fantasy")["units"]);
    EXPECT_EQ(made["calendar"]["first_year"], 912);
}

TEST(Periods, AreNotTakenByAScenarioThatNamesNone) {
    const Json source = Json::parse(scenarioFrom(valleysIn(""))->source);
    for (const char* const key : {"period", "look", "words"}) EXPECT_FALSE(source.contains(key));
    EXPECT_EQ(source["deck"], "OFFS");
    EXPECT_THAT(source["troops"].dump(), Not(HasSubstr("\"cavalry\":")));
}

// The digests are of these parts of saves that release 1.0 made, and must never change.
TEST(Periods, LeaveAScenarioOfVersion1TheStockThatItHad) {
    const auto digestOf = [](Json typed) {
        typed["version"] = 1;
        const Json source = Json::parse(scenarioFrom(typed)->source);
        Json stock;
        for (const char* const key :
             {"troops", "muster", "company_names", "cards", "terrain_cards", "weather"})
            stock[key] = source.value(key, Json());
        // Release 1.0 had no such keys, and they change no army.
        for (const char* const list : {"troops", "cards"})
            for (Json& entry : stock[list])
                for (const char* const key : {"morale", "unit_name"}) entry.erase(key);
        return QCryptographicHash::hash(QByteArray::fromStdString(stock.dump()),
                                        QCryptographicHash::Sha256)
            .toHex()
            .toStdString();
    };
    EXPECT_EQ(digestOf(valleysIn("")),
              "c7a825a85bd28da2f8f364831051b3e2431ce3939a235e9ea9a171b7462e2c73");
    EXPECT_EQ(digestOf(withTwoArmies(valleysIn(""))),
              "2dd12d599cad0f19a707be99f814677458f2037b3b2d8eb51971c3bca4277957");
    Json roads = withTwoArmies(valleysIn(""));
    roads["version"] = 1;
    EXPECT_EQ(Json::parse(scenarioFrom(roads)->source)["armies"][0]["units"],
              Json::parse(R"([{"troop": "spearmen", "units": 4}, {"troop": "archers", "units": 2},
                  {"troop": "light-horse", "units": 1}, {"troop": "heavy-horse", "units": 1}])"));
}

TEST(Rewording, TakesWholePhrasesAndKeepsCapitalsArticlesAndBraces) {
    const Glossary glossary{{"card", "omen"},
                            {"army", "host"},
                            {"regiment", "unit"},
                            {"light", "lamp"},
                            {"light cavalry", "scouts"}};
    EXPECT_EQ(reworded("A card, a CARD, an army’s cards", glossary),
              "An omen, an OMEN, a host’s cards");
    EXPECT_EQ(reworded("Light cavalry, light cavalrymen", glossary), "Scouts, lamp cavalrymen");
    EXPECT_EQ(reworded("{army of card} discard a regiment {card", glossary),
              "{army of card} discard a unit {card");
    EXPECT_EQ(reworded("Sparta card", glossary), "Sparta omen");
}

} // namespace

} // namespace albilande
