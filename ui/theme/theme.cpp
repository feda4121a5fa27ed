#include "ui/theme/theme.h"

#include "ui/theme/style.h"

#include <QApplication>
#include <QFont>
#include <QPalette>
#include <QStyle>
#include <algorithm>

namespace albilande {

namespace {

const Theme& lightTheme() {
    static const Theme kLight{.window = 0xFAF5E8,
                              .bar = 0xECE5D4,
                              .card = 0xFFFEFA,
                              .text = 0x2B2015,
                              .soft = 0x6A5D4A,
                              .rule = 0xD5CBB4,
                              .accent = 0xA93A18,
                              .onAccent = 0xFFFFFF,
                              .highlight = 0xF6DFCB,
                              .map = MapStyle::light()};
    return kLight;
}

const Theme& darkTheme() {
    static const Theme kDark{.window = 0x1C1F24,
                             .bar = 0x15171B,
                             .card = 0x282C33,
                             .text = 0xF0E8D5,
                             .soft = 0xB3A992,
                             .rule = 0x464B55,
                             .accent = 0xF0925E,
                             .onAccent = 0x1C1208,
                             .highlight = 0x4D3A2E,
                             .map = MapStyle::dark()};
    return kDark;
}

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < 128;
}

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.card, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::ToolTipText, QPalette::HighlightedText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, blend(theme.text, theme.window, 0.55));
    }
    palette.setColor(QPalette::Base, theme.card);
    palette.setColor(QPalette::ToolTipBase, theme.card);
    palette.setColor(QPalette::AlternateBase, theme.bar);
    palette.setColor(QPalette::PlaceholderText, theme.soft);
    palette.setColor(QPalette::Mid, theme.rule);
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::Highlight, blend(theme.highlight, theme.accent, 0.15));
    return palette;
}

} // namespace

const Theme& Theme::current() {
    return isDark(QApplication::palette()) ? darkTheme() : lightTheme();
}

Appearance savedAppearance() {
    return static_cast<Appearance>(std::clamp(settings().value("appearance").toInt(), 0, 2));
}

void setAppearance(Appearance appearance) {
    // Qt 6.4 cannot say which the desktop prefers, but its first palette shows it.
    static const bool kSystemIsDark = isDark(QApplication::palette());
    if (!dynamic_cast<Style*>(QApplication::style())) {
        QApplication::setStyle(new Style);
        QFont font = QApplication::font();
        font.setPointSizeF(std::max(font.pointSizeF(), 10.0));
        // Shaping is a third of a repaint. Scripts that need it still get it.
        font.setStyleStrategy(QFont::PreferNoShaping);
        QApplication::setFont(font);
    }
    const bool dark =
        appearance == Appearance::System ? kSystemIsDark : appearance == Appearance::Dark;
    QApplication::setPalette(paletteOf(dark ? darkTheme() : lightTheme()));
    if (appearance != savedAppearance())
        settings().setValue("appearance", static_cast<int>(appearance));
}

QSettings settings() {
    return {QSettings::IniFormat, QSettings::UserScope, "Albilande", "Albilande"};
}

} // namespace albilande
