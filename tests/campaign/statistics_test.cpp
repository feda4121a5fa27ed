#include "campaign/past_forecasts.h"
#include "campaign/roll_of_honour.h"
#include "document/document.h"
#include "storage/scenario_file.h"
#include "tests/support/script.h"

#include <gmock/gmock.h>

namespace albilande {

namespace {

using testing::ElementsAre;

Script valleysAtWar() {
    return Script({}, scenarioFrom(twoValleys()));
}

TEST(Statistics, CountBattlesPlacesLossesAndService) {
    Script war = valleysAtWar();
    war.play("4; dale; lost 1 north-pike-1 south-pike-1 south-horse-2; north; 4; dale; draw");
    war.play("rename north-horse-1 The Greys");
    const Statistics statistics(war.campaign);
    const auto north = war.id<FactionId>("north");
    EXPECT_EQ(statistics.factions[north].attacking.won, 1);
    EXPECT_EQ(statistics.factions[north].defending.drawn, 1);
    EXPECT_EQ(statistics.factions[north].placesTaken, 1);
    EXPECT_EQ(statistics.casualties.at(north).lost, 1);
    EXPECT_EQ(statistics.casualties.at(north).inflicted, 2);
    ASSERT_EQ(statistics.places.size(), 1U);
    EXPECT_THAT(statistics.places[0].battles, ElementsAre(1, 2));
    EXPECT_EQ(statistics.places[0].unitsLost, 3);
    EXPECT_EQ(statistics.fortunes[0].scores[0].score, 2);
    EXPECT_EQ(statistics.fortunes[1].scores[0].score, 3);

    const RollOfHonour roll = rollOfHonour(statistics);
    EXPECT_EQ(roll.regiments[0].name, "The Greys");
    EXPECT_EQ(roll.regiments[0].tally.battles(), 2);
    EXPECT_EQ(std::ranges::count(roll.regiments, 1, &Veteran::honours), 5);
    EXPECT_EQ(std::ranges::count(roll.regiments, 1, &Veteran::timesLost), 3);
    ASSERT_EQ(roll.commanders.size(), 2U);
    EXPECT_EQ(roll.commanders[0].faction, north);
}

TEST(Statistics, CountACorrectedResultAsIfItHadAlwaysBeenSo) {
    Script war = valleysAtWar();
    war.play("4; dale; north; correct 1 south");
    ASSERT_EQ(war.holder("dale"), "south");
    const Statistics statistics(war.campaign);
    const auto south = war.id<FactionId>("south");
    EXPECT_EQ(statistics.factions[south].defending.won, 1);
    for (const FactionRecord& record : statistics.factions)
        EXPECT_EQ(record.placesTaken + record.placesLost + record.attacking.won, 0);
    EXPECT_EQ(statistics.places[0].timesTaken, 0);
    EXPECT_THAT(statistics.places[0].wins, ElementsAre(std::pair(south, 1)));
    EXPECT_EQ(statistics.longestRun.side, south);
    for (const Veteran& regiment : rollOfHonour(statistics).regiments)
        EXPECT_EQ(regiment.honours, regiment.faction == south ? 1 : 0);
}

TEST(Statistics, LeaveOutABattleThatWaitsOrWasCalledOff) {
    Script war = valleysAtWar();
    for (const char* const lines : {"4; dale", "umpire cancel 1"}) {
        const Statistics statistics(war.play(lines).campaign);
        EXPECT_TRUE(statistics.battles.empty() && statistics.places.empty());
        EXPECT_TRUE(statistics.casualties.empty() && statistics.factions.front().battles.empty());
        EXPECT_TRUE(rollOfHonour(statistics).commanders.empty());
    }
}

TEST(Statistics, CountARaidApart) {
    Script war({}, loadScenario("sumer-and-akkad"));
    war.play("prepare; raid sumer; result 2 sumer");
    const Statistics statistics(war.campaign);
    EXPECT_EQ(statistics.raids.size(), 1U);
    EXPECT_EQ(statistics.factions[war.id<FactionId>("sumer")].raids.won, 1);
    EXPECT_TRUE(statistics.battles.empty() && statistics.places.empty());
}

TEST(Statistics, HaveEveryUnitOfASaveOfRelease1OnTheRoll) {
    for (const QString name : {"area-umpired", "roads-umpired"}) {
        const Statistics statistics(
            readCampaign(ALBILANDE_SOURCE_DIR "/tests/saves/version-1/" + name + ".albilande"));
        int fielded = 0;
        for (const auto& [side, toll] : statistics.casualties) fielded += toll.fielded;
        int tours = 0;
        for (const Veteran& regiment : rollOfHonour(statistics).regiments)
            tours += regiment.tally.battles();
        EXPECT_GT(tours, 50);
        EXPECT_EQ(tours, fielded) << name.toStdString();
    }
}

TEST(PastForecasts, RunFromTheEveOfWarToItsOutcome) {
    Script war = valleysAtWar();
    war.play("4; dale; north; 1; 1; 1; umpire end");
    const Statistics statistics(war.campaign);
    const auto forecasts = pastForecasts(statistics, {.share = 0.2});
    ASSERT_EQ(std::ssize(forecasts), statistics.turns() + 1);
    const auto chance = [&](const PastForecast& each) {
        return each.tally.shareOf(each.tally.wins[war.id<FactionId>("north")]);
    };
    EXPECT_GT(chance(forecasts[1]), chance(forecasts[0]) + 0.05);
    EXPECT_EQ(chance(forecasts.back()), 1);
    EXPECT_EQ(pastForecasts(statistics, {.share = 0.2, .threads = 2})[1].tally.wins,
              forecasts[1].tally.wins);
}

TEST(PastForecasts, AreNotMadeWhenHiddenOrStopped) {
    Script war = valleysAtWar();
    std::stop_source stop;
    stop.request_stop();
    EXPECT_THROW(pastForecasts(Statistics(war.campaign), {.stop = stop.get_token()}),
                 ForecastStopped);
    war.campaign.annotate([](Notebook& notebook) { notebook.forecast.hidden = true; });
    EXPECT_TRUE(pastForecasts(Statistics(war.campaign)).empty());
}

} // namespace

} // namespace albilande
