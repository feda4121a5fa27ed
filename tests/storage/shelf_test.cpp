#include "battle/missions.h"
#include "storage/rulebook_file.h"
#include "storage/scenario_file.h"
#include "storage/shelf.h"
#include "strategy/forecast.h"
#include "tests/support/script.h"

#include <gmock/gmock.h>
#include <set>

namespace albilande {

namespace {

class Shipped : public testing::TestWithParam<std::string> {
protected:
    static const Blurb& blurb() {
        return *std::ranges::find(shippedBlurbs(), QString::fromStdString(GetParam()),
                                  &Blurb::name);
    }

    Script war{{}, loadScenario(blurb().name)};
};

TEST_P(Shipped, PlaysToItsEnd) {
    EXPECT_EQ(blurb().title.toStdString(), war.campaign.scenario().title);
    EXPECT_EQ(blurb().period, war.campaign.scenario().period);
    if (!blurb().expectedBattles)
        war.play("umpire battle army:corbins-banner army:garths-levy; prepare; result 1 corbin; "
                 "end; umpire end");
    EXPECT_EQ(war.play("end").asking(), "over");
    EXPECT_NE(war.campaign.annals().battle(1), nullptr);
}

TEST_P(Shipped, IsFairAndAsLongAsItSays) {
    const War& start = war.campaign.now();
    if (!blurb().expectedBattles) {
        EXPECT_EQ(war.asking().substr(0, 7), "by_hand");
        return;
    }
    const ForecastTally tally = forecast(start, usualAssumptions(start), {0, 400});
    const double fairShare = 1.0 / static_cast<double>(tally.sides.size());
    for (const FactionId side : tally.sides)
        EXPECT_LE(tally.shareOf(tally.wins[side]) - tally.marginOf(tally.wins[side]),
                  fairShare + 0.1)
            << start.scenario()[side].name;
    EXPECT_LE(tally.shareOf(tally.draws + tally.unfinished), 0.1);
    const double expected = *blurb().expectedBattles;
    EXPECT_NEAR(tally.shareOf(tally.battles), expected, 0.5 + expected / 10);
}

std::vector<std::string> namesOnTheShelf() {
    std::vector<std::string> names;
    for (const QString& name : shippedScenarios()) names.push_back(name.toStdString());
    return names;
}

INSTANTIATE_TEST_SUITE_P(
    Shelf, Shipped, testing::ValuesIn(namesOnTheShelf()), [](const auto& each) {
        return QString::fromStdString(each.param).replace('-', '_').toStdString();
    });

TEST(Shelf, HasAWarForEveryRulebookWithTheDefaultFirst) {
    std::set<std::string> rulebooks;
    for (const Blurb& blurb : shippedBlurbs()) rulebooks.insert(loadScenario(blurb.name)->rules);
    EXPECT_EQ(std::ssize(rulebooks), shippedRulebooks().size());
    EXPECT_EQ(shippedBlurbs()[0].name, kDefaultScenario);
    EXPECT_EQ(shippedBlurbs()[1].name, "sumer-and-akkad");
}

TEST(Shelf, ExpectedBattlesAreACount) {
    Json scenario = twoValleys();
    scenario["battles"]["expected"] = 0;
    EXPECT_THAT(errorOf([&] { scenarioFrom(scenario); }), testing::HasSubstr("battles.expected"));
}

TEST(Shelf, ANamedCommanderHasHisOwnTraitUnderAnyName) {
    Script war({}, loadScenario("peninsular-war"));
    war.play("rename commander:wellingtons-army Nosey");
    const Commander commander = war.campaign.now().commanderOf({}, ArmyId{0});
    EXPECT_EQ(commander.name, "Nosey");
    EXPECT_EQ(commander.trait->name, "Reverse slope");
    for (const Blurb& blurb : shippedBlurbs()) {
        const auto scenario = loadScenario(blurb.name);
        std::set<std::string> names{""};
        for (const Faction& faction : scenario->factions)
            names.insert(faction.commanderNames.begin(), faction.commanderNames.end());
        for (const CommandersTrait& trait : scenario->traits)
            EXPECT_TRUE(names.contains(trait.commander)) << trait.commander;
    }
}

TEST(Shelf, MissionsAreInTheWordsOfTheWar) {
    const auto desert = loadScenario("western-desert");
    EXPECT_EQ(missionNamed(*desert, "assault").objectives.at(0).name, "the command post");
}

} // namespace

} // namespace albilande
