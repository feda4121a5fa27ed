#include "campaign/autoplay.h"
#include "campaign/status.h"
#include "document/backups.h"
#include "document/campaign_folder.h"
#include "document/document.h"
#include "storage/json_text.h"
#include "tests/support/files.h"
#include "tests/support/script.h"
#include "tests/support/system.h"

#include <QDir>
#include <gmock/gmock.h>

namespace albilande {

namespace {

using testing::HasSubstr;

class DocumentTest : public testing::Test {
protected:
    void playATurn() {
        document->act([](Recorder& recorder) { playUntil(recorder, Until::Turn); });
        document->flush();
    }

    Folder folder;
    QString path = folder.path("war.albilande");
    std::unique_ptr<Document> document = Document::create(path, Script({"attack_on=9"}).campaign);
};

TEST_F(DocumentTest, UndoAndRedoSurviveARestart) {
    playATurn();
    const Json after = statusOf(document->campaign());
    document->undo();
    document.reset();
    document = Document::open(path);
    EXPECT_EQ(document->campaign().now().turn(), 1);
    document->redo();
    EXPECT_EQ(statusOf(document->campaign()), after);
    EXPECT_TRUE(folder.read("war.albilande")
                    .startsWith(R"({"format": "albilande-campaign", "version": 2)"));
}

TEST_F(DocumentTest, KeepsBackupsOfTheLastTenTurns) {
    for (int turn = 0; turn < 13; ++turn) playATurn();
    const std::vector<Backup> backups = Backups(path).list();
    ASSERT_EQ(backups.size(), 10U);
    EXPECT_EQ(readCampaign(backups.back().path).now().turn(), 5);
}

TEST(Save, IsRefusedIfItCorrectsABattleThatStillWaits) {
    Script war;
    war.play("7; brickage; prepare; draw; correct 1 crivenshire");
    Json save = parseJson(SaveWriter().bytesOf(Snapshot(war.campaign)));
    save["actions"][save["actions"].size() - 2]["steps"][0]["facts"] = Json::array();
    EXPECT_EQ(errorOf([&] { parseSave(QByteArray::fromStdString(save.dump())); }),
              "a result is corrected before it is in");
}

TEST_F(DocumentTest, ADamagedForeignOrNewerSaveIsExplainedAndLeftAlone) {
    playATurn();
    document.reset();
    const QByteArray good = folder.read("war.albilande");
    const std::vector<std::pair<QByteArray, std::string>> cases{
        {{}, "empty"},
        {good.left(good.size() / 2), "is damaged, perhaps by a copy that did not finish"},
        {good.left(good.size() * 2 / 3) + QByteArray(good.size() / 3, '\0'), "zero bytes"},
        {R"({"name": "x"})", "not an Albilande campaign"},
        {QByteArray(good).replace(R"("version": 2)", R"("version": 3)"), "newer Albilande"}};
    for (const auto& [bytes, cause] : cases) {
        folder.write("war.albilande", bytes);
        EXPECT_THAT(errorOf([&] { Document::open(path); }),
                    testing::AllOf(HasSubstr(cause), HasSubstr("turn-2.albilande")));
        EXPECT_EQ(folder.read("war.albilande"), bytes);
    }
}

TEST_F(DocumentTest, OnlyOneWriterAtATimeButAnyoneMayRead) {
    EXPECT_THAT(errorOf([&] { Document::open(path); }), HasSubstr("another window"));
    EXPECT_EQ(readCampaign(path).now().turn(), 1);
    document.reset();
    EXPECT_THAT(errorOf([&] { Document::create(path, Script().campaign); }),
                HasSubstr("already exists"));
}

TEST_F(DocumentTest, NeverOverwritesWhatAnotherProgramWrote) {
    if (kOnWindows) GTEST_SKIP() << kOpenSaveStays;
    folder.write("war.albilande", "theirs");
    EXPECT_THAT(errorOf([&] { playATurn(); }), HasSubstr("changed by another program"));
    EXPECT_TRUE(document->saveState().conflict);
    EXPECT_EQ(folder.read("war.albilande"), "theirs");
    document->moveTo(folder.path("mine.albilande"));
    EXPECT_EQ(readCampaign(folder.path("mine.albilande")).now().turn(), 2);
}

TEST_F(DocumentTest, SavesAgainOnceAVanishedDiskIsBack) {
    if (kOnWindows) GTEST_SKIP() << kOpenSaveStays;
    const QByteArray onTheDisk = folder.read("war.albilande");
    QDir(folder.path({})).removeRecursively();
    EXPECT_THAT(errorOf([&] { playATurn(); }), HasSubstr("moved or deleted"));
    QDir().mkpath(folder.path({}));
    folder.write("war.albilande", onTheDisk);
    document->flush();
    EXPECT_EQ(readCampaign(path).now().turn(), 2);
}

TEST_F(DocumentTest, PlayingOnAfterAnUndoSetsRecordedBattlesAside) {
    document->act([](Recorder& recorder) { playUntil(recorder, Until::Battle); });
    document->act([](Recorder& recorder) { recorder.play(Pick{"draw"}); });
    const std::string code = document->campaign().annals().battle(1)->ready->code;
    document->annotate(
        [&](Notebook& notebook) { notebook.setNotes(code, {.notes = "A fine game"}); });
    document->undo();
    document->undo();
    document->act([](Recorder& recorder) { recorder.play(Faces{1}); });
    document->flush();
    const std::vector<Backup> backups = Backups(path).list();
    const auto kept = std::ranges::find(backups, Backup::Kind::Undone, &Backup::kind);
    ASSERT_NE(kept, backups.end());
    const Campaign undone = readCampaign(kept->path);
    EXPECT_EQ(undone.annals().battle(1)->verdict, Verdict::Drawn);
    EXPECT_EQ(undone.notebook().notesOn(code).notes, "A fine game");
}

TEST_F(DocumentTest, ACopyTakesItsPicturesAndANameCannotLeaveTheFolder) {
    const std::string photo = document->pictures().add("pixels", "jpg");
    document->annotate(
        [&](Notebook& notebook) { notebook.setEntry({1, "", {{photo}, {"../war.albilande"}}}); });
    document->saveCopy(folder.path("copy.albilande"));
    EXPECT_EQ(QDir(folder.path("copy.albilande.pictures")).entryList(QDir::Files),
              QStringList{photo.c_str()});
    EXPECT_EQ(document->pictures().pathOf("../war.albilande"), "");
}

TEST(CampaignFolder, ALongNameIsCutBetweenCharacters) {
    const QString castle = QString::fromUtf8("\U0001F3F0");
    EXPECT_EQ(fileNameFor(QString(59, 'a') + castle), QString(59, 'a'));
    EXPECT_EQ(fileNameFor(QString(58, 'a') + castle + 'b'), QString(58, 'a') + castle);
}

TEST(CampaignFolder, ADotStaysInTheNameAndASlashDoesNot) {
    EXPECT_EQ(campaignName(freeSavePath("/wars", "St. Albans v1.2")), "St. Albans v1.2");
    EXPECT_EQ(freeSavePath("/wars", "../a/b"), "/wars/_.. a b.albilande");
}

} // namespace

} // namespace albilande
