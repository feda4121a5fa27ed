#include "document/document.h"
#include "publish/pack.h"
#include "publish/photos.h"
#include "storage/json_text.h"
#include "tests/support/files.h"
#include "tests/support/script.h"

#include <QDir>
#include <gtest/gtest.h>

namespace albilande {

namespace {

TEST(Pack, CarriesTheSaveItsPicturesAndItsCollectionButNotWhereAPhotoWasTaken) {
    const Folder here;
    const Folder there;
    const PictureFolder pictures(here.path("war"));
    QImage photo(3000, 20, QImage::Format_RGB32);
    photo.fill(Qt::red);
    photo.setText("GPS", "51N 1W");
    Script war;
    const std::vector<Photo> photos{
        {pictures.add(jpegOf(photo), "jpg")}, {"lost.jpg"}, {"../secret.jpg"}};
    here.write("secret.jpg", jpegOf(photo));
    war.play(R"(collection {"scale": 50})").campaign.annotate([&](Notebook& notebook) {
        notebook.setEntry({1, "", photos});
    });
    pack({war.campaign, nullptr, pictures}, here.path("pack"), Replace::OwnOutput);
    EXPECT_EQ(parseJson(here.read("pack"))["pictures"].size(), 1U);

    unpack(here.write("pack", here.read("pack").replace(
                                  R"("pictures": {)", R"("pictures": {"../secret.jpg": "eA==", )")),
           there.path("war"));
    const Campaign opened = readCampaign(there.path("war"));
    EXPECT_EQ(opened.now().book().collection().scale, 50);
    EXPECT_EQ(opened.notebook().entryFor(1).photos, photos);
    const QString stored = "war.pictures/" + QString::fromStdString(photos[0].file);
    EXPECT_EQ(QImage::fromData(there.read(stored)).size(), photo.size());
    EXPECT_TRUE(here.read(stored).contains("51N"));
    EXPECT_FALSE(there.read(stored).contains("51N"));
    EXPECT_EQ(QDir(there.path({})).entryList(QDir::Files), QStringList{"war"});
    EXPECT_NE(errorOf([&] { unpack(here.path("pack"), there.path("war")); }), "");
}

TEST(Pack, ReplacesAnOlderPackButNeverASave) {
    const Folder folder;
    const Publication war{Script().campaign, nullptr, PictureFolder(folder.path("war"))};
    Document::create(folder.path("war"), war.campaign);
    pack(war, folder.path("pack"), Replace::OwnOutput);
    EXPECT_EQ(errorOf([&] { pack(war, folder.path("pack"), Replace::OwnOutput); }), "");
    EXPECT_NE(errorOf([&] { pack(war, folder.path("war"), Replace::Anything); }), "");
}

} // namespace

} // namespace albilande
