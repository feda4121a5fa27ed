#pragma once

#include "ui/game.h"

#include <QWidget>

namespace albilande {

/// Shows what each row would do, and imports nothing until the player says so.
void previewImport(QWidget* parent, Game& game, const QString& source, const QByteArray& bytes);
/// Throws FileError.
void previewImportOfFile(QWidget* parent, Game& game, const QString& path);

} // namespace albilande
