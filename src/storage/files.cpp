#include "storage/files.h"

#include "core/limits.h"
#include "core/say.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>

namespace albilande {
namespace {

std::string linesNaming(const QString& path, const std::string& cause) {
    QStringList lines = QString::fromStdString(cause).split('\n');
    for (QString& line : lines) line.prepend(QDir::toNativeSeparators(path) + ": ");
    return lines.join('\n').toStdString();
}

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

void writeFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // On a full disk commit() alone reports success, and puts a cut file in place of the good one.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush()
        || !file.commit())
        throw FileError(path, file.error() == QFile::NoError
                                  ? Say::tr("could not be written: the disk is full")
                                  : Say::tr("could not be written: %1", file.errorString()));
}

std::string wouldPassLimit(std::int64_t limit) {
    return Say::tr("would be larger than the limit of %1 MB", limit / limits::kMegabyte);
}

void refuseToReplace(const QString& path, const QByteArrayList& formats) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) return;
    // Only the first counts, since a pack has a save inside it.
    static const QRegularExpression kFormat(R"re("(albilande-\w+|FeatureCollection)")re");
    const QString format = kFormat.match(QString::fromLatin1(file.read(200))).captured(1);
    if (formats.contains(format.toLatin1()))
        throw FileError(path, Say::tr("holds %1 data, and has been left alone", format));
}

} // namespace albilande
