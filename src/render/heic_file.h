#pragma once

#include <QByteArray>

namespace albilande {

/// A new file of the main image's coded data, with its transparency and what is needed to show it.
/// Exif, XMP, thumbnails, depth maps and films are never copied. Throws Malformed.
QByteArray strippedHeic(const QByteArray& file);

} // namespace albilande
