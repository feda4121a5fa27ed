#pragma once

#include "core/limits.h"
#include "storage/files.h"

#include <QImage>
#include <gtest/gtest.h>

// Each `phone` sample is stored on its side in Display P3, with a location, a thumbnail or comment,
// and a film after its end. The word SECRET is in all that must not travel. Seen rightly, it is
// twice as tall as it is wide, with 200,30,30 above and white below. So is `nclx.heic`.
namespace albilande {

inline const QStringList kPhonePhotos{"phone.jpg",  "phone.png",  "phone.webp",
                                      "phone.tiff", "phone.heic", "nclx.heic"};

inline QString samplePath(const QString& name) {
    return ALBILANDE_SOURCE_DIR "/tests/publish/samples/" + name;
}

inline QByteArray sample(const QString& name) {
    return readFile(samplePath(name), limits::kFileBytes);
}

inline testing::AssertionResult isColour(const QColor& seen, const QColor& wanted) {
    if (std::abs(seen.red() - wanted.red()) <= 3 && std::abs(seen.green() - wanted.green()) <= 3
        && std::abs(seen.blue() - wanted.blue()) <= 3)
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << seen.red() << ',' << seen.green() << ',' << seen.blue();
}

inline void expectRedAboveWhite(const QImage& image) {
    ASSERT_EQ(image.height(), 2 * image.width());
    ASSERT_FALSE(image.isNull());
    EXPECT_TRUE(isColour(image.pixelColor(image.width() / 2, image.height() / 4), {200, 30, 30}));
    EXPECT_TRUE(isColour(image.pixelColor(image.width() / 2, image.height() * 3 / 4), Qt::white));
}

} // namespace albilande
