#include "document/save_slot.h"

#include "core/limits.h"
#include "core/say.h"
#include "storage/files.h"

#include <QDir>
#include <QFileInfo>

namespace albilande {
namespace {

/// Links are followed, so that two names for one file share a lock.
QString lockPathFor(const QString& path) {
    const QFileInfo info(path);
    return (info.exists() ? info.canonicalFilePath() : info.absoluteFilePath()) + ".lock";
}

} // namespace

SaveSlot::SaveSlot(const QString& path) : m_path(path), m_lock(lockPathFor(path)) {
    if (!QFileInfo(path).absoluteDir().exists())
        throw FileError(path, Say::tr("its folder does not exist"));
    if (m_lock.tryLock()) return;
    throw FileError(path,
                    m_lock.error() == QLockFile::LockFailedError
                        ? Say::tr("is open in another window or command; close that one first")
                        : Say::tr("cannot be saved to, because its folder is read-only or full"));
}

QByteArray SaveSlot::read() {
    QByteArray bytes = readFile(m_path, limits::kSaveBytes);
    m_known = fingerprintOf(bytes);
    return bytes;
}

void SaveSlot::write(const QByteArray& bytes) {
    if (QFileInfo::exists(m_path)) {
        if (!m_known) throw FileError(m_path, Say::tr("already exists, and has been left alone"));
        if (fingerprintOf(readFile(m_path, limits::kSaveBytes)) != m_known)
            throw SaveConflict(m_path,
                               Say::tr("was changed by another program, and has been left alone"));
    }
    writeFile(m_path, bytes);
    m_known = fingerprintOf(bytes);
}

SaveSlot::Fingerprint SaveSlot::fingerprintOf(const QByteArray& bytes) {
    return {bytes.size(), qHash(bytes)};
}

} // namespace albilande
