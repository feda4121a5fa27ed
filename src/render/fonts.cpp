#include "render/fonts.h"

#include <QFontDatabase>
#include <QStringList>

namespace albilande {
namespace {

QString registerFamily(const QString& file) {
    const int id = QFontDatabase::addApplicationFont(":/assets/fonts/" + file);
    return QFontDatabase::applicationFontFamilies(id).value(0, "serif");
}

QFont fontOf(const QString& family, qreal pixelSize, QFont::Weight weight, bool italic) {
    QFont font(family, -1, weight, italic);
    font.setPixelSize(std::max(1, qRound(pixelSize)));
    // Unhinted text keeps its proportions at every size, so it can be measured once.
    font.setHintingPreference(QFont::PreferNoHinting);
    // Coloured fringes would spoil an exported picture, and any layer with a clear background.
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

} // namespace

QFont headingFont(qreal pixelSize) {
    static const QString family = registerFamily("Vollkorn-SemiBold.ttf");
    return fontOf(family, pixelSize, QFont::DemiBold, false);
}

QFont italicFont(qreal pixelSize) {
    static const QString family = registerFamily("Vollkorn-Italic.ttf");
    return fontOf(family, pixelSize, QFont::Normal, true);
}

QFont bodyFont(qreal pixelSize, QFont::Weight weight) {
    return fontOf(QFontDatabase::systemFont(QFontDatabase::GeneralFont).family(), pixelSize, weight,
                  false);
}

} // namespace albilande
