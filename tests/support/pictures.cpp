#include "tests/support/pictures.h"

#include <algorithm>

namespace albilande {

bool lookAlike(const QImage& first, const QImage& second) {
    const QImage a = first.convertToFormat(QImage::Format_RGB32);
    const QImage b = second.convertToFormat(QImage::Format_RGB32);
    return a.size() == b.size()
           && std::equal(a.bits(), a.bits() + a.sizeInBytes(), b.bits(),
                         [](int x, int y) { return std::abs(x - y) <= 8; });
}

} // namespace albilande
