// No command loses a file, or writes one that cannot be read.

#include "document/document.h"
#include "storage/scenario_file.h"
#include "tests/support/files.h"
#include "tests/support/script.h"

#include <gmock/gmock.h>

namespace albilande {

namespace {

using testing::HasSubstr;

TEST(Replacing, EveryCommandReplacesOnlyItsOwnUnchangedOutputUnlessForced) {
    const Folder folder;
    const QString war = folder.path("war.albilande");
    runCli({"new", war});
    const QString map = folder.write("map.geojson", R"({"type": "FeatureCollection", "features": [
        {"type": "Feature", "properties": {"name": "West"}, "geometry": {"type": "Polygon",
         "coordinates": [[[0, 0], [1, 0], [1, 1], [0, 1], [0, 0]]]}},
        {"type": "Feature", "properties": {"name": "East"}, "geometry": {"type": "Polygon",
         "coordinates": [[[1, 0], [2, 0], [2, 1], [1, 1], [1, 0]]]}}]})");
    const std::map<QString, QStringList> commands{
        {"made.json", {"scenario", "generate", "--rules", "area", "--places", "4"}},
        {"real.json", {"scenario", "from-geojson", map}},
        {"sheet.csv", {"export", war, "--what", "results"}},
        {"map.svg", {"export", war, "--what", "map"}},
        {"war.albilande-pack", {"pack", war}}};
    for (auto [name, command] : commands) {
        SCOPED_TRACE(name.toStdString());
        command << folder.path(name);
        EXPECT_EQ(runCli(command).err, "");
        EXPECT_EQ(runCli(command).err, "");
        const QByteArray changed = folder.read(name) + "mine";
        folder.write(name, changed);
        EXPECT_THAT(runCli(command).err, HasSubstr("--force"));
        EXPECT_EQ(folder.read(name), changed);
        EXPECT_EQ(runCli(command << "--force").err, "");
        EXPECT_NE(folder.read(name), changed);
    }
    EXPECT_THAT(runCli({"pack", war, war, "--force"}).err, HasSubstr("a campaign's save"));
}

TEST(Replacing, AStoredPhotoIsKeptEvenIfTheProgramOnceDrewIt) {
    const Folder folder;
    const QString war = folder.path("war.albilande");
    runCli({"new", war});
    runCli({"export", war, folder.path("map.png"), "--what", "map"});
    const PictureFolder pictures = picturesOf(war, readCampaign(war));
    const QString stored = pictures.pathOf(pictures.add(folder.read("map.png"), "png"));
    EXPECT_THAT(runCli({"export", war, stored, "--what", "map"}).err, HasSubstr("left alone"));
}

TEST(Readable, NoNumberMakesASaveThatCannotBeOpened) {
    Script war({}, loadScenario("sumer-and-akkad"));
    war.play("umpire points sumer 1000000");
    while (war.status()["battles"].empty()) war.play("auto");
    war.play("raid sumer; prepare; result 2 sumer");
    EXPECT_EQ(errorOf([&] { parseSave(SaveWriter().bytesOf(Snapshot(war.campaign))); }), "");
    EXPECT_THAT(war.refusal("umpire points sumer -2147483648"), HasSubstr("in range"));

    const auto beyond = [](Recorder& recorder) {
        recorder.play(Ruling{"points", {"sumer", std::to_string(INT_MAX)}});
    };
    EXPECT_THAT(errorOf([&] { war.campaign.act(beyond); }), HasSubstr("in range"));
}

TEST(Readable, AScenarioOfMillionsOfValuesIsRefusedByName) {
    QByteArray text = R"({"format": "albilande-scenario", "links": [)";
    text += QByteArray(R"(["a","b"],)").repeated(700'000) + "[]]}";
    EXPECT_THAT(errorOf([&] { parseScenario(text); }), HasSubstr("links: there are too many"));
}

} // namespace

} // namespace albilande
