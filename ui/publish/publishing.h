#pragma once

#include "publish/export.h"
#include "ui/game.h"

#include <QWidget>

namespace albilande {

/// Asks for the turns, if it is something that has them, and then where to put it.
void askToExport(QWidget* parent, Game& game, Exported what);
void askWhereToExport(QWidget* parent, Game& game, ExportRequest request);
void askToPack(QWidget* parent, Game& game);
void askToPrint(QWidget* parent, Game& game, const ExportRequest& request);

/// The moment that is shown.
void copyMap(Game& game);
/// Puts a turn on the clipboard, and opens a folder of its pictures.
void askToCopyForBlog(QWidget* parent, Game& game);

} // namespace albilande
