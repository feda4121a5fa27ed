#include "render/decorations.h"
#include "render/look.h"
#include "render/paths.h"

#include <QCoreApplication>

namespace albilande {
namespace {

/// Draws on a grid of 200 across.
struct CompassMaker {
    const Canvas& canvas;
    QTransform grid;

    void part(double degrees, const QPainterPath& path, const QBrush& brush = Qt::NoBrush) const {
        canvas.draw(QTransform(grid).rotate(degrees).map(path), brush,
                    flatPen(canvas.style.ink, 0.9 * grid.m11()));
    }
    void point(double degrees, double length, double width, const QColor& colour) const {
        part(degrees, closed({{0, 0}, {-width, -width}, {0, -length}}), canvas.style.paper);
        part(degrees, closed({{0, 0}, {width, -width}, {0, -length}}), colour);
    }
    void dial(int ticks) const {
        part(0, circle({}, 58), faded(canvas.style.paper, 0.55));
        for (int tick = 0; tick < ticks; ++tick)
            part(tick * 360.0 / ticks, through({{0, -52}, {0, -58}}));
    }

    void rose() const {
        const MapStyle& style = canvas.style;
        dial(32);
        part(0, circle({}, 52));
        for (int i = 0; i < 8; ++i) point(22.5 + 45 * i, 42, 7, style.seaInk);
        for (int i = 0; i < 4; ++i) point(45 + 90 * i, 60, 9, style.seaInk);
        for (int i = 0; i < 4; ++i) point(90 * i, 80, 10, i == 0 ? style.selected : style.ink);
        part(0, circle({}, 4), style.paper);
    }
    void star() const {
        for (int i = 0; i < 16; ++i) {
            const double tip = i % 2 == 0 ? -62 : -46;
            part(22.5 * i, closed({{0, -14}, {4.5, -24}, {0, i == 0 ? -80 : tip}, {-4.5, -24}}),
                 i % 2 == 0 ? canvas.style.selected : canvas.style.paper);
        }
        part(0, circle({}, 10), canvas.style.paper);
    }
    /// Four points, and streams of light between them.
    void sunDisc() const {
        part(0, circle({}, 62), faded(canvas.style.paper, 0.7));
        for (int i = 0; i < 4; ++i) {
            for (const double x : {-5.0, 0.0, 5.0}) {
                QPainterPath stream = bowed({x, -16}, {x + 5, -26}, {x, -37});
                stream.quadTo(x - 5, -48, x, -58);
                part(45 + 90 * i, stream);
            }
            part(90 * i, closed({{-13, -10}, {0, i == 0 ? -80.0 : -62.0}, {13, -10}}),
                 canvas.style.selected);
        }
        part(0, circle({}, 15), canvas.style.paper);
    }

    void needle() const {
        part(0, circle({}, 24));
        part(0, through({{-38, 0}, {38, 0}}));
        part(0, through({{0, 0}, {0, 56}}));
        part(0, closed({{0, -78}, {-11, 12}, {0, 0}}), canvas.style.paper);
        part(0, closed({{0, -78}, {11, 12}, {0, 0}}), canvas.style.ink);
    }
    void reticle() const {
        dial(24);
        part(0, circle({}, 30));
        for (int i = 0; i < 4; ++i) part(90 * i, through({{0, -10}, {0, -68}}));
        part(0, closed({{0, -80}, {8, -64}, {-8, -64}}), canvas.style.selected);
    }
};

} // namespace

void paintCompass(const Canvas& canvas, const Ornaments& ornaments) {
    if (!canvas.view.shows(ornaments.compass)) return;
    const MapStyle& style = canvas.style;
    const CompassMaker make{canvas, gridOn(canvas.view.toScreen(ornaments.compass), 200)};
    switch (style.look->compass) {
    case Look::Compass::Rose: make.rose(); break;
    case Look::Compass::Star: make.star(); break;
    case Look::Compass::SunDisc: make.sunDisc(); break;
    case Look::Compass::Needle: make.needle(); break;
    case Look::Compass::Reticle: make.reticle(); break;
    }
    if (const double size = 22 * make.grid.m11(); size >= 8)
        canvas.letter(QCoreApplication::translate("Map", "N", "north"), style.look->font(size),
                      make.grid.map(QPointF(0, -93)), style.ink, style.sea);
}

} // namespace albilande
