#pragma once

#include "publish/chronicle.h"
#include "publish/export.h"
#include "ui/game.h"

#include <QWidget>

class QComboBox;

namespace albilande {

/// Every turn that has been played, by its number and date.
QComboBox* turnBox(const Game& game, int current);

/// Asks for the turns, if it is something that has them, and then where to put it.
void askToExport(QWidget* parent, Game& game, Exported what);
void askWhereToExport(QWidget* parent, Game& game, const ExportRequest& request);
void askWhereToSaveChronicle(QWidget* parent, Game& game, const ChronicleOptions& options,
                             const QStringList& formats);
void askToPack(QWidget* parent, Game& game);
/// Makes a new save from a pack on another thread. If that fails or is cancelled, nothing is left
/// behind and `done` is not called.
void unpackThen(QWidget* parent, const QString& pack, const QString& save,
                std::function<void()> done);
void askToPrint(QWidget* parent, Game& game, const ExportRequest& request);

/// The moment that is shown.
void copyMap(Game& game);

} // namespace albilande
