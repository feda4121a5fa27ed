#include "core/alongside.h"
#include "render/fonts.h"
#include "render/map_frame.h"
#include "render/map_painter.h"
#include "render/routes.h"
#include "tests/cartography/sample_maps.h"
#include "tests/support/pictures.h"

#include <QPicture>
#include <gtest/gtest.h>

namespace albilande::maps {
namespace {

constexpr QSize kPictureSize(900, 700);

const MapPainter& oldePainter() {
    static const MapPainter painter(oldeAlbilande());
    return painter;
}

Viewport wholeOf(const MapPainter& painter, QSize size) {
    return Viewport::fitting(painter.atlas().ornaments.sheet, size);
}

/// The commonest colour in the middle of a region, which is that of its wash.
QColor washIn(const QImage& picture, std::string_view id) {
    const Point heart = oldePainter().atlas().regions[region(id)].heart;
    const QPoint middle = wholeOf(oldePainter(), picture.size()).toScreen(heart).toPoint();
    std::map<QRgb, int> counts;
    for (int y = -25; y <= 25; ++y)
        for (int x = -25; x <= 25; ++x) ++counts[picture.pixel(middle + QPoint(x, y))];
    return std::ranges::max_element(counts, {}, [](auto entry) { return entry.second; })->first;
}

int contrastOf(const QColor& a, const QColor& b) {
    return std::abs(a.red() - b.red()) + std::abs(a.green() - b.green())
           + std::abs(a.blue() - b.blue());
}

TEST(MapPainter, ShowsARailway) {
    auto railed = std::make_shared<Scenario>(*oldeAlbilande());
    railed->routes["rail"] = {{region("wazzockshire"), region("hrolm")}};
    const QColor ink = routePen(MapStyle::light(), 0).color();
    const auto pixelsOfInk = [&](const MapPainter& painter) {
        const QImage picture =
            painter.picture(atPeace(*oldeAlbilande()), MapStyle::light(), kPictureSize);
        int count = 0;
        for (int y = 0; y < picture.height(); ++y)
            for (int x = 0; x < picture.width(); ++x)
                count += contrastOf(picture.pixelColor(x, y), ink) < 10 ? 1 : 0;
        return count;
    };
    EXPECT_GT(pixelsOfInk(MapPainter(railed)), pixelsOfInk(oldePainter()) + 50);
}

TEST(MapPainter, BlackAndYellowShiresShowByDayAndByNight) {
    for (const MapStyle& style : {MapStyle::light(), MapStyle::dark()}) {
        const QImage picture =
            oldePainter().picture(atPeace(*oldeAlbilande()), style, kPictureSize);
        const QColor black = washIn(picture, "wazzockshire");
        const QColor yellow = washIn(picture, "hrolm");
        EXPECT_GT(contrastOf(black, style.sea), 70);
        EXPECT_GT(contrastOf(yellow, style.sea), 70);
        EXPECT_GT(contrastOf(black, yellow), 70);
    }
}

TEST(MapPainter, ColourFollowsTheHolderAndNeutralsAreMuted) {
    const MapStyle style = MapStyle::light();
    Board board = atPeace(*oldeAlbilande());
    board.holdings[region("slagmere")] = board.holdings[region("whiffy")];
    board.holdings[region("spillage")].neutral = true;
    const QImage picture = oldePainter().picture(board, style, kPictureSize);

    EXPECT_EQ(washIn(picture, "slagmere"), washIn(picture, "whiffy"));
    EXPECT_LT(contrastOf(washIn(picture, "spillage"), style.paper),
              contrastOf(washIn(picture, "whiffy"), style.paper) / 2);
    board.holdings[region("slagmere")].occupied = true;
    EXPECT_NE(oldePainter().picture(board, style, kPictureSize), picture);
}

TEST(MapPainter, LandThatNobodyHoldsIsAlmostBare) {
    Board board = atPeace(*oldeAlbilande());
    board.holdings[region("whiffy")] = {};
    for (const MapStyle& style : {MapStyle::light(), MapStyle::dark()})
        EXPECT_LT(contrastOf(washIn(oldePainter().picture(board, style, kPictureSize), "whiffy"),
                             style.paper),
                  40);
}

TEST(MapPainter, AFrameOfRoadsShowsAHolderAndThenForgetsIt) {
    const auto map = std::make_shared<const MapPainter>(loadScenario("chou-china"));
    const MapShot shot{map, MapStyle::light(), wholeOf(*map, kPictureSize)};
    MapFrame frame(shot, {});
    const auto pictureOf = [&](std::optional<FactionId> holder) {
        Board board;
        board.holdings.assign(map->scenario().places.size(), {holder});
        frame.setBoard(board);
        QImage image(kPictureSize, QImage::Format_RGB32);
        QPainter painter(&image);
        frame.paint({painter, shot.view, shot.style});
        painter.end();
        return image;
    };
    const QImage unheld = pictureOf({});
    EXPECT_NE(pictureOf(FactionId{0}), unheld);
    EXPECT_NE(pictureOf(FactionId{0}), pictureOf(FactionId{1}));
    EXPECT_EQ(pictureOf({}), unheld);
}

TEST(MapPainter, EachOfACrowdOfArmiesCanBePointedAt) {
    for (const MapPainter& map : {oldePainter(), MapPainter(loadScenario("chou-china"))})
        for (std::size_t count = 1; count <= 9; ++count) {
            Board board;
            board.markers.assign(count, {FactionId{0}, PlaceId{0}});
            for (const ArmyId army : board.markers.ids()) {
                const Point stand = map.stands(board).at(army).foot;
                EXPECT_LT(distance(stand, map.atlas().regions[PlaceId{0}].label), kRegionSpan);
                EXPECT_EQ(map.armyAt(board, stand - Point{0, 22}), army) << count;
            }
        }
}

TEST(MapPainter, AWarWithNoMapIsAPageOfItsSides) {
    auto scenario = std::make_shared<Scenario>(withShapes({}));
    scenario->form = MapForm::None;
    const QImage picture = MapPainter(scenario).picture({}, MapStyle::light(), kPictureSize);
    const auto pixelsOf = [&](const QColor& colour, int left) {
        int count = 0;
        for (int y = 0; y < picture.height(); ++y)
            for (int x = left; x < left + picture.width() / 2; ++x)
                count += contrastOf(picture.pixelColor(x, y), colour) < 40 ? 1 : 0;
        return count;
    };
    EXPECT_GT(pixelsOf(0xC0392B, 0), 1000);
    EXPECT_GT(pixelsOf(0x2F6CB3, picture.width() / 2), 1000);
}

TEST(MapPainter, AnEnclaveKeepsItsColourWhenItsHostIsPaintedLater) {
    const MapPainter painter(
        std::make_shared<Scenario>(withShapes({{{square(3, 3, 4)}}, {{square(0, 0, 10)}}})));
    const QImage picture = painter.picture({}, MapStyle::light(), kPictureSize);
    const auto colourAt = [&](Point point) {
        const Viewport view = wholeOf(painter, kPictureSize);
        return picture.pixelColor(view.toScreen(painter.atlas().projection(point)).toPoint());
    };
    EXPECT_GT(colourAt({3.4, 3.4}).red(), colourAt({3.4, 3.4}).blue());
    EXPECT_LT(colourAt({0.4, 0.4}).red(), colourAt({0.4, 0.4}).blue());
}

TEST(MapPainter, AWorkerPaintsTheSamePicture) {
    const auto draw = [] { return oldePainter().picture({}, MapStyle::dark(), kPictureSize); };
    auto worker = alongside(draw);
    const QImage here = draw();
    EXPECT_TRUE(lookAlike(worker.get(), here));
}

TEST(MapPainter, LetteringLeavesAsOutlinesForAVectorDevice) {
    QPicture recording;
    QPainter painter(&recording);
    const Canvas canvas{painter, {}, MapStyle::light()};
    canvas.letter("Whiffy", italicFont(16), {50, 50}, Qt::black);
    painter.end();
    const QByteArray commands(recording.data(), recording.size());
    EXPECT_FALSE(commands.contains(QByteArray("W\0h\0i", 5)));
    EXPECT_GT(recording.boundingRect().width(), 20);
}

TEST(Labels, EveryRegionIsNamedInAWindowAndNoneInAThumbnail) {
    const auto labels = oldePainter().labels(wholeOf(oldePainter(), kPictureSize));
    EXPECT_EQ(std::ranges::count_if(labels, [](auto& label) { return !label.lines.empty(); }), 21);
    EXPECT_EQ(std::ranges::find(labels, region("hampage-on-fosse"), &MapLabel::place)->lines,
              QStringList({"Hampage-", "on-Fosse"}));
    EXPECT_TRUE(oldePainter().labels(wholeOf(oldePainter(), {300, 200})).empty());
}

TEST(Labels, AppearAsACrowdedMapIsZoomedAndNeverOverlap) {
    const MapPainter painter(std::make_shared<Scenario>(honeycomb(64, 1)));
    std::vector<std::ptrdiff_t> named;
    for (const double scale : {0.28, 0.4, 1.0}) {
        const auto labels = painter.labels({{9000, 9000}, {}, scale});
        for (const MapLabel& a : labels)
            for (const MapLabel& b : labels)
                ASSERT_TRUE(&a == &b
                            || !(a.name.intersects(b.name) || a.name.intersects(b.shield)));
        named.push_back(std::ranges::count_if(labels, [](auto& it) { return !it.lines.empty(); }));
    }
    EXPECT_LT(named.front(), 20);
    EXPECT_TRUE(std::ranges::is_sorted(named));
    EXPECT_EQ(named.back(), 64);
}

TEST(Labels, KeepAwkwardNamesAsTheyAre) {
    auto scenario =
        std::make_shared<Scenario>(withShapes({{{square(0, 0, 4)}}, {{square(4, 0, 4)}}}));
    scenario->places[PlaceId{0}].name = R"(A & "B" <i>/D, E)";
    scenario->places[PlaceId{1}].name = "Île-Łódź-戦";
    const MapPainter painter(scenario);
    const auto labels = painter.labels(wholeOf(painter, kPictureSize));
    ASSERT_EQ(labels.size(), 2U);
    for (const MapLabel& label : labels)
        EXPECT_EQ(label.lines.join(label.place == PlaceId{0} ? " " : "").toStdString(),
                  (*scenario)[label.place].name);
}

} // namespace
} // namespace albilande::maps
