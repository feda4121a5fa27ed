#pragma once

#include "core/json_cursor.h"
#include "core/scenario.h"
#include "ui/widgets/file_dialogs.h"

// The scenarios in the player's own folder.

namespace albilande {

/// Writes a new one there, on another thread, and calls `use` with its path.
void keepDraft(QWidget* parent, std::function<Json()> make, const PathUse& use);
void keepCopyOf(QWidget* parent, std::function<std::shared_ptr<const Scenario>()> load,
                const PathUse& use, const std::vector<RuleSetting>& rules = {});
bool isOwnScenario(const QString& path);

/// Changes its title and the name of its file, and not a byte else. Throws FileError.
void renameScenario(const QString& path, const QString& title);
void askToRenameScenario(QWidget* parent, const QString& path, const QString& title,
                         const std::function<void()>& done);
void askToDeleteScenario(QWidget* parent, const QString& path, const QString& title,
                         const std::function<void()>& done);

} // namespace albilande
