#include "storage/files.h"

#include "core/limits.h"
#include "core/say.h"
#include "storage/write_failure.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QThread>

namespace albilande {
namespace {

std::string linesNaming(const QString& path, const std::string& cause) {
    QStringList lines = QString::fromStdString(cause).split('\n');
    for (QString& line : lines) line.prepend(QDir::toNativeSeparators(path) + ": ");
    return lines.join('\n').toStdString();
}

/// Notices a short write, which QSaveFile does not always count as an error.
class WatchedFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;
    bool isCut() const { return m_cut; }

protected:
    qint64 writeData(const char* data, qint64 size) override {
        const qint64 written = QSaveFile::writeData(data, size);
        m_cut = m_cut || written != size;
        return written;
    }

private:
    bool m_cut = false;
};

/// Everything was written, but could not be put in the old file's place.
class NotReplaced : public FileError {
public:
    using FileError::FileError;
};

} // namespace

FileError::FileError(const QString& path, const std::string& cause)
    : Error(linesNaming(path, cause)) {}

QByteArray readFile(const QString& path, std::int64_t limit) {
    const QFileInfo info(path);
    if (!info.exists()) throw FileError(path, Say::tr("there is no such file"));
    if (!info.isFile())
        throw FileError(path,
                        info.isDir() ? Say::tr("is a folder") : Say::tr("is not a plain file"));
    if (info.size() > limit)
        throw FileError(path,
                        Say::tr("is larger than the limit of %1 MB", limit / limits::kMegabyte));
    QFile file(path);
    QByteArray bytes;
    if (file.open(QIODevice::ReadOnly)) bytes = file.readAll();
    if (file.error() != QFile::NoError)
        throw FileError(path, Say::tr("could not be read: %1", file.errorString()));
    return bytes;
}

void writeFile(const QString& path, const FileWriter& write) {
    WatchedFile file(path);
    if (file.open(QIODevice::WriteOnly)) namingFile(path, [&] { write(file); });
    // On a full disk commit() alone reports success, and puts a cut file in place of the good one.
    if (file.isOpen() && !file.isCut() && file.flush() && file.commit()) return;
    const std::string cause = whyNotWritten(file);
    if (file.error() == QFile::RenameError) throw NotReplaced(path, cause);
    throw FileError(path, cause);
}

void writeFile(const QString& path, const QByteArray& bytes) {
    // On Windows a virus scanner or a sync program holds a file for a moment after each change.
    constexpr unsigned long kLongestWaitMs = 640;
    for (unsigned long waitMs = 10;; waitMs *= 2) {
        try {
            writeFile(path, [&](QIODevice& file) { file.write(bytes); });
            return;
        } catch (const NotReplaced&) {
            if (waitMs > kLongestWaitMs) throw;
            QThread::msleep(waitMs);
        }
    }
}

std::string wouldPassLimit(std::int64_t limit) {
    return Say::tr("would be larger than the limit of %1 MB", limit / limits::kMegabyte);
}

} // namespace albilande
