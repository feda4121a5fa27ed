#include "ui/editor/tool_signs.h"

#include "render/canvas.h"
#include "render/emblems.h"
#include "render/paths.h"

namespace albilande {

namespace {

/// On a grid that reaches 10 units each way from its middle.
struct SignDrawing {
    QList<QPainterPath> lines;
    QPainterPath tinted{}; ///< filled, and outlined too
    QPainterPath dotted{};
};

QPainterPath wavyLine(double y) {
    QPainterPath wave({-9, y});
    for (const double x : {-9, 0}) wave.cubicTo({x + 3.5, y - 4}, {x + 5.5, y + 4}, {x + 9, y});
    return wave;
}

QPainterPath meander(double shift) {
    QPainterPath bank({shift - 5, -9});
    bank.cubicTo({shift + 12, -4}, {shift - 12, 3}, {shift + 5, 9});
    return bank;
}

QPainterPath slanted(const QPainterPath& upright) {
    return QTransform().rotate(45).map(upright);
}

QPainterPath frameCorners() {
    QPainterPath corners;
    for (int turn = 0; turn < 4; ++turn)
        corners.addPath(
            QTransform().rotate(90 * turn).map(through({{2.5, -6}, {6, -6}, {6, -2.5}})));
    return corners;
}

SignDrawing drawingOf(ToolSign sign) {
    using enum ToolSign;
    const QPainterPath west = closed({{-9, -3}, {-5, -8}, {0, -7}, {0, 8}, {-7, 7}});
    const QPainterPath land = closed({{-9, -3}, {-5, -8}, {4, -8}, {9, -2}, {6, 8}, {-7, 7}});
    const QPainterPath ends = circle({-6, 5}, 3) + circle({6, -5}, 3);
    switch (sign) {
    case Select:
        return {{},
                closed({{-5, -9}, {7, 2}, {1.8, 2.4}, {4.4, 8}, {1.6, 9.2}, {-1, 3.6}, {-5, 7}})};
    case Trace: return {{}, circle({0, 0}, 2.8), land};
    case Draw:
        return {{slanted(through({{-2.6, 6}, {0, 11.5}, {2.6, 6}}))},
                slanted(boxAt({-2.6, -10, 5.2, 16}))};
    case Split:
        return {{closed({{3, -7}, {7, -7}, {10, -2}, {7, 8}, {3, 8}})}, west.translated(-1, 0)};
    case Merge: return {{through({{-5, 0}, {5, 0}}), through({{2, -3}, {5, 0}, {2, 3}})}, land};
    case Bend:
        return {{bowed({-5, -9}, {14, 0}, {-5, 9})},
                circle({4.5, 0}, 2.8),
                through({{-5, -6}, {-5, 7}})};
    case Frontier:
        return {{QTransform::fromTranslate(6.5, 0).scale(0.4, 0.6).map(wavyLine(-5)),
                 QTransform::fromTranslate(6.5, 0).scale(0.4, 0.6).map(wavyLine(5))},
                closed({{-9, -8}, {-1, -8}, {-3, -2}, {0, 3}, {-2, 8}, {-9, 8}})};
    case Road: return {{through({{-3.6, 3}, {3.6, -3}})}, ends};
    case Route: return {{}, ends, bowed({-6, 0}, {-6, -6}, {2, -5})};
    case Node:
        return {{through({{-9, 6}, {-4, 2.7}}), through({{4.6, 1.8}, {9.5, 4}}),
                 through({{0, -5}, {0, -9.5}})},
                circle({0, 0}, 5)};
    case Army:
        return {{through({{-6, -9}, {-6, 9}})},
                closed({{-6, -8}, {8, -8}, {4, -3.5}, {8, 1}, {-6, 1}})};
    case River: return {{meander(-2.6), meander(2.6)}};
    case Hills:
        return {{through({{2, 0}, {5, -3.5}, {10, 7}, {5, 7}})},
                closed({{-10, 7}, {-2.5, -7}, {5, 7}})};
    case Sea: return {{wavyLine(-6), wavyLine(0), wavyLine(6)}};
    case Sides: {
        QPainterPath shield = through({{-7, 0}, {-7, -8}, {7, -8}, {7, 0}});
        shield.quadTo({7, 6}, {0, 9.5});
        shield.quadTo({-7, 6}, {-7, 0});
        return {{shield}, shield & boxAt({-10, -10, 10, 20})};
    }
    case Terrain:
        return {{through({{0, 5}, {0, 9.5}})},
                closed({{0, -9.5}, {5, -2}, {2.5, -2}, {7.5, 5}, {-7.5, 5}, {-2.5, -2}, {-5, -2}})};
    case Marks: return {{}, starOf(5, 9.5, 0.45)};
    case Erase:
        return {{slanted(boxAt({-4, 1, 8, 6})), through({{-2, 8.5}, {9, 8.5}})},
                slanted(boxAt({-4, -9, 8, 10}))};
    case Preview:
        return {{bowed({-9.5, 0}, {0, -12}, {9.5, 0}), bowed({-9.5, 0}, {0, 12}, {9.5, 0})},
                circle({}, 3)};
    case ZoomIn: return {{through({{-5, 0}, {5, 0}}), through({{0, -5}, {0, 5}})}};
    case ZoomOut: return {{through({{-5, 0}, {5, 0}})}};
    case Fit: break;
    }
    return {{frameCorners()}};
}

} // namespace

void paintToolSign(QPainter& painter, const QRectF& box, ToolSign sign, const QColor& ink,
                   const QColor& tint) {
    const SignDrawing drawing = drawingOf(sign);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(gridOn(box, 22), true);
    QPen pen = roundPen(ink, 1.5);
    painter.fillPath(drawing.tinted, tint);
    painter.strokePath(drawing.tinted, pen);
    for (const QPainterPath& line : drawing.lines) painter.strokePath(line, pen);
    pen.setDashPattern({0.6, 1.9});
    painter.strokePath(drawing.dotted, pen);
    painter.restore();
}

} // namespace albilande
