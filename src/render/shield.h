#pragma once

#include "core/scenario.h"

#include <QColor>
#include <QRectF>
#include <QString>

class QPainter;

namespace albilande {

QColor colourOf(const Faction& faction);
/// The faction's initial, with a second character if another faction has the same one.
QString monogramOf(const Scenario& scenario, FactionId faction);
/// The same only for factions whose colour, arms and look are the same.
QString armsKeyOf(const Scenario& scenario, FactionId faction);
/// Its arms, on a shield, a flag or whatever the look bears them on.
/// As large as fits in the middle of `box`, on a light or a dark ground.
void paintShield(QPainter& painter, const QRectF& box, const Scenario& scenario, FactionId faction);

} // namespace albilande
