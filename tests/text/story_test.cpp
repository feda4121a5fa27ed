#include "campaign/autoplay.h"
#include "storage/period.h"
#include "tests/support/pattern.h"
#include "tests/text/sample_war.h"
#include "text/story/prose.h"
#include "text/story/threads.h"

#include <QRegularExpression>
#include <gmock/gmock.h>

namespace albilande {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

Story storyOfAll(const Campaign& campaign) {
    return storyOf(campaign, chaptersOf(campaign));
}

std::vector<std::string> headingsIn(const Campaign& campaign) {
    std::vector<std::string> headings;
    for (const ToldTurn& turn : storyOfAll(campaign).turns)
        for (const Episode& episode : turn.episodes)
            if (episode.kind == Episode::Kind::Battle)
                headings.push_back(episode.text.toStdString());
    return headings;
}

/// The share of sentences whose shape had been used three times already.
double shareRepeated(const QString& text) {
    const QStringList sentences = text.split(QRegularExpression(R"((?<=[.!?]) |\n)"));
    QHash<QString, int> uses;
    const auto repeats = std::ranges::count_if(
        sentences, [&](const QString& sentence) { return ++uses[story::shapeOf(sentence)] > 3; });
    return static_cast<double>(repeats) / static_cast<double>(sentences.size());
}

Script valleys() {
    return Script({}, scenarioFrom(twoValleys()));
}

TEST(Story, AShapeIsASentenceLessItsNamesNumbersAndQuotations) {
    EXPECT_EQ(story::shapeOf("The Host of Uruk took Great Hawking with 12 units, and “a fuss”."),
              story::shapeOf("Kish took the Vale with 3 units, and “Much Else”."));
    EXPECT_NE(story::shapeOf("Kish took Ur."), story::shapeOf("Kish lost Ur."));
    EXPECT_DOUBLE_EQ(shareRepeated("Ur won. Kish won. Mari won.\nEbla won. Hit lost."), 0.2);
}

class StoryOfAWar : public testing::TestWithParam<const char*> {};

TEST_P(StoryOfAWar, IsVariedCleanAndAlwaysTheSame) {
    Script war({}, loadScenario(GetParam()), 7);
    war.campaign.act([](Recorder& recorder) { playUntil(recorder, Until::End); });
    const std::string text = storyIn(war.campaign);
    EXPECT_LE(shareRepeated(QString::fromStdString(text)), 0.15);
    EXPECT_THAT(
        text,
        Not(hasPattern(
            R"([][{}%|~_]|\.\.| [,.;]|  |[Tt]he [Tt]he |[,:] The |\ba [aeio]| one battles)")));
    EXPECT_EQ(text, storyIn(war.campaign));
    EXPECT_GE(storyOfAll(war.campaign).summingUp.size(), 2U);

    QSet<QString> keys;
    for (const ToldTurn& turn : storyOfAll(war.campaign).turns)
        for (const Episode& episode : turn.episodes)
            if (!episode.text.isEmpty()) {
                EXPECT_FALSE(keys.contains(episode.key)) << episode.key.toStdString();
                keys << episode.key;
            }
}

INSTANTIATE_TEST_SUITE_P(Shipped, StoryOfAWar,
                         testing::Values("olde-albilande", "sumer-and-akkad", "successors",
                                         "ashen-marches", "western-desert"));

TEST(Story, AClauseAfterWhileKeepsItsSubject) {
    const Script war = valleys();
    story::Speaker speaker(war.campaign.now(), 1);
    std::optional<Date> date;
    story::Prose prose(speaker, 1, date);
    const auto leaves = [&] {
        return speaker.clause("march.off", {{"army", story::Party{FactionId{}}}});
    };
    for (int clause = 0; clause < 6; ++clause) prose.addBrief("join.but", leaves);
    EXPECT_THAT(prose.finish().front().text.toStdString(),
                AllOf(hasPattern(", but (left|marched)"), Not(hasPattern("while|though"))));
}

TEST(Story, EveryPeriodHasAVoiceThatAsksOnlyForWhatThePlainOneIsGiven) {
    const auto namesIn = [](const QStringList& phrases) {
        QSet<QString> names;
        for (const auto& slot : QRegularExpression(R"(\{([~\w.]+))").globalMatch(phrases.join(' ')))
            names << slot.captured(1);
        return names;
    };
    const story::Voice plain("");
    // Any phrase about a battle may name these.
    const QSet<QString> ofBattles{"winner", "loser",  "attacker", "defender", "place", "at",
                                  "sea",    "holder", "origin",   "nth",      "led"};
    for (const std::string& period : shippedPeriods()) {
        const story::Voice voice(period);
        EXPECT_NE(voice["won"] + voice["took"], plain["won"] + plain["took"]) << period;
        for (const QString& key : voice.lists().keys()) {
            ASSERT_TRUE(plain.has(key)) << period << ' ' << key.toStdString();
            for (const QString& name : namesIn(voice[key]) - namesIn(plain[key]) - ofBattles)
                EXPECT_TRUE(name.startsWith('~') && voice.has(name))
                    << period << ' ' << key.toStdString() << ' ' << name.toStdString();
        }
    }
}

TEST(Story, PlayingOnChangesNothingThatWasTold) {
    Script war;
    const auto playTurns = [&](int turns) {
        for (int turn = 0; turn < turns; ++turn)
            war.campaign.act([](Recorder& recorder) { playUntil(recorder, Until::Turn); });
        return storyOfAll(war.campaign);
    };
    const Story early = playTurns(3);
    const Story later = playTurns(4);
    for (std::size_t turn = 0; turn < 3; ++turn) {
        ASSERT_EQ(early.turns[turn].episodes.size(), later.turns[turn].episodes.size());
        for (std::size_t i = 0; i < early.turns[turn].episodes.size(); ++i) {
            EXPECT_EQ(early.turns[turn].episodes[i].text, later.turns[turn].episodes[i].text);
            EXPECT_EQ(early.turns[turn].episodes[i].key, later.turns[turn].episodes[i].key);
        }
    }
}

TEST(Story, APlayedBattleHasAHeadingAndAQuietTurnOnlyAWord) {
    Script war = valleys();
    war.play("1; 1; 4; dale; south; 1; 4; dale; south; 1");
    EXPECT_THAT(headingsIn(war.campaign),
                testing::ElementsAre("The Battle of Dale", "The Second Battle of Dale"));
    const Story story = storyOfAll(war.campaign);
    ASSERT_TRUE(story.turns[0].inAWord);
    EXPECT_THAT(story.turns[0].inAWord->text.toStdString(), HasSubstr("North"));
    EXPECT_FALSE(story.turns[1].inAWord);
    EXPECT_EQ(rollsOf(war.campaign, chaptersOf(war.campaign)[0]).size(), 2);
}

TEST(Story, ACorrectedResultIsToldAsIfItHadBeenEnteredSo) {
    Script corrected = valleys();
    corrected.play("4; dale; south; 1; 1; 1; correct 1 north");
    Script right = valleys();
    right.play("4; dale; north; 1; 1; 1");
    const Story story = storyOfAll(corrected.campaign);
    const auto battleIn = [](const Story& told) { return told.turns[0].episodes.at(2).text; };
    EXPECT_EQ(battleIn(story), battleIn(storyOfAll(right.campaign)));
    for (const ToldTurn& turn : story.turns | std::views::drop(1))
        EXPECT_TRUE(turn.episodes.empty());
}

TEST(Story, ACorrectedResultIsToldWithItsOwnGrade) {
    const auto battleAfter = [](const char* lines) {
        Script war = valleys();
        war.play(lines);
        return storyOfAll(war.campaign).turns[0].episodes.at(2).text.toStdString();
    };
    const std::string told = battleAfter("4; dale; south; 1; 1; 1; correct 1 north crushing");
    EXPECT_EQ(told, battleAfter("4; dale; result 1 north crushing; 1; 1; 1"));
    EXPECT_NE(told, battleAfter("4; dale; north; 1; 1; 1"));
}

TEST(Story, TheTurnsSinceACorrectedBattleHaveItsScoresAndMap) {
    Script corrected = valleys();
    corrected.play("4; dale; south; 1; 1; 1; 1; 1; correct 1 north");
    Script right = valleys();
    right.play("4; dale; north; 1; 1; 1; 1; 1");
    const std::vector<Chapter> told = chaptersOf(corrected.campaign);
    const std::vector<Chapter> expected = chaptersOf(right.campaign);
    ASSERT_EQ(told.size(), 4U);
    for (std::size_t turn = 0; turn < told.size(); ++turn) {
        EXPECT_EQ(told[turn].scores, expected[turn].scores) << turn;
        EXPECT_EQ(told[turn].corrected(corrected.campaign.at(told[turn].closed)->board()).holdings,
                  right.campaign.at(expected[turn].closed)->board().holdings)
            << turn;
    }
}

TEST(Story, ASecondCorrectionLeavesTheLandWhereTheFirstPutIt) {
    Script war = valleys();
    war.play("4; dale; north; correct 1 south; correct 1 draw");
    EXPECT_THAT(storyIn(war.campaign), Not(HasSubstr("all the same")));
}

TEST(Story, AReasonIsPutInThePastButItsInfinitivesAreLeft) {
    const Script war = underRules(R"(each turn
  first of sides wins "The foe has fled, and could not hold the pass.")");
    EXPECT_THAT(storyIn(war.campaign), HasSubstr("The foe had fled, and could not hold the pass."));
}

TEST(Story, ACorrectionTooLateForTheMapSaysWhoKeptThePlace) {
    Script war = valleys();
    war.play("4; dale; north; 4; dale; north; correct 1 south");
    EXPECT_THAT(storyIn(war.campaign), HasSubstr("gave Dale to North all the same."));
}

TEST(Story, TheMarchGoesAboveAReportedBattleAndItsGradeIsKept) {
    Script war = valleys();
    war.play("4; dale; result 1 north crushing");
    war.campaign.annotate([&](Notebook& notebook) {
        notebook.setNotes(war.campaign.annals().battle(1)->ready->code, {.notes = "Mine"});
    });
    const std::vector<Episode> told = storyOfAll(war.campaign).turns[0].episodes;
    ASSERT_GT(told.size(), 3U);
    EXPECT_EQ(told[1].kind, Episode::Kind::Paragraph);
    EXPECT_EQ(told[2].kind, Episode::Kind::Battle);
    EXPECT_THAT(told[3].text.toStdString(),
                hasPattern("rout|broke|shattered|overwhelmed|swept|overran"));
}

TEST(Story, TheLastBattleHasAHeading) {
    Script war({}, loadScenario("planetfall"));
    war.campaign.act([](Recorder& recorder) { playUntil(recorder, Until::End); });
    const std::vector<Episode> last = storyOfAll(war.campaign).turns.back().episodes;
    EXPECT_EQ(std::ranges::count(last, Episode::Kind::Battle, &Episode::kind), 1);
}

TEST(Story, CountsThePlacesBattlesAsTheirTitlesDo) {
    Campaign campaign = Campaign::begin(oldeAlbilande(), {}, 16);
    campaign.act([](Recorder& recorder) { playUntil(recorder, Until::End); });
    story::Ledger ledger(campaign.scenario());
    int counted = 0;
    for (const BattleRecord& battle : campaign.annals().battles)
        if (const int nth = ledger.add(battle, false).nthHere; nth > 1) {
            EXPECT_EQ(nth, battle.earlierHere + 1) << battle.number();
            ++counted;
        }
    EXPECT_GT(counted, 5);
}

TEST(Story, EachSidesLossesAreItsOwn) {
    Script war = sampleWar("ladder");
    war.play("prepare");
    const Unit red = war.battle().attacker.contingents[0].units[0];
    const Unit blue = war.battle().defender.contingents[0].units[0];
    war.play("lost 1 " + red.id + ' ' + blue.id + "; result 1 red");
    const std::string text = storyIn(war.campaign);
    const auto placeOf = [&](const Unit& unit) { return text.find(unit.name.substr(1)); };
    ASSERT_NE(placeOf(red), std::string::npos);
    ASSERT_LT(placeOf(blue), placeOf(red)); // the loser's come first
    EXPECT_THAT(text, Not(HasSubstr(blue.name.substr(1) + " and ")));
}

TEST(Story, ByHandAllIsToldAndTheDiceStandApart) {
    Script war = sampleWar("by-hand");
    war.play("umpire dice 1d6 4 for the harvest; umpire dice 1d6 2 for the fair");
    const std::vector<Episode> told = storyOfAll(war.campaign).turns[0].episodes;
    EXPECT_EQ(told.back().kind, Episode::Kind::Aside);
    EXPECT_THAT(told.back().text.toStdString(), AllOf(HasSubstr("harvest"), HasSubstr("fair")));
}

TEST(Story, APlayersWordsAreNeverTakenForPhrases) {
    Json map = twoValleys();
    map["factions"][0]["name"] = "[a|b] {winner} %loser";
    Script war({}, scenarioFrom(map));
    EXPECT_THAT(storyIn(war.play("4; dale; north").campaign), HasSubstr("[a|b] {winner} %loser"));
}

} // namespace
} // namespace albilande
