#include "render/pictures.h"

#include "core/limits.h"
#include "core/say.h"
#include "plugins/heic/heic_plugin.h"
#include "render/picture_file.h"
#include "storage/plugin.h"

#include <QBuffer>
#include <QColorSpace>
#include <QImageReader>
#include <QImageWriter>
#include <nlohmann/json.hpp>

namespace albilande {
namespace {

[[noreturn]] void refuseDamagedPicture(const std::string& cause) {
    throw Error(Say::tr("is a damaged picture: %1", cause));
}

void checkMegapixels(QSize size) {
    if (std::int64_t{size.width()} * size.height() > limits::kMegapixels * 1'000'000)
        throw Error(Say::tr("is larger than the limit of %1 megapixels", limits::kMegapixels));
}

QSize shrunkTo(QSize size, int longestSide) {
    if (std::max(size.width(), size.height()) <= longestSide) return size;
    return size.scaled(longestSide, longestSide, Qt::KeepAspectRatio).expandedTo({1, 1});
}

template <class Answer>
Answer askOfHeic(Answer (HeicPlugin::*question)(std::string_view) const, const QByteArray& file) {
    const auto& heic = plugin<HeicPlugin>();
    try {
        return (heic.*question)({file.data(), static_cast<std::size_t>(file.size())});
    } catch (const std::runtime_error& error) {
        throw Error(Say::tr("is a film, or a HEIC picture that cannot be read: %1",
                            QString::fromUtf8(error.what()).simplified()));
    }
}

HeicPlugin::Heading headingOfHeic(const QByteArray& file) {
    HeicPlugin::Heading heading = askOfHeic(&HeicPlugin::headingOf, file);
    checkMegapixels({heading.width, heading.height});
    return heading;
}

QColorSpace colourSpaceOf(const HeicPlugin::Heading& heading) {
    if (!heading.profile.empty())
        return QColorSpace::fromIccProfile(QByteArray::fromStdString(heading.profile));
    if (!heading.colours) return {};
    const auto& colours = *heading.colours;
    const auto at = [&](std::size_t i) {
        return QPointF(colours.points[i][0], colours.points[i][1]);
    };
    using Curve = QColorSpace::TransferFunction;
    return {at(0),
            at(1),
            at(2),
            at(3),
            colours.gamma ? Curve::Gamma : Curve::SRgb,
            colours.gamma.value_or(0)};
}

QImage readHeic(const QByteArray& file, int longestSide) {
    const HeicPlugin::Heading heading = headingOfHeic(file);
    const HeicPlugin::Pixels pixels = askOfHeic(&HeicPlugin::pixelsOf, file);
    const auto withAlpha =
        heading.premultiplied ? QImage::Format_RGBA8888_Premultiplied : QImage::Format_RGBA8888;
    const QImage lent(pixels.bytes.get(), pixels.width, pixels.height, pixels.stride,
                      heading.alpha ? withAlpha : QImage::Format_RGB888);
    const QSize size = shrunkTo(lent.size(), longestSide);
    QImage image = size == lent.size()
                       ? lent.copy()
                       : lent.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    if (image.isNull()) refuseDamagedPicture(Say::tr("it has no pixels"));
    image.setColorSpace(colourSpaceOf(heading));
    return image;
}

/// Qt's reader, once it has found a picture of a size that may be read.
struct OpenedPicture {
    explicit OpenedPicture(const QByteArray& file) : reader(&buffer, formatOfPicture(file)) {
        buffer.setData(file);
        // An SVG is a program that can pull in other files, not a picture.
        if (!reader.canRead() || reader.format().startsWith("svg"))
            throw Error(Say::tr("is not a picture that can be read; use JPEG, PNG, HEIC, WebP or "
                                "TIFF"));
        size = reader.size();
        checkMegapixels(size);
    }

    QBuffer buffer;
    QImageReader reader;
    QSize size;
};

using Turn = QImageIOHandler::Transformations;

constexpr std::array kExifTurns{QImageIOHandler::TransformationNone,
                                QImageIOHandler::TransformationMirror,
                                QImageIOHandler::TransformationRotate180,
                                QImageIOHandler::TransformationFlip,
                                QImageIOHandler::TransformationFlipAndRotate90,
                                QImageIOHandler::TransformationRotate90,
                                QImageIOHandler::TransformationMirrorAndRotate90,
                                QImageIOHandler::TransformationRotate270};

/// Qt's reader can do this, but then forgets the colour space.
QImage turned(QImage image, Turn turn) {
    const QColorSpace colours = image.colorSpace();
    const auto has = [&](QImageIOHandler::Transformation part) { return turn.testFlag(part); };
    image =
        image.transformed(QTransform::fromScale(has(QImageIOHandler::TransformationMirror) ? -1 : 1,
                                                has(QImageIOHandler::TransformationFlip) ? -1 : 1));
    if (has(QImageIOHandler::TransformationRotate90))
        image = image.transformed(QTransform().rotate(90));
    image.setColorSpace(colours);
    return image;
}

QImage readWithQt(const QByteArray& file, int longestSide) {
    const auto stripped = stripPicture(file);
    // The PNG library takes as much memory as a comment claims to need, so it is shown none.
    const bool png = formatOfPicture(file) == "png";
    if (png && !stripped) refuseDamagedPicture(Say::tr("it is cut short"));
    OpenedPicture opened(png ? stripped->bytes : file);
    QImageReader::setAllocationLimit(8 * limits::kMegapixels);
    if (const QSize size = shrunkTo(opened.size, longestSide); size != opened.size)
        opened.reader.setScaledSize(size);
    opened.reader.setAutoTransform(false);
    const Turn turn = opened.reader.transformation();
    QImage image = opened.reader.read();
    if (image.isNull()) refuseDamagedPicture(opened.reader.errorString().toStdString());
    // A gamma of 2.2 with no profile is how many programs say that a PNG is in sRGB.
    if (png && std::abs(image.colorSpace().gamma() - 2.2F) < 0.02F && !file.contains("iCCP"))
        image.setColorSpace({});
    // Qt does not look for the orientation of a WebP or a PNG.
    return turned(std::move(image),
                  stripped ? kExifTurns[static_cast<std::size_t>(stripped->orientation - 1)]
                           : turn);
}

QByteArray encoded(const QImage& image, const char* format, int quality) {
    QBuffer buffer;
    QImageWriter writer(&buffer, format);
    writer.setQuality(quality);
    if (writer.format() == "tiff") writer.setCompression(1); // LZW, which loses nothing
    if (!writer.write(image)) throw Error(Say::tr("a picture could not be written as %1", format));
    return buffer.data();
}

QByteArray fromBase64(const std::string& text) {
    return QByteArray::fromBase64(QByteArray::fromStdString(text));
}

} // namespace

QImage decodePicture(const QByteArray& file, int longestSide) {
    QImage read = formatOfPicture(file) == "heic" ? readHeic(file, longestSide)
                                                  : readWithQt(file, longestSide);
    if (read.colorSpace().isValid()) read.convertToColorSpace(QColorSpace::SRgb);
    read.setDevicePixelRatio(1);
    // A fresh image carries none of the comments, which can say where a photo was taken.
    QImage bare(read.size(), QImage::Format_RGB32);
    bare.fill(Qt::white);
    QPainter(&bare).drawImage(bare.rect(), read);
    return bare;
}

void checkPicture(const QByteArray& file) {
    const QByteArray format = formatOfPicture(file);
    if ((format != "jpeg" && format != "heic") || !stripPicture(file))
        decodePicture(file, 16);
    else if (format == "heic")
        headingOfHeic(file);
    else if (OpenedPicture(file).size.isEmpty())
        refuseDamagedPicture(Say::tr("it has no pixels"));
}

QByteArray barePicture(const QByteArray& file) {
    if (auto stripped = stripPicture(file)) {
        checkPicture(stripped->bytes);
        return std::move(stripped->bytes);
    }
    const QImage image = decodePicture(file, INT_MAX);
    const QByteArray whole =
        formatOfPicture(file) == "tiff" ? encoded(image, "tiff", -1) : pngOf(image);
    constexpr int kFaithfulQuality = 95;
    return whole.size() <= limits::kFileBytes ? whole : encoded(image, "jpeg", kFaithfulQuality);
}

void removePictureMetadata(Json& scenario) {
    const auto pictures = scenario.find("pictures");
    if (pictures == scenario.end() || !pictures->is_object()) return;
    for (Json& picture : *pictures) {
        if (!picture.is_string()) continue;
        try {
            picture = barePicture(fromBase64(picture.get<std::string>())).toBase64().toStdString();
        } catch (const Error&) {
            picture = "";
        }
    }
}

QImage pictureIn(const Scenario& scenario, const std::string& name, int longestSide) {
    const auto found = scenario.pictures.find(name);
    if (found == scenario.pictures.end()) return {};
    try {
        return decodePicture(fromBase64(found->second), longestSide);
    } catch (const Error&) {
        return {};
    }
}

QByteArray jpegOf(const QImage& image) {
    return encoded(image, "jpeg", 84);
}

QByteArray pngOf(const QImage& image) {
    constexpr int kQuickCompression = 75;
    return encoded(image, "png", kQuickCompression);
}

void paintFitted(QPainter& painter, const QRectF& box, const QImage& image) {
    QRectF place({}, QSizeF(image.size()).scaled(box.size(), Qt::KeepAspectRatio));
    place.moveCenter(box.center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(place, image);
}

} // namespace albilande
