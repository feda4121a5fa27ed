#pragma once

#include "storage/files.h"
#include "storage/save_file.h"

#include <QFile>
#include <QLockFile>

namespace albilande {

/// Something else has written the save since it was read.
class SaveConflict : public FileError {
public:
    using FileError::FileError;
};

/// The save is no longer where it was read.
class SaveMissing : public FileError {
public:
    using FileError::FileError;
};

/// The sole right to write one save. It never overwrites work that it has not read.
class SaveSlot {
public:
    /// Throws FileError if another window or command has the file, or if it is a backup.
    explicit SaveSlot(const QString& path);

    const QString& path() const { return m_path; }
    /// Reads the file, and notes what it held. Until then, it is expected not to exist.
    QByteArray read();
    /// Throws FileError if `write` would leave the file alone: something has changed or moved it.
    void checkWritable() const;
    void write(const QByteArray& bytes);

    /// Goes on under the file's new path, if it has been renamed or moved and that can be told.
    bool followMove();
    /// If `path` is its own and the file has gone, lets the next write make it afresh.
    bool remakeAt(const QString& path);

private:
    using Fingerprint = std::pair<qsizetype, std::size_t>;
    void noteContent(const QByteArray& bytes);

    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
    std::optional<Fingerprint> m_known;
    /// Held open, so that Linux can say where it has gone, and Windows does not let it go.
    QFile m_held;
};

} // namespace albilande
