#pragma once

#include "rulebook/rulebook.h"

#include <QStringList>
#include <memory>

namespace albilande {

QStringList shippedRulebooks();

/// The text of a shipped rulebook or of a file, not yet checked, with a line feed to end each line.
/// Throws FileError.
QString rulebookText(const QString& nameOrPath);
/// Throws FileError, with a line for each mistake.
std::shared_ptr<const Rulebook> loadRulebook(const QString& nameOrPath);

} // namespace albilande
