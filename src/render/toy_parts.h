#pragma once

#include "render/look.h"

#include <QPainter>
#include <QPainterPath>

// The wooden toys that stand on an army's base. Each has its feet on the origin.
namespace albilande {

inline constexpr QColor kToyOutline(0x2A, 0x1D, 0x12);
inline constexpr QColor kBeech(0xD9, 0xA8, 0x66);
inline constexpr QColor kToyWhite(0xFB, 0xF6, 0xE8);
inline constexpr QColor kToyBlack(0x33, 0x30, 0x2C);
inline constexpr QColor kToySteel(0xB4, 0xBA, 0xC0);
inline constexpr QColor kToyBrass(0xE3, 0xB5, 0x3C);

QPainterPath roundedBox(double x, double y, double width, double height, double radius);
/// Shaded as if it had been turned on a lathe, and varnished.
void paintTurned(QPainter& painter, const QPainterPath& part, const QColor& paint);

void paintHat(QPainter& painter, Look::Soldier::Hat hat, const QColor& coat);
/// About 48 units tall, without his weapon.
void paintSoldier(QPainter& painter, const Look::Soldier& soldier, const QColor& coat);
/// These face right.
void paintTank(QPainter& painter, const QColor& paint);
void paintWalker(QPainter& painter, const QColor& paint);
/// A tuft of cotton wool, for a machine that has been hit.
void paintSmoke(QPainter& painter);

} // namespace albilande
