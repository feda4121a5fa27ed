#include "render/map_painter.h"
#include "storage/files.h"
#include "storage/scenario_file.h"
#include "tests/support/script.h"
#include "ui/map/atlas_cache.h"

#include <QDir>
#include <QScopeGuard>
#include <climits>
#include <gtest/gtest.h>

namespace albilande {
namespace {

class KeptAtlases : public testing::Test {
protected:
    KeptAtlases() { QDir(cache.folder()).removeRecursively(); }

    QFileInfoList files() const { return QDir(cache.folder()).entryInfoList(QDir::Files); }

    const AtlasCache cache;
    const std::shared_ptr<const Scenario> scenario = oldeAlbilande();
};

TEST_F(KeptAtlases, PaintTheSamePictureAsNewOnes) {
    for (const char* name : {"olde-albilande", "english-civil-war", "sumer-and-akkad"}) {
        SCOPED_TRACE(name);
        const Script war({}, loadScenario(name));
        const auto pictureFrom = [&](const MapPainter::AtlasSource& source) {
            return MapPainter(war.campaign.sharedScenario(), source)
                .picture(war.campaign.now().board(), MapStyle::light(), {900, 600});
        };
        EXPECT_FALSE(cache.find(war.campaign.scenario()));
        const Atlas drawn = cache.atlasOf(war.campaign.scenario());
        const Atlas kept = cache.find(war.campaign.scenario()).value_or(Atlas());
        ASSERT_TRUE(
            std::ranges::equal(kept.sea.buoys, drawn.sea.buoys, {}, &Buoy::lanes, &Buoy::lanes));
        EXPECT_EQ(pictureFrom([&](const Scenario&) { return Atlas(kept); }),
                  pictureFrom(drawAtlas));
    }
}

TEST_F(KeptAtlases, OneThatIsDamagedIsDrawnAgain) {
    const Atlas drawn = cache.atlasOf(*scenario);
    const QString path = files().value(0).filePath();
    const QByteArray sound = readFile(path, INT_MAX);
    QByteArray altered = sound;
    altered[altered.size() / 2] ^= 1;
    for (const QByteArray& damaged : {altered, sound.chopped(8), QByteArray()}) {
        writeFile(path, damaged);
        EXPECT_FALSE(cache.find(*scenario));
        EXPECT_EQ(cache.atlasOf(*scenario).sea.land, drawn.sea.land);
        EXPECT_TRUE(cache.find(*scenario));
    }
}

TEST_F(KeptAtlases, OnlyAFewAreKept) {
    Json typed = twoValleys();
    for (int edition = 0; edition < AtlasCache::kMostKept + 2; ++edition) {
        typed["title"] = "Edition " + std::to_string(edition);
        cache.atlasOf(*scenarioFrom(typed));
    }
    EXPECT_EQ(files().size(), AtlasCache::kMostKept);
    EXPECT_TRUE(cache.find(*scenarioFrom(typed)));
}

TEST_F(KeptAtlases, AMapIsDrawnThoughNoneCanBeKept) {
    ASSERT_TRUE(QDir().mkpath(QFileInfo(cache.folder()).path()));
    writeFile(cache.folder(), "in the way");
    const auto clear = qScopeGuard([&] { QFile::remove(cache.folder()); });
    EXPECT_EQ(cache.atlasOf(*scenario).regions.size(), scenario->places.size());
    EXPECT_FALSE(cache.find(*scenario));
}

} // namespace
} // namespace albilande
