#pragma once

#include <QDateTime>
#include <QDir>
#include <vector>

namespace albilande {

struct Backup {
    QString path;
    int turn = 0;
    QDateTime written;
    bool setAside = false; ///< a line of play that was undone; it is never thrown away
};

/// A folder beside a save, with a copy of it as it last stood in each of the last ten turns played.
class Backups {
public:
    explicit Backups(const QString& savePath);

    /// The save that a path is a backup of, or else the path itself.
    static QString originalOf(const QString& path);

    /// The newest first.
    std::vector<Backup> list() const;
    /// Throws FileError.
    void keep(int turn, const QByteArray& save) const;
    void setAside(int turn, const QByteArray& save) const;

private:
    QDir m_folder;
};

} // namespace albilande
