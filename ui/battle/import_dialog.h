#pragma once

#include "ui/game.h"

#include <QWidget>

namespace albilande {

// These show what each row would do, and import nothing until the player says so.

void askToImport(QWidget* parent, Game& game);
void previewPastedRows(QWidget* parent, Game& game);
/// Throws FileError.
void previewImportOfFile(QWidget* parent, Game& game, const QString& path);

} // namespace albilande
