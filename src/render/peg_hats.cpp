#include "render/canvas.h"
#include "render/paths.h"
#include "render/toy_parts.h"

namespace albilande {
namespace {

/// The top half of an oval that sits on the brow.
QPainterPath skullcap(double halfWidth, double height) {
    QPainterPath cap({halfWidth, -35.6});
    cap.arcTo(-halfWidth, -35.6 - height, 2 * halfWidth, 2 * height, 0, 180);
    cap.closeSubpath();
    return cap;
}

/// Between two curves from one tip to the other, which bend towards these heights.
QPainterPath brim(double halfWidth, double tips, double upper, double lower) {
    QPainterPath path = bowed({-halfWidth, tips}, {0, upper}, {halfWidth, tips});
    path.quadTo(0, lower, -halfWidth, tips);
    return path;
}

} // namespace

void paintHat(QPainter& painter, Look::Soldier::Hat hat, const QColor& coat) {
    const auto part = [&](const QPainterPath& shape, const QColor& paint) {
        paintTurned(painter, shape, paint);
    };
    switch (hat) {
    case Look::Soldier::Hat::Shako:
        part(roundedBox(-5.2, -48, 10.4, 11.8, 3), kToyBlack);
        painter.fillRect(QRectF(-5, -38.6, 10, 1.5), kToyBrass);
        painter.fillPath(circle({0, -43}, 1.7), coat.lighter(130));
        break;
    case Look::Soldier::Hat::Bicorne:
        part(brim(10, -35.5, -55, -38), kToyBlack);
        painter.fillPath(circle({2.2, -41}, 1.7), kToyBrass);
        break;
    case Look::Soldier::Hat::Tricorne: {
        part(skullcap(5, 7.5), kToyBlack);
        const QList<QPointF> lace{{-9, -41}, {-3.5, -40.5}, {0, -37.5}, {3.5, -40.5}, {9, -41}};
        part(closed(lace + QList<QPointF>{{5.5, -36}, {0, -35.2}, {-5.5, -36}}), kToyBlack);
        painter.strokePath(through(lace), roundPen(kToyWhite, 1));
        break;
    }
    case Look::Soldier::Hat::Plumed:
        part(roundedBox(-4.4, -45, 8.8, 8, 2), kToyBlack);
        part(brim(10, -37.5, -41, -34), kToyBlack);
        part(brim(6, 0, -7, -1).translated(4, -42), kToyWhite);
        break;
    case Look::Soldier::Hat::Morion:
        part(skullcap(2, 12), kToySteel);
        part(skullcap(5.4, 8.5), kToySteel);
        part(brim(9, -39.5, -35.5, -31), kToySteel);
        break;
    case Look::Soldier::Hat::Kettle:
        part(skullcap(5.2, 8), kToySteel);
        part(closed({{-5.2, -38}, {5.2, -38}, {8.8, -35}, {-8.8, -35}}), kToySteel);
        break;
    case Look::Soldier::Hat::Helm:
        part(closed({{0, -41}, {-3.5, -48}, {3.5, -48}}), coat);
        part(roundedBox(-5.6, -42, 11.2, 13.5, 2), kToySteel);
        painter.fillRect(QRectF(-4.4, -36.2, 8.8, 1.4), kToyOutline);
        painter.fillRect(QRectF(-0.7, -40, 1.4, 10.5), kToyBrass);
        break;
    case Look::Soldier::Hat::Crest:
        part(skullcap(8.2, 10).translated(0, -3), coat);
        part(skullcap(5.8, 6.5), kToyBrass);
        for (const double side : {-1.0, 1.0})
            part(
                closed(
                    {{5.8 * side, -35.6}, {3.7 * side, -35.6}, {3 * side, -29}, {5.8 * side, -31}}),
                kToyBrass);
        break;
    case Look::Soldier::Hat::Cone:
        part(closed({{-5.6, -35.4}, {-4.4, -40.5}, {0, -46}, {4.4, -40.5}, {5.6, -35.4}}),
             0xC98A3C);
        break;
    case Look::Soldier::Hat::Horned:
        for (const double side : {-1.0, 1.0})
            part(closed({{4 * side, -37},
                         {9 * side, -40},
                         {9.5 * side, -47.5},
                         {7 * side, -42},
                         {3 * side, -40.5}}),
                 kToyWhite);
        part(skullcap(5.7, 7), kToySteel);
        break;
    case Look::Soldier::Hat::Bonnet:
        part(brim(8, -38.5, -47, -33), 0x3F6FB5);
        painter.fillPath(circle({3.6, -40}, 1.9), kToyWhite);
        break;
    case Look::Soldier::Hat::Hood:
        part(closed({{-6.6, -27},
                     {-6.6, -38},
                     {0, -45},
                     {6.6, -38},
                     {6.6, -27},
                     {4.6, -30},
                     {4.6, -36},
                     {0, -38.5},
                     {-4.6, -36},
                     {-4.6, -30}}),
             coat.darker(140));
        break;
    case Look::Soldier::Hat::Pointed:
        part(closed({{-4, -31.5}, {0, -30.5}, {4, -31.5}, {0, -20}}), kToyWhite);
        part(closed({{-5, -37}, {-1, -46}, {6, -50}, {3, -45}, {5, -37}}), coat);
        part(brim(9, -36.6, -40, -34), coat);
        break;
    }
}

} // namespace albilande
