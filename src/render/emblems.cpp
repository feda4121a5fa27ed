#include "render/emblems.h"

#include "cartography/plane.h"
#include "render/paths.h"

#include <QTransform>
#include <numbers>
#include <ranges>

namespace albilande {
namespace {

/// From its right half, given from top to bottom.
QPainterPath mirrored(const QList<QPointF>& half) {
    QList<QPointF> whole = half;
    for (const QPointF& point : half | std::views::reverse) whole << QPointF(-point.x(), point.y());
    return closed(whole);
}

QPainterPath inARing(const QPainterPath& part, int count, double radius) {
    QPainterPath ring;
    for (int i = 0; i < count; ++i)
        ring.addPath(QTransform().rotate(360.0 * i / count).translate(0, -radius).map(part));
    return ring;
}

QPainterPath crownOutline() {
    return mirrored({{0, -36}, {14, -2}, {25, -22}, {31, 0}, {48, -26}, {38, 20}, {0, 20}})
           + mirrored({{38, 25}, {38, 36}});
}

QPainterPath towerOutline() {
    return mirrored({{7, -46},
                     {7, -35},
                     {17, -35},
                     {17, -46},
                     {31, -46},
                     {31, -22},
                     {22, -14},
                     {24, 34},
                     {32, 38},
                     {32, 46},
                     {9, 46},
                     {9, 20},
                     {5, 13},
                     {0, 11}});
}

QPainterPath anchorOutline() {
    const QPainterPath iron = mirrored({{5, -32},
                                        {5, -24},
                                        {22, -24},
                                        {22, -15},
                                        {5, -15},
                                        {5, 34},
                                        {19, 30},
                                        {29, 20},
                                        {21, 17},
                                        {41, 2},
                                        {44, 26},
                                        {37, 23},
                                        {24, 39},
                                        {0, 50}});
    return iron + (circle({0, -39}, 11) - circle({0, -39}, 5));
}

QPainterPath eagleOutline() {
    const QPainterPath body =
        mirrored({{6, -28},  {8, -14},  {20, -20}, {28, -40}, {50, -44}, {42, -31}, {50, -27},
                  {40, -18}, {47, -11}, {36, -6},  {40, 3},   {27, 3},   {12, 6},   {14, 15},
                  {30, 26},  {24, 33},  {8, 23},   {16, 44},  {6, 41},   {0, 50}});
    return body
           + closed({{6, -26}, {7, -41}, {0, -47}, {-9, -45}, {-19, -35}, {-7, -35}, {-6, -26}});
}

QPainterPath dragonOutline() {
    return closed({{-50, -24}, {-36, -33}, {-28, -35}, {-17, -46}, {-19, -31}, {-14, -20},
                   {-14, -6},  {-6, -6},   {0, -30},   {12, -48},  {47, -38},  {33, -30},
                   {40, -18},  {25, -17},  {27, -4},   {14, -4},   {16, 8},    {28, 20},
                   {37, 17},   {39, 9},    {32, 8},    {44, -7},   {50, 11},   {45, 10},
                   {42, 24},   {28, 31},   {10, 24},   {6, 32},    {12, 46},   {-10, 46},
                   {-1, 40},   {-6, 25},   {-16, 22},  {-24, 33},  {-39, 34},  {-29, 27},
                   {-25, 14},  {-30, 0},   {-27, -17}, {-33, -17}, {-45, -11}, {-38, -22}});
}

QPainterPath skullOutline() {
    QPainterPath holes = circle({-15, -4}, 10);
    holes.addPath(circle({15, -4}, 10));
    holes.addPath(closed({{0, 7}, {6, 19}, {-6, 19}}));
    for (const double x : {-9.0, 5.0}) holes.addRect(x, 31, 4, 20);
    return (circle({0, -10}, 37) + mirrored({{21, 10}, {21, 45}})) - holes;
}

} // namespace

QPainterPath starOf(int points, double radius, double waist) {
    QList<QPointF> corners;
    for (int i = 0; i < 2 * points; ++i) {
        const auto [x, y] = heading(std::numbers::pi * i / points) * (i % 2 == 0 ? radius : waist);
        corners << QPointF(y, -x);
    }
    return closed(corners);
}

QPainterPath outlineOf(Emblem emblem) {
    switch (emblem) {
    case Emblem::Stars: return inARing(starOf(5, 13, 6), 8, 37);
    case Emblem::Sun: return starOf(12, 50, 21);
    case Emblem::Crescent: return circle({}, 44) - circle({0, -17}, 35);
    case Emblem::Crown: return crownOutline();
    case Emblem::Cross:
        return mirrored({{18, -46}, {7, -7}, {46, -18}, {46, 18}, {7, 7}, {18, 46}});
    case Emblem::Rose: return inARing(circle({}, 18), 5, 30) + circle({}, 10);
    case Emblem::Tower: return towerOutline();
    case Emblem::Sword:
        return mirrored(
            {{0, -52}, {8, -38}, {7, 16}, {24, 16}, {24, 25}, {5, 25}, {5, 39}, {9, 45}, {0, 52}});
    case Emblem::Hammer:
        return mirrored({{20, -40}, {36, -45}, {36, -7}, {20, -12}, {6, -12}, {8, 48}});
    case Emblem::Anchor: return anchorOutline();
    case Emblem::Eagle: return eagleOutline();
    case Emblem::Dragon: return dragonOutline();
    case Emblem::Skull: return skullOutline();
    case Emblem::Tree:
        return mirrored(
            {{0, -50}, {21, -20}, {11, -20}, {31, 6}, {18, 6}, {40, 32}, {6, 32}, {6, 48}});
    case Emblem::Lightning:
        return closed({{4, -50}, {28, -50}, {9, -13}, {30, -13}, {-20, 52}, {-4, 6}, {-26, 6}});
    case Emblem::Star: break;
    }
    return starOf(5, 50, 20).translated(0, 4);
}

} // namespace albilande
