#pragma once

#include <QString>

namespace albilande {

/// Like QString::left, but it never ends on half of a character that takes two units.
inline QString cutTo(const QString& text, qsizetype most) {
    return text.left(most < text.size() && text[most].isLowSurrogate() ? most - 1 : most);
}

} // namespace albilande
