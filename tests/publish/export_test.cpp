#include "document/document.h"
#include "publish/export.h"
#include "publish/photos.h"
#include "storage/save_file.h"
#include "tests/support/files.h"
#include "tests/support/script.h"

#include <QImageReader>
#include <QImageWriter>
#include <QXmlStreamReader>
#include <gmock/gmock.h>

namespace albilande {

namespace {

using testing::HasSubstr;

class ExportTest : public testing::Test {
protected:
    QByteArray exported(const Script& war, const QString& name,
                        const ExportRequest& request) const {
        exportTo(folder.path(name),
                 {war.campaign, std::make_shared<const MapPainter>(war.campaign.sharedScenario()),
                  pictures},
                 request);
        return folder.read(name);
    }

    static Script awkwardWar() {
        Json map = twoValleys();
        map["title"] = map["factions"][0]["name"] = map["places"][2]["name"] =
            map["troops"][0]["name"] = kAwkwardName;
        return Script({}, scenarioFrom(map)).play("4; dale; north; 4; dale");
    }

    Folder folder;
    PictureFolder pictures = picturesOf(folder.path("war"), Script().campaign);
};

TEST_F(ExportTest, NamesStayTextInEveryFormat) {
    const Script war = awkwardWar();
    for (const Exported what : {Exported::Briefing, Exported::Chronicle}) {
        const QByteArray page = exported(war, "page.html", {what});
        EXPECT_TRUE(page.contains("A &amp; &quot;B&quot; &lt;i&gt;/D, E"));
        EXPECT_FALSE(page.contains("<i>"));
    }
    EXPECT_TRUE(exported(war, "page.md", {Exported::Chronicle}).contains(R"(A \& "B" \<i\>/D, E)"));
    QXmlStreamReader svg(exported(war, "map.svg", {Exported::Map}));
    while (!svg.atEnd())
        if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"title") {
            EXPECT_EQ(svg.readElementText(), kAwkwardName);
        }
    EXPECT_FALSE(svg.hasError());
}

TEST_F(ExportTest, TheMapFollowsTheTurnAndTheReplayHasEachOne) {
    const Script war = awkwardWar();
    EXPECT_NE(QImage::fromData(exported(war, "map.png", {Exported::Map, 0})),
              QImage::fromData(exported(war, "later.PNG", {Exported::Map, 1})));
    exported(Script(war).play("draw; 1; 1"), "war.gif", {Exported::Replay});
    EXPECT_EQ(QImageReader(folder.path("war.gif")).imageCount(),
              6); // the start, three for the turn with battles, and two more
    EXPECT_THAT(errorOf([&] { exported(war, "map.png", {Exported::Map, 9}); }),
                HasSubstr("no turn 9"));
    EXPECT_THAT(errorOf([&] { exported(war, "map.gif", {Exported::Map}); }),
                HasSubstr(".png or .svg or .pdf"));
}

TEST_F(ExportTest, NeverReplacesASave) {
    const QByteArray save = SaveWriter().bytesOf(Snapshot(Script().campaign));
    folder.write("war.json", save);
    EXPECT_THAT(errorOf([&] { exported(Script(), "war.json", {Exported::Results}); }),
                HasSubstr("left alone"));
    EXPECT_EQ(folder.read("war.json"), save);
}

TEST_F(ExportTest, PhotosGoOutUprightScaledAndWithoutTheirSecrets) {
    QImage photo(3000, 1500, QImage::Format_RGB32);
    photo.fill(Qt::red);
    photo.setText("GPS", "51N 1W");
    QByteArray bytes = jpegOf(photo);
    ASSERT_TRUE(bytes.contains("51N 1W"));
    // An Exif block that says: turn a quarter clockwise.
    bytes.insert(
        2, QByteArray::fromHex(
               "ffe1002245786966 0000 4d4d002a00000008 0001 011200030000000100060000 00000000"));
    Script war = awkwardWar();
    war.campaign.annotate([&](Notebook& notebook) {
        notebook.setEntry(
            {1, "**Rain**", {{importPhoto(pictures, folder.write("p.jpg", bytes))}, {"gone.jpg"}}});
    });

    const QByteArray page = exported(war, "my war.md", {Exported::Chronicle});
    EXPECT_TRUE(page.contains("**Rain**") && page.contains("(my%20war-pictures/002-photo.jpg)"));
    const QByteArray published = folder.read("my war-pictures/001-photo.jpg");
    EXPECT_EQ(QImage::fromData(published).size(), QSize(640, 1280));
    EXPECT_FALSE(published.contains("51N") || published.contains("Exif"));
    EXPECT_THAT(errorOf([&] {
                    importPhoto(pictures, folder.write("p.heic", QByteArray("\0\0\0\x18"
                                                                            "ftypheic",
                                                                            12)));
                }),
                HasSubstr("HEIC"));
}

} // namespace

} // namespace albilande
