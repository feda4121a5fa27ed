#include "render/picture_file.h"

#include "render/byte_reader.h"
#include "render/heic_file.h"

#include <QByteArrayList>

namespace albilande {
namespace {

constexpr quint64 kOrientationTag = 0x112;
constexpr QByteArrayView kExifMark("Exif\0\0", 6);

int orientationInExif(QByteArrayView exif) {
    if (exif.startsWith(kExifMark)) exif = exif.sliced(kExifMark.size());
    try {
        ByteReader heading(exif, exif.startsWith("MM"));
        ByteReader entries = heading;
        heading.take(4);
        entries.take(heading.number(4));
        for (quint64 left = entries.number(2); left > 0; --left) {
            ByteReader entry(entries.take(12), exif.startsWith("MM"));
            if (entry.number(2) != kOrientationTag) continue;
            const bool wide = entry.number(2) == 4;
            entry.take(4);
            const quint64 value = entry.number(wide ? 4 : 2);
            return value >= 1 && value <= 8 ? static_cast<int>(value) : 1;
        }
    } catch (const Malformed&) {
        return 1;
    }
    return 1;
}

/// Notes the orientation, and gives an Exif block with nothing else; none if none is needed.
QByteArray bareExif(QByteArrayView exif, StrippedPicture& picture) {
    if (picture.orientation != 1) return {};
    picture.orientation = orientationInExif(exif);
    if (picture.orientation == 1) return {};
    return QByteArray::fromHex("4d4d002a 00000008 0001 0112 0003 00000001")
           + bytesOfNumber(picture.orientation, 2) + QByteArray(6, '\0');
}

/// How far it is to the next marker, past escaped bytes, padding and restarts.
qsizetype distanceToMarker(QByteArrayView bytes) {
    for (qsizetype at = 0; (at = bytes.indexOf('\xFF', at)) >= 0 && at + 1 < bytes.size(); ++at)
        if (const auto next = static_cast<quint8>(bytes[at + 1]);
            next != 0 && next != 0xFF && (next < 0xD0 || next > 0xD7))
            return at;
    return bytes.size();
}

/// What is kept of a segment; empty for none of it.
QByteArray keptOfSegment(quint64 marker, QByteArrayView data, StrippedPicture& picture) {
    if (marker == 0xE0 && data.startsWith("JFIF") && data.size() >= 12)
        return data.first(12).toByteArray() + QByteArray(2, '\0'); // with no thumbnail
    if (marker == 0xE1 && data.startsWith(kExifMark)) {
        QByteArray exif = bareExif(data, picture);
        return exif.isEmpty() ? exif : exif.prepend(kExifMark);
    }
    if (marker == 0xEE && data.startsWith("Adobe")) return data.toByteArray().left(12);
    const bool needed =
        (marker >= 0xC0 && marker <= 0xDF) || (marker == 0xE2 && data.startsWith("ICC_PROFILE"));
    return needed ? data.toByteArray() : QByteArray();
}

StrippedPicture strippedJpeg(const QByteArray& file) {
    constexpr quint64 kScan = 0xDA;
    constexpr quint64 kEnd = 0xD9;
    ByteReader in(file);
    StrippedPicture picture{in.take(2).toByteArray()};
    picture.bytes.reserve(file.size());
    bool scanned = false;
    try {
        for (;;) {
            in.take(static_cast<quint64>(distanceToMarker(in.rest())) + 1);
            const quint64 marker = in.number(1);
            if (marker == kEnd) break;
            const QByteArray kept = keptOfSegment(marker, in.take(in.number(2) - 2), picture);
            if (!kept.isEmpty())
                picture.bytes +=
                    bytesOfNumber(0xFF00U | marker, 2) + bytesOfNumber(kept.size() + 2, 2) + kept;
            if (marker != kScan) continue;
            picture.bytes.append(in.take(static_cast<quint64>(distanceToMarker(in.rest()))));
            scanned = true;
        }
        picture.bytes += "\xFF\xD9";
    } catch (const Malformed&) {
        picture.cutShort = true;
    }
    if (!scanned) throw Malformed();
    return picture;
}

QByteArray pngChecksumOf(const QByteArray& bytes) {
    quint32 sum = ~0U;
    for (const char byte : bytes) {
        sum ^= static_cast<quint8>(byte);
        for (int bit = 0; bit < 8; ++bit) sum = (sum >> 1U) ^ (sum & 1U ? 0xEDB88320U : 0U);
    }
    return bytesOfNumber(~sum, 4);
}

StrippedPicture strippedPng(const QByteArray& file) {
    static const QByteArrayList kNeeded{"IHDR", "PLTE", "IDAT", "IEND", "tRNS", "gAMA",
                                        "cHRM", "sRGB", "iCCP", "cICP", "sBIT", "pHYs"};
    ByteReader in(file);
    StrippedPicture picture{in.take(8).toByteArray()};
    for (QByteArray name; name != "IEND";) {
        const QByteArrayView whole = in.take(ByteReader(in).number(4) + 12);
        name = whole.sliced(4, 4).toByteArray();
        if (kNeeded.contains(name)) picture.bytes.append(whole);
        if (name != "eXIf") continue;
        if (const QByteArray exif = bareExif(whole.sliced(8).chopped(4), picture); !exif.isEmpty())
            picture.bytes +=
                bytesOfNumber(exif.size(), 4) + name + exif + pngChecksumOf(name + exif);
    }
    return picture;
}

StrippedPicture strippedWebp(const QByteArray& file) {
    static const QByteArrayList kNeeded{"VP8X", "ICCP", "ALPH", "VP8 ", "VP8L"};
    ByteReader whole(file, false);
    whole.take(4);
    ByteReader in(whole.take(whole.number(4)), false);
    StrippedPicture picture{in.name()};
    while (!in.atEnd()) {
        const QByteArray name = in.name();
        QByteArray data = in.take(in.number(4)).toByteArray();
        if (data.size() % 2 != 0 && !in.atEnd()) in.take(1);
        if (name == "ANIM") throw Malformed(); // its frames can hold chunks of their own
        if (name == "EXIF") data = bareExif(data, picture);
        if (kNeeded.contains(name) || (name == "EXIF" && !data.isEmpty()))
            picture.bytes += name + bytesOfNumber(data.size(), 4, false) + data
                             + QByteArray(data.size() % 2, '\0');
    }
    if (picture.bytes.startsWith("WEBPVP8X") && picture.bytes.size() > 12) {
        constexpr int kHasExif = 8;
        constexpr int kHasXmp = 4;
        picture.bytes[12] = static_cast<char>((picture.bytes[12] & ~(kHasExif | kHasXmp))
                                              | (picture.orientation == 1 ? 0 : kHasExif));
    }
    picture.bytes.prepend("RIFF" + bytesOfNumber(picture.bytes.size(), 4, false));
    return picture;
}

} // namespace

QByteArray formatOfPicture(const QByteArray& file) {
    if (file.startsWith("\xFF\xD8")) return "jpeg";
    if (file.startsWith("\x89PNG")) return "png";
    if (file.startsWith("RIFF") && file.mid(8, 4) == "WEBP") return "webp";
    if (file.startsWith("II*") || file.startsWith(QByteArrayView("MM\0*", 4))) return "tiff";
    if (file.mid(4, 4) == "ftyp") return "heic";
    return {};
}

std::optional<StrippedPicture> stripPicture(const QByteArray& file) {
    try {
        const QByteArray format = formatOfPicture(file);
        if (format == "jpeg") return strippedJpeg(file);
        if (format == "png") return strippedPng(file);
        if (format == "webp") return strippedWebp(file);
        if (format == "heic") return StrippedPicture{strippedHeic(file)};
        return std::nullopt;
    } catch (const Malformed&) {
        return std::nullopt;
    }
}

} // namespace albilande
