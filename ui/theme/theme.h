#pragma once

#include "render/map_style.h"

#include <QSettings>

namespace albilande {

/// The window's colours.
struct Theme {
    QColor window;
    QColor bar; ///< the menu bar, and wells
    QColor card;
    QColor text;
    QColor soft; ///< lesser text
    QColor rule;
    QColor accent;
    QColor onAccent;
    QColor highlight;
    MapStyle map;

    /// The one that the application's palette was made from.
    static const Theme& current();
};

enum class Appearance : std::uint8_t { System, Light, Dark };

Appearance savedAppearance();
/// Dresses the whole application, and remembers the choice.
void setAppearance(Appearance appearance);

/// What is remembered between runs, apart from campaigns.
QSettings settings();

} // namespace albilande
