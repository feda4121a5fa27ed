#include "document/autosaver.h"

#include "document/backups.h"
#include "storage/files.h"

namespace albilande {

Autosaver::Autosaver(std::unique_ptr<SaveSlot> slot) : m_slot(std::move(slot)) {
    m_thread.setMaxThreadCount(1);
}

Autosaver::~Autosaver() {
    m_thread.waitForDone();
}

SaveState Autosaver::state() const {
    const QMutexLocker lock(&m_mutex);
    SaveState state = m_state;
    state.pending = m_queued > 0;
    return state;
}

SaveSlot& Autosaver::idleSlot() {
    m_thread.waitForDone();
    return *m_slot;
}

void Autosaver::save(Snapshot snapshot, bool backUp) {
    m_latestTurn = snapshot.turn;
    ++m_queued;
    m_thread.start([this, snapshot = std::move(snapshot), backUp] {
        // When clicks outrun the disk, only the last of each turn needs writing.
        if (m_queued == 1 || snapshot.turn != m_latestTurn) write(snapshot, backUp);
        --m_queued;
        emit finished();
    });
}

SaveState Autosaver::wait() {
    m_thread.waitForDone();
    return state();
}

void Autosaver::write(const Snapshot& snapshot, bool backUp) {
    SaveState result;
    bool saved = false;
    try {
        const QByteArray bytes = namingFile(path(), [&] { return m_writer.bytesOf(snapshot); });
        if (m_older) {
            m_slot->checkWritable();
            Backups(path()).keep(Backup::Kind::OlderFormat, m_older->second, m_older->first);
            m_older.reset();
        }
        m_slot->write(bytes);
        saved = true;
        if (backUp) Backups(path()).keep(Backup::Kind::Turn, snapshot.turn, bytes);
    } catch (const std::exception& error) {
        (saved ? result.backupFailure : result.failure) = QString::fromUtf8(error.what());
        result.conflict = dynamic_cast<const SaveConflict*>(&error) != nullptr;
        result.missing = dynamic_cast<const SaveMissing*>(&error) != nullptr;
    }
    const QMutexLocker lock(&m_mutex);
    m_state = result;
}

} // namespace albilande
