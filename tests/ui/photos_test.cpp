#include "publish/pack.h"
#include "publish/photos.h"
#include "tests/publish/samples.h"
#include "tests/support/eventually.h"
#include "tests/support/files.h"
#include "tests/support/player.h"
#include "tests/support/script.h"
#include "ui/publish/publishing.h"
#include "ui/widgets/notes_editor.h"

#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTextBrowser>

namespace albilande {

namespace {

class PhotosTest : public testing::Test {
protected:
    QString saved() const {
        return Document::create(folder.path("war.albilande"), war.campaign)->path();
    }
    static JournalEntry journal(const Player& player) {
        return player.game().campaign().notebook().entryFor(1);
    }
    static std::string captions(const Player& player) {
        std::string all;
        for (const Photo& photo : journal(player).photos) all += photo.caption;
        return all;
    }
    QStringList newPhotos(int count) const {
        QStringList paths;
        for (int i = 1; i <= count; ++i)
            paths << folder.write(QString("%1.png").arg(i),
                                  pngOf(imageOf({i, 9}, 1, [](QPainter&) {})));
        return paths;
    }

    Folder folder;
    Script war;
};

TEST_F(PhotosTest, TheJournalIsKeptThroughEscapeAndQuitting) {
    const QString path = saved();
    {
        Player player(path);
        player.choose("Journal");
        player.type("rain");
        player.press(Qt::Key_Escape);
        player.choose("Journal");
        player.type(" again");
    }
    EXPECT_EQ(readCampaign(path).notebook().entryFor(1).text, "rain again");
}

TEST_F(PhotosTest, TheJournalOffersBackWhatWasPlayedOver) {
    war.campaign.annotate([](Notebook& notebook) {
        notebook.setEntry({1, "New"});
        notebook.abandonedJournal = {{1, "1354. <b>Old", {{"a.jpg"}}}, {2, "Later"}};
    });
    Player player(saved());
    player.choose("Journal");
    EXPECT_TRUE(player.sees("<b>Old") && !player.sees("Later"));
    player.click("Bring it back");
    EXPECT_EQ(journal(player), (JournalEntry{1, "New\n\n1354. <b>Old", {{"a.jpg"}}}));
    EXPECT_EQ(player.game().campaign().notebook().abandonedJournal.size(), 1U);
    EXPECT_FALSE(player.sees("undone"));
    player.click("Show formatted");
    EXPECT_EQ(player.find<QTextBrowser>()->toPlainText(), "New\n1354. <b>Old");
}

TEST_F(PhotosTest, TwentyPhotosScrollAndAllRefusalsAreOneMessage) {
    Player player(saved());
    player.choose("Journal");
    QWidget* dialog = player.front();
    player.drop(newPhotos(20) << folder.write("a.jpg", "x") << folder.write("b.heic", "y"),
                player.find<NotesEditor>());
    ASSERT_TRUE(eventually([&] { return player.sees("a.jpg"); }));
    EXPECT_TRUE(player.sees("b.heic"));
    player.click("Close");
    EXPECT_EQ(player.front(), dialog);
    EXPECT_EQ(journal(player).photos.size(), 20U);
    EXPECT_LE(dialog->height(), 700);
    EXPECT_GT(player.find<QListWidget>("Photos")->verticalScrollBar()->maximum(), 0);
}

TEST_F(PhotosTest, PhotosStillArriveIfTheJournalIsClosedAtOnce) {
    Player player(saved());
    player.choose("Journal");
    player.find<NotesEditor>()->addPhotos({samplePath("phone.heic")});
    delete player.front();
    EXPECT_TRUE(eventually([&] { return journal(player).photos.size() == 1; }));
}

TEST_F(PhotosTest, PhotosAreCaptionedOrderedRemovedAndPutBackByKeyboard) {
    war.campaign.annotate([](Notebook& notebook) {
        notebook.setEntry({1, "", {{"1.jpg"}, {"2.jpg", "b"}, {"3.jpg", "c"}}});
    });
    Player player(saved());
    player.choose("Journal");
    for (int tab = 0; tab < 4; ++tab) player.press(Qt::Key_Tab);
    player.press(Qt::Key_F2);
    player.type("a\n");
    player.press(Qt::Key_Right, Qt::ControlModifier);
    EXPECT_EQ(captions(player), "bac");
    player.press(Qt::Key_Delete);
    player.click("Remove the photo");
    EXPECT_EQ(captions(player), "b");
    player.click("Undo remove");
    player.press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(captions(player), "bac");

    player.press(Qt::Key_Return);
    player.press(Qt::Key_Right);
    EXPECT_TRUE(player.sees("3 of 3"));
    player.fill("Caption", "d");
    EXPECT_EQ(captions(player), "bad");
}

/// Gives the battle's code.
std::string prepareBattleWith(Script& war, const std::vector<Photo>& photos) {
    war.play("4; whiffy; prepare");
    std::string code = war.campaign.annals().battle(1)->ready->code;
    war.campaign.annotate([&](Notebook& notebook) { notebook.setNotes(code, {.photos = photos}); });
    return code;
}

TEST_F(PhotosTest, OnABattleTheKeysAreThePhotosAndNotTheCampaigns) {
    const std::vector<Photo> photos{{"1.jpg"}, {"2.jpg"}};
    const std::string code = prepareBattleWith(war, photos);
    Player player(saved());
    player.game().showSheet(1);
    player.openTab("Your record");
    player.find<QListWidget>("Photos")->setFocus();
    player.press(Qt::Key_Right);
    player.press(Qt::Key_Delete);
    EXPECT_EQ(player.game().campaign().notebook().photos(), std::set<std::string>{"1.jpg"});
    player.press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(player.game().campaign().notebook().notesOn(code).photos, photos);
    EXPECT_EQ(player.game().campaign().present(), war.campaign.present());
}

TEST_F(PhotosTest, PackingAndUnpackingNameWhatIsMissing) {
    war.campaign.annotate([](Notebook& notebook) { notebook.setEntry({1, "", {{"lost.jpg"}}}); });
    Player player(saved());
    const QString path = folder.path("war") + kPackSuffix;
    player.choose("Pack");
    player.giveFile(path);
    ASSERT_TRUE(eventually([&] { return player.find("Close") != nullptr; }));
    EXPECT_TRUE(player.sees("turn 1: the photo lost.jpg is missing"));
    player.click("Close");
    bool done = false;
    unpackThen(&player.window(), path, folder.path("new.albilande"), [&] { done = true; });
    EXPECT_TRUE(eventually([&] { return player.sees("lost.jpg is not in the pack"); }));
    EXPECT_TRUE(done && QFile::exists(folder.path("new.albilande")));
}

TEST_F(PhotosTest, UndoAfterAClickOnRemoveBringsBackThePhotoAndSparesTheNote) {
    const std::vector<Photo> photos{{"1.jpg"}, {"2.jpg"}};
    const std::string code = prepareBattleWith(war, photos);
    Player player(saved());
    player.game().showSheet(1);
    player.openTab("Your record");
    player.find<QPlainTextEdit>("Notes")->setFocus();
    player.type("rain");
    for (const int count : {1, 2}) {
        player.find<QPlainTextEdit>("Notes")->setFocus();
        for (int i = 0; i < count; ++i) player.click("Remove the photo");
        for (int i = 0; i < count; ++i) player.press(Qt::Key_Z, Qt::ControlModifier);
        EXPECT_EQ(player.game().campaign().notebook().notesOn(code),
                  (BattleNotes{.notes = "rain", .photos = photos}));
    }
    EXPECT_EQ(player.game().campaign().present(), war.campaign.present());
}

TEST_F(PhotosTest, NewPhotosAreScrolledToAndNoDateSeemsFilledIn) {
    war.play("4; whiffy; prepare");
    Player player(saved());
    player.game().showSheet(1);
    player.openTab("Your record");
    EXPECT_EQ(player.find<QLineEdit>("Date played")->placeholderText(), "when did you play?");
    player.find<NotesEditor>()->addPhotos(newPhotos(2));
    ASSERT_TRUE(eventually([&] { return player.find("Photos") != nullptr; }));
    const QWidget* grid = player.find<QListWidget>("Photos")->viewport();
    EXPECT_EQ(grid->visibleRegion().boundingRect().height(), grid->height());
}

} // namespace

} // namespace albilande
