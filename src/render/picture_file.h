#pragma once

#include <QByteArray>
#include <optional>

// The structure of picture files. Nothing here decodes a pixel.
namespace albilande {

/// "jpeg", "png", "webp", "tiff" or "heic", from the first bytes; empty for any other.
QByteArray formatOfPicture(const QByteArray& file);

/// A picture's own data and its colour profile, and nothing else that its file held.
struct StrippedPicture {
    QByteArray bytes;
    int orientation = 1;   ///< as Exif numbers it; the bytes keep it too
    bool cutShort = false; ///< only its beginning is there
};

/// Only what is known to be needed is kept. None for a format that is not handled here, or a file
/// that is not laid out as its format asks.
std::optional<StrippedPicture> stripPicture(const QByteArray& file);

} // namespace albilande
