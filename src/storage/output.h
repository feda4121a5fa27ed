#pragma once

#include "storage/files.h"

// Files that the player asks for by name: exports, packs and scenarios.
namespace albilande {

/// What may be lost to a file of the same name. A campaign's save never is.
enum class Replace : std::uint8_t {
    OwnOutput, ///< only what was written here and has not been changed
    Anything   ///< the player has been asked
};

/// Whether writeOutput wrote it on this computer, and nobody has changed it.
bool isOwnOutput(const QString& path);

/// Throws FileError if writeOutput would refuse.
void checkReplaceable(const QString& path, Replace replace);

/// As writeFile, but throws FileError rather than replace what it may not.
void writeOutput(const QString& path, Replace replace, const FileWriter& write);
void writeOutput(const QString& path, Replace replace, const QByteArray& bytes);

} // namespace albilande
