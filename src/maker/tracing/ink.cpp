#include "maker/tracing/ink.h"

#include <QImage>
#include <numeric>
#include <utility>

namespace albilande::tracing {

namespace {

constexpr int kGrainBlock = 32;

std::uint8_t byteOf(float value) {
    return static_cast<std::uint8_t>(std::clamp(value, 0.0F, 255.0F));
}

/// A small picture is enlarged, so that there is room between its lines.
QSize workingSize(QSize size) {
    const double pixels = static_cast<double>(size.width()) * size.height();
    const double scale = std::min(std::sqrt(std::clamp(pixels, 1.15e6, 2.4e6) / pixels), 2.5);
    return (size * scale).expandedTo({8, 8}).boundedTo({8000, 8000});
}

Tints tintsOf(const QImage& picture) {
    const QImage image =
        picture.scaled(workingSize(picture.size()), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .convertToFormat(QImage::Format_RGB32);
    Tints tints;
    tints.planes.fill(Bytes(image.width(), image.height()));
    const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
    for (std::size_t i = 0; i < tints.planes[0].size(); ++i) {
        const int light =
            (77 * qRed(pixels[i]) + 150 * qGreen(pixels[i]) + 29 * qBlue(pixels[i])) / 256;
        tints.planes[0][i] = static_cast<std::uint8_t>(light);
        tints.planes[1][i] = static_cast<std::uint8_t>((1024 + 5 * (qRed(pixels[i]) - light)) / 8);
        tints.planes[2][i] = static_cast<std::uint8_t>((256 + qBlue(pixels[i]) - light) / 2);
    }
    return tints;
}

/// How fast the colour changes, and the cosine and sine of twice the way in which it does, from 1
/// to 255. Doubling makes the two sides of a line agree.
struct Slopes {
    Bytes steepness;
    Bytes cosine;
    Bytes sine;
};

Slopes slopesOf(const Tints& tints) {
    const Bytes blank(tints.planes[0].width, tints.planes[0].height);
    Slopes slopes{blank, blank, blank};
    const auto width = static_cast<std::size_t>(blank.width);
    for (int y = 1; y + 1 < blank.height; ++y)
        for (std::size_t i = blank.indexAt(1, y); i + 1 < blank.indexAt(0, y + 1); ++i) {
            int xx = 0;
            int yy = 0;
            int xy = 0;
            for (int weight = 1; const Bytes& plane : tints.planes) {
                const std::uint8_t* at = &plane[i];
                const int across = at[1] - at[-1];
                const int down = at[width] - *(at - width);
                xx += weight * across * across;
                yy += weight * down * down;
                xy += weight * across * down;
                weight = 2;
            }
            if (xx + yy == 0) continue;
            const auto all = static_cast<float>(xx + yy);
            slopes.steepness[i] = byteOf(std::sqrt(all));
            slopes.cosine[i] = byteOf(128 + 127 * static_cast<float>(xx - yy) / all);
            slopes.sine[i] = byteOf(128 + 254 * static_cast<float>(xy) / all);
        }
    return slopes;
}

std::uint8_t quantileOf(std::vector<std::uint8_t> values, double share) {
    const auto at = values.begin() + static_cast<int>(share * static_cast<double>(values.size()));
    std::ranges::nth_element(values, at);
    return *at;
}

/// How steep the quieter pixels are, block by block: the paper's grain, or a printed texture.
Bytes grainOf(const Bytes& steepness) {
    Bytes grain(steepness.width / kGrainBlock + 1, steepness.height / kGrainBlock + 1);
    std::vector<std::uint8_t> near;
    for (int down = 0; down < grain.height; ++down)
        for (int across = 0; across < grain.width; ++across) {
            near.clear();
            const int right = std::min(steepness.width, (across + 2) * kGrainBlock);
            const int bottom = std::min(steepness.height, (down + 2) * kGrainBlock);
            for (int y = std::max(0, down - 1) * kGrainBlock; y < bottom; y += 5)
                for (int x = std::max(0, across - 1) * kGrainBlock; x < right; x += 5)
                    near.push_back(steepness.row(y)[x]);
            grain.row(down)[across] = quantileOf(near, 0.2);
        }
    return grain;
}

/// What stands out from the grain, and from the ripples that compression leaves beside a line.
Bytes contrastOf(const Bytes& steepness, const Bytes& steepest, const Bytes& grain) {
    Bytes contrast(steepness.width, steepness.height);
    for (int y = 0; y < contrast.height; ++y) {
        const std::uint8_t* blocks = grain.row(y / kGrainBlock);
        for (int x = 0; x < contrast.width; ++x) {
            const std::size_t i = contrast.indexAt(x, y);
            const int rough = blocks[x / kGrainBlock];
            if (steepness[i] > 6 + 3 * rough && steepness[i] * 5 > steepest[i])
                contrast[i] = static_cast<std::uint8_t>(steepness[i] - rough);
        }
    }
    return contrast;
}

using Mark = std::vector<std::size_t>;

/// Calls `visit` with the pixels of each piece of ink.
void forEachMark(Bytes unseen, const auto& visit) {
    Mark mark;
    for (std::size_t start = 0; start < unseen.size(); ++start) {
        if (std::exchange(unseen[start], 0) == 0) continue;
        mark.assign(1, start);
        for (std::size_t i = 0; i < mark.size(); ++i)
            unseen.forEachNeighbour(mark[i], [&](std::size_t next) {
                if (std::exchange(unseen[next], 0) != 0) mark.push_back(next);
            });
        visit(mark);
    }
}

std::size_t sumOver(const Mark& mark, const Bytes& values) {
    return std::transform_reduce(mark.begin(), mark.end(), std::size_t{0}, std::plus(),
                                 [&](std::size_t pixel) { return std::size_t{values[pixel]}; });
}

/// Dust, stipple and the blemishes of compression are marks that are both small and faint.
void wipeSpecks(Bytes& contrast) {
    forEachMark(contrast, [&](const Mark& mark) {
        if (sumOver(mark, contrast) < 700)
            for (const std::size_t pixel : mark) contrast[pixel] = 0;
    });
}

/// A word that touches no line is lettering to the very tips of its letters.
void hideWholeWords(Bytes& clutter, const Bytes& contrast) {
    Bytes words(clutter.width, clutter.height);
    forEachMark(contrast, [&](const Mark& mark) {
        if (mark.size() < 8000 && sumOver(mark, clutter) > 90U * mark.size())
            for (const std::size_t pixel : mark) words[pixel] = 255;
    });
    words = mostNear(std::move(words), 1);
    for (std::size_t i = 0; i < words.size(); ++i) clutter[i] |= words[i];
}

/// How much of the ink round each pixel runs across the rest.
Bytes clutterOf(Slopes slopes, const Bytes& contrast, const Bytes& steepest) {
    constexpr int kReach = 9;
    for (std::size_t i = 0; i < contrast.size(); ++i) {
        const int weight = contrast[i] == 0 ? 0 : std::min(127, 200 * contrast[i] / steepest[i]);
        slopes.steepness[i] = static_cast<std::uint8_t>(weight);
        slopes.cosine[i] = static_cast<std::uint8_t>(128 + (slopes.cosine[i] - 128) * weight / 128);
        slopes.sine[i] = static_cast<std::uint8_t>(128 + (slopes.sine[i] - 128) * weight / 128);
    }
    Bytes clutter = meanNear(slopes.steepness, kReach);
    const Bytes cosine = meanNear(slopes.cosine, kReach);
    const Bytes sine = meanNear(slopes.sine, kReach);
    for (std::size_t i = 0; i < clutter.size(); ++i) {
        if (clutter[i] == 0) continue;
        const int agreed =
            (cosine[i] - 128) * (cosine[i] - 128) + (sine[i] - 128) * (sine[i] - 128);
        const float crossing =
            (static_cast<float>(clutter[i]) - std::sqrt(static_cast<float>(agreed))) / 127;
        clutter[i] = byteOf(255 * (crossing - 0.14F) / 0.16F);
    }
    return clutter;
}

} // namespace

Ink inkOf(const QImage& picture) {
    Ink ink{tintsOf(picture), {}, {}};
    Slopes slopes = slopesOf(ink.tints);
    Bytes grain = grainOf(slopes.steepness);
    // A grainy picture is blurred, which harms the grain more than the lines.
    for (int blurs = 0; blurs < 2; ++blurs) {
        if (quantileOf(grain.values, 0.7) < 7) break;
        for (Bytes& plane : ink.tints.planes) plane = meanNear(plane, 1);
        slopes = slopesOf(ink.tints);
        grain = grainOf(slopes.steepness);
    }
    const Bytes steepest = mostNear(slopes.steepness, 4);
    Bytes contrast = contrastOf(slopes.steepness, steepest, grain);
    wipeSpecks(contrast);
    ink.clutter = clutterOf(std::move(slopes), contrast, steepest);
    // The middle of a line is level, but is no open ground.
    ink.contrast = leastNear(mostNear(contrast, 1), 1);
    hideWholeWords(ink.clutter, ink.contrast);
    return ink;
}

} // namespace albilande::tracing
