#include "document/save_slot.h"

#include "core/limits.h"
#include "core/say.h"
#include "document/backups.h"
#include "storage/files.h"

#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>

namespace albilande {
namespace {

/// Links are followed, so that two names for one file share a lock.
std::unique_ptr<QLockFile> lockFor(const QString& path) {
    const QFileInfo info(path);
    return std::make_unique<QLockFile>(
        (info.exists() ? info.canonicalFilePath() : info.absoluteFilePath()) + ".lock");
}

bool isInTheBin(const QString& path) {
    return path.contains("/Trash/files/") || path.contains("/.Trash");
}

} // namespace

SaveSlot::SaveSlot(const QString& path) : m_path(path), m_lock(lockFor(path)) {
    if (!QFileInfo(path).absoluteDir().exists())
        throw FileError(path, Say::tr("its folder does not exist"));
    if (Backups::originalOf(path) != path)
        throw FileError(path, Say::tr("is among a campaign's backups, which are never played in "
                                      "place; copy it to another folder first"));
    if (m_lock->tryLock()) return;
    throw FileError(path,
                    m_lock->error() == QLockFile::LockFailedError
                        ? Say::tr("is open in another window or command; close that one first")
                        : Say::tr("cannot be saved to, because its folder is read-only or full"));
}

QByteArray SaveSlot::read() {
    QByteArray bytes = readFile(m_path, limits::kSaveBytes);
    noteContent(bytes);
    return bytes;
}

void SaveSlot::checkWritable() const {
    if (!QFileInfo::exists(m_path)) {
        if (m_known) throw SaveMissing(m_path, Say::tr("has been moved or deleted"));
        return;
    }
    if (!m_known) throw FileError(m_path, Say::tr("already exists, and has been left alone"));
    const QByteArray bytes = readFile(m_path, limits::kSaveBytes);
    if (Fingerprint(bytes.size(), qHash(bytes)) != m_known)
        throw SaveConflict(m_path,
                           Say::tr("was changed by another program, and has been left alone"));
}

void SaveSlot::write(const QByteArray& bytes) {
    checkWritable();
    m_held.close(); // or Windows would not replace it
    auto holdAgain = qScopeGuard([this] { std::ignore = m_held.open(QIODevice::ReadOnly); });
    writeFile(m_path, bytes);
    holdAgain.dismiss();
    noteContent(bytes);
}

bool SaveSlot::followMove() {
    if (!m_held.isOpen() || QFileInfo::exists(m_path)) return false;
    const QString path = QFile::symLinkTarget("/proc/self/fd/" + QString::number(m_held.handle()));
    if (!QFileInfo::exists(path) || isInTheBin(path) || Backups::originalOf(path) != path)
        return false;
    // If the whole folder moved, the lock there is this one. One that is held cannot be removed.
    m_lock->unlock();
    auto lock = lockFor(path);
    lock->removeStaleLockFile();
    if (!lock->tryLock()) {
        m_lock->tryLock(); // the save is still this slot's if it comes back
        return false;
    }
    m_lock = std::move(lock);
    m_path = path;
    return true;
}

bool SaveSlot::remakeAt(const QString& path) {
    const QFileInfo file(path);
    if (file.exists() || file.absoluteFilePath() != QFileInfo(m_path).absoluteFilePath())
        return false;
    m_known.reset();
    return true;
}

void SaveSlot::noteContent(const QByteArray& bytes) {
    m_known = {bytes.size(), qHash(bytes)};
    m_held.close();
    m_held.setFileName(m_path);
    std::ignore = m_held.open(QIODevice::ReadOnly);
}

} // namespace albilande
