#include "cartography/geometry.h"
#include "maker/editable.h"
#include "maker/reshaping.h"
#include "maker/traced_map.h"
#include "publish/photos.h"
#include "tests/maker/outlines.h"
#include "tests/support/files.h"
#include "tests/support/sketch.h"

#include <gmock/gmock.h>

namespace albilande {

namespace {

TEST(Tracer, FindsEveryRegionThroughDashesLetteringGrainAndShadow) {
    for (const int seed : {1, 3}) {
        const PencilSketch sketch(seed);
        Json draft = blankDraft("area", "Sketch");
        traceIntoDraft(draft, QImage::fromData(jpegOf(sketch.picture)), {});
        const Outlines areas = outlinesOfDraft(draft);
        for (const PlaceId place : sketch.outlines.ids()) {
            const Geometry truth = Geometry::area(sketch.outlines[place]);
            const auto found = std::ranges::find_if(
                areas, [&](const Shape& area) { return contains(area, truth.heart()); });
            ASSERT_NE(found, areas.end()) << indexOf(place);
            const Geometry traced = Geometry::area(*found);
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
    EXPECT_TRUE(Tracer(loaded).findRegions().empty());
}

TEST(Tracer, FindsEveryRegionAndBorderWhateverTheyAreDrawnWith) {
    for (const auto& [name, places, links] : {std::tuple("colour_only", 6U, 7U),
                                              {"white_borders", 6U, 7U},
                                              {"framed", 9U, 12U},
                                              {"small_regions", 6U, 8U},
                                              {"hairlines", 24U, 38U}}) {
        Json draft = blankDraft("area", "Traced");
        traceIntoDraft(draft, QImage(sampleMap(QString("trace_%1.png").arg(name))), {});
        EXPECT_EQ(draft["places"].size(), places) << name;
        // Two of the hairlines' crossings are so glancing that they may pass for borders.
        EXPECT_GE(draft["links"].size(), links) << name;
        EXPECT_LE(draft["links"].size(), links + (places == 24 ? 2 : 0)) << name;
    }
}

/// Three fields in a row on a blue sea. The line between the last two is faint and broken.
QImage threeFields() {
    QImage picture(400, 200, QImage::Format_RGB32);
    picture.fill(0x9CC4E4);
    QPainter painter(&picture);
    painter.setBrush(QColor(0xEFE5C8));
    painter.drawRect(50, 50, 100, 100);
    painter.drawRect(150, 50, 200, 100);
    painter.setPen(QColor(0xB0A890));
    for (int y = 52; y < 150; y += 12) painter.drawLine(250, y, 250, y + 1);
    return picture;
}

TEST(Tracer, TheCommandGivesAPlaceForEachPointInThePicturesPixels) {
    const Folder folder;
    const QString picture = folder.write("fields.png", pngOf(threeFields()));
    const auto trace = [&](const QStringList& more) {
        return runCli(QStringList{"scenario", "trace", picture, folder.path("out.json")} + more);
    };
    EXPECT_THAT(trace({"--at", "5;5"}).err, testing::HasSubstr("give it as X,Y"));
    EXPECT_THAT(trace({"--at", "500,5"}).err, testing::HasSubstr("which is 400 by 200"));
    ASSERT_EQ(trace({"--at", "300,100", "--at=100,100", "--at", "200,100"}).err, "");
    const Json written = Json::parse(folder.read("out.json").toStdString());
    const Outlines outlines = outlinesOfDraft(written);
    ASSERT_EQ(outlines.size(), 3U);
    EXPECT_NEAR(boundsOf(outlines.front()).low.x, 250, 4);
    EXPECT_NEAR(Geometry::area(outlines[PlaceId{1}]).size(), 10'000, 400);
    EXPECT_EQ(written["links"].size(), 2U);
}

class TracingByClicks : public testing::Test {
protected:
    void click(Point at) {
        map.addRegion(draft, at,
                      [this] { return "Field " + std::to_string(draft["places"].size()); });
    }
    double sizeOf(std::size_t place) const {
        return Geometry::area(outlinesOfDraft(draft)[idAt<PlaceId>(place)]).size() / 10'000;
    }

    Json draft = editableDraft(blankDraft("area", "Fields"));
    TracedMap map{threeFields(), {{0, 0}, {400, 200}}};
};

TEST_F(TracingByClicks, ALaterClickTakesItsLandBackAndLeavesNamesAlone) {
    click({200, 100});
    EXPECT_NEAR(sizeOf(0), 2, 0.1);
    draft["places"][0]["name"] = "Mine";
    EXPECT_EQ(map.placeAlreadyAt(inspectScenario(draft).scenario, {190, 110}), PlaceId{0});
    EXPECT_FALSE(map.placeAlreadyAt(inspectScenario(draft).scenario, {300, 100}));
    click({300, 100});
    EXPECT_NEAR(sizeOf(0), 1, 0.1);
    EXPECT_NEAR(sizeOf(1), 1, 0.1);
    EXPECT_EQ(draft["places"][0]["name"], "Mine");
    EXPECT_EQ(draft["links"].size(), 1U);
}

TEST_F(TracingByClicks, AnOutlineThatWasReshapedStaysSo) {
    click({100, 100});
    pullBorders(draft, {150, 100}, {170, 100}, 40);
    const Json reshaped = draft["places"][0];
    map.addEveryRegion(draft, [] { return "Found"; });
    EXPECT_EQ(draft["places"][0], reshaped);
    ASSERT_EQ(draft["places"].size(), 2U);
    EXPECT_NEAR(sizeOf(0) + sizeOf(1), 3, 0.1);
    EXPECT_EQ(draft["links"].size(), 1U);
}

TEST_F(TracingByClicks, TheSeaTakesLandBackUntilThatIsUndone) {
    click({200, 100});
    const Json before = draft;
    map.markSea(draft, {300, 100});
    EXPECT_NEAR(sizeOf(0), 1, 0.1);
    draft = before;
    click({100, 100});
    EXPECT_NEAR(sizeOf(0), 2, 0.1);
    map.markSea(draft, {100, 100});
    EXPECT_EQ(draft["places"].size(), 1U);
}

TEST_F(TracingByClicks, ARegionTracedAnotherDayStillGivesUpWhatIsClicked) {
    addRegion(draft, {{box(150, 50, 200, 100)}}, "Old");
    draft["places"][0]["at"] = {200, 100};
    click({300, 100});
    EXPECT_NEAR(sizeOf(0), 1, 0.1);
    EXPECT_EQ(draft["places"][0]["shape"].size(), 1U);
    EXPECT_EQ(draft["links"].size(), 1U);
}

} // namespace

} // namespace albilande
