#include "document/document.h"
#include "publish/book_pages.h"
#include "publish/chronicle_pages.h"
#include "publish/edition.h"
#include "publish/export.h"
#include "publish/pack.h"
#include "publish/photo_places.h"
#include "publish/photos.h"
#include "storage/save_file.h"
#include "tests/publish/samples.h"
#include "tests/support/files.h"
#include "tests/support/script.h"

#include <QProcess>
#include <QStandardPaths>
#include <gmock/gmock.h>

namespace albilande {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class EditionTest : public testing::Test {
protected:
    EditionTest() { war.play("4; whiffy; prepare; crivenshire; turn; turn"); }

    Publication publication() const {
        return {.campaign = war.campaign,
                .map = map,
                .pictures = picturesOf(folder.path("war"), war.campaign),
                .name = "My <War>"};
    }
    std::vector<Block> told(Block::Kind kind, const ChronicleOptions& options = {}) const {
        std::vector<Block> blocks = draftOf(publication(), options);
        std::erase_if(blocks, [&](const Block& block) { return block.kind != kind; });
        return blocks;
    }
    std::string code() const { return war.campaign.annals().battle(1)->ready->code; }
    void report(const BattleNotes& notes) {
        war.campaign.annotate([&](Notebook& notebook) { notebook.setNotes(code(), notes); });
    }
    void rewrite(const Block& block, const Rewrite& how) {
        war.campaign.annotate(
            [&](Notebook& notebook) { notebook.rewrites[block.key.toStdString()] = how; });
    }
    std::string exported(const QString& name,
                         const ExportRequest& request = {Exported::Chronicle}) const {
        exportTo(folder.path(name), publication(), request);
        return folder.read(name).toStdString();
    }

    Folder folder;
    Script war;
    std::shared_ptr<const MapPainter> map =
        std::make_shared<MapPainter>(war.campaign.sharedScenario());
};

TEST(PhotoPlaces, EachPhotoComesOnceAndTheUnplacedFollow) {
    EXPECT_EQ(
        partsOf("Dawn\n[Photo 3]\n[photo 3] Dusk [Photo 4] \\[Photo 1] [Photo 2](http://a.b)", 3),
        (std::vector<NotesPart>{QString("Dawn\n"), 2U,
                                QString(" Dusk [Photo 4] \\[Photo 1] [Photo 2](http://a.b)"), 0U,
                                1U}));
}

TEST(PhotoPlaces, AMarkFollowsItsPhoto) {
    EXPECT_EQ(withMarksMoved("a\n[Photo 1]\nb\n[Photo 2]\nc [Photo 3]", {{"x"}, {"y"}, {"z"}},
                             {{"z"}, {"x"}}),
              "a\n[Photo 2]\nb\nc [Photo 1]");
}

TEST_F(EditionTest, ABattleHasItsReportWithPhotosInTheirPlaces) {
    const auto photo = [&](const QString& name, const std::string& caption) {
        return Photo{importPhoto(publication().pictures, samplePath(name)), caption};
    };
    report({.notes = "Dawn.\n[Photo 2]\nDusk.",
            .photos = {photo("phone.jpg", "Last"), photo("adobe_rgb.jpg", "First")}});
    QStringList own;
    for (const Block& block : draftOf(publication(), {}))
        if (block.page) own << block.text.trimmed();
    EXPECT_EQ(own, QStringList({"Dawn.", "First", "Dusk.", "Last"}));
    EXPECT_THAT(exported("war.html"), Not(HasSubstr("[Photo")));
}

TEST_F(EditionTest, TheDayOfAGameIsInWords) {
    report({.date = "2026-03-14"});
    EXPECT_THAT(exported("war.bbcode"), HasSubstr("Played on 14 March 2026"));
    report({.date = "Boxing Day"});
    EXPECT_THAT(exported("war.bbcode"), HasSubstr("Played on Boxing Day"));
}

TEST_F(EditionTest, CardsAreInByDefaultAndArmiesAndPlansIfWanted) {
    const std::vector<Block> cards = told(Block::Kind::Card);
    ASSERT_FALSE(cards.empty());
    const std::string joke = cards[0].text.toStdString();
    EXPECT_EQ(std::ranges::count(war.campaign.scenario().cards, joke, &Card::flavour), 1);
    EXPECT_THAT(exported("war.bbcode"), HasSubstr(joke));
    EXPECT_THAT(exported("war.bbcode", {.what = Exported::Chronicle, .cards = false}),
                Not(HasSubstr(joke)));
    EXPECT_TRUE(told(Block::Kind::Army).empty());
    EXPECT_EQ(told(Block::Kind::Army, {.turns = {}, .armies = true}).size(), 2U);
    exported("post.bbcode", {.what = Exported::Post, .turn = 1, .plans = true});
    EXPECT_THAT(QDir(folder.path("post-pictures")).entryList(QDir::Files),
                ElementsAre("001-plan.jpg", "002-map.jpg"));
}

TEST_F(EditionTest, EveryFormHonoursRewritesAndKeepsThemText) {
    rewrite(told(Block::Kind::Paragraph).at(0), {"A [b]bold[/b] <i> \\*day\\*\nAnd more"});
    const Block card = told(Block::Kind::Card).at(0);
    rewrite(card, {.struck = true});
    rewrite(told(Block::Kind::Picture).at(0), {.struck = true});
    const ExportRequest turn{.what = Exported::Chronicle, .turn = 1};
    EXPECT_THAT(exported("war.html", turn),
                HasSubstr("<p>A [b]bold[/b] &lt;i&gt; *day*</p>\n<p>And more</p>"));
    EXPECT_THAT(exported("war.html", turn), HasSubstr("<h1>My &lt;War&gt;</h1>"));
    EXPECT_THAT(exported("war.md", turn), HasSubstr(R"(A \[b\]bold\[/b\] \<i\> \*day\*)"));
    const std::string forum = exported("war.bbcode", turn);
    EXPECT_THAT(forum, HasSubstr("A ［b］bold［/b］ <i> *day*\n\nAnd more"));
    EXPECT_THAT(forum, Not(HasSubstr(card.text.toStdString())));
    EXPECT_TRUE(
        writeForBlog(folder.path("blog"), publication(), {}, PostForm::BbCode).pictures.empty());
    EXPECT_EQ(parseSave(SaveWriter().bytesOf(Snapshot(war.campaign))).notebook().rewrites,
              war.campaign.notebook().rewrites);
}

TEST_F(EditionTest, ARewriteTakesMarkdownInEveryForm) {
    rewrite(told(Block::Kind::Paragraph).at(0), {"A **bold** <i> day"});
    rewrite(told(Block::Kind::Heading).at(0), {"The *Great* War"});
    const ExportRequest turn{.what = Exported::Chronicle, .turn = 1};
    EXPECT_THAT(exported("war.html", turn),
                HasSubstr("<p>A <strong>bold</strong> &lt;i&gt; day</p>"));
    EXPECT_THAT(exported("war.html", turn), HasSubstr("<h1>The Great War</h1>"));
    EXPECT_THAT(exported("war.md", turn), HasSubstr(R"(A **bold** \<i\> day)"));
    EXPECT_THAT(exported("war.bbcode", turn), HasSubstr("A [b]bold[/b] <i> day"));
}

TEST_F(EditionTest, ANameThatLooksLikeMarkdownOutlastsARewrite) {
    const Block passage{.text = "The *Star* Guard won!", .key = "passage"};
    rewrite(passage, {draftWordingOf(passage).toStdString() + " Again."});
    EXPECT_EQ(markupOf(reworded(war.campaign.notebook(), passage), Markup::Plain),
              "The *Star* Guard won! Again.\n");
    EXPECT_EQ(draftWordingOf({.text = "Pike & shot won!"}), "Pike & shot won!");
}

TEST_F(EditionTest, APostsTitleIsItsOwn) {
    const Block title = told(Block::Kind::Heading, {.turns = {}, .isPost = true}).at(0);
    EXPECT_EQ(title.text, "My <War>: Early Spring 1354");
    rewrite(title, {"First blood"});
    EXPECT_EQ(Edition(publication(), {.turns = {}, .isPost = true}).title(), "First blood");
    EXPECT_EQ(Edition(publication(), {}).title(), "My <War>");
    EXPECT_TRUE(abandonedRewrites(publication()).empty());
}

TEST_F(EditionTest, ThePagesContentsLeadToTheBattlesThatWerePlayed) {
    war.play("end");
    const std::string page = exported("war.html");
    EXPECT_THAT(page, HasSubstr(R"(<li class="battle"><a href="#at-2">The Battle of Whiffy<)"));
    EXPECT_THAT(page, HasSubstr(R"(<h3 id="at-2">The Battle of Whiffy<)"));
}

TEST_F(EditionTest, APackHasOnlyTheRewritesThatAreStillTold) {
    const Block card = told(Block::Kind::Card).at(0);
    rewrite(card, {"Abandoned"});
    rewrite(told(Block::Kind::Heading).at(0), {"Kept"});
    war.campaign.annotate([](Notebook& notebook) { notebook.setEntry({2, "Old"}); });
    rewrite(told(Block::Kind::Notes, {{2, 2}}).at(0), {.struck = true});
    while (war.campaign.canUndo()) war.campaign.undo();
    war.play("1; 1");
    EXPECT_EQ(abandonedRewrites(publication()), std::set{card.key.toStdString()});
    pack(publication(), folder.path("war.albilande-pack"), Replace::OwnOutput);
    unpack(folder.path("war.albilande-pack"), folder.path("there.albilande"));
    EXPECT_EQ(readCampaign(folder.path("there.albilande")).notebook().rewrites,
              (std::map<std::string, Rewrite>{{"title", {"Kept"}}}));
}

TEST(BbCode, NotesKeepTheirShapeAndOpenNoTag) {
    const Block notes{
        Block::Kind::Notes,
        "# Dawn\n**Pike** *and* ~~shot~~ [img]x[/img]\n\n3. a\n4. b\n\n- c\n\n> d\n\n"
        "[e](https://a.b/x][img]) `[/code]`\n\n```\n[/code]\n```\n\n|f|g|\n|-|-|\n|1|2|"};
    EXPECT_EQ(markupOf(notes, Markup::BbCode).toStdString(),
              "[b]Dawn[/b]\n\n[b]Pike[/b] [i]and[/i] [s]shot[/s] ［img］x［/img］\n\n3. a\n4. b\n\n"
              "[list][*]c[/list]\n\n[quote]d[/quote]\n\n"
              "[url=https://a.b/x%5D%5Bimg%5D]e[/url] ［/code］\n\n[code]［/code］\n[/code]\n\n"
              "[b]f · g[/b]\n1 · 2\n");
}

TEST(Glimpse, HasNoMarkdown) {
    EXPECT_EQ(glimpseOf("# Dawn\n[Photo 1]\n**Rain** on [the ford](https://a.b) all day", 24),
              "Dawn Rain on the ford…");
}

TEST_F(EditionTest, ABookKeepsAHeadingWithItsTextAndLosesNoLine) {
    const BookType type{&war.campaign.scenario(), {}, 500};
    int painted = 0;
    pdfOf("", QPageSize(QPageSize::A4), [&](Paper& paper) {
        BookPages pages(paper, type, "", false);
        const Galley line = drawing(pages.height() / 10.5, [&](QPainter&, QPointF) { ++painted; });
        pages.addPlate([](QPainter&, QPointF) {});
        for (int count = 0; count < 9; ++count) pages.pour(line);
        pages.pourHeading(keptTogether(line, true));
        pages.pour(line);
        for (int count = 0; count < 25; ++count) pages.pour(keptTogether(line, true));
        pages.pour(line);
        pages.pourHeading(line);
        EXPECT_THAT(pages.finish(), ElementsAre(3, 5));
    });
    EXPECT_EQ(painted, 38);
}

TEST_F(EditionTest, TheBooksContentsGiveTheTruePages) {
    const QString reader = QStandardPaths::findExecutable("pdftotext");
    if (reader.isEmpty()) GTEST_SKIP() << "pdftotext is not installed";
    report({.notes = QString("A long day of it.\n\n").repeated(80).toStdString()});
    war.play("end");
    rewrite(told(Block::Kind::Heading, {{1, war.campaign.now().turn()}}).back(), {"Sequel"});
    exported("war.pdf");
    QProcess process;
    process.start(reader, {"-layout", folder.path("war.pdf"), "-"});
    ASSERT_TRUE(process.waitForFinished());
    // This parts the ligatures.
    const QStringList pages = QString(process.readAllStandardOutput())
                                  .normalized(QString::NormalizationForm_KC)
                                  .split('\f');
    EXPECT_TRUE(pages[0].contains("My <War>", Qt::CaseInsensitive));
    const int page =
        QRegularExpression(R"(Sequel\s+(\d+))").match(pages[1] + pages[2]).captured(1).toInt();
    ASSERT_GT(page, 6);
    EXPECT_TRUE(pages.value(page - 1).contains("Sequel", Qt::CaseInsensitive));
    EXPECT_FALSE(pages.value(page - 2).contains("Sequel", Qt::CaseInsensitive));
    EXPECT_EQ(pages.join("").count("A long day of it."), 80);
}

} // namespace

} // namespace albilande
