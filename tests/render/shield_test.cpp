#include "render/fonts.h"
#include "render/shield.h"

#include <QFontInfo>
#include <QImage>
#include <QPainter>
#include <gtest/gtest.h>

namespace albilande {
namespace {

std::string monogramsOf(std::initializer_list<const char*> factionNames) {
    Scenario scenario;
    for (const char* name : factionNames) scenario.factions.push_back({name, name});
    QStringList monograms;
    for (const FactionId faction : scenario.factions.ids())
        monograms << monogramOf(scenario, faction);
    return monograms.join(' ').toStdString();
}

TEST(Shield, BearsASecondCharacterOnlyWhereInitialsClash) {
    EXPECT_EQ(monogramsOf({"Crivenshire", "lamavic", "île"}), "C L Î");
    EXPECT_EQ(monogramsOf({"Crivenshire", "Cumber", "Berkshire"}), "Cr Cu B");
    EXPECT_EQ(monogramsOf({"North Riding", "North Wold"}), "Nr Nw");
    EXPECT_EQ(monogramsOf({"York", "York"}), "Y1 Y2");
}

TEST(Shield, ShowsOnAGroundOfItsOwnColour) {
    for (const std::uint32_t colour : {0x000000U, 0xFFFFFFU})
        for (const int height : {16, 120}) {
            Scenario scenario;
            scenario.factions.push_back({"m", "Mercia", true, colour});
            QImage image(height, height, QImage::Format_RGB32);
            image.fill(colourOf(scenario.factions.front()));
            QPainter painter(&image);
            paintShield(painter, image.rect(), scenario, FactionId{0});
            painter.end();

            int standingOut = 0;
            for (int y = 0; y < height; ++y)
                for (int x = 0; x < height; ++x)
                    if (std::abs(qGray(image.pixel(x, y)) - qGray(colour)) > 100) ++standingOut;
            EXPECT_GT(standingOut, height * height / 12);
        }
}

TEST(Fonts, AreTheShippedOnes) {
    EXPECT_TRUE(QFontInfo(headingFont(20)).family().startsWith("Vollkorn"));
    EXPECT_FALSE(QFontInfo(headingFont(20)).italic());
    EXPECT_TRUE(QFontInfo(italicFont(20)).family().startsWith("Vollkorn"));
    EXPECT_TRUE(QFontInfo(italicFont(20)).italic());
}

} // namespace
} // namespace albilande
