#include "render/picture_wash.h"

#include <QPainter>

namespace albilande {

void quieten(QImage& picture, const std::vector<QPainterPath>& outlines) {
    QImage mask(picture.size(), QImage::Format_Alpha8);
    if (mask.isNull()) return;
    mask.fill(0);
    QPainter painter(&mask);
    for (const QPainterPath& outline : outlines) painter.fillPath(outline, Qt::black);
    painter.end();

    picture.convertTo(QImage::Format_RGB32);
    const int width = picture.width();
    for (int y = 0; y < picture.height(); ++y) {
        auto* pixels = reinterpret_cast<QRgb*>(picture.scanLine(y));
        const uchar* within = mask.constScanLine(y);
        for (int x = 0; x < width; ++x) {
            if (within[x] == 0) continue;
            // Middle tones are lifted most, so that ink still stands out from what was its ground.
            const int grey = qGray(pixels[x]);
            const int pale = 104 + grey * (510 - grey) * 122 / (255 * 255);
            pixels[x] = qRgb(pale + qRed(pixels[x]) / 9, pale + qGreen(pixels[x]) / 9,
                             pale + qBlue(pixels[x]) / 10);
        }
    }
}

} // namespace albilande
