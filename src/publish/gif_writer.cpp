#include "publish/gif_writer.h"

#include "core/error.h"
#include "core/say.h"

#include <algorithm>
#include <array>
#include <gif_lib.h>
#include <span>

namespace albilande {

namespace {

constexpr std::uint8_t kUnchanged = 255;
constexpr std::size_t kCoarseColours = 1U << 18U;

std::size_t coarse(QRgb colour) {
    return (colour >> 6U & 0x3F000U) | (colour >> 4U & 0xFC0U) | (colour >> 2U & 0x3FU);
}

int gapBetween(QRgb a, QRgb b) {
    const auto square = [](int x) { return x * x; };
    return square(qRed(a) - qRed(b)) + square(qGreen(a) - qGreen(b)) + square(qBlue(a) - qBlue(b));
}

std::span<const QRgb> rowOf(const QImage& image, int y) {
    return {reinterpret_cast<const QRgb*>(image.constScanLine(y)),
            static_cast<std::size_t>(image.width())};
}

/// Takes, each time, the colour that is commonest and worst served, so flat washes come out exact.
std::vector<QRgb> paletteOf(const std::vector<QImage>& samples) {
    struct Colour {
        QRgb value = 0;
        std::int64_t count = 0;
        int gap = 1 << 18;
    };
    std::vector<Colour> colours(kCoarseColours);
    for (const QImage& sample : samples)
        for (int y = 0; y < sample.height(); y += 2)
            for (const QRgb pixel : rowOf(sample, y))
                colours[coarse(pixel)] = {pixel, colours[coarse(pixel)].count + 1};
    std::erase_if(colours, [](const Colour& colour) { return colour.count == 0; });
    std::vector<QRgb> palette;
    while (palette.size() < kUnchanged) {
        palette.push_back(std::ranges::max(colours, {}, [](const Colour& each) {
                              return each.count * each.gap;
                          }).value);
        for (Colour& each : colours)
            each.gap = std::min(each.gap, gapBetween(each.value, palette.back()));
    }
    return palette;
}

QRect changedPart(const QImage& before, const QImage& after) {
    if (before.isNull()) return after.rect();
    QRect part;
    for (int y = 0; y < after.height(); ++y)
        if (!std::ranges::equal(rowOf(before, y), rowOf(after, y)))
            part |= QRect(0, y, after.width(), 1);
    return part.isEmpty() ? QRect(0, 0, 1, 1) : part;
}

void checkGif(int status) {
    if (status == GIF_ERROR) throw Error(Say::tr("the GIF could not be made"));
}

} // namespace

void GifWriter::Closer::operator()(GifFileType* file) const {
    EGifCloseFile(file, nullptr);
}

GifWriter::GifWriter(QIODevice& file, const std::vector<QImage>& samples)
    : m_palette(paletteOf(samples)), m_indices(kCoarseColours, -1) {
    const auto append = [](GifFileType* gif, const GifByteType* bytes, int count) {
        static_cast<QIODevice*>(gif->UserData)->write(reinterpret_cast<const char*>(bytes), count);
        return count;
    };
    m_file.reset(EGifOpen(&file, append, nullptr));
    if (!m_file) throw std::bad_alloc();
    std::array<GifColorType, 256> colours{};
    std::ranges::transform(m_palette, colours.begin(), [](QRgb colour) {
        return GifColorType{static_cast<GifByteType>(qRed(colour)),
                            static_cast<GifByteType>(qGreen(colour)),
                            static_cast<GifByteType>(qBlue(colour))};
    });
    const ColorMapObject map{256, 8, false, colours.data()};
    EGifSetGifVersion(m_file.get(), true);
    checkGif(EGifPutScreenDesc(m_file.get(), samples.front().width(), samples.front().height(), 8,
                               0, &map));
    checkGif(EGifPutExtensionLeader(m_file.get(), APPLICATION_EXT_FUNC_CODE));
    checkGif(EGifPutExtensionBlock(m_file.get(), 11, "NETSCAPE2.0"));
    checkGif(EGifPutExtensionBlock(m_file.get(), 3, "\1\0\0")); // loop for ever
    checkGif(EGifPutExtensionTrailer(m_file.get()));
}

void GifWriter::add(const QImage& frame, int milliseconds) {
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, milliseconds / 10, kUnchanged};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    checkGif(
        EGifPutExtension(m_file.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

    const QRect part = changedPart(m_previous, frame);
    checkGif(
        EGifPutImageDesc(m_file.get(), 0, part.top(), part.width(), part.height(), false, nullptr));
    std::vector<GifPixelType> line(static_cast<std::size_t>(part.width()));
    for (int y = part.top(); y <= part.bottom(); ++y) {
        const auto now = rowOf(frame, y);
        const auto before = m_previous.isNull() ? std::span<const QRgb>() : rowOf(m_previous, y);
        for (std::size_t x = 0; x < line.size(); ++x)
            line[x] = !before.empty() && before[x] == now[x] ? kUnchanged : indexOf(now[x]);
        checkGif(EGifPutLine(m_file.get(), line.data(), part.width()));
    }
    m_previous = frame;
}

std::uint8_t GifWriter::indexOf(QRgb colour) {
    std::int16_t& index = m_indices[coarse(colour)];
    if (index < 0)
        index = static_cast<std::int16_t>(
            std::ranges::min_element(m_palette, {},
                                     [&](QRgb each) { return gapBetween(each, colour); })
            - m_palette.begin());
    return static_cast<std::uint8_t>(index);
}

} // namespace albilande
