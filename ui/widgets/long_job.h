#pragma once

#include "publish/publication.h"

#include <QWidget>
#include <functional>

namespace albilande {

/// What a job's Progress throws once the player has cancelled.
struct Cancelled {};

/// Does `work` on another thread, with progress and Cancel if it takes long, and then calls `done`
/// on this one. If it throws, the player is told why.
void runLongJob(QWidget* parent, const QString& title, std::function<void(const Progress&)> work,
                std::function<void()> done);

/// One message with all the lines, which scroll if they are many. With no lines, it does nothing.
void tellTroubles(QWidget* parent, const QString& title, const QStringList& lines);

} // namespace albilande
