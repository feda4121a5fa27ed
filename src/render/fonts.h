#pragma once

#include <QFont>

namespace albilande {

/// Vollkorn SemiBold.
QFont headingFont(qreal pixelSize);
/// Vollkorn Italic.
QFont italicFont(qreal pixelSize);

} // namespace albilande
