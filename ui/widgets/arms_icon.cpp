#include "ui/widgets/arms_icon.h"

#include "render/shield.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPixmapCache>

namespace albilande {

QPixmap armsIcon(const Scenario& scenario, FactionId faction, int side) {
    const double ratio = qGuiApp->devicePixelRatio();
    const QString key = QString("arms %1 %2 ").arg(side).arg(ratio) + armsKeyOf(scenario, faction);
    QPixmap arms;
    if (QPixmapCache::find(key, &arms)) return arms;
    arms = QPixmap(QSize(side, side) * ratio);
    arms.setDevicePixelRatio(ratio);
    arms.fill(Qt::transparent);
    QPainter painter(&arms);
    paintShield(painter, QRectF(0, 0, side, side), scenario, faction);
    painter.end();
    QPixmapCache::insert(key, arms);
    return arms;
}

} // namespace albilande
