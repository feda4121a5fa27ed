#include "render/canvas.h"
#include "render/paths.h"
#include "render/toy_parts.h"

namespace albilande {
namespace {

using Kit = Look::Soldier;

constexpr QColor kToySkin(0xF0, 0xCB, 0x9A);
constexpr QColor kToyLeather(0x7A, 0x4E, 0x28);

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

void paintHat(QPainter& painter, Kit::Hat hat, const QColor& coat) {
    const auto part = [&](const QPainterPath& shape, const QColor& paint) {
        paintTurned(painter, shape, paint);
    };
    switch (hat) {
    case Kit::Hat::Shako:
        part(roundedBox(-5.2, -48, 10.4, 11.8, 3), kToyBlack);
        painter.fillRect(QRectF(-5, -38.6, 10, 1.5), kToyBrass);
        painter.fillPath(circle({0, -43}, 1.7), coat.lighter(130));
        break;
    case Kit::Hat::Bicorne:
        part(brim(10, -35.5, -55, -38), kToyBlack);
        painter.fillPath(circle({2.2, -41}, 1.7), kToyBrass);
        break;
    case Kit::Hat::Tricorne: {
        part(skullcap(5, 7.5), kToyBlack);
        const QList<QPointF> lace{{-9, -41}, {-3.5, -40.5}, {0, -37.5}, {3.5, -40.5}, {9, -41}};
        part(closed(lace + QList<QPointF>{{5.5, -36}, {0, -35.2}, {-5.5, -36}}), kToyBlack);
        painter.strokePath(through(lace), roundPen(kToyWhite, 1));
        break;
    }
    case Kit::Hat::Plumed:
        part(roundedBox(-4.4, -45, 8.8, 8, 2), kToyBlack);
        part(brim(10, -37.5, -41, -34), kToyBlack);
        part(brim(6, 0, -7, -1).translated(4, -42), kToyWhite);
        break;
    case Kit::Hat::Morion:
        part(skullcap(2, 12), kToySteel);
        part(skullcap(5.4, 8.5), kToySteel);
        part(brim(9, -39.5, -35.5, -31), kToySteel);
        break;
    case Kit::Hat::Kettle:
        part(skullcap(5.2, 8), kToySteel);
        part(closed({{-5.2, -38}, {5.2, -38}, {8.8, -35}, {-8.8, -35}}), kToySteel);
        break;
    case Kit::Hat::Helm:
        part(closed({{0, -41}, {-3.5, -48}, {3.5, -48}}), coat);
        part(roundedBox(-5.6, -42, 11.2, 13.5, 2), kToySteel);
        painter.fillRect(QRectF(-4.4, -36.2, 8.8, 1.4), kToyOutline);
        painter.fillRect(QRectF(-0.7, -40, 1.4, 10.5), kToyBrass);
        break;
    case Kit::Hat::Crest:
        part(skullcap(8.2, 10).translated(0, -3), coat);
        part(skullcap(5.8, 6.5), kToyBrass);
        for (const double side : {-1.0, 1.0})
            part(
                closed(
                    {{5.8 * side, -35.6}, {3.7 * side, -35.6}, {3 * side, -29}, {5.8 * side, -31}}),
                kToyBrass);
        break;
    case Kit::Hat::Cone:
        part(closed({{-5.6, -35.4}, {-4.4, -40.5}, {0, -46}, {4.4, -40.5}, {5.6, -35.4}}),
             0xC98A3C);
        break;
    case Kit::Hat::Horned:
        for (const double side : {-1.0, 1.0})
            part(closed({{4 * side, -37},
                         {9 * side, -40},
                         {9.5 * side, -47.5},
                         {7 * side, -42},
                         {3 * side, -40.5}}),
                 kToyWhite);
        part(skullcap(5.7, 7), kToySteel);
        break;
    case Kit::Hat::Pointed:
        part(closed({{-4, -31.5}, {0, -30.5}, {4, -31.5}, {0, -20}}), kToyWhite);
        part(closed({{-5, -37}, {-1, -46}, {6, -50}, {3, -45}, {5, -37}}), coat);
        part(brim(9, -36.6, -40, -34), coat);
        break;
    }
}

void paintLimbs(QPainter& painter, Kit::Dress dress, const QColor& coat) {
    const bool mailed = dress == Kit::Dress::Surcoat;
    const bool bare = dress == Kit::Dress::Tunic;
    QColor legs = dress == Kit::Dress::Breastplate ? coat : kToyWhite;
    QColor arms = coat;
    if (mailed || bare) legs = arms = mailed ? kToySteel : kToySkin;
    const double boot = dress == Kit::Dress::Sash ? 9 : 4.5;
    for (const double left : {-4.8, 0.2}) {
        paintTurned(painter, roundedBox(left, -15, 4.6, 14, 1), legs);
        paintTurned(painter, roundedBox(left - 0.2, -boot, 5, boot, 1.2),
                    mailed || bare ? kToyLeather : kToyBlack);
    }
    for (const double left : {-9.6, 5.8}) {
        painter.fillPath(circle({left + 1.9, -14.4}, 1.9), kBeech);
        paintTurned(painter, roundedBox(left, -28, 3.8, 13, 1.9), arms);
    }
}

void paintBody(QPainter& painter, Kit::Dress dress, const QColor& coat) {
    const auto skirtTo = [&](double hem) {
        paintTurned(painter, closed({{-5.8, -17}, {5.8, -17}, {7.6, hem}, {-7.6, hem}}), coat);
    };
    const auto strap = [&](double lean, const QColor& colour, double width) {
        painter.strokePath(through({{4.2 * lean, -27.6}, {-4.4 * lean, -16.5}}),
                           flatPen(colour, width));
    };
    paintTurned(painter, roundedBox(-6, -29, 12, 16, 3),
                dress == Kit::Dress::Breastplate ? kToySteel : coat);
    switch (dress) {
    case Kit::Dress::Crossbelts:
        for (const double lean : {-1.0, 1.0}) strap(lean, kToyWhite, 1.4);
        break;
    case Kit::Dress::Sash:
        skirtTo(-11);
        strap(-1, kToyBrass, 2.4);
        break;
    case Kit::Dress::Breastplate: strap(-1, coat, 2.6); break;
    case Kit::Dress::Surcoat: skirtTo(-7); break;
    case Kit::Dress::Tunic: skirtTo(-9.5); break;
    case Kit::Dress::Robe: skirtTo(-1.5); break;
    }
    painter.fillRect(QRectF(-5.7, -16.8, 11.4, 1.9), kToyOutline);
}

void paintWeapon(QPainter& painter, Kit::Weapon weapon) {
    const auto shaft = [&](double foot, double top, double width, const QColor& colour) {
        paintTurned(painter, roundedBox(10 - width / 2, top, width, foot - top, 0.6), colour);
    };
    if (weapon == Kit::Weapon::Musket) {
        shaft(-30, -51, 1.3, kToySteel);
        shaft(-12, -41, 2.2, kToyLeather);
        shaft(-8, -17, 3.6, kToyLeather);
    } else if (weapon == Kit::Weapon::Axe) {
        shaft(-6, -40, 1.9, kBeech);
        paintTurned(painter, closed({{10, -37}, {16, -41}, {17.5, -34}, {16, -27}, {10, -32}}),
                    kToySteel);
    } else if (weapon != Kit::Weapon::None) {
        const double tip = weapon == Kit::Weapon::Pike ? -65 : -56;
        shaft(0, tip + 6, 1.8, kBeech);
        paintTurned(painter, closed({{10, tip}, {12.2, tip + 6}, {10, tip + 9}, {7.8, tip + 6}}),
                    kToySteel);
    }
}

void paintToyShield(QPainter& painter, Kit::Shield shield, const QColor& coat) {
    if (shield == Kit::Shield::None) return;
    if (shield == Kit::Shield::Round) {
        paintTurned(painter, circle({-2.5, -18.5}, 8.6), kToyBrass);
        paintTurned(painter, circle({-2.5, -18.5}, 6.6), coat);
    } else if (shield == Kit::Shield::Kite) {
        paintTurned(
            painter,
            closed({{-8.5, -24}, {-2.5, -27}, {3.5, -24}, {2.5, -15}, {-2.5, -5}, {-7.5, -15}}),
            kToyWhite);
    } else {
        paintTurned(painter, roundedBox(-8, -27, 11, 22, 1.2), coat);
    }
    painter.fillPath(circle({-2.5, -18.5}, 2.2), shield == Kit::Shield::Kite ? coat : kToyBrass);
}

} // namespace

void paintSoldier(QPainter& painter, const Look::Soldier& soldier, const QColor& coat) {
    paintLimbs(painter, soldier.dress, coat);
    paintBody(painter, soldier.dress, coat);
    paintTurned(painter, circle({0, -33.4}, 5.2), kToySkin);
    for (const double side : {-1.0, 1.0}) {
        painter.fillPath(circle({1.9 * side, -34}, 0.65), kToyOutline);
        painter.fillPath(circle({2.9 * side, -31.7}, 1.15), QColor(0xE2715A));
    }
    paintHat(painter, soldier.hat, coat);
    paintWeapon(painter, soldier.weapon);
    paintToyShield(painter, soldier.shield, coat);
}

} // namespace albilande
