#include "render/pictures.h"

#include "core/limits.h"

#include <QBuffer>
#include <QImageReader>

namespace albilande {

QImage pictureIn(const Scenario& scenario, const std::string& name) {
    constexpr int kLongestSide = 4000;
    const auto found = scenario.pictures.find(name);
    if (found == scenario.pictures.end()) return {};
    QByteArray bytes = QByteArray::fromBase64(QByteArray::fromStdString(found->second));
    QBuffer buffer(&bytes);
    // Only these two, as other formats can name files outside the scenario.
    QImageReader reader(&buffer, bytes.startsWith("\x89PNG") ? "png" : "jpeg");
    reader.setAutoDetectImageFormat(false);
    const QSize size = reader.size();
    if (std::int64_t{size.width()} * size.height() > limits::kMegapixels * 1'000'000) return {};
    if (std::max(size.width(), size.height()) > kLongestSide)
        reader.setScaledSize(size.scaled(kLongestSide, kLongestSide, Qt::KeepAspectRatio));
    return reader.read().convertToFormat(QImage::Format_RGB32);
}

void paintFitted(QPainter& painter, const QRectF& box, const QImage& image) {
    QRectF place({}, QSizeF(image.size()).scaled(box.size(), Qt::KeepAspectRatio));
    place.moveCenter(box.center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(place, image);
}

} // namespace albilande
