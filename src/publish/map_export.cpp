#include "publish/map_export.h"

#include "cartography/attack_path.h"
#include "render/fonts.h"
#include "render/lettering.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace albilande {

namespace {

constexpr int kCaptionHeight = 40;
constexpr int kMapSide = 1100;

Viewport wholeMap(const MapPainter& map, int longestSide) {
    const Bounds& sheet = map.atlas().ornaments.sheet;
    const QSize size = QSizeF(sheet.width(), sheet.height())
                           .scaled(longestSide, longestSide, Qt::KeepAspectRatio)
                           .toSize();
    return Viewport::fitting(sheet, size.expandedTo({longestSide * 2 / 3, longestSide / 3}));
}

/// Larger for a crowded map, so that its names show.
int sideFor(const MapPainter& map) {
    const Bounds& sheet = map.atlas().ornaments.sheet;
    return std::clamp(qRound(0.5 * std::max(sheet.width(), sheet.height())), kMapSide,
                      2 * kMapSide);
}

QSize withCaption(const Viewport& view) {
    return view.size.toSize() + QSize(0, kCaptionHeight);
}

void paintSceneCaption(const Canvas& canvas, const MapScene& scene) {
    const QRectF strip(canvas.view.rect().bottomLeft(),
                       QSizeF(canvas.view.size.width(), kCaptionHeight));
    canvas.painter.fillRect(strip, canvas.style.halo);
    const Lettering date{headingFont(21), canvas.style.text};
    const Lettering scores{italicFont(17), canvas.style.text};
    canvas.letter(scene.date, date.font, {16 + date.widthOf(scene.date) / 2, strip.center().y()},
                  date.colour);
    const QString fitted = QFontMetricsF(scores.font)
                               .elidedText(scene.scores, Qt::ElideRight,
                                           strip.width() - 48 - date.widthOf(scene.date));
    canvas.letter(fitted, scores.font,
                  {strip.right() - 16 - scores.widthOf(fitted) / 2, strip.center().y()},
                  scores.colour);
}

void paintScene(QPainter& painter, const Viewport& view, const MapPainter& map,
                const MapScene& scene) {
    const Canvas canvas{painter, view, MapStyle::light().suiting(map.scenario())};
    map.paint(canvas, scene.board);
    paintSceneCaption(canvas, scene);
}

} // namespace

QImage mapImage(const MapPainter& map, const MapScene& scene) {
    const Viewport view = wholeMap(map, sideFor(map));
    const double ratio = view.size.width() > kMapSide ? 1 : 1.5;
    return imageOf(withCaption(view), ratio,
                   [&](QPainter& painter) { paintScene(painter, view, map, scene); });
}

QByteArray mapSvg(const MapPainter& map, const MapScene& scene) {
    const Viewport view = wholeMap(map, sideFor(map));
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setSize(withCaption(view));
    svg.setViewBox(QRect({}, withCaption(view)));
    // Some versions of Qt escape a title and some do not, so it is put in afterwards.
    svg.setTitle("-");
    QPainter painter(&svg);
    paintScene(painter, view, map, scene);
    painter.end();
    const QString title = QString::fromStdString(map.scenario().title).toHtmlEscaped();
    return buffer.buffer().replace("<title>-<", "<title>" + title.toUtf8() + '<');
}

void printMap(Paper& paper, const MapPainter& map, const MapScene& scene) {
    const Viewport view = wholeMap(map, sideFor(map));
    const QRectF page = paper.newPage();
    const QSizeF size = withCaption(view);
    const bool sideways = (size.width() > size.height()) != (page.width() > page.height());
    const double scale =
        size.scaled(sideways ? page.size().transposed() : page.size(), Qt::KeepAspectRatio).width()
        / size.width();
    QPainter& painter = paper.painter();
    painter.save();
    painter.translate(page.center());
    painter.rotate(sideways ? 90 : 0);
    painter.scale(scale, scale);
    painter.translate(-size.width() / 2, -size.height() / 2);
    painter.setClipRect(QRectF({}, size));
    paintScene(painter, view, map, scene);
    painter.restore();
}

MapCameraman::MapCameraman(const std::shared_ptr<const MapPainter>& map, int longestSide,
                           double ratio)
    : m_frame({map, MapStyle::light().suiting(map->scenario()), wholeMap(*map, longestSide), ratio},
              {}) {}

QSize MapCameraman::size() const {
    return withCaption(m_frame.shot().view);
}

QImage MapCameraman::shoot(const MapScene& scene, double attackProgress) {
    const MapShot& shot = m_frame.shot();
    m_frame.setBoard(scene.board, false);
    return imageOf(size(), shot.pixelRatio, [&](QPainter& painter) {
        const Canvas canvas{painter, shot.view, shot.style};
        m_frame.paint(canvas);
        shot.map->paintAttacks(canvas, scene.board, attackProgress);
        shot.map->paintMarkers(canvas, scene.board);
        paintSceneCaption(canvas, scene);
    });
}

QImage insetMap(const MapPainter& map, Board board, const Attack& attack, QSize size) {
    Bounds bounds = boundsOf(attackPathOf(map.atlas(), attack.approach));
    for (const PlaceId place : {attack.approach.origin(), attack.approach.target()})
        for (const Point corner : {Point{-70, -65}, Point{70, 65}})
            bounds.include(map.atlas().regions[place].label + corner);
    board.attacks = {attack};
    // Drawn larger and then shrunk, so that there is room for names.
    const double enlargement = std::clamp(0.62 / Viewport::fitting(bounds, size).scale, 1.0, 2.2);
    const QSize drawn = size * enlargement;
    return imageOf(drawn, 3 / enlargement, [&](QPainter& painter) {
        map.paint({painter, Viewport::fitting(bounds.grown(10), drawn),
                   MapStyle::light().suiting(map.scenario())},
                  board);
    });
}

} // namespace albilande
