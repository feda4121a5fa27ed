#include "render/stamp.h"

#include <QObject>
#include <QPixmapCache>
#include <QtMath>

namespace albilande {

void stamp(QPainter& painter, const QRectF& box, const QString& key,
           const std::function<void(QPainter&)>& draw) {
    const auto* device = dynamic_cast<const QObject*>(painter.device());
    if (!device || !device->isWidgetType() || painter.transform().isScaling()) {
        painter.save();
        draw(painter);
        painter.restore();
        return;
    }
    const double ratio = painter.device()->devicePixelRatio();
    const QString name = QString("%1 %2 %3 ").arg(box.width()).arg(box.height()).arg(ratio) + key;
    QPixmap picture;
    if (!QPixmapCache::find(name, &picture)) {
        picture = QPixmap(qCeil(box.width() * ratio), qCeil(box.height() * ratio));
        picture.setDevicePixelRatio(ratio);
        picture.fill(Qt::transparent);
        QPainter inside(&picture);
        inside.translate(-box.topLeft());
        draw(inside);
        inside.end();
        QPixmapCache::insert(name, picture);
    }
    painter.drawPixmap(QPointF((box.topLeft() * ratio).toPoint()) / ratio, picture);
}

} // namespace albilande
