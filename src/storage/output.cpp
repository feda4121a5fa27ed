#include "storage/output.h"

#include "core/limits.h"
#include "core/say.h"
#include "storage/fingerprints.h"
#include "storage/save_file.h"
#include "storage/write_failure.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QRegularExpression>

namespace albilande {
namespace {

Fingerprints writtenInFolderOf(const QFileInfo& file) {
    return Fingerprints(file.canonicalPath());
}

/// The end of a large file stands for it all. That of a pack has the checksum of every part.
QByteArray outputEntryFor(const QFileInfo& info) {
    QFile file(info.filePath());
    QCryptographicHash hash(QCryptographicHash::Sha1);
    if (file.open(QIODevice::ReadOnly)
        && file.seek(std::max<qint64>(0, file.size() - limits::kFileBytes)))
        hash.addData(&file);
    return info.fileName().toUtf8() + '/' + QByteArray::number(file.size()) + hash.result();
}

/// On the folder's own disk, so that files can be moved in without being copied.
QString waitingRoomFor(const QString& folder) {
    QFileInfo nearest(QDir(folder).absolutePath());
    while (!nearest.exists() && nearest.path() != nearest.filePath())
        nearest = QFileInfo(nearest.path());
    if (!nearest.isDir()) throw FileError(nearest.filePath(), Say::tr("is not a folder"));
    return nearest.filePath() + "/.albilande-XXXXXX";
}

} // namespace

bool isOwnOutput(const QString& path) {
    const QFileInfo file(path);
    return file.isFile() && writtenInFolderOf(file).has(outputEntryFor(file));
}

void checkReplaceable(const QString& path, Replace replace) {
    const QFileInfo file(path);
    if (!file.isFile() || file.size() == 0) return;
    if (identityOfSave(path))
        throw FileError(path, Say::tr("is a campaign's save, and has been left alone"));
    if (replace == Replace::OwnOutput && !isOwnOutput(path))
        throw FileError(path, Say::tr("is not as Albilande wrote it, and has been left alone; "
                                      "choose another name, or give --force to replace it"));
}

void writeOutput(const QString& path, Replace replace, const FileWriter& write) {
    checkReplaceable(path, replace);
    writeFile(path, write);
    const QFileInfo file(path);
    writtenInFolderOf(file).add({outputEntryFor(file)});
}

void writeOutput(const QString& path, Replace replace, const QByteArray& bytes) {
    writeOutput(path, replace, [&](QIODevice& file) { file.write(bytes); });
}

OutputFolder::OutputFolder(const QString& path, const QRegularExpression& names,
                           const Recogniser& recognise)
    : m_folder(path), m_waiting(waitingRoomFor(path)) {
    if (!m_waiting.isValid())
        throw FileError(path, Say::tr("could not be written: %1", m_waiting.errorString()));
    const Fingerprints written(m_folder.canonicalPath());
    for (const QFileInfo& file : m_folder.entryInfoList(QDir::Files)) {
        if (!file.fileName().contains(names)) continue;
        const bool known = written.has(file.fileName().toUtf8());
        if (!file.isSymLink()
            && (known ? written.has(outputEntryFor(file)) : recognise(file.filePath())))
            m_old.insert(file.fileName());
        else
            m_leftAlone << file.filePath();
    }
}

QString OutputFolder::add(const QString& name, const QByteArray& bytes) {
    const auto isTaken = [&](const QString& each) {
        const QFileInfo file(m_folder, each);
        return !m_old.contains(each) && (file.exists() || file.isSymLink());
    };
    const QFileInfo wanted(name);
    QString free = name;
    for (int number = 2; isTaken(free); ++number)
        free = wanted.completeBaseName() + '-' + QString::number(number) + '.' + wanted.suffix();
    // Not by writeFile, which would wait for the disk a thousand times.
    QFile file(m_waiting.filePath(free));
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)
        || file.write(bytes) != bytes.size())
        throw FileError(m_folder.filePath(free), whyNotWritten(file));
    file.close();
    m_new << free;
    m_entries << free.toUtf8() << outputEntryFor(QFileInfo(file));
    return free;
}

void OutputFolder::commit() {
    QDir().mkpath(m_folder.path());
    Fingerprints(QFileInfo(m_folder.path()).canonicalFilePath()).add(m_entries);
    for (const QString& name : std::as_const(m_old))
        if (QFile file(m_folder.filePath(name)); file.exists() && !file.remove())
            throw FileError(file.fileName(),
                            Say::tr("could not be removed: %1", file.errorString()));
    for (const QString& name : std::as_const(m_new))
        if (QFile file(m_waiting.filePath(name)); !file.rename(m_folder.filePath(name)))
            throw FileError(m_folder.filePath(name), whyNotWritten(file));
}

} // namespace albilande
