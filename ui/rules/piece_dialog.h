#pragma once

#include "maker/pieces/adding.h"

#include <QWidget>
#include <functional>

namespace albilande {

/// Offers the ready rules, and gives `use` each that the player adds. Answers that are typed but
/// not used are there again the next time.
void askForPieces(QWidget* parent, std::shared_ptr<const Rulebook> book,
                  std::function<void(const Piece&, const Addition&)> use);

} // namespace albilande
