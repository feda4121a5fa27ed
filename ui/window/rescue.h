#pragma once

#include "document/document.h"

// What is offered when a campaign cannot be opened or saved.

class QToolBar;

namespace albilande {

class MainWindow;

/// Waits for saving to finish, and tries once more if it had failed.
bool isSafe(Document& document);

/// Warns that the open campaign is not saved, and leads to `offerRescue`. A box would take the
/// keyboard from a player who is typing, and the next key would dismiss it.
QToolBar* addUnsavedBar(MainWindow& window);

/// Says why the open campaign is not saved, and offers another place. `leave`, if there is one,
/// is called once it is saved, or once the player gives it up.
void offerRescue(MainWindow& window, const std::function<void()>& leave);

/// Says why, and offers the newest backup if the file is damaged.
void explainUnopened(MainWindow& window, const QString& path, const QString& reason);

void askToRestore(MainWindow& window);
/// Copies a backup to a new save beside the one that it was made from, and gives the new path.
QString restoreBackup(const QString& backup);

} // namespace albilande
