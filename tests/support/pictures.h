#pragma once

#include <QImage>

namespace albilande {

/// Whether no channel of any pixel differs visibly. Qt's glyph outlines vary by a hair between
/// threads, so pictures with lettering are never quite equal.
bool lookAlike(const QImage& first, const QImage& second);

} // namespace albilande
