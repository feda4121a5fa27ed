#include "campaign/autoplay.h"
#include "campaign/outlook.h"
#include "storage/scenario_file.h"
#include "tests/support/script.h"
#include "text/passage.h"

#include <gmock/gmock.h>

namespace albilande {

namespace {

Assumptions evenBattles(const Script& war, PlayStyle style = PlayStyle::Random) {
    Assumptions assumptions{OddsFrom::Flat};
    assumptions.styles.assign(war.campaign.scenario().factions.size(), style);
    return assumptions;
}

/// The first side's chance with random choices, by trying every answer to every question.
double exactChance(const Family& state, double attackerWins, std::map<std::string, double>& known) {
    const auto question = state.question();
    if (!question) return state.outcome()->winner == FactionId{0} ? 1 : 0;
    const std::string key = state.state().dump();
    if (known.contains(key)) return known[key];
    double chance = 0;
    const auto branch = [&](double share, const auto& answer) {
        const auto next = state.clone();
        FactLog log;
        answer(*next, log);
        chance += share * exactChance(*next, attackerWins, known);
    };
    if (question->roll) {
        for (int face = 1; face <= 10; ++face)
            branch(0.1, [&](Family& next, FactLog& log) { next.answer(Faces{face}, log); });
    } else if (question->topic == Topic::Result) {
        for (std::size_t side = 0; side < 2; ++side)
            branch(side == 0 ? attackerWins : 1 - attackerWins, [&](Family& next, FactLog& log) {
                next.command(RecordResult{*question->battle, question->options[side].side}, log);
            });
    } else {
        for (const Option& option : question->options)
            branch(1.0 / static_cast<double>(question->options.size()),
                   [&](Family& next, FactLog& log) { next.answer(option, log); });
    }
    return known[key] = chance;
}

TEST(Forecast, CallsAWarForegoneOnlyIfEvenBattlesWouldNotSaveIt) {
    Script war;
    const auto verdict = [&] {
        Assumptions lopsided = usualAssumptions(war.campaign.now());
        lopsided.odds = OddsFrom::Record;
        lopsided.firstSideWins = 0.02;
        const ForecastTally tally = forecast(war.campaign.now(), lopsided, {0, 1000});
        EXPECT_GT(tally.shareOf(tally.wins[1]), 0.99);
        return foregoneWinner(war.campaign.now(), lopsided, tally);
    };
    EXPECT_EQ(verdict(), std::nullopt);
    war.play("umpire standing berkshire ally crivenshire; umpire standing lamavic ally "
             "crivenshire; umpire turn 30");
    EXPECT_EQ(verdict(), war.id<FactionId>("crivenshire"));
}

TEST(Forecast, AgreesWithExactOddsOnATinyMap) {
    Json map = twoValleys();
    map["factions"].push_back({{"id", "east"}, {"name", "East"}});
    map["places"].push_back({{"id", "holm"}, {"name", "Holm"}, {"home", "east"}});
    map["links"].push_back({"holm", "dale"});
    map["links"].push_back({"holm", "peak"});
    for (const std::string_view order : {"order=sequential", "order=simultaneous"}) {
        const Script war({"years=1", "turns_per_year=2", order}, scenarioFrom(map));
        Assumptions assumptions = evenBattles(war);
        assumptions.moverWins = 0.7;
        std::map<std::string, double> known;
        const ForecastTally tally = forecast(war.campaign.now(), assumptions, {0, 40'000});
        EXPECT_NEAR(tally.shareOf(tally.wins[0]), exactChance(war.campaign.now(), 0.7, known),
                    0.008)
            << order;
    }
}

TEST(Forecast, OldeAlbilandeIsBalancedAndLastsFiftyBattles) {
    const Script war;
    const ForecastTally tally = forecast(war.campaign.now(), evenBattles(war), {0, 20'000}, 2);
    EXPECT_NEAR(tally.shareOf(tally.wins[0]), 0.487, 0.012);
    EXPECT_NEAR(tally.shareOf(tally.battles), 50.1, 0.5);
    EXPECT_NEAR(tally.marginOf(tally.wins[0]), 0.0069, 0.0001);
    const auto& [black, blue] = tally.joins[war.id<FactionId>("ruckinghammeshire")];
    EXPECT_GT(blue, black); // it borders only Crivenshire
}

TEST(Forecast, IsTheSameOnAnyNumberOfThreadsAndChangesNothing) {
    for (const auto* name : {"olde-albilande", "chou-china"}) {
        Script war({}, loadScenario(name));
        const Json before = war.play("turn; prepare").campaign.now().state();
        const ForecastTally one =
            forecast(war.campaign.now(), assumptionsOf(war.campaign), {0, 100}, 1);
        const ForecastTally three =
            forecast(war.campaign.now(), assumptionsOf(war.campaign), {0, 100}, 3);
        EXPECT_EQ(std::tie(one.wins, one.byBattles, one.holds, one.survives),
                  std::tie(three.wins, three.byBattles, three.holds, three.survives));
        EXPECT_EQ(war.campaign.now().state(), before);
    }
}

TEST(Forecast, WinningABattleIsBetterThanLosingIt) {
    Script war({"years=1"});
    war.play("4; whiffy; prepare");
    const Fork fork = forkAt(war.campaign.now(), evenBattles(war), 1);
    EXPECT_GT(fork.ifWon, fork.ifLost + 0.04);
}

TEST(Forecast, TheRecordCountsOnlyBattlesThatWerePlayed) {
    Script war({}, scenarioFrom(twoValleys()));
    EXPECT_DOUBLE_EQ(
        assumptionsOf(war.play("4; dale; south; 4; fell; south; 4; fell; auto").campaign)
            .firstSideWins,
        0.25);
}

TEST(Forecast, AnEndlessCampaignIsUnfinished) {
    const Script war({"losses_to_remove=1000", "retreat_die=1", "move_on=6"},
                     loadScenario("chou-china"));
    EXPECT_EQ(forecast(war.campaign.now(), evenBattles(war), {0, 10}).unfinished, 10);
}

TEST(Styles, OnRoadsTheyFinishQuicklyWhereRandomPlayIsSlowAndFair) {
    for (const auto* name : {"sumer-and-akkad", "chou-china"}) {
        const Script war({}, loadScenario(name));
        const ForecastTally random = forecast(war.campaign.now(), evenBattles(war), {0, 1500}, 2);
        EXPECT_NEAR(random.shareOf(random.wins[0]), 0.5, 0.05) << name;
        EXPECT_GT(random.shareOf(random.turns), 50);
        for (const PlayStyle style :
             {PlayStyle::Cautious, PlayStyle::Bold, PlayStyle::Vengeful, PlayStyle::Ruthless}) {
            const ForecastTally tally =
                forecast(war.campaign.now(), evenBattles(war, style), {0, 50});
            EXPECT_LT(tally.shareOf(tally.turns), 30) << name << ' ' << nameOf(style);
        }
    }
}

/// How often a style picks each region, when Crivenshire has lost Brickage and may strike back.
std::map<std::string, int> picksOf(const std::string& style) {
    std::map<std::string, int> picks;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        Script war({}, oldeAlbilande(), seed);
        war.play("style crivenshire " + style
                 + " program; umpire holder brickage tuttinghammeshire; 1; 9; auto");
        ++picks[war.campaign.scenario()[war.battle().place].id];
    }
    return picks;
}

TEST(Styles, DifferAndAreNotWhollyPredictable) {
    EXPECT_EQ(picksOf("vengeful")["brickage"], 30);
    std::map<std::string, int> bold = picksOf("bold");
    EXPECT_GT(bold["wazzockshire"] + bold["divertonshire"] + bold["lumoxshire"], 25); // by sea
    EXPECT_GT(bold.size(), 1U);
    EXPECT_FALSE(picksOf("cautious").contains("wazzockshire"));
    EXPECT_GE(picksOf("random").size(), 5U);
}

TEST(Styles, GiveTheirTrueReasonAndOnlyWhenTheyChose) {
    Script war;
    const auto reason = [&] {
        return passageFor(Words(war.campaign.scenario()), war.campaign.annals(),
                          war.campaign.history().steps().back()->facts.front())
            .detail;
    };
    war.play(
        "style crivenshire vengeful player; umpire holder brickage tuttinghammeshire; 1; 9; auto");
    EXPECT_EQ(reason(), "Vengeful: to win back its own");
    war.play("undo; brickage");
    EXPECT_FALSE(reason().contains("Vengeful"));
}

TEST(Styles, GoingOnPassesThroughTheChoicesOfThoseHandedOver) {
    Script war;
    const auto goOn = [&] {
        war.campaign.act([](Recorder& recorder) { playUntil(recorder, Until::Decision); });
    };
    war.play("9");
    goOn();
    EXPECT_EQ(war.asking(), "target tuttinghammeshire");
    war.play("style tuttinghammeshire bold program; style crivenshire bold program");
    goOn();
    EXPECT_EQ(war.asking(), "result");
}

TEST(Styles, RuthlessBeatsRandomInSevenWarsOutOfTen) {
    const Script war;
    double wins = 0;
    for (std::size_t side = 0; side < 2; ++side) {
        Assumptions assumptions = evenBattles(war);
        assumptions.sideStyles[side] = PlayStyle::Ruthless;
        const ForecastTally tally = forecast(war.campaign.now(), assumptions, {0, 6000}, 2);
        wins += tally.shareOf(tally.wins[side]) / 2;
    }
    EXPECT_GT(wins, 0.70);
}

} // namespace

} // namespace albilande
