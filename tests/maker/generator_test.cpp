#include "campaign/autoplay.h"
#include "maker/generator.h"
#include "maker/needs.h"
#include "maker/new_war_stock.h"
#include "maker/set_out.h"
#include "storage/period.h"
#include "storage/rulebook_file.h"
#include "storage/scenario_reader.h"
#include "strategy/forecast.h"
#include "tests/support/files.h"
#include "tests/support/script.h"

#include <gmock/gmock.h>

namespace albilande {

namespace {

using testing::HasSubstr;
using testing::IsEmpty;

Json hastyWar(const LandRecipe& recipe) {
    Json draft = warOn(generateLand(recipe), recipe);
    writeSetOut(draft, firstSetOut(draft, recipe.seed));
    return draft;
}

ForecastTally tallyOf(const Json& draft, std::int64_t runs) {
    const Campaign campaign = Campaign::begin(readScenario(JsonCursor(draft)), {}, 1);
    Assumptions assumptions = usualAssumptions(campaign.now());
    assumptions.seed = 99;
    return forecast(campaign.now(), assumptions, {0, runs}, 2);
}

class GeneratedWar : public testing::TestWithParam<std::string> {
protected:
    /// Each map that is offered, with the fewest sides and with more.
    static std::vector<LandRecipe> recipes() {
        using enum MapKind;
        const Wants wants(*loadRulebook(QString::fromStdString(GetParam())));
        std::vector<LandRecipe> all;
        for (const MapKind map : {Land, Hexagons, Squares, Row, None})
            for (const int sides :
                 std::set{wants.fewestSides, std::min(5, wants.mostSidesOn(map))}) {
                if (!wants.objectionTo(map).empty()) continue;
                const std::size_t seed = all.size() + GetParam().size();
                const std::size_t period = seed % (shippedPeriods().size() + 1);
                all.push_back({.rules = GetParam(),
                               .seed = seed,
                               .period = period == 0 ? "" : shippedPeriods()[period - 1],
                               .sides = sides,
                               .map = map});
            }
        if (wants.usualMap() == Land)
            all.push_back(
                {.rules = GetParam(),
                 .sides = 2,
                 .map = Land,
                 .form = wants.form == MapForm::Roads ? MapForm::Regions : MapForm::Roads});
        return all;
    }

    static std::string described(const LandRecipe& recipe) {
        return std::to_string(*recipe.sides) + " sides on " + std::string(nameOf(*recipe.map));
    }
};

TEST_P(GeneratedWar, IsPlayedToItsEndOnEveryMapThatIsOffered) {
    ASSERT_FALSE(recipes().empty());
    for (const LandRecipe& recipe : recipes()) {
        SCOPED_TRACE(described(recipe));
        const Json draft = hastyWar(recipe);
        const auto scenario = readScenario(JsonCursor(draft));
        EXPECT_EQ(std::ranges::count(scenario->factions, true, &Faction::isMain), recipe.sides);
        EXPECT_TRUE(lacksIn(*scenario).empty());
        EXPECT_THAT(oversightsIn(*scenario), IsEmpty());
        const bool byHand = isPlayedByHand(*scenario->rulebook);
        Campaign campaign = Campaign::begin(scenario, {}, recipe.seed);
        campaign.act(
            [&](Recorder& recorder) { playUntil(recorder, byHand ? Until::Turn : Until::End); });
        EXPECT_EQ(campaign.now().outcome().has_value(), !byHand);
        if (byHand) continue;
        const ForecastTally tally = tallyOf(draft, 20);
        EXPECT_EQ(tally.unfinished, 0);
        EXPECT_GE(tally.battles, tally.runs);
    }
}

TEST_P(GeneratedWar, GivesNoSideTenPointsMoreThanItsShare) {
    for (const LandRecipe& recipe : recipes()) {
        SCOPED_TRACE(described(recipe));
        const Json draft = generateScenario(recipe);
        if (isPlayedByHand(*readRulebook(JsonCursor(draft)["rules"]))) continue;
        const ForecastTally tally = tallyOf(draft, 1000);
        for (const FactionId side : tally.sides)
            EXPECT_NEAR(tally.shareOf(tally.wins[side]),
                        (1 - tally.shareOf(tally.draws)) / *recipe.sides, 0.1);
        EXPECT_LT(tally.shareOf(tally.draws), 0.35);
    }
}

INSTANTIATE_TEST_SUITE_P(Shipped, GeneratedWar, testing::ValuesIn(rulebookNames()),
                         [](const auto& each) {
                             return QString::fromStdString(each.param).remove('-').toStdString();
                         });

int countWith(const Json& draft, const std::string& name) {
    return static_cast<int>(std::ranges::count_if(draft["places"], [&](const Json& place) {
        return place.contains("has") && place["has"].contains(name);
    }));
}

TEST(Generator, GivesARulebookThatItHasNeverSeenWhatItReads) {
    const Folder folder;
    const QString rules = folder.write("own.rules", R"(for 2 or more sides
the war lasts 4 turns
a year has 2 turns
a place may be shrine
a place may be mine
a place may be burnt
each place has tunnel, a place
each turn
  for each side in sides
    side picks army from armies of side
    side picks goal from places within 1 steps of shrine homes of side by rail
    army moves to goal
    if goal is mine: tunnel of goal becomes burnt
)");
    const Json draft = hastyWar({.rules = rules.toStdString(), .sides = 3});
    EXPECT_THAT(inspectScenario(draft).problems, IsEmpty());
    EXPECT_EQ(countWith(draft, "shrine"), 3);
    EXPECT_GT(countWith(draft, "mine"), 0);
    EXPECT_GT(countWith(draft, "tunnel"), 0);
    EXPECT_EQ(countWith(draft, "burnt"), 0);
    EXPECT_EQ(draft["routes"]["rail"].size(), draft["places"].size() - 1);
    EXPECT_EQ(draft["calendar"]["turns"].size(), 2U);
    EXPECT_GT(draft["armies"].size(), 3U);
}

TEST(Generator, SetsOwnRulesForALineOutInOrderAndHeedsWhatTheyPrefer) {
    const Folder folder;
    const QString rules = folder.write("own.rules", R"(for 2 sides
the war lasts 4 turns
each turn
  let column = first of sides
  column picks order
    march "March": column takes next of last of places of column
    rest "Rest"
    everyone prefers order is march, by 10
)");
    for (const std::uint64_t seed : {1U, 2U, 3U, 4U}) {
        Json draft = hastyWar({.rules = rules.toStdString(), .seed = seed});
        EXPECT_EQ(draft["places"].front()["home"], draft["factions"][0]["id"]);
        EXPECT_EQ(draft["factions"][0]["style"], "bold");
        draft["armies"] = {{{"id", "idle"},
                            {"name", "Idle"},
                            {"faction", draft["factions"][0]["id"]},
                            {"units", {{draft["troops"][0]["id"], 1}}}}};
        EXPECT_THAT(oversightsIn(inspectScenario(draft).scenario),
                    testing::Contains(HasSubstr("never use them")));
    }
}

TEST(Generator, SaysWhyWhatCannotWorkIsRefused) {
    const auto refusalOf = [](const LandRecipe& recipe) {
        return errorOf([&] { generateScenario(recipe); });
    };
    EXPECT_THAT(refusalOf({.sides = 3}), HasSubstr("for 2 sides, and not 3"));
    EXPECT_THAT(refusalOf({.rules = "cities", .sides = 33}), HasSubstr("2 to 32 sides"));
    EXPECT_THAT(refusalOf({.rules = "cities", .places = 3, .sides = 4}),
                HasSubstr("the map has 3"));
    EXPECT_THAT(refusalOf({.map = MapKind::None}), HasSubstr("need a map"));
    EXPECT_THAT(refusalOf({.rules = "race", .map = MapKind::Squares}), HasSubstr("along a line"));
    EXPECT_THAT(refusalOf({.rules = "plunder", .places = 9}), HasSubstr("no map"));
    EXPECT_THAT(refusalOf({.rules = "citys"}), HasSubstr(R"(did you mean "cities")"));
}

TEST(Generator, RefusesALineWithFewerPlacesThanFactionsThatNeedAHome) {
    Json draft = blankDraft({R"(rulebook "Relay")", "each turn",
                             "  first of sides takes next of homes of first of sides"},
                            "Relay");
    drawLine(draft, 2, 1);
    inventFactions(draft, 3, 0, 1);
    EXPECT_THAT(errorOf([&] { firstSetOut(draft, 1); }), HasSubstr("3 factions need as many"));
}

TEST(Generator, NamesAsManyTurnsAsTheYearHas) {
    for (const int turns : {1, 2, 3, 4, 5, 6, 12}) {
        const Json calendar = stockCalendar(1400, turns);
        EXPECT_EQ(std::ssize(calendar["turns"]), turns == 5 ? 0 : turns);
        EXPECT_EQ(calendar.value("seasons", calendar["turns"]).size(), calendar["turns"].size());
    }
}

TEST(Generator, MakesGridsWhoseCellsBorderOnlyAlongTheirSides) {
    EXPECT_EQ(generateLand({.map = MapKind::Squares, .grid = {{4, 3}}})["links"].size(), 17U);
    EXPECT_EQ(generateLand({.map = MapKind::Hexagons, .grid = {{4, 3}}})["links"].size(), 23U);
}

TEST(Generator, PutsAWarOfArmiesOnRoadsBetweenThePlayersOwnRegions) {
    const Json regions = generateLand({.map = MapKind::Squares, .grid = {{4, 3}}});
    Json draft = warOn(regions, {.rules = "point-to-point", .map = MapKind::Own});
    writeSetOut(draft, firstSetOut(draft, 1));
    const auto scenario = readScenario(JsonCursor(draft));
    EXPECT_EQ(scenario->rules, "point-to-point");
    EXPECT_EQ(scenario->form, MapForm::Roads);
    EXPECT_EQ(scenario->links.size(), 17U);
    EXPECT_EQ(scenario->armies.size(), 6U);
}

} // namespace

} // namespace albilande
