#include "cartography/invented_land.h"
#include "tests/cartography/sample_maps.h"

#include <gtest/gtest.h>
#include <set>

namespace albilande::maps {
namespace {

/// Every place can be clicked, and only linked places share a border.
void expectFaithful(const Scenario& scenario, const Atlas& atlas) {
    std::set<Link> links;
    for (const auto& [a, b] : scenario.links) links.insert(std::minmax(a, b));
    for (const Border& border : atlas.borders) EXPECT_TRUE(links.contains(border.places));
    for (const PlaceId place : scenario.places.ids())
        EXPECT_EQ(atlas.placeAt(atlas.regions[place].heart), place);
}

TEST(InventedLand, LinkedPlacesTouchAndOthersDoNot) {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        SCOPED_TRACE(seed);
        const Scenario scenario = honeycomb(2 + 4 * seed, seed);
        const Atlas atlas = drawAtlas(scenario);
        expectFaithful(scenario, atlas);
        EXPECT_LE(atlas.crossings.size(), scenario.links.size() / 10);
    }
}

TEST(InventedLand, APointIsWeatheredAlikeInAnyLine) {
    const Line line = densified({{-90, -70}, {0, 0}, {140, 0}, {140, 95}}, 3.5);
    const Line whole = weathered(line);
    ASSERT_NE(whole, line);
    for (std::size_t i = 0; i < line.size(); ++i) EXPECT_EQ(weathered({line[i]}).front(), whole[i]);
}

TEST(InventedLand, TangledLinksBecomeCrossings) {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        SCOPED_TRACE(seed);
        Scenario scenario = withShapes(std::vector<Shape>(14));
        Generator generator(seed);
        for (std::size_t a = 0; a < 14; ++a)
            for (std::size_t b = 0; b < a; ++b)
                if (generator.below(8) <= seed)
                    scenario.links.emplace_back(idAt<PlaceId>(a), idAt<PlaceId>(b));
        const Atlas atlas = drawAtlas(scenario);
        expectFaithful(scenario, atlas);
        EXPECT_GE(atlas.borders.size() + atlas.crossings.size(), scenario.links.size());
    }
}

TEST(InventedLand, PlacesWithoutLinksAreIslands) {
    EXPECT_EQ(drawAtlas(honeycomb(9, 1, 0)).sea.land.size(), 9U);
}

TEST(InventedLand, IsTheSameEveryTime) {
    const Scenario scenario = honeycomb(7, 3);
    EXPECT_EQ(drawAtlas(scenario).sea.land, drawAtlas(scenario).sea.land);
}

TEST(InventedLand, SurroundsTheGivenPositions) {
    Scenario scenario = *oldeAlbilande();
    for (Place& place : scenario.places) place.shape.clear();
    const Atlas atlas = drawAtlas(scenario);
    expectFaithful(scenario, atlas);
    for (const PlaceId place : scenario.places.ids())
        EXPECT_EQ(atlas.placeAt(atlas.projection(*scenario[place].at)), place);
}

TEST(InventedLand, CopesWithPlacesAllAtOnePoint) {
    Scenario scenario = honeycomb(3, 1, 100);
    for (Place& place : scenario.places) place.at = Point{5, 5};
    const Atlas atlas = drawAtlas(scenario);
    for (const PlaceId place : scenario.places.ids())
        EXPECT_EQ(atlas.placeAt(atlas.regions[place].heart), place);
}

TEST(InventedLand, FillsAGapAmongGivenOutlines) {
    Scenario scenario = *oldeAlbilande();
    const PlaceId gap = region("slagmere");
    scenario.places[gap].shape.clear();
    scenario.places[gap].at.reset();
    const Atlas atlas = drawAtlas(scenario);
    expectFaithful(scenario, atlas);
    EXPECT_EQ(atlas.placeAt(atlas.projection(*(*oldeAlbilande())[gap].at)), gap);
    EXPECT_EQ(atlas.crossings.size(), oldeAtlas().crossings.size());
}

} // namespace
} // namespace albilande::maps
