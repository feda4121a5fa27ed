#include "campaign/autoplay.h"
#include "storage/rulebook_file.h"
#include "tests/support/pattern.h"
#include "tests/text/sample_war.h"
#include "text/army_lists.h"
#include "text/correction.h"
#include "text/prompt.h"
#include "text/recap.h"

#include <gmock/gmock.h>

namespace albilande {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// "title | line | line | action", and then "label / detail / action" for each option.
std::string asked(const Script& war) {
    const Prompt prompt = promptFor(war.campaign);
    QStringList parts = QStringList{prompt.title} + prompt.lines + QStringList{prompt.action};
    for (const auto& [label, detail, action] : prompt.options)
        parts << label + " / " + detail + " / " + action;
    parts.removeAll({});
    return parts.join(" | ").toStdString();
}

std::string stakesOf(const Script& war) {
    return briefingOf(war.campaign, war.battle().number).stakes.toStdString();
}

TEST(PromptWords, ABareRollReadsWell) {
    Script war = warUnder("each turn\n  first of armies rolls 1d6 for recovery, needing 4\n  roll "
                          "2d6 + 1 for bad_weather");
    EXPECT_EQ(asked(war),
              "The Red Host rolls for recovery | Needs 4 or more on a d6 | Roll for recovery");
    EXPECT_EQ(asked(war.play("3")),
              "A roll for bad weather | Roll 2d6 | +1 to the roll | Roll for bad weather");
    EXPECT_THAT(newsIn(war.play("2 5").campaign),
                AllOf(HasSubstr("Red Host fails its roll for recovery (d6: 3, needed 4)"),
                      HasSubstr("The dice give 8 for bad weather (2d6: 2 5, +1 = 8)")));
}

TEST(PromptWords, AModifierNamesWhatItCounts) {
    const Script war = warUnder(R"(each turn
  first of sides rolls 1d6 for luck
    + 1 for each of places where position < 3 "the fighting"
    - 1 for each of armies
    + 1 dice "scouts")");
    EXPECT_THAT(asked(war),
                HasSubstr("+1 die for scouts | +2 for the fighting at Ashby and Barton | "
                          "−2 for Red Host and Blue Host"));
}

TEST(PromptWords, BarePicksAndNumbersReadWell) {
    Script war = warUnder("each turn\n  first of sides picks bid from 1 to 2\n  dice pick victim "
                          "from armies\n  by hand \"Trade.\"");
    EXPECT_EQ(asked(war), "Red picks its bid | 1 /  / Choose 1 | 2 /  / Choose 2");
    EXPECT_THAT(asked(war.play("2")), HasSubstr("The dice pick the victim | Each of the 2 is as "
                                                "likely as another. | Let the dice pick"));
    EXPECT_THAT(asked(war.play("blue-host")),
                AllOf(HasSubstr("Trade. | "), HasSubstr("Done /  / Done")));
    EXPECT_THAT(newsIn(war.campaign),
                HasSubstr("Red picks its bid: 2\nThe dice pick the victim: Blue Host"));
}

TEST(PromptWords, ATargetSaysHowItIsReached) {
    Script war;
    EXPECT_THAT(asked(war.play("9")),
                AllOf(HasSubstr(" / by land / Attack "), HasSubstr(" / by fleet from ")));
    Script valleys({}, scenarioFrom(twoValleys()));
    EXPECT_THAT(asked(valleys.play("4; dale; north; 4")),
                HasSubstr("Dale / by land, to win it back / Attack Dale"));
}

TEST(PromptWords, AMarchSaysWhomItMeetsAndARetreatItsWay) {
    Script war = warUnder(R"(at the start
  first of armies moves to places where position = 2
  last of armies moves to places where position = 3
each turn
  let army = first of armies
  army picks destination from neighbours of place of army
  army moves to destination
  army attacks last of armies
  fight
after each battle
  let beaten = losing_army
  beaten picks refuge from retreats from field in 2 steps avoiding none
  beaten moves to refuge)");
    EXPECT_THAT(asked(war), HasSubstr("Ashby / open country / March to Ashby | Corfe / to fight "
                                      "the Blue Host / Give battle at Corfe"));
    war.play("corfe; prepare");
    EXPECT_EQ(stakesOf(war), "If the Red Host wins, the Blue Host picks its refuge. If the Blue "
                             "Host wins, the Red Host picks its refuge.");
    EXPECT_THAT(asked(war.play("red")), HasSubstr("Elton / by way of Derby / Fall back to Elton"));
    EXPECT_THAT(newsIn(war.play("elton").campaign),
                HasSubstr("The Blue Host falls back to Elton (By way of Derby)"));
}

TEST(StakeWords, SayWhoWouldHoldThePlaceAndWhoWouldLoseTheWar) {
    Script war({}, scenarioFrom(twoValleys()));
    EXPECT_EQ(stakesOf(war.play("4; dale")), "If North wins, it takes Dale from South.");
    EXPECT_EQ(stakesOf(war.play("north; 1; 4; mire")),
              "If North wins, it takes Mire from South and wins the war. It is all that South has "
              "left: defeat loses the war.");
}

TEST(StakeWords, SayWhoWouldFall) {
    Script war;
    war.play("umpire standing berkshire ally crivenshire");
    const Scenario& scenario = war.campaign.scenario();
    std::vector<std::string> homes;
    for (const Place& place : scenario.places)
        if (place.home == war.id<FactionId>("berkshire")) homes.push_back(place.id);
    for (const std::string& home : homes | std::views::drop(1))
        war.play("umpire holder " + home + " tuttinghammeshire");
    war.play("umpire attack tuttinghammeshire " + homes[0] + "; prepare");
    EXPECT_THAT(stakesOf(war), HasSubstr(", and Berkshire must roll for its fate. It is the last "
                                         "free home region of Berkshire."));
}

TEST(StakeWords, SayWhatABeatenArmyAndARaiderComeTo) {
    Script war({}, loadScenario("chou-china"));
    war.campaign.act([](Recorder& recorder) { playUntil(recorder, Until::Battle); });
    EXPECT_THAT(stakesOf(war), AllOf(HasSubstr("takes a loss and must roll the retreat."),
                                     HasSubstr("If it is drawn, ")));
    war.play("umpire losses " + war.campaign.scenario()[*war.battle().defender.mapArmy].id + " 1");
    EXPECT_THAT(stakesOf(war), HasSubstr("is destroyed"));
    war.play("raid jin");
    EXPECT_EQ(briefingOf(war.campaign, 2).stakes.toStdString(),
              "The winner gains an operational point. No army loses anything.");
}

TEST(BriefingWords, ABattleWithNoFieldHasATitleAndAMission) {
    Script war = sampleWar("three-rounds");
    const Briefing briefing = briefingOf(war.play("prepare").campaign, 1);
    EXPECT_EQ(briefing.title.toStdString(), "Battle 1");
    EXPECT_EQ(briefing.why.toStdString(), "Red attacks Blue.");
    EXPECT_EQ(briefing.mission.name.toStdString(), "Assault");
    EXPECT_THAT(briefing.stakes.toStdString(), HasSubstr("The winner gains a victory"));
    EXPECT_THAT(asked(war), HasSubstr("Who won battle 1?"));
    EXPECT_THAT(newsIn(war.play("result 1 red crushing").campaign),
                AllOf(HasSubstr("Red defeats Blue"), HasSubstr("A crushing victory")));
}

TEST(BriefingWords, MarksAreExplainedAndLostUnitsAreListed) {
    Script war = sampleWar("ladder");
    war.play("prepare");
    const std::string name = war.battle().defender.contingents[0].units[0].name;
    war.play("lost 1 " + war.battle().defender.contingents[0].units[0].id
             + "; result 1 red; 1; prepare");
    EXPECT_THAT(newsIn(war.campaign), HasSubstr("Lost: " + name));
    EXPECT_THAT(storyIn(war.campaign), HasSubstr(name.substr(1)));
    const Briefing briefing = briefingOf(war.campaign, 2);
    EXPECT_THAT(briefing.companyRules.join('\n').toStdString(),
                HasSubstr("Veteran: Has come through a battle."));
    EXPECT_EQ(briefing.armies[0].rows[1].condition.toStdString(), "veteran");
    const ArmyBrief blue = armyListsOf(war.campaign)[1];
    EXPECT_THAT(blue.role.toStdString(), HasSubstr("9 units of Blue, 8 of them fit"));
    EXPECT_EQ(std::ranges::count(blue.rows, true, &RosterRow::absent), 1);
}

TEST(PromptWords, TwoBattlesAtOnePlaceNameItOnce) {
    const Script war = sampleWar("ladder");
    const Modifier both{3, "the fighting", {PlaceId{0}, PlaceId{1}, PlaceId{0}}};
    EXPECT_EQ(Words(war.campaign.scenario()).of(both).toStdString(),
              "+3 for the fighting at Ashby (twice) and Barton");
}

TEST(CorrectionWords, SayWhatWouldChangeAndWhatHungOnIt) {
    Script war({}, scenarioFrom(twoValleys()));
    war.play("4; dale; north; 1; 4; mire; south");
    const CorrectionPreview preview = previewOf(war.campaign, {1, war.id<FactionId>("south")});
    EXPECT_EQ(preview.changes.join(' ').toStdString(),
              "Correction: South won in Dale. South wins back Dale from North.");
    EXPECT_EQ(preview.doubts.front().toStdString(), "Turn 2: North marches on Mire.");

    Script rounds = sampleWar("three-rounds");
    EXPECT_EQ(
        previewOf(rounds.play("prepare; red").campaign, {1, {}}).changes.join(' ').toStdString(),
        "Correction: battle 1 was drawn. Only the record changes.");
}

TEST(CorrectionWords, ABriefingGivesTheNewGradeAndNeverTheOld) {
    Script war({}, scenarioFrom(twoValleys()));
    war.play("4; dale; result 1 south narrow; correct 1 north crushing");
    EXPECT_THAT(briefingOf(war.campaign, 1).result.toStdString(), HasSubstr("A crushing victory"));
    war.play("correct 1 draw");
    EXPECT_THAT(briefingOf(war.campaign, 1).result.toStdString(),
                testing::Not(HasSubstr("victory")));
}

TEST(ChronicleWords, ACalledOffBattleIsNoDraw) {
    Script war({}, scenarioFrom(twoValleys()));
    war.play("4; dale; umpire cancel 1");
    EXPECT_THAT(newsIn(war.campaign),
                AllOf(HasSubstr("The battle in Dale is called off"), Not(HasSubstr("drawn"))));
    EXPECT_THAT(storyIn(war.campaign), HasSubstr("The battle in Dale was called off."));
    EXPECT_THAT(newsIn(war.campaign) + storyIn(war.campaign), Not(HasSubstr("calls off")));
}

TEST(ChronicleWords, ACalledOffBattleIsNotCountedInTheNextOnesName) {
    Script war({}, scenarioFrom(twoValleys()));
    war.play("4; dale; umpire cancel 1; 1; 4; dale");
    EXPECT_EQ(titleOf(war.campaign, war.battle()).toStdString(), "The Battle of Dale");
    war.play("south; 1; 4; dale");
    EXPECT_EQ(titleOf(war.campaign, war.battle()).toStdString(), "The Second Battle of Dale");
}

TEST(ChronicleWords, ASayTakesEachOfItsStoriesBeforeItRepeatsOne) {
    Script war = warUnder(R"(each turn
  repeat 4 times
    roll 1d6 for luck
    say "{first of sides} waits" or "One." or "Two." or "Three.")");
    war.play("1; 1");
    war.campaign.undo(); // so that the count is read from the record
    std::vector<std::string> stories;
    for (const Entry& entry : war.play("1; 1; 1").campaign.annals().entries)
        if (const auto* said = std::get_if<Said>(entry.fact)) stories.push_back(said->told.story);
    EXPECT_THAT(stories, testing::ElementsAre("Three.", "One.", "Two.", "Three."));
}

TEST(ChronicleWords, OnlyAFactionsOwnArmyIsGivenOrders) {
    Script war = warUnder("each turn\n  first of sides picks quarry from armies of last of sides");
    EXPECT_THAT(newsIn(war.play("auto").campaign), HasSubstr("Red picks its quarry: Blue Host"));
}

TEST(PromptWords, ARollThatNeedsItsHighestFaceAsksForNoMore) {
    Script war =
        warUnder("each turn\n  roll 1d6 for a, needing 6\n  roll 1d6 for b, needing 6\n    + 1");
    EXPECT_THAT(asked(war), HasSubstr("Needs 6 on a d6"));
    EXPECT_THAT(asked(war.play("1")), HasSubstr("Needs 6 or more on a d6"));
}

TEST(ChronicleWords, AMotiveDoesNotNameTheFieldAgain) {
    Script war = underRules(R"(each turn
  first of sides picks target from places of last of sides
    bold prefers it is last of places of last of sides, by 1 "for glory, at {it}"
  first of sides attacks target
  fight)");
    war.play("style red bold program; umpire holder c blue; umpire turn 2; auto");
    EXPECT_THAT(storyIn(war.campaign), HasSubstr(" for glory."));
}

TEST(ChronicleWords, AHouseRuleGoesByItsLabelAndSaysWhenTheWarEnds) {
    Script war;
    war.play("rule attack_from=side; rule liberate=true; rule years=4; umpire turn 13; rule "
             "turns_per_year=2");
    EXPECT_THAT(newsIn(war.campaign),
                AllOf(HasSubstr("“A shire attacks from”: any region of its side (From this turn)"),
                      HasSubstr("“Liberation”: yes"),
                      HasSubstr("“Years”: 4 (From this turn. The war will now end with turn 24)"),
                      HasSubstr("The war will now end with this turn")));
}

std::string datesOf(const std::string& rules, const Json& calendar, int turns) {
    QFile file(sampleScenario(QString::fromStdString(rules)));
    file.open(QIODevice::ReadOnly);
    Json scenario = Json::parse(file.readAll().toStdString());
    scenario["calendar"] = calendar;
    Script war({}, scenarioFrom(scenario));
    QStringList dates;
    for (int turn = 1; turn <= turns; ++turn) {
        if (turn > 1) war.play("umpire turn " + std::to_string(turn));
        dates << Words(war.campaign.scenario()).of(war.campaign.now().date());
    }
    return dates.join(", ").toStdString();
}

TEST(CalendarWords, UseTheYearAndTheNamesAndHaveNoYearNought) {
    EXPECT_EQ(datesOf("point-to-point", {{"first_year", 1642}}, 2), "The year 1642, The year 1643");
    EXPECT_EQ(datesOf("area",
                      {{"first_year", 1642}, {"turns", {"Spring", "Summer", "Autumn", "Winter"}}},
                      7),
              "Early Spring 1642, Late Spring 1642, Summer 1642, Early Autumn 1642, Late Autumn "
              "1642, Winter 1642, Early Spring 1643");
    EXPECT_EQ(datesOf("point-to-point", {{"first_year", -2}}, 3),
              "The year 2 BC, The year 1 BC, The year 1");
}

TEST(EveryRulebook, HasWordsForAllThatHappens) {
    for (const QString& name : shippedRulebooks()) {
        SCOPED_TRACE(name.toStdString());
        Script war = sampleWar(name);
        EXPECT_FALSE(war.campaign.now().rulebook().aim.empty());
        QStringList said;
        for (int step = 0; step < 120 && war.campaign.now().question(); ++step) {
            const Prompt prompt = promptFor(war.campaign);
            const Question question = *war.campaign.now().question();
            ASSERT_EQ(prompt.options.size(), question.options.size());
            ASSERT_FALSE(prompt.title.isEmpty()
                         || (question.isChance() && prompt.action.isEmpty()));
            said << prompt.title << prompt.lines;
            if (question.topic == Topic::Result) {
                const Briefing briefing = briefingOf(war.campaign, *question.battle);
                said << briefing.title << briefing.why << briefing.stakes
                     << briefing.mission.aims[0] << briefing.mission.aims[1]
                     << briefing.mission.setUp << briefing.mission.ending;
            }
            war.campaign.act([](Recorder& recorder) { recorder.playAuto(); });
        }
        const Recap recap = recapOf(war.campaign);
        said << recap.lately << recap.standing << recap.waiting;
        EXPECT_THAT(said.join('\n').toStdString() + newsIn(war.campaign) + storyIn(war.campaign),
                    Not(hasPattern(R"(%[0-9]|[{}_]|\.\.| [,.]|  |\b1 (units|regions|points)\b)")));
    }
}

} // namespace
} // namespace albilande
