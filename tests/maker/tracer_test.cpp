#include "cartography/figure.h"
#include "maker/tracer.h"
#include "publish/photos.h"
#include "tests/support/files.h"
#include "tests/support/sketch.h"

#include <gtest/gtest.h>

namespace albilande {

namespace {

TEST(Tracer, FindsEveryRegionThroughDashesLetteringGrainAndShadow) {
    for (const int seed : {1, 3}) {
        const PencilSketch sketch(seed);
        const std::vector<Shape> areas = traceAreas(QImage::fromData(jpegOf(sketch.picture)));
        for (const PlaceId place : sketch.outlines.ids()) {
            const Figure truth = Figure::area(sketch.outlines[place]);
            const auto found = std::ranges::find_if(
                areas, [&](const Shape& area) { return contains(area, truth.heart()); });
            ASSERT_NE(found, areas.end()) << indexOf(place);
            const Figure traced = Figure::area(*found);
            EXPECT_LT((truth.without(traced).size() + traced.without(truth).size()) / truth.size(),
                      0.06)
                << indexOf(place);
        }
    }
}

TEST(Tracer, FindsNothingOnABlankSheetAndAHugeScanLoads) {
    QImage scan(10'275, 6675, QImage::Format_Grayscale8);
    scan.fill(230);
    const Folder folder;
    const QImage loaded = readPicture(folder.write("scan.png", pngOf(scan)), 3000);
    EXPECT_EQ(loaded.width(), 3000);
    EXPECT_TRUE(traceAreas(loaded).empty());
}

} // namespace

} // namespace albilande
