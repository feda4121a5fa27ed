#include "cartography/geometry.h"
#include "cartography/shoreline.h"

#include <gtest/gtest.h>

namespace albilande {
namespace {

/// Every other one goes round the other way.
Outlines squaresAt(const std::vector<std::string>& rows) {
    Outlines outlines;
    for (std::size_t y = 0; y < rows.size(); ++y)
        for (std::size_t x = 0; x < rows[y].size(); ++x) {
            if (rows[y][x] != '#') continue;
            const Point low{10.0 * static_cast<double>(x), 10.0 * static_cast<double>(y)};
            Shape square = Geometry::box({low, low + Point{10, 10}}).shape();
            if ((x + y) % 2 == 0) std::ranges::reverse(square[0][0]);
            outlines.push_back(square);
        }
    return outlines;
}

TEST(Shoreline, KeepsALakeOnAnIslandInALake) {
    const Shape land = landOf(
        squaresAt({"#######", "#.....#", "#.###.#", "#.#.#.#", "#.###.#", "#.....#", "#######"}));
    ASSERT_EQ(land.size(), 2U);
    for (const Polygon& island : land) EXPECT_EQ(island.size(), 2U);
    EXPECT_DOUBLE_EQ(Geometry::area(land).size(), 3200);
}

TEST(Shoreline, LandsThatTouchAtACornerStayTwo) {
    const Shape land = landOf(squaresAt({"#.", ".#"}));
    EXPECT_EQ(land.size(), 2U);
    EXPECT_DOUBLE_EQ(Geometry::area(land).size(), 200);
}

TEST(Shoreline, JoinsNeighboursThatShareNoPointOrOverlap) {
    for (const double left : {10.0, 8.0}) {
        Outlines outlines = squaresAt({"#"});
        outlines.push_back(Geometry::box({{left, 3}, {20, 6}}).shape());
        const Shape land = landOf(outlines);
        EXPECT_EQ(land.size(), 1U);
        EXPECT_DOUBLE_EQ(Geometry::area(land).size(), 130);
    }
}

} // namespace
} // namespace albilande
