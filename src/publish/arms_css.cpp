#include "publish/arms_css.h"

#include "render/pictures.h"
#include "render/shield.h"

#include <QImage>
#include <QPainter>

namespace albilande {

QString armsClasses(FactionId faction) {
    return QString("arms arms-%1").arg(indexOf(faction));
}

QString armsStyle(const Scenario& scenario, FactionId faction, int pixels) {
    QImage arms(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    arms.fill(Qt::transparent);
    arms.setDevicePixelRatio(pixels / 72.0);
    QPainter painter(&arms);
    paintShield(painter, {2, 2, 68, 68}, scenario, faction);
    painter.end();
    return QString(".arms-%1 { background-image: url(data:image/png;base64,%2); }\n")
        .arg(indexOf(faction))
        .arg(QString::fromLatin1(pngOf(arms).toBase64()));
}

} // namespace albilande
