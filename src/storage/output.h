#pragma once

#include "storage/files.h"

#include <QDir>
#include <QSet>
#include <QTemporaryDir>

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

/// A set of files that takes the place of the last set written to a folder. Nothing there changes
/// until `commit`, and even then only what was written here and has not been changed.
class OutputFolder {
public:
    /// Tells by its content whether a file with no fingerprint was written by the program.
    using Recogniser = std::function<bool(const QString& path)>;

    /// Files whose names do not match are no concern of it. Throws FileError.
    OutputFolder(const QString& path, const QRegularExpression& names, const Recogniser& recognise);

    /// Gives the name that it will have: the one asked for, or with "-2" or more after it if the
    /// player's own file has that. Throws FileError.
    QString add(const QString& name, const QByteArray& bytes);
    /// Makes the folder if need be. Throws FileError.
    void commit();
    /// The paths of those whose names match, but which stay because they are the player's.
    const QStringList& leftAlone() const { return m_leftAlone; }

private:
    QDir m_folder;
    QTemporaryDir m_waiting;
    QSet<QString> m_old;
    QStringList m_new;
    QByteArrayList m_entries; ///< to be fingerprinted
    QStringList m_leftAlone;
};

} // namespace albilande
