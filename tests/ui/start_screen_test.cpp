#include "document/campaign_folder.h"
#include "storage/shelf.h"
#include "tests/support/eventually.h"
#include "tests/ui/sitting.h"
#include "ui/start/tile.h"

#include <QDir>
#include <gtest/gtest.h>

namespace albilande {

namespace {

using StartScreenTest = Sitting;

TEST_F(StartScreenTest, EveryWarIsOfferedWithItsPeriodAndLength) {
    settings().remove("recent");
    QDir(campaignFolder()).removeRecursively();
    Player player;
    for (const Blurb& blurb : shippedBlurbs()) {
        const Tile* tile = player.find<Tile>(blurb.title);
        ASSERT_NE(tile, nullptr) << blurb.name.toStdString();
        EXPECT_EQ(tile->visibleRegion().boundingRect(), tile->rect()) << blurb.name.toStdString();
    }
    const Tile* tile = player.find<Tile>("Planetfall on Kessary");
    ASSERT_TRUE(eventually([&] { return !tile->accessibleDescription().isEmpty(); }));
    EXPECT_EQ(tile->accessibleDescription().toStdString(), "Science fiction · about 3 battles");
}

} // namespace

} // namespace albilande
