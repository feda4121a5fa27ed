#pragma once

#include "core/json_cursor.h"
#include "core/scenario.h"

#include <QStringList>
#include <memory>

namespace albilande {

inline constexpr auto kDefaultScenario = "olde-albilande";

/// The default first.
QStringList shippedScenarios();
/// Of a shipped scenario or a file. Throws FileError.
QByteArray scenarioFileText(const QString& nameOrPath);

/// A scenario's file as JSON, not yet checked. Throws Error, quickly if it is past a limit.
Json parseScenario(const QByteArray& bytes);

/// Reads a shipped scenario or a file, and fills in stock troops and cards where it gives none.
/// Throws FileError, with a line for everything that is wrong.
std::shared_ptr<const Scenario> loadScenario(const QString& nameOrPath);

/// Brings a typed scenario up to today's version, with its stock, whether or not it can be played.
void completeScenario(Json& typed);

} // namespace albilande
