#include "cli/progress.h"
#include "document/document.h"
#include "plugins/zip/zip_plugin.h"
#include "publish/pack.h"
#include "publish/photos.h"
#include "storage/plugin.h"
#include "storage/zip_in_memory.h"
#include "tests/publish/samples.h"
#include "tests/support/files.h"
#include "tests/support/script.h"

#include <gmock/gmock.h>
#include <sstream>

namespace albilande {

namespace {

using testing::HasSubstr;

class PackTest : public testing::Test {
protected:
    PictureFolder pictures() const { return picturesOf(here.path("war"), war.campaign); }
    void setJournal(const std::vector<Photo>& photos) {
        war.campaign.annotate([&](Notebook& notebook) { notebook.setEntry({1, "", photos}); });
    }
    QStringList packed(Replace replace = Replace::OwnOutput, const QString& name = "pack") const {
        return pack({war.campaign, nullptr, pictures()}, here.path(name), replace);
    }
    QStringList unpacked() const { return unpack(here.path("pack"), there.path("war")); }
    QByteArray photoThere(const std::string& name) const {
        return storedPhoto(picturesOf(there.path("war"), readCampaign(there.path("war"))), name);
    }
    QStringList filesThere() const {
        return QDir(there.path({}))
            .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

    /// A pack as another program might zip it, with every part compressed.
    void zipByHand(std::map<std::string, std::string> contents) const {
        ZipInMemory file;
        contents.emplace("pack.json", R"({"format": "albilande-pack", "version": 2})");
        contents.emplace("campaign.albilande",
                         SaveWriter().bytesOf(Snapshot(war.campaign)).toStdString());
        std::vector<ZipPlugin::Part> parts;
        parts.reserve(contents.size());
        for (const auto& each : contents)
            parts.push_back({each.first, true, [&] { return std::string_view(each.second); }});
        plugin<ZipPlugin>().write(file, parts);
        here.write("pack", file.bytes());
    }

    Folder here;
    Folder there;
    Script war;
};

TEST_F(PackTest, CarriesTheCampaignAndEveryPixelButNotWhereAPhotoWasTaken) {
    std::vector<Photo> photos;
    for (const QString& name : kPhonePhotos)
        photos.push_back({importPhoto(pictures(), samplePath(name)), name.toStdString()});
    war.play(R"(collection {"scale": 50})");
    setJournal(photos);
    EXPECT_EQ(packed(), QStringList());
    EXPECT_FALSE(here.read("pack").contains("SECRET"));
    EXPECT_EQ(unpacked(), QStringList());
    EXPECT_EQ(there.read("war"), SaveWriter().bytesOf(Snapshot(war.campaign)));
    for (const Photo& photo : photos) {
        EXPECT_TRUE(storedPhoto(pictures(), photo.file).contains("SECRET"));
        expectRedAboveWhite(decodePicture(photoThere(photo.file), INT_MAX));
    }
    EXPECT_THAT(errorOf([&] { unpacked(); }), HasSubstr("exists"));
}

TEST_F(PackTest, CarriesNoLocationInAnyRevisionOfTheScenario) {
    Json json = twoValleys();
    json["pictures"]["first"] = sample("phone.jpg").toBase64().toStdString();
    war = Script({}, scenarioFrom(json));
    json["pictures"] = {{"second", sample("phone.png").toBase64().toStdString()}};
    war.campaign.act([&](Recorder& recorder) { recorder.revise(scenarioFrom(json)); });
    packed();
    unpacked();
    const Campaign opened = readCampaign(there.path("war"));
    for (const Scenario* scenario : {opened.origin().scenario.get(), &opened.scenario()}) {
        ASSERT_EQ(scenario->pictures.size(), 1U);
        const auto& [name, text] = *scenario->pictures.begin();
        EXPECT_FALSE(QByteArray::fromBase64(text.c_str()).contains("SECRET"));
        expectRedAboveWhite(pictureIn(*scenario, name));
    }
}

TEST_F(PackTest, NamesAllThatItLeavesOutAndSoDoesUnpacking) {
    pictures().put("bad.jpg", "SECRET");
    pictures().put("cut.jpg", sample("adobe_rgb.jpg").chopped(40));
    here.write("secret.jpg", sample("phone.jpg"));
    setJournal({{"lost.jpg"}, {"bad.jpg"}, {"cut.jpg"}, {"../secret.jpg"}});
    here.write("war", SaveWriter().bytesOf(Snapshot(war.campaign)));
    const Ran out = runCli({"pack", here.path("war"), here.path("pack")});
    const Ran in = runCli({"unpack", here.path("pack"), there.path("war")});
    EXPECT_EQ(out.status + in.status, 0);
    for (const auto* part :
         {"journal for turn 1: the photo lost.jpg is missing", "bad.jpg is not a picture",
          "cut.jpg is cut short", "../secret.jpg is missing"})
        EXPECT_THAT(out.err, HasSubstr(part));
    for (const auto* part :
         {"lost.jpg is not in the pack", "bad.jpg is not in the pack", "cut.jpg is cut short"})
        EXPECT_THAT(in.err, HasSubstr(part));
    EXPECT_FALSE(here.read("pack").contains("SECRET"));
    EXPECT_EQ(readCampaign(there.path("war")).notebook().entryFor(1).photos.size(), 4U);
}

TEST_F(PackTest, ReplacesAnOlderPackButNeverASave) {
    Document::create(here.path("war"), war.campaign);
    packed();
    EXPECT_EQ(errorOf([&] { packed(); }), "");
    EXPECT_NE(errorOf([&] { packed(Replace::Anything, "war"); }), "");
}

TEST_F(PackTest, OfTheFirstFormatOpensWhole) {
    here.write("pack", sample("version-1.albilande-pack"));
    EXPECT_EQ(unpacked(),
              QStringList("The journal for turn 1: the photo lost.jpg is not in the pack"));
    const JournalEntry entry = readCampaign(there.path("war")).notebook().entryFor(1);
    EXPECT_EQ(entry.text, "Rain");
    EXPECT_TRUE(isColour(QImage::fromData(photoThere(entry.photos.at(0).file)).pixelColor(4, 4),
                         {200, 30, 30}));
}

TEST_F(PackTest, WritesNothingOutsideItsOwnFolder) {
    setJournal({{"../outside.jpg"}});
    zipByHand({{"pictures/../outside.jpg", sample("phone.jpg").toStdString()}, {"stray.txt", "x"}});
    EXPECT_EQ(unpacked().size(), 1);
    EXPECT_THAT(filesThere(), testing::Each(testing::Truly(
                                  [](const QString& name) { return name.startsWith("war"); })));
}

TEST_F(PackTest, ThatIsRefusedOrCancelledLeavesNothingBehind) {
    setJournal({{importPhoto(pictures(), samplePath("phone.jpg"))}, {"big.jpg"}});
    const auto refusal = [&] { return errorOf([&] { unpacked(); }); };
    for (const auto* part : {"pictures/big.jpg", "campaign.albilande"}) {
        zipByHand({{part, std::string(20 * limits::kMegabyte, ' ')}});
        EXPECT_THAT(refusal(), HasSubstr("far more than its own size"));
    }
    zipByHand({{"pack.json", R"({"format": "albilande-pack", "version": 3})"}});
    EXPECT_THAT(refusal(), HasSubstr("newer Albilande"));
    packed(Replace::Anything);
    const Progress cancel = [](double share) {
        if (share > 0) throw std::exception();
    };
    EXPECT_ANY_THROW(unpack(here.path("pack"), there.path("war"), cancel));
    EXPECT_ANY_THROW(
        pack({war.campaign, nullptr, pictures(), cancel}, there.path("pack"), Replace::OwnOutput));
    here.write("pack", here.read("pack").chopped(30));
    EXPECT_THAT(refusal(), HasSubstr("damaged or cut short"));
    EXPECT_EQ(filesThere(), QStringList());
}

TEST_F(PackTest, WithOnePhotoSpoiltOnTheWayNamesItAndOpens) {
    setJournal({{importPhoto(pictures(), samplePath("phone.jpg"))}});
    packed();
    here.write("pack", here.read("pack").replace("ICC_PROFILE", "ICC_PROFILF"));
    EXPECT_THAT(unpacked().value(0).toStdString(), HasSubstr(".jpg is damaged"));
}

TEST(ProgressMeter, IsSilentAtFirstAndThenSuitsATerminalOrAPipe) {
    const auto shown = [](bool terminal, int patience) {
        std::stringstream stream;
        const cli::Console console{stream, stream, stream, terminal};
        {
            cli::ProgressMeter meter(console, "Go", patience);
            for (const double share : {0.125, 0.125, 0.1875, 0.25}) meter.report(share);
        }
        return stream.str();
    };
    EXPECT_EQ(shown(true, INT_MAX), "");
    EXPECT_EQ(shown(false, 0), "Go: 10%\nGo: 20%\n");
    EXPECT_EQ(shown(true, 0), "\rGo: 12%\rGo: 18%\rGo: 25%\r        \r");
}

TEST_F(PackTest, SaysThatWaitingChangesToTheScenarioAreLeftOut) {
    war.campaign.annotate([](Notebook& notebook) { notebook.unmadeRevision = R"({"name":"X"})"; });
    EXPECT_THAT(packed().join(' ').toStdString(), HasSubstr("scenario are not in the pack"));
    EXPECT_EQ(unpacked(), QStringList());
}

} // namespace

} // namespace albilande
