#include "tests/publish/samples.h"
#include "tests/support/eventually.h"
#include "tests/ui/sitting.h"
#include "ui/history/chronicle_model.h"
#include "ui/publish/picture_strip.h"
#include "ui/publish/proof_editor.h"

#include <QClipboard>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace albilande {

namespace {

class PreviewTest : public Sitting {
protected:
    void TearDown() override {
        settings().remove("chronicle");
        Sitting::TearDown();
    }

    ProofEditor& open(const QString& item) {
        player.choose(item);
        auto* editor = player.find<ProofEditor>("Passages");
        if (!editor || !eventually([&] { return editor->proof() && player.find("Passages"); }))
            throw std::runtime_error("there is no preview");
        return *editor;
    }

    static const Block& clickFirst(ProofEditor& editor, Block::Kind kind) {
        for (int row = 0; row < editor.proof()->count(); ++row) {
            if (editor.proof()->block(row).kind != kind) continue;
            const QModelIndex index = editor.model()->index(row, 0);
            editor.scrollTo(index);
            QTest::mouseClick(editor.viewport(), Qt::LeftButton, {},
                              editor.visualRect(index).center());
            return editor.proof()->block(row);
        }
        throw std::runtime_error("there is no such passage");
    }

    const Notebook& notebook() const { return player.game().campaign().notebook(); }

    Player player{saved("4; whiffy; prepare; crivenshire; 1; 1; 1; 1")};
};

TEST_F(PreviewTest, OpensAtTheBeginningUnderTheCampaignsName) {
    const ProofEditor& editor = open("Chronicle");
    EXPECT_EQ(editor.proof()->block(0).text, "war");
    EXPECT_EQ(editor.verticalScrollBar()->value(), 0);
    EXPECT_GT(editor.verticalScrollBar()->maximum(), 0);
}

TEST_F(PreviewTest, TheEndOfTheWarLeadsToItToo) {
    playOn(player, "War");
    player.click("Publish the chronicle");
    EXPECT_TRUE(player.front()->findChild<ProofEditor*>());
}

TEST_F(PreviewTest, ARewriteIsKeptAsItIsTypedAndCanBePutBack) {
    ProofEditor& editor = open("Chronicle");
    const std::string key = clickFirst(editor, Block::Kind::Paragraph).key.toStdString();
    player.click("Rewrite");
    player.fill("Your words", "It rained.");
    EXPECT_EQ(notebook().rewrites.at(key).text, "It rained.");
    player.press(Qt::Key_Escape);
    player.click("Original words");
    EXPECT_TRUE(notebook().rewrites.empty());
    player.click("Your words again");
    player.click("Strike out");
    EXPECT_TRUE(notebook().rewrites.at(key).struck);
    player.click("Put back");
    const QString card = clickFirst(editor, Block::Kind::Card).text;
    player.press(Qt::Key_Delete);
    player.click("Copy as BBCode");
    ASSERT_TRUE(eventually([&] { return player.sees("on the clipboard"); }));
    EXPECT_TRUE(QApplication::clipboard()->text().contains("\nIt rained.\n"));
    EXPECT_FALSE(QApplication::clipboard()->text().contains(card));
}

TEST_F(PreviewTest, StaysOpenForTheTitleAndThePictures) {
    player.game().document().annotate([&](Notebook& kept) {
        kept.setEntry(
            {1,
             "Rain",
             {{importPhoto(player.game().document().pictures(), samplePath("phone.jpg"))}}});
    });
    const ProofEditor& editor = open("Copy for Blog");
    const QClipboard& clipboard = *QApplication::clipboard();
    const auto copied = [&] {
        player.click("Copy for a blog");
        EXPECT_TRUE(eventually([&] { return player.sees("story is on the clipboard"); }));
        return clipboard.mimeData()->html();
    };
    EXPECT_EQ(copied().count("data:image/jpeg"), 2);
    player.click("Copy the title");
    EXPECT_EQ(clipboard.text(), editor.proof()->block(0).text);

    auto* strip = player.find<PictureStrip>("The post's pictures");
    ASSERT_TRUE(strip && strip->count() == 3);
    const std::unique_ptr<QMimeData> dragged(
        strip->model()->mimeData({strip->model()->index(0, 0)}));
    const QString files = folder.path("war.albilande.blog/turn-1/");
    EXPECT_EQ(dragged->urls(), (QList{QUrl::fromLocalFile(files + "001-photo.jpg"),
                                      QUrl::fromLocalFile(files + "002-map.jpg")}));
    QTest::mouseClick(strip->viewport(), Qt::LeftButton, {},
                      strip->visualItemRect(strip->item(2)).center());
    EXPECT_EQ(clipboard.image().size(), QImage(files + "002-map.jpg").size());

    player.find<QAbstractButton>("Paste the pictures too")->click();
    EXPECT_TRUE(player.sees("Copy it again"));
    EXPECT_TRUE(copied().contains("[002-map.jpg goes here]"));
}

TEST_F(PreviewTest, WordsThatAreSetAsideAreToldOfUntilTheyAreDeleted) {
    player.game().document().annotate(
        [](Notebook& kept) { kept.rewrites["gone"] = {"It rained."}; });
    open("Chronicle");
    EXPECT_TRUE(player.sees("will not be published"));
    player.click("Show my words");
    player.click("Copy them");
    EXPECT_EQ(QApplication::clipboard()->text(), "It rained.");
    player.click("Show my words");
    player.click("Delete them");
    EXPECT_TRUE(notebook().rewrites.empty());
    EXPECT_FALSE(player.sees("will not be published"));
}

TEST_F(PreviewTest, APhotoIsPlacedInTheTextAndKeepsItsPlace) {
    const auto text = [&] { return notebook().journal.at(0).text; };
    player.choose("Journal");
    player.fill("Notes", "**Rain**");
    player.drop({samplePath("phone.jpg"), samplePath("adobe_rgb.jpg")},
                player.find("Notes")->parentWidget());
    ASSERT_TRUE(eventually([&] { return player.find("Place photo"); }));
    player.click("Place photo");
    EXPECT_EQ(text(), "**Rain**\n[Photo 1]\n");
    player.click("Move the photo earlier");
    EXPECT_EQ(text(), "**Rain**\n[Photo 2]\n");
    player.find<QListWidget>("Photos")->setCurrentRow(1);
    player.click("Remove the photo");
    EXPECT_EQ(text(), "**Rain**\n");
    player.click("Undo remove");
    EXPECT_EQ(text(), "**Rain**\n[Photo 2]\n");

    ChronicleModel panel(player.game());
    panel.rebuild({.search = "Your journal"});
    EXPECT_EQ(panel.logLineAt(1).detail, "Rain");
}

} // namespace

} // namespace albilande
