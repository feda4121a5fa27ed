// What release 1.0 wrote always opens, and its two systems play as they did. It made every file in
// tests/saves/version-1. A transcript has a line of `play`, a tab, and what changed in the status;
// the save of the same name is that game, with the last three lines undone.

#include "campaign/autoplay.h"
#include "campaign/status.h"
#include "document/backups.h"
#include "document/document.h"
#include "storage/json_text.h"
#include "storage/scenario_file.h"
#include "tests/storage/says_all_of.h"
#include "tests/support/files.h"
#include "tests/support/pattern.h"
#include "tests/support/script.h"
#include "text/briefing.h"
#include "text/log_line.h"

#include <QDir>
#include <gmock/gmock.h>

namespace albilande {

namespace {

using testing::AllOf;
using testing::HasSubstr;

const QString kKept = ALBILANDE_SOURCE_DIR "/tests/saves/version-1/";

struct TranscriptLine {
    std::string typed;
    Json status;
};

std::vector<TranscriptLine> transcriptOf(const QString& name) {
    std::vector<TranscriptLine> lines;
    Json status;
    for (const QByteArray& row :
         readFile(kKept + name + ".transcript", INT_MAX).trimmed().split('\n')) {
        status.merge_patch(parseJson(row.split('\t').back()));
        TranscriptLine& line = lines.emplace_back(row.split('\t').front().toStdString(), status);
        for (const char* const key : {"question", "outcome"}) line.status[key];
    }
    return lines;
}

class KeptGame : public testing::TestWithParam<const char*> {};

TEST_P(KeptGame, PlaysAsItsTranscriptSays) {
    const std::vector<TranscriptLine> lines = transcriptOf(GetParam());
    const std::vector<std::string_view> setUp = wordsOf(lines.front().typed);
    std::vector<RuleSetting> rules;
    std::ranges::transform(setUp | std::views::drop(1), std::back_inserter(rules),
                           parseRuleSetting);
    Script war;
    war.campaign = Campaign::begin(loadScenario(QString::fromUtf8(setUp.front())), rules);
    for (std::size_t i = 1; i < lines.size(); ++i) {
        ASSERT_EQ(war.refusal(lines[i].typed), "") << "line " << i + 1;
        ASSERT_TRUE(saysAllOf(war.status(), lines[i].status)) << "line " << i + 1;
    }
}

TEST_P(KeptGame, OpensWithUndoToItsStartAndGoesOnFromEveryQuestion) {
    const std::vector<TranscriptLine> lines = transcriptOf(GetParam());
    Campaign campaign = readCampaign(kKept + GetParam() + ".albilande");
    ASSERT_EQ(campaign.history().actions().size(), lines.size());
    EXPECT_EQ(campaign.history().cursor(), lines.size() - 3);
    while (campaign.canRedo()) campaign.redo();
    Script war;
    for (std::size_t i = lines.size() - 1; i > 0; --i) {
        ASSERT_TRUE(saysAllOf(statusOf(campaign), lines[i].status)) << "line " << i + 1;
        campaign.undo();
        war.campaign = campaign;
        ASSERT_EQ(war.refusal(lines[i].typed), "") << "playing line " << i + 1;
        ASSERT_TRUE(saysAllOf(war.status(), lines[i].status)) << "playing line " << i + 1;
    }
}

INSTANTIATE_TEST_SUITE_P(Release1, KeptGame,
                         testing::Values("area-plain", "area-simultaneous", "area-umpired",
                                         "roads-plain", "roads-umpired"));

TEST(KeptSaves, OpenWholeInTheMiddleOfABattleAndPlayOn) {
    for (const auto* name : {"area", "point-to-point", "notebook"}) {
        SCOPED_TRACE(name);
        Campaign campaign = readCampaign(kKept + name + ".albilande");
        EXPECT_TRUE(saysAllOf(statusOf(campaign),
                              parseJson(readFile(kKept + name + ".status.json", INT_MAX))));
        EXPECT_THAT(campaign.notebook().notesOn(campaign.annals().battle(1)->ready->code).notes,
                    testing::StartsWith("A *fine* game"));
        for (const BattleRecord& battle : campaign.annals().battles)
            EXPECT_FALSE(briefingOf(campaign, battle.number()).armies[0].rows.empty());
        while (campaign.canUndo()) campaign.undo();
        while (campaign.canRedo()) campaign.redo();
        campaign.act([](Recorder& recorder) { playUntil(recorder, Until::End); });
        EXPECT_TRUE(campaign.now().outcome());
    }
}

std::string chronicleOf(const Campaign& campaign) {
    const Words words(campaign.scenario());
    QString text;
    for (const Entry& entry : campaign.annals().entries)
        if (isTold(*entry.fact)) {
            const LogLine logLine = logLineFor(words, campaign.annals(), *entry.fact);
            EXPECT_FALSE(logLine.headline.isEmpty());
            text += logLine.headline + " (" + logLine.detail + ")\n";
        }
    return text.toStdString();
}

// Release 1.0 rolled a fall of the umpire's making after the next pick, with the battles to come.
TEST(KeptSaves, OneThatStandsAtAFallAmongTheSimultaneousPicksGoesOn) {
    Script war;
    war.campaign = readCampaign(kKept + "area-early-fall.albilande");
    EXPECT_EQ(war.asking(), "vassal east");
    EXPECT_EQ(war.play("5").asking(), "attack south");
    EXPECT_EQ(war.play("1; north").holder("dale"), "north");
}

TEST(KeptSaves, TellTheirPastInWords) {
    EXPECT_THAT(chronicleOf(readCampaign(kKept + "area-umpired.albilande")),
                AllOf(HasSubstr("The umpire gives Wazzockshire to Berkshire"),
                      HasSubstr("The umpire makes Berkshire an ally of Crivenshire"),
                      HasSubstr("Ruckinghammeshire stays neutral (d10: 7, needed 8)"),
                      HasSubstr("Tuttinghammeshire sails against Nether Peddling"),
                      HasSubstr("Tuttinghammeshire takes Nether Peddling from Berkshire")));
    EXPECT_THAT(chronicleOf(readCampaign(kKept + "roads-umpired.albilande")),
                AllOf(HasSubstr("The umpire sets the points of Chu to 4"),
                      HasSubstr("scouts 19 against 10"), HasSubstr("falls back to")));
    EXPECT_THAT(chronicleOf(readCampaign(kKept + "area.albilande")),
                hasPattern("(Bold|Vengeful): to "));
}

TEST(KeptSaves, OfAShippedScenarioAreToldInItsVoiceWithItsShortNames) {
    const Campaign campaign = readCampaign(kKept + "area.albilande");
    EXPECT_EQ(campaign.scenario().words.voice, "albilande");
    EXPECT_THAT(campaign.scenario().factions.front().otherNames, testing::ElementsAre("the Tutts"));
}

TEST(KeptSaves, ThatAreDamagedAnywhereOpenOrAreRefusedWithAnError) {
    Generator dice(1);
    const Json oddities =
        Json::parse(R"([null, "", "x", [], [1], {}, {"a": 1}, true, -1, 7, 1e12])");
    int refused = 0;
    for (const auto* name : {"area-umpired", "roads-umpired"}) {
        Json whole = parseJson(readFile(kKept + name + ".albilande", INT_MAX));
        whole["actions"].get_ref<Json::array_t&>().resize(45);
        whole["done"] = 45;
        for (Json& place : whole["scenario"]["places"]) place.erase("shape");
        for (int attempt = 0; attempt < 40; ++attempt) {
            Json save = whole;
            Json* value = &save["actions"][dice.below(45)]["steps"][0]
                               [attempt % 3 == 0 ? "facts" : "changes"];
            while (value->is_structured() && !value->empty() && dice.below(5) != 0)
                value = &*std::next(value->begin(), static_cast<int>(dice.below(value->size())));
            *value = oddities[dice.below(oddities.size())];
            refused += errorOf([&] {
                           statusOf(parseSave(QByteArray::fromStdString(save.dump())));
                       }).empty()
                           ? 0
                           : 1;
        }
    }
    EXPECT_GT(refused, 20);
}

void expectTheKeptNotebook(const QString& save) {
    const Campaign campaign = readCampaign(save);
    const Notebook& notebook = campaign.notebook();
    const BattleNotes notes = notebook.notesOn(campaign.annals().battle(1)->ready->code);
    EXPECT_EQ(notes.margin, "a near thing");
    EXPECT_EQ(notes.attackerLosses, "2/5");
    EXPECT_EQ(notes.photos.size(), 2U);
    EXPECT_EQ(notebook.entryFor(2).text, "Rain in Île-Łódź");
    EXPECT_EQ(campaign.now().book().game().table, (TableSize{120, 90, true}));
    EXPECT_EQ(notebook.photos().size(), 4U);
    EXPECT_THAT(picturesOf(save, campaign).missingOf(notebook.photos()), testing::IsEmpty());
    EXPECT_EQ(campaign.scenario().places.front().name, "Renamed");
    EXPECT_TRUE(campaign.canRedo());
}

TEST(KeptSaves, KeepTheirNotesPhotosAndRevisionsAndSoDoesAPack) {
    expectTheKeptNotebook(kKept + "notebook.albilande");
    const Folder folder;
    EXPECT_EQ(runCli({"unpack", kKept + "notebook.albilande-pack", folder.path("w.albilande")}).err,
              "");
    expectTheKeptNotebook(folder.path("w.albilande"));
}

TEST(KeptSaves, AreUnchangedByLookingAndBackedUpByTheFirstWrite) {
    const Folder folder;
    const QByteArray old = readFile(kKept + "area.albilande", INT_MAX);
    const QString path = folder.write("war.albilande", old);
    EXPECT_EQ(runCli({"play", path}, "no such answer\n").status, 0);
    EXPECT_EQ(folder.read("war.albilande"), old);
    EXPECT_EQ(QDir(folder.path({})).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(), 1);

    for (int turn = 0; turn < 12; ++turn) runCli({"auto", path, "--until", "turn"});
    EXPECT_EQ(parseJson(folder.read("war.albilande"))["version"], 2);
    std::vector<Backup> backups = Backups(path).list();
    std::erase_if(backups,
                  [](const Backup& each) { return each.kind != Backup::Kind::OlderFormat; });
    ASSERT_EQ(backups.size(), 1U);
    EXPECT_EQ(readFile(backups.front().path, INT_MAX), old);
}

} // namespace

} // namespace albilande
