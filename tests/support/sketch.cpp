#include "tests/support/sketch.h"

#include "cartography/noise.h"
#include "render/fonts.h"
#include "render/map_painter.h"
#include "tests/support/script.h"

namespace albilande {

PencilSketch::PencilSketch(int seed) : picture(1800, 1500, QImage::Format_RGB32) {
    const MapPainter map(oldeAlbilande());
    const Atlas& atlas = map.atlas();
    const Viewport view = Viewport::fitting(atlas.ornaments.sheet, picture.size());
    picture.fill(0xEFE9DA);
    QPainter painter(&picture);
    const Canvas canvas{painter, view, MapStyle::light()};
    const QColor pencil(0x77736E);
    canvas.stroke(atlas.sea.land, roundPen(pencil, 3));
    for (const Border& border : atlas.borders)
        canvas.stroke(border.line, brokenPen(pencil, 2.5, 16, 10 + 2 * seed));
    for (const PlaceId place : atlas.regions.ids()) {
        canvas.letter(QString::fromStdString(map.scenario()[place].name), italicFont(25),
                      view.toScreen(atlas.regions[place].label), 0x55504A);
        outlines.push_back(moved(atlas.regions[place].shape, [&](Point at) {
            return Point{view.toScreen(at).x(), view.toScreen(at).y()};
        }));
    }
    QRadialGradient shadow(400.0 * seed, 300, 1700);
    shadow.setStops({{0, Qt::transparent},
                     {0.5, QColor(0, 0, 0, 30)},
                     {0.58, QColor(0, 0, 20, 105)},
                     {1, QColor(0, 0, 20, 140)}});
    painter.fillRect(picture.rect(), shadow);
    painter.end();
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; uchar & channel : std::span(
                            picture.scanLine(y), static_cast<std::size_t>(picture.bytesPerLine())))
            if (x++ % 4 != 3)
                channel = static_cast<uchar>(std::clamp(
                    channel + static_cast<int>(12 * jitter((x - 1) / 4, y, seed)), 0, 255));
}

} // namespace albilande
