#include "render/tracks.h"

#include "cartography/country.h"
#include "render/fonts.h"
#include "render/paths.h"
#include "render/shield.h"
#include "render/stamp.h"

#include <numbers>

namespace albilande {
namespace {

constexpr double kClearOfNode = 30;
/// Any more would be a tangle, and slow to paint.
constexpr std::size_t kMostLeaps = 40;

std::optional<FactionId> holderOn(const Board& board, std::size_t place) {
    return place < board.holdings.size() ? board.holdings[idAt<PlaceId>(place)].holder
                                         : std::nullopt;
}

Point sidewaysOf(Point from, Point to) {
    return Point{to.y - from.y, from.x - to.x} * (1 / std::max(distance(from, to), 1e-6));
}

/// An arch from the edge of one place to that of another, in even steps.
Line archBetween(Point from, Point to, double rise) {
    const Point bend = between(from, to) + sidewaysOf(from, to) * rise;
    const Line whole = smoothed({from, bend, to});
    const double length = lengthOf(whole);
    const double clear = std::min(kClearOfNode, length / 3);
    const int steps = std::clamp(qRound((length - 2 * clear) / 3), 8, 120);
    Line arch;
    for (int step = 0; step <= steps; ++step)
        arch.push_back(pointAlong(whole, clear + (length - 2 * clear) * step / steps));
    return arch;
}

/// The line moved sideways, by so much for each share of the way along it.
Line swayed(const Line& line, const auto& by) {
    Line moved;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const Point side =
            sidewaysOf(line[i == 0 ? 0 : i - 1], line[std::min(i + 1, line.size() - 1)]);
        moved.push_back(line[i]
                        + side * by(static_cast<double>(i) / static_cast<double>(line.size() - 1)));
    }
    return moved;
}

void paintLadder(const Canvas& canvas, const Line& arch) {
    const Line left = swayed(arch, [](double) { return 6.0; });
    const Line right = swayed(arch, [](double) { return -6.0; });
    QPainterPath ladder = through(canvas.view.toScreen(left));
    ladder.addPolygon(canvas.view.toScreen(right));
    for (std::size_t i = 1; i + 1 < arch.size(); i += 3)
        ladder.addPolygon(canvas.view.toScreen(Line{left[i], right[i]}));
    canvas.draw(ladder, Qt::NoBrush, flatPen(0x4A2E14, 4.2 * canvas.view.scale));
    canvas.draw(ladder, Qt::NoBrush, flatPen(0xE0B070, 2.2 * canvas.view.scale));
}

/// Its head is where the arch begins, as on the nursery board.
void paintSnake(const Canvas& canvas, const Line& arch) {
    const double coils = std::max(1.5, lengthOf(arch) / 60);
    const Line spine = swayed(
        arch, [&](double share) { return 6 * std::sin(2 * std::numbers::pi * coils * share); });
    const auto girth = [](double share) { return 5.8 * std::min(1.0, 0.08 + 2.2 * (1 - share)); };
    Line skin = swayed(spine, girth);
    const Line belly = swayed(spine, [&](double share) { return -girth(share); });
    skin.insert(skin.end(), belly.rbegin(), belly.rend());

    const double unit = canvas.view.scale;
    const QColor green(0x4E9A4A);
    const QPen edge = flatPen(0x1E3A1C, std::max(0.8, 1.1 * unit));
    canvas.draw(closed(canvas.view.toScreen(skin)), green, edge);
    for (std::size_t i = 4; i + 5 < spine.size(); i += 3)
        canvas.draw(circle(canvas.view.toScreen(spine[i]), 2.2 * unit), QColor(0xF2D860));
    canvas.draw(circle(canvas.view.toScreen(spine[1]), 9.5 * unit), green, edge);
    for (const double side : {-4.2, 4.2})
        canvas.draw(circle(canvas.view.toScreen(spine[1] + sidewaysOf(spine[0], spine[2]) * side),
                           2.8 * unit),
                    Qt::white, edge);
}

void paintStepNumber(const Canvas& canvas, Point node, int number) {
    const MapStyle& style = canvas.style;
    const double side = std::round(std::max(17.0, 22 * canvas.view.scale));
    const QRectF box(canvas.view.toScreen(node + Point{-24, -21}) - QPointF(side, side) / 2,
                     QSizeF(side, side));
    stamp(canvas.painter, box, QString("step %1 ").arg(number) + style.ink.name(),
          [&](QPainter& on) {
              const Canvas disc{on, canvas.view, style};
              disc.draw(circle(box.center(), side / 2 - 1), style.ink);
              disc.letter(QString::number(number), bodyFont(0.54 * side, QFont::Bold),
                          box.center() + QPointF(0, 0.5), style.halo);
          });
}

} // namespace

bool isOneRoad(const Scenario& scenario) {
    return scenario.form == MapForm::Roads && scenario.links.size() + 1 == scenario.places.size()
           && std::ranges::all_of(scenario.links, [](const Link& link) {
                  const auto [first, second] = std::minmax(link.first, link.second);
                  return indexOf(first) + 1 == indexOf(second);
              });
}

void TrackPainter::paintHeldRoad(const Board& board) const {
    if (!isOneRoad(scenario)) return;
    for (const auto& [places, line] : atlas.roads) {
        const auto holder = holderOn(board, indexOf(places.first));
        if (!holder || holder != holderOn(board, indexOf(places.second))
            || !canvas.view.shows(boundsOf(line)))
            continue;
        const BehindNames behind(canvas, labeller, boundsOf(line));
        canvas.stroke(
            wayAlong(atlas, {places.first, places.second}),
            flatPen(canvas.style.pigment(colourOf(scenario[*holder])), 3.8 * canvas.view.weight()));
    }
}

void TrackPainter::paintFronts(const Board& board) const {
    if (!isOneRoad(scenario)) return;
    for (const Landmark& landmark : board.landmarks) {
        const std::size_t here = indexOf(landmark.place);
        if (here == 0) continue;
        const std::array sides{holderOn(board, here - 1), holderOn(board, here + 1)};
        if (!sides[0] || !sides[1] || sides[0] == sides[1]) continue;
        const Point at = atlas.regions[landmark.place].label;
        const Point across = sidewaysOf(atlas.regions[idAt<PlaceId>(here - 1)].label,
                                        atlas.regions[idAt<PlaceId>(here + 1)].label);
        const QPointF origin = canvas.view.toScreen(at);
        const double unit = canvas.view.scale;
        // With x across the road and y along it.
        const QTransform grid(across.x * unit, across.y * unit, -across.y * unit, across.x * unit,
                              origin.x(), origin.y());
        QPainterPath line;
        for (const double x : {-92.0, -76.0, -60.0, -44.0, 28.0, 44.0, 60.0, 76.0})
            line.addPath(closed(
                {{x, 2}, {x + 16, 2}, {x + 16, 5}, {x + 12, 5}, {x + 8, 11}, {x + 4, 5}, {x, 5}}));
        const BehindNames behind(canvas, labeller, Bounds{at, at}.grown(95));
        for (const std::size_t side : {0U, 1U})
            canvas.draw(QTransform(grid).scale(1, side == 0 ? -1 : 1).map(line),
                        canvas.style.pigment(colourOf(scenario[*sides[side]])));
    }
}

void TrackPainter::paintLeaps(const Board& board) const {
    if (board.leaps.empty()) return;
    const bool isTrack = isOneRoad(scenario);
    std::size_t painted = 0;
    for (const Leap& leap : board.leaps) {
        const Point from = atlas.regions[leap.from].label;
        const Point to = atlas.regions[leap.to].label;
        const Bounds reach = boundsOf(Line{from, to}).grown(90);
        if (!canvas.view.shows(reach) || ++painted > kMostLeaps) continue;
        const std::vector<QRectF> names = labeller.namesNear(canvas.view, reach);
        const auto clashesOf = [&](const Line& arch) {
            return std::ranges::count_if(arch, [&](Point at) {
                const auto isOn = [&](const Region& node) { return distance(node.label, at) < 26; };
                return areaCovered(canvas.view.toScreen(Bounds{at, at}.grown(7)), names) > 0
                       || (isTrack && std::ranges::any_of(atlas.regions, isOn));
            });
        };
        const Line arch =
            std::ranges::min({archBetween(from, to, 62), archBetween(from, to, -62),
                              archBetween(from, to, 110), archBetween(from, to, -110)},
                             {}, clashesOf);
        const BehindNames behind(canvas, labeller, reach);
        if (!isTrack) {
            const double weight = canvas.view.weight();
            canvas.stroke(arch, brokenPen(canvas.style.ink, 2 * weight, 2 * weight, 3 * weight));
            canvas.draw(circle(canvas.view.toScreen(arch.back()), 4 * weight), canvas.style.ink);
        } else {
            (leap.from < leap.to ? paintLadder : paintSnake)(canvas, arch);
        }
    }
    for (const PlaceId place : atlas.regions.ids())
        if (isTrack && canvas.view.scale > 0.35 && canvas.view.shows(atlas.regions[place].bounds))
            paintStepNumber(canvas, atlas.regions[place].label,
                            static_cast<int>(indexOf(place)) + 1);
}

} // namespace albilande
