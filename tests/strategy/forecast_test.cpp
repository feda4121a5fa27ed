#include "campaign/outlook.h"
#include "storage/scenario_file.h"
#include "tests/strategy/even_battles.h"

#include <gmock/gmock.h>

namespace albilande {

namespace {

/// The first side's chance with random choices, by trying every answer to every question.
double exactChance(const War& state, double attackerWins, std::map<std::string, double>& known) {
    const auto question = state.question();
    if (!question) return state.outcome()->winner == FactionId{0} ? 1 : 0;
    const std::string key = state.saved().dump();
    if (known.contains(key)) return known[key];
    double chance = 0;
    const auto branch = [&](double share, const auto& answer) {
        War next = state;
        FactLog log;
        answer(next, log);
        chance += share * exactChance(next, attackerWins, known);
    };
    if (const auto& roll = question->roll; roll && roll->needs) {
        int needs = *roll->needs;
        for (const Modifier& modifier : roll->modifiers) needs -= modifier.amount;
        const double passes = std::clamp(11 - needs, 0, 10) / 10.0;
        branch(passes, [](War& next, FactLog& log) { next.answer(Faces{10}, log); });
        branch(1 - passes, [](War& next, FactLog& log) { next.answer(Faces{1}, log); });
    } else if (roll) {
        for (int face = 1; face <= 10; ++face)
            branch(0.1, [&](War& next, FactLog& log) { next.answer(Faces{face}, log); });
    } else if (question->topic == Topic::Result) {
        for (std::size_t side = 0; side < 2; ++side)
            branch(side == 0 ? attackerWins : 1 - attackerWins, [&](War& next, FactLog& log) {
                next.command(RecordResult{*question->battle, question->options[side].side}, log);
            });
    } else {
        for (const Option& option : question->options)
            branch(1.0 / static_cast<double>(question->options.size()),
                   [&](War& next, FactLog& log) { next.answer(option, log); });
    }
    return known[key] = chance;
}

TEST(Forecast, CallsAWarForegoneOnlyIfEvenBattlesWouldNotSaveIt) {
    Script war;
    const auto verdict = [&] {
        Assumptions lopsided = usualAssumptions(war.campaign.now());
        lopsided.odds = OddsFrom::Record;
        lopsided.record[FactionId{0}] = 0.01;
        const ForecastTally tally = forecast(war.campaign.now(), lopsided, {0, 1000});
        EXPECT_GT(tally.shareOf(tally.wins[tally.sides[1]]), 0.99);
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
        EXPECT_NEAR(shareOfFirstSide(tally), exactChance(war.campaign.now(), 0.7, known), 0.008)
            << order;
    }
}

TEST(Forecast, OldeAlbilandeIsBalancedAndLastsFiftyBattles) {
    const Script war;
    const ForecastTally tally = forecast(war.campaign.now(), evenBattles(war), {0, 5000}, 2);
    EXPECT_NEAR(shareOfFirstSide(tally), 0.487, 0.02);
    EXPECT_NEAR(tally.shareOf(tally.battles), 50.1, 1.2);
    EXPECT_NEAR(tally.marginOf(tally.wins[tally.sides[0]]), 0.0138, 0.0001);
    const auto& joins = tally.joins[war.id<FactionId>("ruckinghammeshire")];
    EXPECT_GT(joins[tally.sides[1]], joins[tally.sides[0]]); // it borders only Crivenshire
}

TEST(Forecast, IsTheSameOnAnyNumberOfThreadsAndChangesNothing) {
    for (const auto* name : {"olde-albilande", "chou-china"}) {
        Script war({}, loadScenario(name));
        const Json before = war.play("turn; prepare").campaign.now().saved();
        const ForecastTally one =
            forecast(war.campaign.now(), assumptionsOf(war.campaign), {0, 100}, 1);
        const ForecastTally three =
            forecast(war.campaign.now(), assumptionsOf(war.campaign), {0, 100}, 3);
        EXPECT_EQ(std::tie(one.wins, one.byBattles, one.holds, one.survives),
                  std::tie(three.wins, three.byBattles, three.holds, three.survives));
        EXPECT_EQ(war.campaign.now().saved(), before);
    }
}

TEST(Forecast, WinningABattleIsBetterThanLosingIt) {
    Script war({"years=1"});
    war.play("4; whiffy; prepare");
    const Fork fork = forkAt(war.campaign.now(), evenBattles(war), 1);
    EXPECT_GT(fork.ifWon, fork.ifLost + 0.04);
}

TEST(Forecast, StopsWhenItIsAskedTo) {
    Script war;
    war.play("4; whiffy; prepare");
    std::stop_source source;
    Assumptions assumptions = evenBattles(war);
    assumptions.stop = source.get_token();
    int shown = 0;
    const auto stop = [&](const ForecastTally&) {
        ++shown;
        return source.request_stop();
    };
    EXPECT_THROW(refineForecast(war.campaign.now(), assumptions, 40'000, stop), ForecastStopped);
    EXPECT_EQ(shown, 1);
    EXPECT_THROW(forkAt(war.campaign.now(), assumptions, 1, 2), ForecastStopped);
}

TEST(Forecast, ABriefOneIsTheSameOnAnyThreadsAndShorterOfALongWar) {
    const auto brief = [](const Script& war, int threads) {
        return briefForecast(war.campaign.now(), evenBattles(war), 200, threads);
    };
    EXPECT_EQ(brief(Script({"years=1", "turns_per_year=2"}), 2).runs, 200);
    const Script war({"years=60"});
    EXPECT_LT(brief(war, 1).runs, 200);
    EXPECT_EQ(brief(war, 1).byBattles, brief(war, 3).byBattles);
}

TEST(Forecast, TheRecordCountsOnlyBattlesThatWerePlayed) {
    Script war({}, scenarioFrom(twoValleys()));
    EXPECT_DOUBLE_EQ(
        assumptionsOf(war.play("4; dale; south; 4; fell; south; 4; fell; auto").campaign)
            .chanceOf(FactionId{0}, FactionId{1}),
        0.25);
}

TEST(Forecast, AnEndlessCampaignIsUnfinished) {
    const Script war({"losses_to_remove=1000", "retreat_die=1", "move_on=6"},
                     loadScenario("chou-china"));
    EXPECT_EQ(forecast(war.campaign.now(), evenBattles(war), {0, 3}).unfinished, 3);
}

TEST(Forecast, CountsEveryFactionThatMayWin) {
    const Script war = underRules(R"(each turn
  dice pick victor from factions
  victor takes unheld places
  victor wins)");
    const ForecastTally tally = forecast(war.campaign.now(), evenBattles(war), {0, 3000});
    ASSERT_EQ(tally.contenders().size(), 3U); // the neutral too
    for (const FactionId faction : tally.contenders()) {
        EXPECT_NEAR(tally.shareOf(tally.wins[faction]), 1.0 / 3, 0.03);
        EXPECT_EQ(tally.holds[war.id<PlaceId>("c")][faction], tally.wins[faction]);
    }
}

TEST(Forecast, RulesThatPassALimitOrNeverStopAskingAreUnfinished) {
    for (const std::string trouble :
         {"repeat: say \"Again\"", "roll 101d6 for luck", "repeat: roll 1d6 for luck",
          "first of sides attacks first of sides"}) {
        const Script war = underRules(
            "each turn\n  roll 1d2 for fate\n  if roll = 1: first of sides wins\n  " + trouble);
        const ForecastTally tally = forecast(war.campaign.now(), evenBattles(war), {0, 12}, 2);
        EXPECT_GT(tally.unfinished, 0) << trouble;
        EXPECT_EQ(tally.unfinished + tally.wins[tally.sides[0]], 12) << trouble;
    }
}

TEST(Forecast, AWarThatOutgrowsItsGroupsPlaysTheSame) {
    const auto winsWith = [](int recruits) {
        const Script war = underRules(
            "the war lasts 3 turns\neach faction has luck = 0\nthe score is luck of it\n"
            "each turn\n  dice pick lucky from sides\n  add 1 to luck of lucky\n  armies recruit "
            + std::to_string(recruits) + " foot");
        return forecast(war.campaign.now(), evenBattles(war), {0, 40}).wins;
    };
    EXPECT_EQ(winsWith(1), winsWith(20));
    EXPECT_EQ(winsWith(1), winsWith(90));
}

TEST(Forecast, TakesUpAHouseRuleThatWaitsForTheNextTurn) {
    Script war = underRules(R"(option prize = no "Prize"
the war lasts 2 turns
each turn
  roll 1d6 for luck
  roll 1d6 for more
  if prize and turn = 1: last of sides wins
  if prize: first of sides wins)");
    war.play("3").campaign.act(
        [](Recorder& recorder) { recorder.play(RuleSetting{"prize", "yes"}); });
    EXPECT_EQ(shareOfFirstSide(forecast(war.campaign.now(), evenBattles(war), {0, 5})), 1);
}

TEST(Forecast, LooksAgainAfterTheBattlesIfAnythingHasChanged) {
    for (const std::string test : {"if turn = 9", "if gold = 2", "if first of sides is not tired",
                                   "roll 1d2 for fate\n  if roll = 2"}) {
        const Script war = underRules(R"(the war lasts 30 turns
the war has gold = 0
a faction may be tired
at the start
  sides become tired for 2 turns
  roll 1d1 for start
each turn
  if turn = 20: set gold to 2
  fight
after the battles
  )" + test + ": first of sides wins");
        EXPECT_EQ(shareOfFirstSide(forecast(war.campaign.now(), evenBattles(war), {0, 10})), 1)
            << test;
    }
}

TEST(Forecast, PlaysEveryShippedRulebookInEveryStyle) {
    for (const auto* name : {"area", "capitals", "cities", "knock-out", "ladder", "marching-armies",
                             "plunder", "point-to-point", "race", "supply-line", "three-rounds"}) {
        const Script war({}, scenarioFrom(testScenario(name)));
        for (std::size_t style = 0; style < namesOf(PlayStyle{}).size(); ++style) {
            Assumptions assumptions = evenBattles(war, static_cast<PlayStyle>(style));
            assumptions.odds = OddsFrom::Strength;
            const ForecastTally tally = forecast(war.campaign.now(), assumptions, {0, 3});
            EXPECT_EQ(tally.unfinished, 0) << name << ' ' << style;
        }
    }
}

} // namespace

} // namespace albilande
