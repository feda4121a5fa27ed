#pragma once

#include "ui/game.h"

#include <QWidget>

// The forms behind the tools of a step by hand.
namespace albilande {

void askToMove(QWidget* parent, Game& game);
void askToGive(QWidget* parent, Game& game);
void askForBattle(QWidget* parent, Game& game, std::optional<PlaceId> place = std::nullopt);
void askToRoll(QWidget* parent, Game& game);
void askYesOrNo(QWidget* parent, Game& game);
void askToEndTheWar(QWidget* parent, Game& game);
void editCounters(QWidget* parent, Game& game);
void editTables(QWidget* parent, Game& game);

} // namespace albilande
