#include "cartography/attack_path.h"
#include "tests/cartography/sample_maps.h"

#include <gtest/gtest.h>

namespace albilande::maps {
namespace {

double closestPass(const Line& attackPath, PlaceId place) {
    double least = kEndless;
    for (const Point point : attackPath)
        least = std::min(
            least, distance(point, nearestOnOutline(oldeAtlas().regions[place].shape, point)));
    return least;
}

void expectSeaworthy(const Approach& approach) {
    SCOPED_TRACE((*oldeAlbilande())[approach.origin()].id + " to "
                 + (*oldeAlbilande())[approach.target()].id);
    const Line attackPath = attackPathOf(oldeAtlas(), approach);
    for (int along = 1; along < lengthOf(attackPath) - 1; along += 8)
        ASSERT_FALSE(oldeAtlas().placeAt(pointAlong(attackPath, along)));
    EXPECT_LT(closestPass({attackPath.front()}, approach.origin()), 0.01);
    EXPECT_LT(closestPass({attackPath.back()}, approach.target()), 0.01);
    for (const PlaceId passed : approach.route) EXPECT_LT(closestPass(attackPath, passed), 30);
}

TEST(AttackPath, FleetsKeepToTheSeaAlongEveryCoast) {
    for (const auto& coast : oldeAlbilande()->coasts)
        for (auto start = coast.begin(); start != coast.end(); ++start)
            for (const int regions : {2, 5})
                if (coast.end() - start >= regions)
                    expectSeaworthy({{start, start + regions}, true});
}

TEST(AttackPath, AFleetMayChangeCoastsToReachTheIslands) {
    expectSeaworthy(
        byFleet({"grimbold-moor", "wazzockshire", "divertonshire", "skarvik", "hrolm"}));
}

TEST(AttackPath, AFleetWithNoShoreTakesAnArc) {
    const Line attackPath = attackPathOf(oldeAtlas(), byFleet({"brickage", "spillage"}));
    EXPECT_EQ(oldeAtlas().placeAt(attackPath.front()), region("brickage"));
    EXPECT_EQ(oldeAtlas().placeAt(attackPath.back()), region("spillage"));
}

TEST(AttackPath, ArmiesMarchFromOneRegionIntoTheOther) {
    for (const auto& [a, b] : oldeAlbilande()->links)
        for (const Approach& approach : {Approach{{a, b}}, Approach{{b, a}}}) {
            const Line attackPath = attackPathOf(oldeAtlas(), approach);
            EXPECT_EQ(oldeAtlas().placeAt(attackPath.front()), approach.origin());
            EXPECT_EQ(oldeAtlas().placeAt(attackPath.back()), approach.target());
        }
}

} // namespace
} // namespace albilande::maps
