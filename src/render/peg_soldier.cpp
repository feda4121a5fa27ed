#include "render/canvas.h"
#include "render/paths.h"
#include "render/toy_parts.h"

namespace albilande {
namespace {

using Kit = Look::Soldier;

constexpr QColor kToySkin(0xF0, 0xCB, 0x9A);
constexpr QColor kToyLeather(0x7A, 0x4E, 0x28);

QColor skinOf(Folk folk) {
    if (folk == Folk::Orcs) return 0x9DBB5A;
    return folk == Folk::Undead ? QColor(0xE9E6DA) : kToySkin;
}

void paintFace(QPainter& painter, Folk folk) {
    const bool isSkull = folk == Folk::Undead;
    if (folk == Folk::Orcs || folk == Folk::Elves)
        for (const double side : {-1.0, 1.0})
            paintTurned(painter, closed({{4 * side, -35}, {9.5 * side, -37}, {4 * side, -31}}),
                        skinOf(folk));
    paintTurned(painter, circle({0, -33.4}, 5.2), skinOf(folk));
    for (const double side : {-1.0, 1.0}) {
        painter.fillPath(circle({1.9 * side, -34}, isSkull ? 1.4 : 0.65), kToyOutline);
        if (isSkull)
            painter.fillRect(QRectF(side - 0.3, -31, 0.6, 2.4), kToyOutline);
        else if (folk == Folk::Orcs)
            painter.fillPath(closed({{1.2 * side, -29.6}, {3 * side, -33}, {3.2 * side, -29.6}}),
                             kToyWhite);
        else
            painter.fillPath(circle({2.9 * side, -31.7}, 1.15), QColor(0xE2715A));
    }
    if (folk == Folk::Dwarves)
        paintTurned(painter,
                    closed({{-5, -32}, {0, -30.8}, {5, -32}, {4, -24}, {0, -17}, {-4, -24}}),
                    0xC8642A);
}

void paintLimbs(QPainter& painter, Kit::Dress dress, const QColor& coat, const QColor& skin) {
    const bool mailed = dress == Kit::Dress::Surcoat;
    const bool bare = dress == Kit::Dress::Tunic;
    QColor legs = dress == Kit::Dress::Breastplate ? coat : kToyWhite;
    QColor arms = coat;
    if (mailed || bare) legs = arms = mailed ? kToySteel : skin;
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
    painter.save();
    if (soldier.folk == Folk::Dwarves) painter.scale(1.15, 0.78);
    paintLimbs(painter, soldier.dress, coat, skinOf(soldier.folk));
    paintBody(painter, soldier.dress, coat);
    paintFace(painter, soldier.folk);
    paintHat(painter, soldier.hat, coat);
    paintWeapon(painter, soldier.weapon);
    paintToyShield(painter, soldier.shield, coat);
    painter.restore();
}

} // namespace albilande
