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
    std::atomic<int> m_queued = 0;
    std::atomic<int> m_latestTurn = 0;
    mutable QMutex m_mutex;
    SaveState m_state;
    QThreadPool m_thread;
};

} // namespace albilande
