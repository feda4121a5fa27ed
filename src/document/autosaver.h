#pragma once

#include "document/save_slot.h"

#include <QMutex>
#include <QObject>
#include <QThreadPool>
#include <atomic>

namespace albilande {

struct SaveState {
    bool pending = false;
    bool conflict = false; ///< the failure is that another program changed the file
    bool missing = false;  ///< the failure is that the file has gone
    QString failure;       ///< why the last save failed, if it did
    QString backupFailure; ///< the save itself is good
};

/// Writes saves and backups on a thread of its own, so that saving never stalls the window.
class Autosaver : public QObject {
    Q_OBJECT

public:
    explicit Autosaver(std::unique_ptr<SaveSlot> slot);
    ~Autosaver() override;

    const QString& path() const { return m_slot->path(); }
    SaveState state() const;

    /// Waits for the thread, so that the slot is the caller's until the next save.
    SaveSlot& idleSlot();
    /// The file as an earlier release wrote it, which is kept as a backup before it is replaced.
    void keepBeforeWriting(const QByteArray& older, int turn) { m_older = {older, turn}; }
    /// Does other work on the campaign's files, in turn with the saves. It must not throw.
    void run(std::function<void()> chore) { m_thread.start(std::move(chore)); }

    void save(Snapshot snapshot, bool backUp);
    /// Returns once everything asked for has been tried.
    SaveState wait();

signals:
    /// Comes from the saving thread.
    void finished();

private:
    void write(const Snapshot& snapshot, bool backUp);

    std::unique_ptr<SaveSlot> m_slot;
    SaveWriter m_writer;
    std::optional<std::pair<QByteArray, int>> m_older;
    std::atomic<int> m_queued = 0;
    std::atomic<int> m_latestTurn = 0;
    mutable QMutex m_mutex;
    SaveState m_state;
    QThreadPool m_thread;
};

} // namespace albilande
