#pragma once

#include "core/landscape.h"

#include <QColor>

namespace albilande {

struct Look;
struct Scenario;

/// The colours of a map, by day or by night, and the look that they belong to.
struct MapStyle {
    QColor sea;
    QColor shallows;
    QColor seaInk; ///< ripples, waves and rhumb lines
    QColor paper;  ///< bare land, the cartouche and cards
    QColor land;   ///< the open country of a map of roads
    QColor desert;
    QColor ink; ///< coasts, borders and terrain
    QColor text;
    QColor halo;     ///< behind lettering and arrows
    QColor target;   ///< a region that may be attacked
    QColor selected; ///< the chosen target, warnings and rubrics
    bool night = false;
    const Look* look = nullptr;

    /// In the usual look.
    static MapStyle light();
    static MapStyle dark();
    /// The same time of day, in a scenario's own look.
    MapStyle suiting(const Scenario& scenario) const;

    /// What a scenario's table is covered with at a place of this kind, as it shows on this paper.
    QColor cloth(const Scenario& scenario, Terrain terrain) const;
    /// A faction's colour as a paint that shows on this paper.
    QColor pigment(const QColor& colour) const;

    friend bool operator==(const MapStyle&, const MapStyle&) = default;
};

/// `share` of the way from one colour to the other.
QColor blend(const QColor& from, const QColor& to, double share);
QColor faded(QColor colour, double opacity);
/// Whether dark lettering shows better on it than light.
bool isPale(const QColor& colour);

} // namespace albilande
