#pragma once

#include <QColor>

namespace albilande {

/// The colours of a map.
struct MapStyle {
    QColor sea;
    QColor shallows;
    QColor seaInk; ///< ripples, waves and rhumb lines
    QColor paper;  ///< bare land, the cartouche and cards
    QColor ink;    ///< coasts, borders and terrain
    QColor text;
    QColor halo;     ///< behind lettering and arrows
    QColor target;   ///< a region that may be attacked
    QColor selected; ///< the chosen target, warnings and rubrics
    bool night = false;

    static MapStyle light();
    static MapStyle dark();

    /// A faction's colour as a paint that shows on this paper.
    QColor pigment(const QColor& colour) const;

    friend bool operator==(const MapStyle&, const MapStyle&) = default;
};

/// `share` of the way from one colour to the other.
QColor blend(const QColor& from, const QColor& to, double share);
QColor faded(QColor colour, double opacity);

} // namespace albilande
