#pragma once

#include "ui/game.h"

#include <QWidget>

namespace albilande {

/// What can be done by hand to a place that has been clicked, to lie over the map.
QWidget* placeCard(Game& game, PlaceId place, const std::function<void()>& dismiss);

} // namespace albilande
