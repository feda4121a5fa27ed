#pragma once

#include "storage/files.h"
#include "storage/save_file.h"

#include <QLockFile>

namespace albilande {

/// Something else has written the save since it was read.
class SaveConflict : public FileError {
public:
    using FileError::FileError;
};

/// The sole right to write one save. It never overwrites work that it has not read.
class SaveSlot {
public:
    /// Throws FileError if another window or command has the file.
    explicit SaveSlot(const QString& path);

    const QString& path() const { return m_path; }
    /// Reads the file, and notes what it held. Until then, it is expected not to exist.
    QByteArray read();
    /// Throws FileError, and leaves the file alone, if something else has changed it.
    void write(const QByteArray& bytes);

private:
    using Fingerprint = std::pair<qsizetype, std::size_t>;
    static Fingerprint fingerprintOf(const QByteArray& bytes);

    QString m_path;
    QLockFile m_lock;
    std::optional<Fingerprint> m_known;
};

} // namespace albilande
