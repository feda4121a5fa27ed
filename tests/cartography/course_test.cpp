#include "cartography/course.h"
#include "tests/cartography/sample_maps.h"

#include <gtest/gtest.h>

namespace albilande::maps {
namespace {

double closestPass(const Line& course, PlaceId place) {
    double least = kEndless;
    for (const Point point : course)
        least = std::min(
            least, distance(point, nearestOnOutline(oldeAtlas().regions[place].shape, point)));
    return least;
}

void expectSeaworthy(const Approach& approach) {
    SCOPED_TRACE((*oldeAlbilande())[approach.origin()].id + " to "
                 + (*oldeAlbilande())[approach.target()].id);
    const Line course = courseOf(oldeAtlas(), approach);
    for (int along = 1; along < lengthOf(course) - 1; along += 8)
        ASSERT_FALSE(oldeAtlas().placeAt(pointAlong(course, along)));
    EXPECT_LT(closestPass({course.front()}, approach.origin()), 0.01);
    EXPECT_LT(closestPass({course.back()}, approach.target()), 0.01);
    for (const PlaceId passed : approach.route) EXPECT_LT(closestPass(course, passed), 30);
}

TEST(Course, FleetsKeepToTheSeaAlongEveryCoast) {
    for (const auto& coast : oldeAlbilande()->coasts)
        for (auto start = coast.begin(); start != coast.end(); ++start)
            for (const int regions : {2, 5})
                if (coast.end() - start >= regions)
                    expectSeaworthy({{start, start + regions}, true});
}

TEST(Course, AFleetMayChangeCoastsToReachTheIslands) {
    expectSeaworthy(
        byFleet({"grimbold-moor", "wazzockshire", "divertonshire", "skarvik", "hrolm"}));
}

TEST(Course, AFleetWithNoShoreTakesAnArc) {
    const Line course = courseOf(oldeAtlas(), byFleet({"brickage", "spillage"}));
    EXPECT_EQ(oldeAtlas().placeAt(course.front()), region("brickage"));
    EXPECT_EQ(oldeAtlas().placeAt(course.back()), region("spillage"));
}

TEST(Course, ArmiesMarchFromOneRegionIntoTheOther) {
    for (const auto& [a, b] : oldeAlbilande()->links)
        for (const Approach& approach : {Approach{{a, b}}, Approach{{b, a}}}) {
            const Line course = courseOf(oldeAtlas(), approach);
            EXPECT_EQ(oldeAtlas().placeAt(course.front()), approach.origin());
            EXPECT_EQ(oldeAtlas().placeAt(course.back()), approach.target());
        }
}

} // namespace
} // namespace albilande::maps
