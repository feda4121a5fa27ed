#pragma once

#include <QImage>
#include <QPainterPath>

// Colouring a player's own picture, which may be of any colours itself.

namespace albilande {

/// Takes most of the colour and the darkness out of what lies within the outlines, which are in
/// its pixels, so that a tint over it cannot be mistaken. Its lines and lettering stay.
void quieten(QImage& picture, const std::vector<QPainterPath>& outlines);

/// How strong a holder's colour is over quietened land, and in a band inside its border.
inline constexpr double kTintOnPicture = 0.4;
inline constexpr double kBandOnPicture = 0.72;

} // namespace albilande
