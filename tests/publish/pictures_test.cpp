#include "render/byte_reader.h"
#include "render/picture_file.h"
#include "render/pictures.h"
#include "storage/json_text.h"
#include "tests/publish/samples.h"
#include "tests/support/pictures.h"
#include "tests/support/script.h"

#include <QBuffer>
#include <QImageReader>
#include <gmock/gmock.h>
#include <random>

namespace albilande {

namespace {

TEST(Pictures, ComeOutUprightInTheirTrueColoursAtAnySize) {
    for (const QString& name : kPhonePhotos + QStringList{"transparent.heic"})
        for (const int side : {INT_MAX, 32}) {
            SCOPED_TRACE(name.toStdString());
            const QImage image = decodePicture(sample(name), side);
            EXPECT_EQ(image.height(), std::min(side, 128));
            EXPECT_TRUE(image.textKeys().empty());
            expectRedAboveWhite(image);
        }
    EXPECT_TRUE(
        isColour(decodePicture(sample("adobe_rgb.jpg"), 99).pixelColor(9, 9), {200, 30, 30}));
}

TEST(Pictures, AreTurnedAsQtTurnsAJpegInAllEightWays) {
    QImage corner(48, 32, QImage::Format_RGB32);
    corner.fill(Qt::white);
    QPainter(&corner).fillRect(0, 0, 16, 16, Qt::black);
    for (int orientation = 1; orientation <= 8; ++orientation) {
        QByteArray file = jpegOf(corner).insert(
            2, QByteArray::fromHex("ffe10022 457869660000 49492a0008000000 0100 1201030001000000")
                   + bytesOfNumber(orientation, 8, false));
        QBuffer buffer(&file);
        QImageReader reader(&buffer);
        reader.setAutoTransform(true);
        EXPECT_TRUE(lookAlike(decodePicture(barePicture(file), 99), reader.read())) << orientation;
    }
}

TEST(Pictures, LoseTheirSecretsAndNotOnePixel) {
    for (const QString& name : kPhonePhotos + QStringList{"transparent.heic"}) {
        SCOPED_TRACE(name.toStdString());
        const QByteArray file = sample(name);
        const QByteArray bare = barePicture(file);
        EXPECT_EQ(file.contains("SECRET"), name != "transparent.heic");
        EXPECT_FALSE(bare.contains("SECRET"));
        EXPECT_EQ(formatOfPicture(bare), formatOfPicture(file));
        EXPECT_EQ(stripPicture(file).has_value(), name != "phone.tiff");
        EXPECT_EQ(decodePicture(bare, INT_MAX), decodePicture(file, INT_MAX));
        EXPECT_EQ(barePicture(bare), bare);
    }
}

TEST(Pictures, InAScenarioAreReadTheSameWayAndCanBeMadeBare) {
    Json json = parseJson(sample("transparent_backdrop.json"));
    for (const QString& name : kPhonePhotos)
        json["pictures"][name.toStdString()] = sample(name).toBase64().toStdString();
    json["pictures"]["broken"] = QByteArray("SECRET").toBase64().toStdString();
    removePictureMetadata(json);
    const auto scenario = scenarioFrom(json);
    EXPECT_EQ(pictureIn(*scenario, "ink").pixelColor(2, 2), Qt::white);
    for (const QString& name : kPhonePhotos)
        expectRedAboveWhite(pictureIn(*scenario, name.toStdString()));
    for (const auto& [name, text] : scenario->pictures)
        EXPECT_FALSE(QByteArray::fromBase64(text.c_str()).contains("SECRET")) << name;
}

TEST(Pictures, ThatAreSomethingElseAreRefusedByName) {
    const auto refusal = [](const QByteArray& file) {
        return errorOf([&] { decodePicture(file, 99); });
    };
    EXPECT_THAT(refusal(R"(<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>)"),
                testing::HasSubstr("not a picture"));
    EXPECT_THAT(refusal(sample("phone.heic").left(200)), testing::HasSubstr("HEIC"));
    QByteArray boastful = sample("phone.png");
    boastful[boastful.indexOf("tEXt") - 4] = 'X'; // over a gigabyte
    EXPECT_THAT(refusal(boastful), testing::HasSubstr("cut short"));
    QByteArray huge = sample("adobe_rgb.jpg");
    EXPECT_THAT(refusal(huge.replace(huge.lastIndexOf("\xFF\xC0") + 5, 4, "@@@@")),
                testing::HasSubstr("100 megapixels"));
}

TEST(Pictures, ThatAreDamagedAreStrippedToNoMoreThanTheyWere) {
    std::mt19937 random(1354);
    for (const QString& name : kPhonePhotos) {
        const QByteArray whole = sample(name);
        for (int round = 0; round < 300; ++round) {
            QByteArray file = whole;
            const auto anywhere = [&] { return static_cast<qsizetype>(random()) % file.size(); };
            for (int change = 0; change < 3; ++change)
                file[anywhere()] = static_cast<char>(random());
            if (round % 5 == 0) file.truncate(anywhere());
            EXPECT_LE(stripPicture(file).value_or(StrippedPicture()).bytes.size(),
                      file.size() + 64);
        }
    }
}

} // namespace

} // namespace albilande
