#include "publish/photos.h"

#include "core/limits.h"
#include "core/say.h"
#include "render/fonts.h"
#include "render/lettering.h"
#include "storage/files.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>
#include <QImageReader>

namespace albilande {

namespace {

QByteArray encoded(const QImage& image, const char* format, int quality) {
    QBuffer buffer;
    if (!image.save(&buffer, format, quality))
        throw Error(Say::tr("a picture could not be written as %1", format));
    return buffer.data();
}

QImage decoded(const QString& path, QByteArray& bytes, int longestSide,
               QByteArray* format = nullptr) {
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    // An SVG is a program that can pull in other files, not a picture.
    if (!reader.canRead() || reader.format().startsWith("svg"))
        throw FileError(path, bytes.mid(4, 4) == "ftyp"
                                  ? Say::tr("is a HEIC or AVIF picture, or a film, which cannot be "
                                            "read here; save it as JPEG")
                                  : Say::tr("is not a picture that can be read; use JPEG or PNG"));
    if (format) *format = reader.format();
    const QSize size = reader.size();
    if (std::int64_t{size.width()} * size.height() > limits::kMegapixels * 1'000'000)
        throw FileError(path,
                        Say::tr("is larger than the limit of %1 megapixels", limits::kMegapixels));
    QImageReader::setAllocationLimit(8 * limits::kMegapixels);
    if (std::max(size.width(), size.height()) > longestSide)
        reader.setScaledSize(
            size.scaled(longestSide, longestSide, Qt::KeepAspectRatio).expandedTo({1, 1}));
    reader.setAutoTransform(true);
    QImage read = reader.read();
    if (read.isNull())
        throw FileError(path, Say::tr("is a damaged picture: %1", reader.errorString()));
    read.setDevicePixelRatio(1);
    // A fresh image carries none of the comments, which can say where a photo was taken.
    QImage bare(read.size(), QImage::Format_RGB32);
    bare.fill(Qt::white);
    QPainter(&bare).drawImage(bare.rect(), read);
    return bare;
}

} // namespace

QImage readPicture(const QString& path, int longestSide) {
    QByteArray bytes = readFile(path, limits::kFileBytes);
    return decoded(path, bytes, longestSide);
}

std::string importPhoto(const PictureFolder& folder, const QString& path) {
    QByteArray bytes = readFile(path, limits::kFileBytes);
    QByteArray format;
    decoded(path, bytes, 64, &format);
    return folder.add(bytes, format == "jpeg" ? "jpg" : format);
}

QImage loadPhoto(const PictureFolder& folder, const std::string& name, int longestSide) {
    try {
        return readPicture(folder.pathOf(name), longestSide);
    } catch (const FileError&) {
        const int width = std::min(longestSide, 400);
        QImage card(width, width * 3 / 4, QImage::Format_RGB32);
        card.fill(0xD8D4C8);
        QPainter painter(&card);
        Lettering{italicFont(width / 9.0), Qt::black}.line(
            painter, card.rect(), QCoreApplication::translate("Photos", "Missing picture"),
            Qt::AlignHCenter);
        return card;
    }
}

QByteArray bareCopyOf(const PictureFolder& folder, const std::string& name) {
    constexpr int kFaithfulQuality = 95;
    try {
        const QImage photo = readPicture(folder.pathOf(name), INT_MAX);
        return name.ends_with(".jpg") ? encoded(photo, "JPEG", kFaithfulQuality) : pngOf(photo);
    } catch (const FileError&) {
        return {};
    }
}

QByteArray jpegOf(const QImage& image) {
    return encoded(image, "JPEG", 84);
}

QByteArray pngOf(const QImage& image) {
    constexpr int kQuickCompression = 75;
    return encoded(image, "PNG", kQuickCompression);
}

} // namespace albilande
