#pragma once

#include "core/scenario.h"
#include "ui/widgets/file_dialogs.h"

#include <QWidget>
#include <functional>

namespace albilande {

void askForRulebookFile(QWidget* parent, PathUse use);

/// If it throws, the player is told why.
using ScenarioUse = std::function<void(const std::shared_ptr<const Scenario>&)>;

/// Asks for a rulebook's file, and gives `use` the scenario with those rules. If the file has
/// mistakes they are listed, and it can be tried again once it is mended.
/// The player is told which of the scenario's house rules and starting values are dropped.
void askForRulebook(QWidget* parent, const std::shared_ptr<const Scenario>& scenario,
                    const ScenarioUse& use);

} // namespace albilande
