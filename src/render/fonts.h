#pragma once

#include <QFont>

namespace albilande {

/// Vollkorn SemiBold.
QFont headingFont(qreal pixelSize);
/// Vollkorn Italic.
QFont italicFont(qreal pixelSize);

/// The system's own, unhinted so that it measures the same on paper.
QFont bodyFont(qreal pixelSize, QFont::Weight weight = QFont::Normal);

} // namespace albilande
