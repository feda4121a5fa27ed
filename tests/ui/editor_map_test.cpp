#include "cartography/atlas.h"
#include "render/pictures.h"
#include "tests/support/eventually.h"
#include "tests/support/script.h"
#include "tests/ui/editing.h"
#include "ui/map/map_view.h"

#include <gmock/gmock.h>

namespace albilande {

namespace {

class EditorMapTest : public Editing {
protected:
    /// Squares of 100 in a row, all of them Red's.
    static Json squares(int count, const std::string& rules = "area") {
        Json draft = blankDraft(rules, "Squares");
        draft["map"] = "regions";
        for (int i = 0; i < count; ++i) {
            const double x = 100.0 * i;
            addPlace(draft, "Square " + std::to_string(i))["shape"] =
                jsonOf(Shape{{{{x, 0}, {x + 100, 0}, {x + 100, 100}, {x, 100}, {x, 0}}}});
        }
        findAdjacency(draft);
        return draft;
    }

    const MapSketch& sketch() {
        auto* canvas = player.find<DraftCanvas>();
        if (!eventually([&] { return canvas->finishedSketch() != nullptr; }))
            throw std::runtime_error("the map was not drawn");
        return *canvas->finishedSketch();
    }
};

TEST_F(EditorMapTest, RegionsAreNamedOneAfterAnotherAndHandedOverInAStroke) {
    edit(squares(4));
    stroke({{50, 50}});
    player.type("kent\nessex\nyork\nwales\n");
    EXPECT_EQ(draft().places.at(1).name, "essex");
    EXPECT_EQ(draft().places.at(3).name, "wales");
    player.type("h2"); // the keyboard is the map's again
    stroke({{150, 50}, {350, 50}});
    EXPECT_EQ(std::ranges::count(draft().places, FactionId{1}, &Place::home), 3);
    EXPECT_TRUE(player.sees("No problems"));
}

TEST_F(EditorMapTest, UndoTakesBackARegionWhoseNameIsOnOffer) {
    edit(squares(2));
    pickTool("Draw");
    stroke({{20, 90}, {180, 90}, {180, 125}, {20, 125}});
    ASSERT_EQ(draft().places.size(), 3U);
    player.press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(draft().places.size(), 2U);
}

TEST_F(EditorMapTest, MergeTakesAWholeStrokeAsOneUndo) {
    edit(squares(5));
    pickTool("Merge");
    stroke({{350, 50}, {150, 50}});
    ASSERT_EQ(draft().places.size(), 3U);
    EXPECT_EQ(draft().places.at(1).name, "Square 3");
    EXPECT_TRUE(contains(draft().places.at(1).shape, {110, 50}));
    EXPECT_EQ(draft().links.size(), 2U);
    drafting().undo();
    EXPECT_EQ(draft().places.size(), 5U);
}

TEST_F(EditorMapTest, ARoadBeginsWhereItWasGrabbedThoughTheMapIsZoomedOnTheWay) {
    Json towns = blankDraft("point-to-point", "Towns");
    for (const int x : {0, 100, 200}) addPlace(towns, "Town " + std::to_string(x))["at"] = {x, 0};
    edit(towns);
    pickTool("Road");
    auto* canvas = player.find<DraftCanvas>();
    const auto at = [&](double x) { return canvas->view().toScreen(Point{x, 0}).toPoint(); };
    QTest::mousePress(canvas, Qt::LeftButton, {}, at(200) + QPoint(15, 0));
    canvas->zoom(6);
    QMouseEvent move(QEvent::MouseMove, at(100), at(100), Qt::NoButton, Qt::LeftButton, {});
    QApplication::sendEvent(canvas, &move);
    QTest::mouseRelease(canvas, Qt::LeftButton, {}, at(100));
    EXPECT_EQ(drafting().json()["links"], Json::parse(R"([["town-100", "town-200"]])"));
}

TEST_F(EditorMapTest, PreviewShowsADraftThatCannotBePlayedYet) {
    edit(squares(3));
    ASSERT_FALSE(drafting().playable());
    pickTool("Preview");
    ASSERT_TRUE(eventually([&] { return player.find<MapView>() != nullptr; }));
    const MapView* view = player.find<MapView>();
    EXPECT_EQ(view->map()->atlas().regions.size(), 3U);
    EXPECT_TRUE(eventually([&] { return view->parentWidget()->childAt(9, 9) == view; }));
}

TEST_F(EditorMapTest, AProblemPutsTheRightToolAndSideInHand) {
    Json war = squares(3);
    war["factions"][1]["name"] = "Royalists";
    edit(war);
    player.openTab("Troops");
    pick("Problems", "The Royalists have no region yet.");
    stroke({{250, 50}});
    EXPECT_EQ(draft().places.back().home, FactionId{1});
}

TEST_F(EditorMapTest, MarksAndRoutesAreSetOnTheMap) {
    edit(squares(3, "capitals"));
    pickTool("Marks");
    stroke({{50, 50}, {150, 50}});
    stroke({{150, 50}});
    EXPECT_EQ(draft().places.at(0).has, (StartingValues{{"capital", "true"}}));
    EXPECT_TRUE(draft().places.at(1).has.empty());
    pickTool("Other routes");
    for (const char* name : {"Canal", "Rail"}) {
        player.fill("Name of a new route", name);
        player.click("Add");
    }
    stroke({{50, 50}, {250, 50}});
    EXPECT_EQ(draft().routes.at("rail").size(), 2U);
    player.click("Remove this route");
    EXPECT_THAT(draft().routes, testing::ElementsAre(testing::Key("canal")));
}

TEST_F(EditorMapTest, EveryNameIsShownOnASmallScreenAndNoneTouches) {
    const auto expectAllNamed = [this] {
        const std::vector<PlacedName>& names = sketch().names;
        EXPECT_EQ(names.size(), draft().places.size()) << draft().title;
        for (const PlacedName& name : names)
            EXPECT_EQ(
                std::ranges::count_if(
                    names, [&](const PlacedName& other) { return other.box.intersects(name.box); }),
                1);
    };
    for (const QString& shipped : shippedScenarios()) {
        player.window().showStart();
        Player::settle();
        edit(shipped);
        if (draft().form != MapForm::None) expectAllNamed();
    }
}

TEST_F(EditorMapTest, ACoastFromEdgeToEdgeIsOpenSeaWhenPlayed) {
    edit(blankDraft("point-to-point", "Shore"));
    stroke({{200, 200}});
    stroke({{200, 200}, {400, 500}});
    pickTool("Sea");
    const Viewport view = player.find<DraftCanvas>()->view();
    const Point corner = view.toAtlas(view.rect().bottomRight());
    stroke({{700, view.toAtlas({0, 5}).y},
            {650, 400},
            {700, view.toAtlas({0, view.size.height() - 5}).y}});
    const Atlas atlas = drawAtlas(draft());
    const auto isLand = [&](Point at) { return contains(atlas.sea.land, atlas.projection(at)); };
    EXPECT_TRUE(isLand({600, 400}));
    EXPECT_TRUE(isLand({-400, 400}));
    EXPECT_FALSE(isLand({720, 400}));
    EXPECT_FALSE(isLand({corner.x + 300, 400}));
    EXPECT_FALSE(isLand(corner + Point{200, 200}));
}

TEST_F(EditorMapTest, WhoHoldsWhatIsPlainOverAPictureOfTheOtherSidesColour) {
    Json war = squares(2);
    QImage red(300, 100, QImage::Format_RGB32);
    red.fill(0xD01818);
    war["pictures"]["red"] = pngOf(red).toBase64().toStdString();
    war["backdrop"] = {
        {"picture", "red"}, {"corners", {{0, 0}, {300, 100}}}, {"play_on_picture", true}};
    war["places"][1]["home"] = "blue";
    edit(war);
    const auto expectHolders = [](const auto& colourAt) {
        const QColor blue = colourAt(Point{120, 20});
        EXPECT_GT(blue.blue(), blue.red() + 25);
        EXPECT_GT(colourAt(Point{20, 20}).red(), colourAt(Point{20, 20}).blue() + 25);
        EXPECT_EQ(colourAt(Point{250, 50}), QColor(0xD01818));
    };
    expectHolders([&](Point at) {
        return sketch().image.pixelColor(sketch().order.view.toScreen(at).toPoint());
    });
    const MapPainter map(drafting().snapshot());
    const QImage played = map.picture({}, MapStyle::light(), {900, 300});
    expectHolders([&](Point at) { return played.pixelColor(qRound(3 * at.x), qRound(3 * at.y)); });
}

} // namespace

} // namespace albilande
