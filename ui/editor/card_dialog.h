#pragma once

#include "ui/editor/drafting.h"

#include <QWidget>

namespace albilande {

/// A card's picture, its company for hire and what it does to the armies.
void editCard(QWidget* parent, Drafting& drafting, std::size_t card);

} // namespace albilande
