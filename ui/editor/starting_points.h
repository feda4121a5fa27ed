#pragma once

#include <QWidget>
#include <functional>

namespace albilande {

/// Asks what a new scenario starts from, writes it, and calls `open` with its path.
void askToMakeScenario(QWidget* parent, const std::function<void(const QString&)>& open);

} // namespace albilande
