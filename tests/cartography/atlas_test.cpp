#include "tests/cartography/sample_maps.h"

#include <gtest/gtest.h>
#include <set>

namespace albilande::maps {
namespace {

std::optional<PlaceId> pickAt(const Atlas& atlas, double x, double y) {
    return atlas.placeAt(atlas.projection({x, y}));
}

Link pairOf(std::string_view a, std::string_view b) {
    return std::minmax({region(a), region(b)});
}

TEST(Atlas, EveryLinkOfTheRealMapIsOneBorderOrOneCrossing) {
    std::multiset<Link> drawn;
    for (const Border& border : oldeAtlas().borders) drawn.insert(border.places);
    for (const Crossing& crossing : oldeAtlas().crossings)
        drawn.insert(std::minmax(crossing.places.first, crossing.places.second));
    std::multiset<Link> links;
    for (const auto& [a, b] : oldeAlbilande()->links) links.insert(std::minmax(a, b));

    EXPECT_EQ(drawn, links);
    EXPECT_EQ(oldeAtlas().crossings.size(), 5U);
    EXPECT_EQ(oldeAtlas().sea.land.size(), 4U);
}

TEST(Atlas, ShireBordersLieBetweenDifferentHomes) {
    const auto isShireBorder = [](Link places) {
        return std::ranges::find(oldeAtlas().borders, places, &Border::places)->betweenHomes;
    };
    EXPECT_TRUE(isShireBorder(pairOf("slagmere", "brickage")));
    EXPECT_FALSE(isShireBorder(pairOf("slagmere", "lumoxshire")));
}

TEST(Atlas, DecorationsLieOnTheSheetInOpenSea) {
    const Atlas solid = drawAtlas(withShapes({{{square(0, 0, 9)}}, {{square(3, 3, 2)}}}));
    for (const Atlas* atlas : {&oldeAtlas(), &solid}) {
        const auto& [sheet, cartouche, compass, waves] = atlas->ornaments;
        EXPECT_FALSE(cartouche.meets(compass));
        for (const auto& [low, high] : {cartouche, compass}) {
            EXPECT_TRUE(sheet.contains(low) && sheet.contains(high));
            for (const Point point : densified({low, {high.x, low.y}, high, {low.x, high.y}}, 20))
                EXPECT_FALSE(atlas->placeAt(point));
        }
    }
}

TEST(Atlas, TerrainKeepsClearOfBorders) {
    for (const Region& each : oldeAtlas().regions) {
        EXPECT_FALSE(each.marks.empty());
        for (const TerrainMark& mark : each.marks) {
            EXPECT_TRUE(contains(each.shape, mark.at));
            EXPECT_GT(distance(mark.at, nearestOnOutline(each.shape, mark.at)), 13);
        }
    }
}

TEST(Atlas, AnEnclaveIsPickedInAnyOrderWithOrWithoutAHole) {
    const Line hole = square(4, 4, 2);
    const Line backwards(hole.rbegin(), hole.rend());
    const Line outer = square(0, 0, 10);
    for (const Polygon& mapArmy : {Polygon{outer, hole}, Polygon{outer, backwards}, Polygon{outer}})
        for (const std::size_t enclave : {0U, 1U}) {
            std::vector<Shape> shapes(2, Shape{mapArmy});
            shapes[enclave] = {{hole}};
            const Atlas atlas = drawAtlas(withShapes(shapes));
            EXPECT_EQ(pickAt(atlas, 5, 5), idAt<PlaceId>(enclave));
            EXPECT_EQ(pickAt(atlas, 1, 5), idAt<PlaceId>(1 - enclave));
            EXPECT_EQ(atlas.borders.size(), 1U);
        }
}

TEST(Atlas, EveryPartOfARegionIsPicked) {
    const Atlas atlas =
        drawAtlas(withShapes({{{square(0, 0, 2)}, {square(6, 0, 2)}}, {{square(2, 0, 2)}}}));
    EXPECT_EQ(pickAt(atlas, 1, 1), PlaceId{0});
    EXPECT_EQ(pickAt(atlas, 3, 1), PlaceId{1});
    EXPECT_EQ(pickAt(atlas, 5, 1), std::nullopt);
    EXPECT_EQ(pickAt(atlas, 7, 1), PlaceId{0});
}

TEST(Atlas, LabelsLieInsideCrescentsAndRings) {
    const Line crescent{{0, 0}, {9, 0}, {9, 2}, {2, 2}, {2, 7}, {9, 7}, {9, 9}, {0, 9}, {0, 0}};
    const Atlas atlas =
        drawAtlas(withShapes({{{crescent}}, {{square(20, 0, 9), square(22, 2, 5)}}}));
    for (const Region& each : atlas.regions) {
        EXPECT_TRUE(contains(each.shape, each.label));
        EXPECT_GT(distance(each.label, nearestOnOutline(each.shape, each.label)),
                  0.9 * atlas.projection.scale);
    }
}

TEST(Atlas, ALabelMayStandOffshore) {
    Scenario scenario = withShapes({{{square(0, 0, 4)}}, {{square(4, 0, 4)}}});
    scenario.places.front().at = Point{2, -1};
    const Atlas atlas = drawAtlas(scenario);
    EXPECT_EQ(atlas.regions.front().label, atlas.projection({2, -1}));
    EXPECT_EQ(atlas.placeAt(atlas.regions.front().heart), PlaceId{0});
}

TEST(Atlas, ScaleAndOffsetMakeNoDifference) {
    for (const double side : {1e-4, 1.0, 1e7}) {
        const double x = -5000 * side;
        const Atlas atlas = drawAtlas(
            withShapes({{{square(x, x, side)}}, {{square(x + side, x + side / 2, side)}}}));
        ASSERT_EQ(atlas.borders.size(), 1U);
        EXPECT_NEAR(atlas.regions.front().bounds.width(), 183, 1);
        EXPECT_NEAR(lengthOf(atlas.borders.front().line), 91, 6);
    }
}

TEST(Atlas, BadOutlinesStillMakeAMap) {
    const Line bowTie{{0, 0}, {4, 4}, {4, 0}, {0, 4}, {0, 0}};
    const Line flat{{6, 0}, {7, 0}, {8, 0}, {6, 0}};
    const Atlas atlas = drawAtlas(withShapes({{{bowTie}}, {{flat}}, {{Line{{1, 1}}}}}));
    EXPECT_EQ(pickAt(atlas, 0.5, 2), PlaceId{0});
    EXPECT_EQ(pickAt(atlas, 3.5, 2), PlaceId{0});
    for (const PlaceId place : atlas.regions.ids())
        EXPECT_EQ(atlas.placeAt(atlas.regions[place].heart), place);
}

TEST(Geometry, FindsAPointInsideAHairline) {
    const Shape hairline{{{{0, 0}, {1e9, 0}, {1e9, 0.5}, {0, 0.5}, {0, 0}}}};
    EXPECT_TRUE(contains(hairline, Geometry::area(hairline).heart()));
}

} // namespace
} // namespace albilande::maps
