#pragma once

#include "maker/pieces/piece.h"

#include <QWidget>
#include <functional>

namespace albilande {

/// The widget in which one of a piece's questions is answered. `changed` is given each new answer,
/// and at once the first: `answer`, or as near to it as the question allows.
QWidget* fieldFor(const Ask& ask, const QString& answer,
                  const std::function<void(const QString&)>& changed);

} // namespace albilande
