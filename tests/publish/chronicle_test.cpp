#include "document/document.h"
#include "publish/chronicle_html.h"
#include "publish/chronicle_pages.h"
#include "publish/edition.h"
#include "publish/export.h"
#include "publish/photos.h"
#include "storage/scenario_file.h"
#include "tests/publish/samples.h"
#include "tests/support/files.h"
#include "tests/support/script.h"
#include "text/words.h"

#include <QBuffer>
#include <QDirIterator>
#include <QRegularExpression>
#include <gmock/gmock.h>

namespace albilande {

namespace {

class ChronicleTest : public testing::Test {
protected:
    ChronicleTest() { war.play("4; dale; north"); }

    Photo photo(const QString& name, const std::string& caption = {}) const {
        return {importPhoto(publication().pictures, samplePath(name)), caption};
    }
    void setJournal(const std::vector<Photo>& photos, const std::string& text = {}) {
        war.campaign.annotate([&](Notebook& notebook) { notebook.setEntry({1, text, photos}); });
    }
    Publication publication() const {
        return {war.campaign, map, picturesOf(home.path("war"), war.campaign)};
    }
    QStringList publish(const QString& name, Replace replace = Replace::OwnOutput) const {
        return exportTo(out.path(name), publication(),
                        {.what = Exported::Chronicle, .turn = 1, .replace = replace});
    }
    QStringList published(const QString& folder = "war-pictures") const {
        return QDir(out.path(folder))
            .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }
    QMap<QString, QByteArray> everythingOut() const {
        QMap<QString, QByteArray> files;
        for (QDirIterator each(out.path({}), QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                               QDirIterator::Subdirectories);
             each.hasNext();) {
            const QFileInfo file(each.next());
            files[file.filePath()] = file.isDir() ? "" : readFile(file.filePath(), INT_MAX);
        }
        return files;
    }

    Folder home;
    Folder out;
    Script war{{}, scenarioFrom(twoValleys())};
    std::shared_ptr<const MapPainter> map =
        std::make_shared<MapPainter>(war.campaign.sharedScenario());
};

TEST_F(ChronicleTest, PhotosGoOutInOrderWithTheirCaptionsAsText) {
    setJournal({photo("phone.heic", "A <b> & *c*"), photo("adobe_rgb.jpg")});
    EXPECT_EQ(publish("war.html") + publish("war.md"), QStringList());
    EXPECT_TRUE(out.read("war.html").contains(R"(alt="A &lt;b&gt; &amp; *c*")"));
    EXPECT_TRUE(out.read("war.html").contains("<figcaption>A &lt;b&gt; &amp; *c*</figcaption>"));
    EXPECT_TRUE(out.read("war.md").contains(R"(![A \<b\> \& \*c\*](war-pictures/001-photo.jpg))"
                                            "\n\n"
                                            R"(*A \<b\> \& \*c\**)"));
    expectRedAboveWhite(QImage(out.path("war-pictures/001-photo.jpg")));
    EXPECT_TRUE(
        writeForBlog(out.path("blog"), publication(), {}, PostForm::WithPlaces)
            .html.contains(
                "[001-photo.jpg goes here]</p>\n<p class=\"aside\"><em>A &lt;b&gt; &amp; *c*<"));
}

TEST(Post, IsOfThisTurnOnceABattleHasBeenPlayedInIt) {
    Script war({}, scenarioFrom(twoValleys()));
    war.play("1; 1; 4; dale; prepare");
    ASSERT_EQ(war.campaign.now().turn(), 2);
    EXPECT_EQ(latestTurnToPost(war.campaign), 1);
    war.play("result 1 draw");
    ASSERT_EQ(war.campaign.now().turn(), 2);
    EXPECT_EQ(latestTurnToPost(war.campaign), 2);
}

TEST(Chronicle, AndTheAnnalsDateATurnAsItBegan) {
    Script war({}, loadScenario("english-civil-war"), 77);
    while (war.campaign.now().turn() < 11) war.play("auto");
    for (const Chapter& chapter : chaptersOf(war.campaign))
        EXPECT_EQ(war.campaign.annals().turns.at(chapter.index).date, chapter.date);
}

TEST_F(ChronicleTest, APostOfOneTurnHasItsDateOnlyInItsTitle) {
    const auto headings = [&](bool isPost) {
        return std::ranges::count_if(
            draftOf(publication(), {.turns = {1, 1}, .isPost = isPost}), [](const Block& block) {
                return block.kind == Block::Kind::Heading && block.level == 2;
            });
    };
    EXPECT_EQ(headings(true), 0);
    EXPECT_EQ(headings(false), 1);
}

TEST_F(ChronicleTest, ATurnThatHasHardlyBegunAddsNothing) {
    war.play("1; 1; 1");
    ASSERT_EQ(war.campaign.now().turn(), 3);
    EXPECT_EQ(draftOf(publication(), {.turns = {1, 3}}).size(),
              draftOf(publication(), {.turns = {1, 2}}).size());
}

TEST_F(ChronicleTest, ATurnThatIsPlayedAgainHasItsOwnKeysAndAnAbandonedOneItsDate) {
    war.play("1; 1; 1; 1; 1; umpire turn 2; 1; 1");
    QSet<QString> keys;
    for (const Block& block : draftOf(publication(), {.turns = {1, 3}, .dice = true})) {
        EXPECT_FALSE(keys.contains(block.key)) << block.key.toStdString();
        keys << block.key;
    }
    const QString title = draftOf(publication(), {.turns = {4, 4}, .isPost = true}).front().text;
    EXPECT_THAT(
        title.toStdString(),
        testing::EndsWith(
            Words(war.campaign.scenario()).of(chaptersOf(war.campaign)[3].date).toStdString()));
}

TEST_F(ChronicleTest, APostCarriesItsPicturesInOrder) {
    setJournal({photo("phone.jpg", "A <b>"), photo("adobe_rgb.jpg")});
    const BlogPost post = writeForBlog(out.path("blog"), publication(),
                                       {.turns = {}, .isPost = true}, PostForm::WithPictures);
    ASSERT_EQ(post.pictures.size(), 3U);
    qsizetype at = 0;
    for (const PostedPicture& picture : post.pictures) {
        at = post.html.indexOf("base64," + readFile(picture.path, INT_MAX).toBase64() + '"', at);
        ASSERT_GT(at, 0) << picture.path.toStdString();
    }
    EXPECT_TRUE(post.html.contains("<figcaption><em>A &lt;b&gt;</em>"));
    EXPECT_FALSE(post.html.contains("goes here"));

    exportTo(out.path("post.html"), publication(), {.what = Exported::Post, .turn = 1});
    // Qt may smooth a letter differently once it has drawn it, so the pixels are not compared.
    const QRegularExpression pixels(R"(base64,[^"]+)");
    EXPECT_THAT(QString(out.read("post.html")).replace(pixels, "pixels").toStdString(),
                testing::EndsWith(QString(post.html).replace(pixels, "pixels").toStdString()));
    EXPECT_FALSE(QFileInfo::exists(out.path("post-pictures")));
}

TEST_F(ChronicleTest, APostEndsWithTheScoreAsCorrected) {
    const auto ending = [&] { return draftOf(publication(), {}).back().text; };
    const auto standing = [&] {
        std::vector<Score> scores = war.campaign.now().scores();
        std::ranges::stable_sort(scores, std::greater(), &Score::score);
        return "The score as it stands: " + Words(war.campaign.scenario()).of(scores) + '.';
    };
    while (war.campaign.now().turn() == 1) war.play("1");
    const QString before = ending();
    EXPECT_EQ(before, standing());
    war.play("correct 1 south");
    EXPECT_EQ(ending(), standing());
    EXPECT_NE(ending(), before);
}

TEST_F(ChronicleTest, ARemovedPhotoLeavesTheFoldersButThePlayersOwnFilesStay) {
    const auto publishBoth = [&] {
        writeForBlog(out.path("blog/turn-1"), publication(), {}, PostForm::BbCode);
        return publish("war.md", Replace::Anything);
    };
    setJournal({photo("phone.jpg"), photo("phone.png")});
    publishBoth();
    setJournal({photo("phone.jpg")});
    publishBoth();
    for (const auto* folder : {"war-pictures", "blog/turn-1"})
        EXPECT_EQ(published(folder), QStringList({"001-photo.jpg", "002-map.jpg"}));

    const QByteArray retouched = sample("published_by_1.0.jpg");
    out.write("war-pictures/001-photo.jpg", retouched);
    out.write("war-pictures/mine.jpg", retouched);
    EXPECT_TRUE(publishBoth().join(' ').contains("001-photo.jpg is not as Albilande wrote it"));
    EXPECT_TRUE(out.read("war.md").contains("(war-pictures/001-photo-2.jpg)"));
    setJournal({});
    publishBoth();
    EXPECT_EQ(published(), QStringList({"001-map.jpg", "001-photo.jpg", "mine.jpg"}));
    EXPECT_EQ(out.read("war-pictures/001-photo.jpg"), retouched);
}

TEST_F(ChronicleTest, PicturesFromTheFirstReleaseGoToo) {
    QDir().mkpath(out.path("war-pictures"));
    out.write("war-pictures/007-photo.jpg", sample("published_by_1.0.jpg"));
    out.write("war-pictures/008-photo.jpg", sample("adobe_rgb.jpg"));
    publish("war.md");
    EXPECT_EQ(published(), QStringList({"001-map.jpg", "008-photo.jpg"}));
}

TEST_F(ChronicleTest, ARefusedOrCancelledExportChangesNothing) {
    setJournal({photo("phone.jpg")});
    publish("war.md");
    out.write("typed.md", "mine");
    const auto before = everythingOut();
    setJournal({photo("adobe_rgb.jpg"), photo("phone.png")});
    EXPECT_NE(errorOf([&] { publish("typed.md"); }), "");
    Publication cancelled = publication();
    cancelled.progress = [](double share) {
        if (share == 1) throw std::exception();
    };
    for (const auto* name : {"war.md", "new.md", "new.html"})
        EXPECT_ANY_THROW(exportTo(out.path(name), cancelled, {Exported::Chronicle}));
    EXPECT_ANY_THROW(writeForBlog(out.path("blog/turn-1"), cancelled, {}, PostForm::WithPictures));
    EXPECT_EQ(everythingOut(), before);
}

TEST_F(ChronicleTest, NamesWhatIsMissingOrDamagedAndKeepsNotesApart) {
    publication().pictures.put("bad.jpg", "pixels");
    setJournal({{"bad.jpg"}}, "1. journal");
    war.campaign.annotate([&](Notebook& notebook) {
        notebook.setNotes(war.campaign.annals().battle(1)->ready->code, {.notes = "1. battle"});
    });
    war.campaign.annotate([&](Notebook& notebook) {
        for (const Block& block : draftOf(publication(), {}))
            if (!block.page) notebook.rewrites[block.key.toStdString()].struck = true;
    });
    publish("war.md");
    EXPECT_TRUE(out.read("war.md").contains("battle\n\n<!-- -->\n\n1."));
    war.campaign.annotate([&](Notebook& notebook) {
        notebook.battles.begin()->second.photos = {{"gone.jpg", "The rout"}};
    });
    const QStringList troubles = publish("war.html");
    ASSERT_EQ(troubles.size(), 2);
    EXPECT_THAT(
        troubles[0].toStdString(),
        testing::StartsWith(R"(Battle 1, in turn 1: the photo gone.jpg ("The rout") is missing)"));
    EXPECT_THAT(troubles[1].toStdString(),
                testing::StartsWith("The journal for turn 1: the photo bad.jpg is not a picture"));
}

TEST_F(ChronicleTest, IsWrittenAsItIsMade) {
    war.play("1; 1; 1; 1; 1");
    QBuffer page;
    page.open(QIODevice::WriteOnly);
    std::set<qint64> sizes;
    Publication watched = publication();
    watched.progress = [&](double) { sizes.insert(page.size()); };
    writeHtmlChronicle(page, watched, {{1, 3}});
    EXPECT_GT(sizes.size(), 3U);
}

TEST_F(ChronicleTest, AScenariosPictureTakesNoSecretIntoAnyExport) {
    Json json = Json::parse(sample("transparent_backdrop.json").toStdString());
    const auto exported = [&](const QByteArray& picture, const QString& name) {
        json["pictures"]["ink"] = picture.toBase64().toStdString();
        war = Script({}, scenarioFrom(json));
        map = std::make_shared<MapPainter>(war.campaign.sharedScenario());
        return exportTo(out.path(name), publication(), {Exported::Map});
    };
    for (const auto* picture : {"phone.jpg", "phone.png"}) {
        exported(sample(picture), "map.pdf");
        EXPECT_FALSE(out.read("map.pdf").contains("SECRET"));
        exported(sample(picture), "map.svg");
        const QByteArray svg = out.read("map.svg");
        const qsizetype start = svg.indexOf("base64,") + 7;
        const QImage inside = QImage::fromData(
            QByteArray::fromBase64(svg.mid(start, svg.indexOf('"', start) - start)));
        EXPECT_FALSE(inside.isNull());
        EXPECT_EQ(inside.textKeys(), QStringList());
    }
    EXPECT_TRUE(exported("pixels", "map.png").value(0).contains(R"(the picture "ink")"));
}

} // namespace

} // namespace albilande
