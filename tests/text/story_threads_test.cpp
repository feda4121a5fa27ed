#include "campaign/autoplay.h"
#include "tests/support/pattern.h"
#include "tests/text/sample_war.h"
#include "text/story/digest.h"

#include <QRegularExpression>
#include <gmock/gmock.h>

namespace albilande {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// The text has one of the plain voice's phrases for that thing, with anything in its slots.
auto tellsOf(const QString& key) {
    QStringList patterns;
    const story::Voice plain("");
    for (QString phrase : plain[key])
        patterns << phrase.replace(QRegularExpression(R"( ?\{[^}]*\} ?)"), "[^.]*")
                        .replace(QRegularExpression(R"(\[(\w[^\]]*)\])"), R"((\1))")
                        .replace(QRegularExpression(R"(\bwas\b)"), "(was|were)")
                        .replace(QRegularExpression(R"(\bits\b)"), "(its|their)");
    return hasPattern(("(?i)" + patterns.join('|')).toUtf8());
}

std::string textOfTurn(const Campaign& campaign, std::size_t turn) {
    const Story story = storyOf(campaign, chaptersOf(campaign));
    QStringList paragraphs;
    for (const Episode& episode : story.turns.at(turn - 1).episodes) paragraphs << episode.text;
    return paragraphs.join('\n').toStdString();
}

/// In which the rules do these things, and then wait.
std::string storyOfATurn(const std::string& steps) {
    const Script war = underRules("each turn\n  let one = first of sides\n"
                                  "  let other = last of sides\n"
                                  + steps + "\n  roll 1d6 for pause");
    return textOfTurn(war.campaign, 1);
}

Script twoValleysAfter(const char* lines) {
    Script war({}, scenarioFrom(twoValleys()));
    war.play(lines);
    return war;
}

/// Red attacks Blue at one place, so many times in a turn, and each is followed by those steps.
Script attacks(int times, const std::string& steps = {}) {
    return underRules(R"(each faction has gold = 0 "gold"
the score is gold of it "gold" "gold"
before each battle
  the mission is "assault"
each turn
  roll 1d6 for pause
  repeat )" + std::to_string(times)
                      + R"( times
    first of armies attacks last of armies
    fight
)" + steps);
}

/// The battles of the first turn.
std::vector<story::Event> battlesIn(const Campaign& campaign) {
    std::vector<story::Event> events;
    for (const story::Scene& scene :
         story::SceneSetter(campaign).scenesOf(chaptersOf(campaign).front()))
        if (scene.wasFought()) events.push_back({.scene = scene, .side = scene.battle->winner()});
    return events;
}

TEST(StoryThreads, ThePatternOfAPhraseFitsNoOther) {
    EXPECT_THAT("Ur came straight back for Kish.", tellsOf("approach.riposte"));
    EXPECT_THAT("Ur came straight back for Kish.", Not(tellsOf("approach.again")));
}

TEST(StoryThreads, AnAttackIsToldWithWhatItFollowedFrom) {
    const Script war = twoValleysAfter("4; dale; south; 1; 4; dale; north; 4; dale; south");
    EXPECT_THAT(textOfTurn(war.campaign, 1), tellsOf("approach.opening"));
    EXPECT_THAT(textOfTurn(war.campaign, 2),
                AllOf(tellsOf("approach.again"), tellsOf("approach.riposte")));
}

TEST(StoryThreads, ARunIsRemarkedOnAtFourAndAtItsEnd) {
    Script war = twoValleysAfter("4; dale; south; 1; 4; dale; south; 1; 4; dale; south; 1");
    EXPECT_THAT(storyIn(war.campaign), Not(tellsOf("run")));
    EXPECT_THAT(storyIn(war.play("4; dale; south; 1").campaign), tellsOf("run"));
    EXPECT_THAT(storyIn(war.play("4; dale; north").campaign), tellsOf("run.broken"));
}

TEST(StoryThreads, APlaceThatIsWonAndLostInATurnTakesOneClause) {
    const std::string text = storyOfATurn("  one takes place of armies of other\n"
                                          "  other takes place of armies of other");
    EXPECT_THAT(text, tellsOf("place.swapped"));
    EXPECT_THAT(text, Not(tellsOf("places.taken")));
}

TEST(StoryThreads, OneSidesGainsAreToldTogether) {
    EXPECT_THAT(storyOfATurn("  one takes unheld places\n  one takes place of armies of other"),
                AllOf(tellsOf("outset.neutrals"), HasSubstr("C and D")));
}

TEST(StoryThreads, TheLastNeutralToJoinIsRemarkedOn) {
    EXPECT_THAT(storyOfATurn("  neutral factions joins one"),
                AllOf(tellsOf("standing.ally"), tellsOf("ally.last")));
}

TEST(StoryThreads, ByHandAMarchIsToldWithTheCaptureThatEndsIt) {
    Script war({}, loadScenario("isle-of-merrow"));
    war.play("umpire place corbins-banner kingsford; umpire holder kingsford corbin");
    const std::string text = textOfTurn(war.campaign, 1);
    EXPECT_THAT(text, tellsOf("march.took"));
    EXPECT_EQ(QString::fromStdString(text).count("Kingsford"), 1) << text;
}

TEST(StoryThreads, ALongNameIsShortenedAfterItsFirstUse) {
    const Script war({}, loadScenario("ashen-marches"));
    story::Cast cast(war.campaign.now());
    const story::Party maud{FactionId{}};
    EXPECT_EQ(cast.mention(maud).text, "Red Maud");
    EXPECT_EQ(cast.mention(maud).text, "Maud");
}

TEST(StoryThreads, AnAttemptIsCountedFromTheStartOfTheWar) {
    const Script war =
        twoValleysAfter("4; dale; north; 4; dale; south; 4; dale; south; 1; 4; dale; south");
    story::Ledger ledger(war.campaign.scenario());
    for (const BattleRecord& battle : war.campaign.annals().battles) ledger.add(battle, false);
    const BattleRecord& last = war.campaign.annals().battles.back();
    const story::Ledger::Ground ground = ledger.groundAt(*last.ready->place);
    EXPECT_EQ(ground.attacks.at({last.ready->attacker}), 3);
    EXPECT_EQ(ground.failures.at({last.ready->attacker}), 2);
}

TEST(StoryThreads, APlaceThatWasJustNamedIsThereButNotTwiceRunning) {
    const Script war({}, scenarioFrom(twoValleys()));
    story::Speaker speaker(war.campaign.now(), 1);
    const auto raid = [&] {
        return speaker.clause("raid.drawn", {{"at", QString("in Dale")}}).toStdString();
    };
    EXPECT_THAT(raid(), HasSubstr("in Dale"));
    EXPECT_THAT(raid(), HasSubstr("there"));
    EXPECT_THAT(raid(), HasSubstr("in Dale"));
    speaker.beginParagraph();
    EXPECT_THAT(raid(), HasSubstr("in Dale"));
}

TEST(StoryThreads, ACapitalThatIsNamedInPlayIsRemembered) {
    Script war = underRules(R"(a place may be capital "A seat."
each turn
  let seat = place of armies of last of sides
  roll 1d6 for pause
  seat becomes capital)");
    war.play("1");
    story::Land land(*war.campaign.atEndOfTurn(0), {"capital"});
    const auto capitals = [&] {
        return std::ranges::count_if(war.campaign.scenario().places.ids(),
                                     [&](PlaceId place) { return land[place].isCapital; });
    };
    EXPECT_EQ(capitals(), 0);
    land.endTurn(war.campaign, chaptersOf(war.campaign).front());
    EXPECT_EQ(capitals(), 1);
}

TEST(StoryThreads, AnAttackOnTheEnemyAtOnesOwnPlaceIsARelief) {
    Script war = underRules(R"(each turn
  let one = first of armies of first of sides
  let foe = first of armies of last of sides
  foe moves to place of one
  one attacks foe
  fight)");
    war.play("prepare");
    EXPECT_THAT(textOfTurn(war.campaign, 1), tellsOf("approach.relief"));
}

TEST(StoryThreads, EveryMoveOfAFrontIsToldThoughItsWordsAreWorn) {
    Script war = underRules(R"(the war has front, a place "the front"
each turn
  set front to first of (places except front)
    say "The front moves" or "The front moved again."
  roll 1d6 for pause)");
    war.play("1; 1; 1");
    EXPECT_EQ(QString::fromStdString(storyIn(war.campaign)).count("front moved again"), 4);
}

TEST(StoryThreads, AFrontThatIsHeldHasNotChangedHands) {
    Script war = sampleWar("ladder");
    war.play("prepare; result 1 red; prepare; result 2 blue; prepare; result 3 red");
    story::Land land(*war.campaign.atEndOfTurn(0), {});
    const story::SceneSetter setter(war.campaign);
    for (const Chapter& chapter : chaptersOf(war.campaign))
        for (const story::Scene& scene : setter.scenesOf(chapter)) land.takeIn(scene);
    // The first was fought for between the lines, and Red won it twice.
    const PlaceId first = *war.campaign.annals().battle(1)->ready->place;
    ASSERT_EQ(war.campaign.annals().battle(3)->ready->place, first);
    EXPECT_EQ(land[first].changes, 0);
}

TEST(StoryThreads, ATieIsBrokenInTheRulebooksWords) {
    Script war = underRules(R"(the war lasts 1 turn
the score is 3 "point" "points", then number of places of it "the breadth of their lands"
each turn
  roll 1d6 for pause)");
    EXPECT_THAT(storyIn(war.play("1").campaign), HasSubstr("the breadth of their lands"));
}

TEST(StoryThreads, TwoBattlesAreSummedUpOnlyIfOneSideWonBoth) {
    const auto digestsAfter = [](const std::string& second) {
        Script war = attacks(2);
        war.play("prepare; result 1 red; prepare; result 2 " + second);
        const std::vector<story::Event> events = battlesIn(war.campaign);
        return story::Digest::of(std::array{&events.at(0), &events.at(1)}).size();
    };
    EXPECT_EQ(digestsAfter("red"), 1U);
    EXPECT_EQ(digestsAfter("blue"), 2U);
}

TEST(StoryThreads, AMissionNamesAnEnemyThatTheReaderHasNotMet) {
    Script war = attacks(1);
    const story::Event event = battlesIn(war.play("prepare; result 1 blue").campaign).at(0);
    story::Speaker speaker(war.campaign.now(), 1);
    for (int telling = 0; telling < 2; ++telling) {
        speaker.beginParagraph();
        EXPECT_THAT(story::BattleTale(speaker, event)
                        .mission({.attacker = true, .field = true})
                        .toStdString(),
                    HasSubstr("Blue"));
    }
}

TEST(StoryThreads, SpoilsThatCountAreToldOfLesserBattlesToo) {
    Script war = attacks(3, R"(    add 5 to gold of first of sides
      say "Spoils" or "There were spoils.")");
    EXPECT_EQ(QString::fromStdString(textOfTurn(war.play("turn").campaign, 1)).count("spoils"), 3);
}

TEST(StoryThreads, AnothersLuckIsNotToldAsComingOfABattle) {
    const auto factsAfterTheLuckOf = [](const std::string& faction) {
        Script war = attacks(1, "    roll 1d6 for luck\n    add 5 to gold of " + faction);
        return battlesIn(war.play("turn").campaign).at(0).scene.after.size();
    };
    EXPECT_EQ(factsAfterTheLuckOf("first of sides"), factsAfterTheLuckOf("neutral factions") + 1);
}

TEST(StoryThreads, ALeadThatHasJustBeenCutIsNotToldAsAGain) {
    Script war = underRules(R"(each faction has gold = 0 "gold"
the score is gold of it "gold" "gold"
each turn
  roll 1d6 for pause
  if turn = 1: add 10 to gold of last of sides
  if turn = 3: add 4 to gold of first of sides)");
    EXPECT_THAT(textOfTurn(war.play("1; 1; 1").campaign, 3), tellsOf("lead.cut"));
}

TEST(StoryThreads, AYearInWhichLandIsTakenIsNoLull) {
    Script war = underRules(R"(a year has 4 turns
the score is 1
each turn
  roll 1d6 for pause
  if turn = 2: first of sides takes places of neutral factions)");
    war.play("1; 1; 1; 1; 1; 1; 1; 1");
    const Story story = storyOf(war.campaign, chaptersOf(war.campaign));
    EXPECT_THAT(story.turns.at(0).heading->text.toStdString(), tellsOf("theme.bloodless"));
    EXPECT_THAT(story.turns.at(4).heading->text.toStdString(), tellsOf("theme.quiet"));
}

TEST(StoryThreads, AmongSeveralSidesAPlaceIsSaidToBeTakenFromOne) {
    Json scenario = threeKingdoms(R"(each turn
  roll 1d6 for pause
  first of sides takes places of last of sides
  roll 1d6 for pause
  last of sides takes homes of last of sides)");
    scenario["factions"][2]["rank"] = "main";
    Script war({}, scenarioFrom(scenario));
    for (std::size_t turn = 1; turn <= 4; ++turn) {
        EXPECT_THAT(textOfTurn(war.play("1").campaign, turn), hasPattern("from Green|Green lost"));
        war.play("1");
    }
}

TEST(StoryThreads, NoPronounFollowsASentenceWithTwoThatItCouldMean) {
    const Script war({}, scenarioFrom(threeKingdoms("each turn\n  roll 1d6 for pause")));
    story::Speaker speaker(war.campaign.now(), 1);
    const story::Party red{FactionId{}};
    const auto leaves = [&] { return speaker.clause("march.off", {{"army", red}}).toStdString(); };
    speaker.clause("attack.only", {{"attacker", red}, {"defender", story::Party{FactionId{1}}}});
    EXPECT_THAT(leaves(), testing::StartsWith("Red "));
    speaker.beginParagraph();
    leaves();
    EXPECT_THAT(leaves(), testing::StartsWith("they "));
}

class ThreadsOfAWar : public testing::TestWithParam<const char*> {
protected:
    ThreadsOfAWar() {
        m_war.campaign.act([](Recorder& recorder) { playUntil(recorder, Until::End); });
    }
    const Campaign& campaign() const { return m_war.campaign; }

private:
    Script m_war{{}, loadScenario(GetParam()), 11};
};

TEST_P(ThreadsOfAWar, KeepStepWithTheMap) {
    story::Land land(*campaign().atEndOfTurn(0), {});
    const story::SceneSetter setter(campaign());
    for (const Chapter& chapter : chaptersOf(campaign()))
        for (const story::Scene& scene : setter.scenesOf(chapter)) land.takeIn(scene);
    const Board board = campaign().now().board();
    for (const PlaceId place : campaign().scenario().places.ids())
        EXPECT_EQ(land[place].holder, board.holdings[place].holder)
            << campaign().scenario()[place].name;
}

TEST_P(ThreadsOfAWar, HoldNoBattleAgainstAWinnerThatWasNotThere) {
    const std::optional<FactionId> winner = campaign().now().outcome()->winner;
    const auto wasThere = [&](const BattleRecord& battle) {
        return battle.ready->attackers.front() == winner
               || battle.ready->defenders.front() == winner;
    };
    EXPECT_EQ(QString::fromStdString(storyIn(campaign()))
                  .contains(QRegularExpression(R"(fought in [\w-]+ of them)")),
              winner && !std::ranges::all_of(campaign().annals().battles, wasThere));
}

TEST_P(ThreadsOfAWar, NameEveryFieldInItsTurn) {
    const std::vector<Chapter> chapters = chaptersOf(campaign());
    const Story story = storyOf(campaign(), chapters);
    for (const BattleRecord& battle : campaign().annals().battles) {
        QString text;
        for (const Episode& episode :
             story.turns[static_cast<std::size_t>(battle.turn - 1)].episodes)
            text += episode.text;
        EXPECT_THAT(text.toStdString(), HasSubstr(campaign().scenario()[*battle.ready->place].name))
            << battle.number();
    }
}

INSTANTIATE_TEST_SUITE_P(Shipped, ThreadsOfAWar,
                         testing::Values("olde-albilande", "english-civil-war", "peninsular-war",
                                         "seven-kingdoms", "chou-china"));

} // namespace
} // namespace albilande
