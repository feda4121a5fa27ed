#include "publish/statistics_pictures.h"

#include "publish/paper.h"
#include "publish/statistics_graphs.h"
#include "render/battlefield_map.h"
#include "render/fonts.h"
#include "render/lettering.h"

namespace albilande {

namespace {

constexpr int kGraphPictureWidth = 860;

void signGraphPicture(QPainter& painter, const QRectF& box, const Statistics& statistics,
                      const MapStyle& style) {
    Lettering{italicFont(17), style.selected}.line(painter, box, Words::of(statistics.title),
                                                   Qt::AlignRight);
}

} // namespace

QImage graphPicture(const Statistics& statistics, const Graph& graph) {
    constexpr double kSignature = 300;
    const MapStyle style = MapStyle::light().suiting(statistics.scenario());
    const QRect box(0, 0, kGraphPictureWidth,
                    graph.bars.empty() ? 440 : 84 + 30 * static_cast<int>(graph.bars.size()));
    return imageOf(box.size(), 2, [&](QPainter& painter) {
        painter.fillRect(box, style.paper);
        paintGraph(painter, box, graph, statistics.scenario(), style, kSignature);
        signGraphPicture(painter, {box.width() - kSignature - 8, 12, kSignature - 10, 28},
                         statistics, style);
    });
}

QImage battlefieldsPicture(const Statistics& statistics, const MapPainter& map) {
    constexpr int kHeading = 68;
    const MapStyle style = MapStyle::light().suiting(statistics.scenario());
    const Bounds& sheet = map.atlas().ornaments.sheet;
    const int width = std::clamp(qRound(0.5 * sheet.width()), kGraphPictureWidth, 1600);
    const QSize size(width, std::clamp(qRound(width * sheet.height() / sheet.width()), width / 3,
                                       width * 5 / 4));
    const Viewport view = battlefieldView(map, size);
    const Graph words = StatisticsGraphs(statistics).battlefields();
    return imageOf(size + QSize(0, kHeading), width > 1100 ? 1.25 : 2, [&](QPainter& painter) {
        painter.fillRect(0, 0, width, kHeading, style.paper);
        Lettering{headingFont(21), style.text}.line(painter, QRectF(18, 12, 500, 28), words.title);
        Lettering{italicFont(15), style.text}.line(painter, QRectF(18, 39, 800, 20), words.note);
        signGraphPicture(painter, QRectF(width - 308, 12, 290, 28), statistics, style);
        painter.translate(0, kHeading);
        painter.setClipRect(QRect({}, size));
        painter.scale(width / view.size.width(), width / view.size.width());
        paintBattlefields({painter, view, style}, map, statistics.places);
    });
}

} // namespace albilande
