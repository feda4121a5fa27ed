// Photos and backups belong to a campaign, whatever its save is called and wherever it goes.

#include "campaign/autoplay.h"
#include "document/backups.h"
#include "document/document.h"
#include "tests/support/files.h"
#include "tests/support/script.h"
#include "tests/support/system.h"

#include <QDir>
#include <gmock/gmock.h>

namespace albilande {

namespace {

class MovingTest : public testing::Test {
protected:
    MovingTest() {
        QDir().mkpath(folder.path("home"));
        QDir().mkpath(folder.path("far/away"));
        document = Document::create(folder.path("home/W.albilande"), Script().campaign);
        photo = document->pictures().add("pixels", "jpg");
        document->annotate([&](Notebook& notebook) { notebook.setEntry({1, "", {{photo}}}); });
        playTurns(*document, 2);
    }

    static void playTurns(Document& war, int turns) {
        for (int turn = 0; turn < turns; ++turn) {
            war.act([](Recorder& recorder) { playUntil(recorder, Until::Turn); });
            war.flush();
        }
    }

    void move(const QString& from, const QString& to) const {
        ASSERT_TRUE(QDir().rename(folder.path(from), folder.path(to)));
    }

    QStringList filesIn(const QString& name) const {
        return QDir(folder.path(name)).entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
    }

    void expectWholeAt(const QString& save) {
        document.reset();
        const QString path = folder.path(save);
        EXPECT_TRUE(picturesOf(path, readCampaign(path)).missingOf({photo}).empty());
        const std::size_t backups = Backups(path).list().size();
        EXPECT_GE(backups, 3U);
        Document::open(path);
        EXPECT_EQ(filesIn(save + ".pictures"), QStringList{photo.c_str()});
        EXPECT_EQ(filesIn(save + ".backups").size(), backups);
    }

    Folder folder;
    std::unique_ptr<Document> document;
    std::string photo;
};

TEST_F(MovingTest, ARenamedSaveTakesItsFoldersWithIt) {
    document.reset();
    move("home/W.albilande", "home/Great War.albilande");
    expectWholeAt("home/Great War.albilande");
    EXPECT_EQ(filesIn("home").size(), 3);
}

TEST_F(MovingTest, ASaveThatIsMovedAloneFetchesThem) {
    document.reset();
    move("home/W.albilande", "far/away/X.albilande");
    expectWholeAt("far/away/X.albilande");
    EXPECT_EQ(filesIn("home"), QStringList());
}

TEST_F(MovingTest, AnOpenSaveIsFollowedAndNotWrittenAtItsOldPath) {
    if (kOnWindows) GTEST_SKIP() << kOpenSaveStays;
    move("home/W.albilande", "far/away/X.albilande");
    playTurns(*document, 1);
    EXPECT_EQ(readCampaign(folder.path("far/away/X.albilande")).now().turn(), 4);
    EXPECT_THAT(errorOf([&] { Document::open(folder.path("far/away/X.albilande")); }),
                testing::HasSubstr("another window"));
    expectWholeAt("far/away/X.albilande");
    EXPECT_EQ(filesIn("home"), QStringList());
}

TEST_F(MovingTest, SoIsOneWhoseWholeFolderIsMoved) {
    if (kOnWindows) GTEST_SKIP() << kOpenSaveStays;
    move("home", "far/wars");
    playTurns(*document, 1);
    EXPECT_EQ(readCampaign(folder.path("far/wars/W.albilande")).now().turn(), 4);
    expectWholeAt("far/wars/W.albilande");
    EXPECT_EQ(filesIn("far/wars").size(), 3);
}

TEST_F(MovingTest, OneThatCannotBeFollowedKeepsItsLock) {
    if (kOnWindows) GTEST_SKIP() << kOpenSaveStays;
    const SaveSlot rival(folder.path("home/X.albilande"));
    move("home/W.albilande", "home/X.albilande");
    document->followMove();
    EXPECT_EQ(document->path(), folder.path("home/W.albilande"));
    move("home/X.albilande", "home/W.albilande");
    EXPECT_THAT(errorOf([&] { Document::open(folder.path("home/W.albilande")); }),
                testing::HasSubstr("another window"));
}

TEST_F(MovingTest, ANewCampaignUnderTheOldNameKeepsToItsOwn) {
    document.reset();
    move("home/W.albilande", "home/Old.albilande");
    document = Document::create(folder.path("home/W.albilande"), Script({"attack_on=9"}).campaign);
    EXPECT_EQ(Backups(document->path()).list().size(), 0U);
    playTurns(*document, 12);
    const std::string identity = readCampaign(folder.path("home/Old.albilande")).origin().identity;
    expectWholeAt("home/Old.albilande");
    for (const Backup& backup : Backups(folder.path("home/Old.albilande")).list())
        EXPECT_EQ(readCampaign(backup.path).origin().identity, identity);
    EXPECT_EQ(Backups(folder.path("home/W.albilande")).list().size(), 10U);
    EXPECT_EQ(filesIn("home").size(), 5);
}

TEST_F(MovingTest, TwoCampaignsCanSwapNames) {
    document = Document::create(folder.path("home/V.albilande"), Script().campaign);
    playTurns(*document, 1);
    document.reset();
    move("home/V.albilande", "home/spare");
    move("home/W.albilande", "home/V.albilande");
    move("home/spare", "home/W.albilande");
    Document::open(folder.path("home/W.albilande"));
    expectWholeAt("home/V.albilande");
    EXPECT_EQ(filesIn("home/W.albilande.backups"), QStringList{"turn-2.albilande"});
}

TEST_F(MovingTest, ACopyGetsThePhotosAndLeavesTheOriginalAllItHad) {
    document.reset();
    Document::open(folder.write("home/Copy.albilande", folder.read("home/W.albilande")));
    EXPECT_EQ(filesIn("home/Copy.albilande.pictures"), QStringList{photo.c_str()});
    EXPECT_EQ(Backups(folder.path("home/Copy.albilande")).list().size(), 0U);
    expectWholeAt("home/W.albilande");
}

TEST_F(MovingTest, ABackupCanBeReadButIsNeverPlayedInPlace) {
    const QString backup = "home/W.albilande.backups/turn-2.albilande";
    const QByteArray before = folder.read(backup);
    QStringList paths{folder.path(backup)};
    if (!kOnWindows) { // where only an administrator can make a link
        paths << folder.path("link.albilande");
        QFile::link(paths.front(), paths.back());
    }
    for (const QString& path : paths) {
        EXPECT_THAT(runCli({"auto", path, "--until", "turn"}).err, testing::HasSubstr("backups"));
        EXPECT_EQ(runCli({"status", path}).status, 0);
    }
    EXPECT_EQ(folder.read(backup), before);
}

TEST_F(MovingTest, SavingOverACopyOfADeletedSaveBringsTheBackups) {
    if (kOnWindows) GTEST_SKIP() << kOpenSaveStays;
    const QString copy = folder.write("far/away/X.albilande", folder.read("home/W.albilande"));
    QFile::remove(folder.path("home/W.albilande"));
    document->moveTo(copy);
    EXPECT_FALSE(QFile::exists(folder.path("home/W.albilande.backups")));
    expectWholeAt("far/away/X.albilande");
}

TEST_F(MovingTest, SavingElsewhereLeavesASaveThatIsStillThereAllItHad) {
    document->moveTo(folder.path("far/away/X.albilande"));
    expectWholeAt("home/W.albilande");
}

} // namespace

} // namespace albilande
