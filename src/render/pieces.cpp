#include "render/pieces.h"

#include "render/fonts.h"
#include "render/paths.h"

namespace albilande {
namespace {

/// In ranks of three, each behind the last. However many there are, they stay by their place.
Point inRanks(int index, int count, double spacing) {
    constexpr int kAbreast = 3;
    const auto [rank, file] = std::div(index, kAbreast);
    const int abreast = std::min(kAbreast, count - rank * kAbreast);
    const double depth = std::min(0.55 * spacing, 1.5 * spacing * kAbreast / count);
    return {((abreast - 1) / 2.0 - file) * spacing, -rank * depth};
}

} // namespace

double markerSizeOn(MapForm form) {
    return form == MapForm::Roads ? 1 : 0.66;
}

Point offsetOf(const Board& board, ArmyId army, MapForm form) {
    const Marker& marker = board.markers[army];
    int count = 0;
    int index = 0;
    for (const ArmyId other : board.markers.ids()) {
        if (board.markers[other].place != marker.place) continue;
        ++count;
        if (std::pair(board.markers[other].faction, other) < std::pair(marker.faction, army))
            ++index;
    }
    if (form == MapForm::Roads) return inRanks(index, count, count == 2 ? 60 : 46) + Point{0, 13};
    // On either side of the shield, and then further out and back.
    const auto [pair, side] = std::div(index, 2);
    const double step = std::min(1.0, 6.0 / count) * pair;
    return {(side == 0 ? 1 : -1) * (40 + 14 * step), -6 - 20 * step};
}

void paintLandmarks(const Canvas& canvas, const Atlas& atlas, const Board& board, MapForm form) {
    const double size = std::max(12.0, 15 * canvas.view.weight());
    const QFont font = italicFont(size);
    std::map<PlaceId, int> hung;
    for (const Landmark& landmark : board.landmarks) {
        const QString label = QFontMetricsF(font).elidedText(
            QString::fromStdString(landmark.label).simplified(), Qt::ElideRight, 12 * size);
        const double half = QFontMetricsF(font).horizontalAdvance(label) / 2 + size;
        const double edge = 0.68 * size;
        const Point foot =
            atlas.regions[landmark.place].label + Point{0, form == MapForm::Roads ? 32.0 : 0};
        const QPointF middle =
            canvas.view.toScreen(foot) + QPointF(0, size * (3.1 + 1.6 * hung[landmark.place]++));
        const QPainterPath ribbon = through({{-half, -edge},
                                             {half, -edge},
                                             {half - edge / 1.5, 0},
                                             {half, edge},
                                             {-half, edge},
                                             {edge / 1.5 - half, 0},
                                             {-half, -edge}});
        canvas.draw(ribbon.translated(middle), canvas.style.selected,
                    flatPen(canvas.style.halo, 1.2));
        canvas.letter(label, font, middle, canvas.style.halo);
    }
}

} // namespace albilande
