#include "tests/cartography/sample_maps.h"
#include "tests/support/eventually.h"
#include "tests/support/pictures.h"
#include "ui/map/map_view.h"

#include <QApplication>
#include <QSignalSpy>
#include <QTest>
#include <gtest/gtest.h>

namespace albilande::maps {
namespace {

class MapViewTest : public testing::Test {
protected:
    MapViewTest() {
        open(view);
        QObject::connect(&view, &MapView::placeClicked, [&](PlaceId id) { clicked.push_back(id); });
        QObject::connect(&view, &MapView::placeActivated,
                         [&](PlaceId id) { activated.push_back(id); });
    }

    static void open(MapView& target) {
        target.resize(800, 600);
        target.setMap(std::make_shared<const MapPainter>(oldeAlbilande()));
        target.setBoard(atPeace(*oldeAlbilande()));
    }

    static QImage sharpPictureOf(MapView& target) {
        target.grab();
        EXPECT_TRUE(eventually([&] { return target.grab(), target.isSharp(); }));
        return target.grab().toImage();
    }

    QPoint at(std::string_view id) const { return view.positionOf(region(id)); }

    void moveTo(QPoint position, Qt::MouseButtons held = Qt::NoButton) {
        QMouseEvent event(QEvent::MouseMove, position, position, Qt::NoButton, held, {});
        QApplication::sendEvent(&view, &event);
    }

    void drag(QPoint from, QPoint to) {
        QTest::mousePress(&view, Qt::LeftButton, {}, from);
        moveTo(to, Qt::LeftButton);
        QTest::mouseRelease(&view, Qt::LeftButton, {}, to);
    }

    /// Returns whether the view kept the key from its parent.
    bool press(Qt::Key key) {
        QKeyEvent event(QEvent::KeyPress, key, {});
        QApplication::sendEvent(&view, &event);
        return event.isAccepted();
    }

    MapView view;
    std::vector<PlaceId> clicked;
    std::vector<PlaceId> activated;
};

TEST_F(MapViewTest, ClicksPickEveryRegionAndNothingAtSea) {
    std::vector<PlaceId> expected;
    for (const PlaceId place : oldeAlbilande()->places.ids()) {
        QTest::mouseClick(&view, Qt::LeftButton, {}, view.positionOf(place));
        expected.push_back(place);
    }
    QTest::mouseClick(&view, Qt::LeftButton, {}, {3, 3});
    EXPECT_EQ(clicked, expected);

    QTest::mouseDClick(&view, Qt::LeftButton, {}, at("hrolm"));
    EXPECT_EQ(activated, std::vector{region("hrolm")});
}

TEST_F(MapViewTest, DraggingPansWithoutClickingAndCannotLoseTheMap) {
    const QPoint start = at("brickage");
    drag(start, start + QPoint(40, -30));
    EXPECT_EQ(at("brickage"), start + QPoint(40, -30));
    EXPECT_TRUE(clicked.empty());

    drag(start, {9000, 9000});
    EXPECT_TRUE(view.rect().contains(at("brickage")));
}

TEST_F(MapViewTest, TheWheelZoomsAboutThePointer) {
    const QPoint pointer = at("whiffy");
    const int apart = (at("brickage") - pointer).manhattanLength();
    QWheelEvent wheel(pointer, pointer, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&view, &wheel);
    EXPECT_LE((at("whiffy") - pointer).manhattanLength(), 1);
    EXPECT_NEAR((at("brickage") - pointer).manhattanLength(), 1.5 * apart, 3);
}

TEST_F(MapViewTest, KeysZoomWithinLimits) {
    const QPoint fitted = at("hrolm");
    press(Qt::Key_Minus);
    EXPECT_EQ(at("hrolm"), fitted);
    for (int i = 0; i < 20; ++i) press(Qt::Key_Plus);
    const QPoint closest = at("hrolm");
    EXPECT_NE(closest, fitted);
    press(Qt::Key_Plus);
    EXPECT_EQ(at("hrolm"), closest);
    press(Qt::Key_Home);
    EXPECT_EQ(at("hrolm"), fitted);
}

TEST_F(MapViewTest, ArrowsWalkTheRegionsAndEnterActivates) {
    view.setSelectedTarget(region("brickage"));
    for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Up, Qt::Key_Left, Qt::Key_Return}) press(key);
    EXPECT_EQ(clicked,
              (std::vector{region("whiffy"), region("slagmere"), region("grimbold-moor")}));
    EXPECT_EQ(activated, std::vector{region("grimbold-moor")});
}

TEST_F(MapViewTest, KeysThatMeanNothingHereReachTheParent) {
    for (const Qt::Key key : {Qt::Key_Space, Qt::Key_1, Qt::Key_Return, Qt::Key_Escape})
        EXPECT_FALSE(press(key));
    EXPECT_TRUE(press(Qt::Key_Down));
    EXPECT_TRUE(press(Qt::Key_Escape));
    EXPECT_FALSE(press(Qt::Key_Return));
}

TEST_F(MapViewTest, TheCalloutIsPaintedAndSpokenAsPlainText) {
    moveTo(at("hrolm"));
    const QImage without = sharpPictureOf(view);
    view.setDescriber([](PlaceId place) {
        return MapCallout{QString::fromStdString((*oldeAlbilande())[place].name),
                          {R"(A & "B" <i>/D, E)"},
                          "Île-Łódź-戦"};
    });
    EXPECT_EQ(view.accessibleDescription(), "Hrolm\nA & \"B\" <i>/D, E\nÎle-Łódź-戦");
    EXPECT_EQ(view.accessibleName(), "Map");
    EXPECT_FALSE(lookAlike(sharpPictureOf(view), without));
    moveTo({3, 3});
    EXPECT_TRUE(view.accessibleDescription().isEmpty());
}

TEST_F(MapViewTest, TargetsAreMarkedAndLeaveNoTrace) {
    const QImage plain = sharpPictureOf(view);
    view.setTargets({byLand("whiffy", "slagmere"), byFleet({"divertonshire", "skarvik"})});
    const QImage marked = sharpPictureOf(view);
    EXPECT_NE(marked, plain);
    view.setSelectedTarget(region("skarvik"));
    EXPECT_FALSE(lookAlike(sharpPictureOf(view), marked));
    view.setSelectedTarget(std::nullopt);
    view.setTargets({});
    EXPECT_TRUE(lookAlike(sharpPictureOf(view), plain));
}

TEST_F(MapViewTest, AfterManyChangesTheCacheEqualsAFreshPaint) {
    Generator generator(5);
    Board board = atPeace(*oldeAlbilande());
    for (int change = 0; change < 6; ++change) {
        if (change == 3) view.zoomIn();
        view.grab();
        for (Holding& holding : board.holdings)
            if (generator.below(change == 1 ? 1 : 5) == 0)
                holding = {idAt<FactionId>(generator.below(5)), generator.below(3) == 0,
                           generator.below(2) == 0};
        board.attacks = {{FactionId{1}, byLand("whiffy", "slagmere")}};
        view.setBoard(board);
        if (change > 3) sharpPictureOf(view);
    }
    MapView fresh;
    open(fresh);
    fresh.zoomIn();
    fresh.setBoard(board);
    EXPECT_TRUE(lookAlike(sharpPictureOf(view), sharpPictureOf(fresh)));
}

TEST_F(MapViewTest, AWhollyNewBoardIsSketchedAndThenFinished) {
    const QImage before = sharpPictureOf(view);
    Board conquered = atPeace(*oldeAlbilande());
    std::ranges::fill(conquered.holdings, Holding{FactionId{1}, false, true});
    view.setBoard(conquered);
    EXPECT_FALSE(view.isSharp());
    EXPECT_FALSE(lookAlike(view.grab().toImage(), before));
    view.setBoard(atPeace(*oldeAlbilande()));
    EXPECT_TRUE(lookAlike(sharpPictureOf(view), before));
}

TEST_F(MapViewTest, SharpensByItselfAfterAZoom) {
    view.show();
    QSignalSpy sharpened(&view, &MapView::sharpened);
    ASSERT_TRUE(eventually([&] { return !sharpened.empty(); }));
    sharpened.clear();
    view.zoomIn();
    EXPECT_FALSE(view.isSharp());
    ASSERT_TRUE(eventually([&] { return !sharpened.empty(); }));
    EXPECT_TRUE(view.isSharp());
}

TEST_F(MapViewTest, ANewMapForgetsTheProspectsOfTheLast) {
    const QImage bare = sharpPictureOf(view);
    Prospects prospects;
    while (prospects.size() < oldeAlbilande()->places.size())
        prospects.push_back(Prospect{SideChance{FactionId{}, 1}});
    view.setProspects(prospects);
    EXPECT_FALSE(lookAlike(sharpPictureOf(view), bare));
    open(view);
    EXPECT_TRUE(lookAlike(sharpPictureOf(view), bare));
}

TEST_F(MapViewTest, WithoutAMapShowsOnlySea) {
    view.setMap(nullptr);
    QTest::mouseClick(&view, Qt::LeftButton);
    EXPECT_FALSE(press(Qt::Key_Left));
    EXPECT_EQ(sharpPictureOf(view).pixelColor(400, 300), MapStyle::light().sea);
}

} // namespace
} // namespace albilande::maps
