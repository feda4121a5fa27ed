#include "campaign/autoplay.h"
#include "storage/scenario_file.h"
#include "strategy/strategist.h"
#include "tests/strategy/even_battles.h"
#include "text/log_line.h"

#include <gmock/gmock.h>

namespace albilande {

namespace {

using testing::ElementsAre;
using testing::Key;

/// What the faction that is asked would do in a style, with its motive, and how often.
std::map<std::string, int> decisionsIn(Script war, const std::string& style) {
    const FactionId actor = *war.campaign.now().question()->actor;
    war.play("style " + war.campaign.scenario()[actor].id + ' ' + style + " player");
    std::map<std::string, int> found;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const auto [option, why] = decide(war.campaign.now(), *war.campaign.now().question(), seed);
        ++found[option + (why->isSlight ? "" : ' ' + why->motive)];
    }
    return found;
}

Script pickingAPlace(const std::string& lines) {
    return underRules("each turn\n  first of sides picks spot from places\n" + lines);
}

TEST(Prefers, WeightsAddAndTheHeaviestGivesTheMotive) {
    const Script war = pickingAPlace(R"(    bold prefers position = 1, by 4 "to be first"
    bold prefers position > 3, by 2 "to go far"
    bold prefers home is neutral, by 3 "to visit {it}")");
    EXPECT_THAT(decisionsIn(war, "bold"), ElementsAre(Key("e to visit E")));
}

TEST(Prefers, AWhimBreaksNearTiesButNeverOverrulesALoneLine) {
    const std::string line = "    bold prefers position > 3, by 1000 + position \"to go far\"\n";
    EXPECT_THAT(decisionsIn(pickingAPlace(line), "bold"), ElementsAre(Key("e to go far")));
    EXPECT_THAT(decisionsIn(pickingAPlace(line + "    bold prefers position = 1, by 100"), "bold"),
                ElementsAre(Key("d to go far"), Key("e to go far")));
}

TEST(Prefers, RandomHeedsOnlyTheLinesThatNameIt) {
    const Script war = pickingAPlace(R"(    everyone prefers position = 1, by 5
    random prefers position > 3, by -1)");
    EXPECT_THAT(decisionsIn(war, "random"), ElementsAre(Key("a"), Key("b"), Key("c")));
    EXPECT_THAT(decisionsIn(war, "cautious"), ElementsAre(Key("a")));
}

TEST(Leanings, EachStyleFollowsItsOwnWithNoLines) {
    const Script war = underRules(R"(the war lasts 5 turns
the score is number of places of it
at the start
  last of sides takes first of places
each turn
  let red = first of sides
  red picks plan
    grab: red takes places except homes of red
    free: red takes homes of red
    idle
    yield: last of sides wins)");
    EXPECT_THAT(decisionsIn(war, "ruthless"), ElementsAre(Key("grab to get ahead")));
    EXPECT_THAT(decisionsIn(war, "vengeful"),
                ElementsAre(Key("free for the sake of its homeland")));
    EXPECT_EQ(decisionsIn(war, "random").size(), 4U);
}

TEST(Leanings, TheBoldFightAtOddsThatTheCautiousRefuse) {
    const Script war = underRules(R"(each turn
  last of armies picks plan
    charge
      last of armies attacks first of armies
      fight
    wait)");
    EXPECT_THAT(decisionsIn(war, "bold"), ElementsAre(Key("charge to bring on a battle")));
    EXPECT_THAT(decisionsIn(war, "cautious"),
                ElementsAre(Key("wait to fight only at the best odds")));
}

TEST(Leanings, DoNotPeepAtASecret) {
    Script war = underRules(R"(each turn
  first of sides secretly picks hiding from places
  last of sides picks guess from places
  if guess is hiding: last of sides wins)");
    EXPECT_EQ(decisionsIn(war.play("c"), "ruthless").size(), 5U);
}

TEST(Styles, AStepByHandIsAnsweredWithDone) {
    const Script war({}, scenarioFrom(testScenario("by-hand")));
    EXPECT_EQ(decide(war.campaign.now(), *war.campaign.now().question(), 1).option, "done");
}

TEST(Styles, OnRoadsTheyFinishQuicklyWhereRandomPlayIsSlowAndFair) {
    for (const auto* name : {"sumer-and-akkad", "chou-china"}) {
        const Script war({}, loadScenario(name));
        const ForecastTally random = forecast(war.campaign.now(), evenBattles(war), {0, 400}, 2);
        EXPECT_NEAR(shareOfFirstSide(random), 0.5, 0.08) << name;
        EXPECT_GT(random.shareOf(random.turns), 50);
        for (const PlayStyle style :
             {PlayStyle::Cautious, PlayStyle::Bold, PlayStyle::Vengeful, PlayStyle::Ruthless}) {
            const ForecastTally tally =
                forecast(war.campaign.now(), evenBattles(war, style), {0, 50});
            EXPECT_LT(tally.shareOf(tally.turns), 11) << name << ' ' << nameOf(style);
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
        ++picks[war.campaign.scenario()[*war.battle().place].id];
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
        return logLineFor(Words(war.campaign.scenario()), war.campaign.annals(),
                          war.campaign.history().steps().back()->facts.front())
            .detail;
    };
    war.play(
        "style crivenshire vengeful player; umpire holder brickage tuttinghammeshire; 1; 9; auto");
    EXPECT_THAT(reason().toStdString(), testing::HasSubstr("Vengeful: to win back Brickage"));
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
    for (const Score& score : war.campaign.now().scores()) {
        Assumptions assumptions = evenBattles(war);
        assumptions.sideStyles[score.side] = PlayStyle::Ruthless;
        const ForecastTally tally = forecast(war.campaign.now(), assumptions, {0, 1500}, 2);
        wins += tally.shareOf(tally.wins[score.side]) / 2;
    }
    EXPECT_GT(wins, 0.70);
}

} // namespace

} // namespace albilande
