#pragma once

#include <QString>

namespace albilande {

enum class FileKind : std::uint8_t { Save, Pack, Scenario, Rulebook, Picture, RealMap, Other };

/// By its name, or for JSON by what it says that it is. It may yet prove to be damaged.
FileKind kindOfFile(const QString& path);

} // namespace albilande
