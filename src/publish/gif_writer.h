#pragma once

#include <QIODevice>
#include <QImage>
#include <memory>
#include <vector>

struct GifFileType;

namespace albilande {

/// Writes a looping GIF, which ends when this does. Each frame stores only what differs from the
/// one before.
class GifWriter {
public:
    /// The samples have the frames' size, and between them all of their colours.
    GifWriter(QIODevice& file, const std::vector<QImage>& samples);

    void add(const QImage& frame, int milliseconds);

private:
    struct Closer {
        void operator()(GifFileType* file) const;
    };

    std::uint8_t indexOf(QRgb colour);

    std::vector<QRgb> m_palette;
    std::vector<std::int16_t> m_indices; ///< by coarse colour; below zero until it is first needed
    QImage m_previous;
    std::unique_ptr<GifFileType, Closer> m_file;
};

} // namespace albilande
