#pragma once

#include <QWidget>
#include <functional>

namespace albilande {

/// Takes the share that is done. It throws once the player has cancelled.
using Progress = std::function<void(double)>;

/// Does `work` on another thread, with progress and Cancel if it takes long, and then calls `done`
/// on this one. If it throws, the player is told why.
void runLongJob(QWidget* parent, const QString& title, std::function<void(const Progress&)> work,
                std::function<void()> done);

} // namespace albilande
