#pragma once

#include "maker/rules_trial.h"

#include <QWidget>

namespace albilande {

/// Plays turns by dice on a copy, and tells them. Throws Error if the war cannot begin.
void showTrial(QWidget* parent, const ProvingGround& ground,
               const std::shared_ptr<const Rulebook>& book);

} // namespace albilande
