#pragma once

#include "ui/game.h"

#include <QWidget>

namespace albilande {

enum class OpenAt : std::uint8_t { Title, Question };

/// The campaign's rulebook, to read and to change. The step that is asking is marked.
void showRules(QWidget* parent, Game& game, OpenAt where = OpenAt::Question);

} // namespace albilande
