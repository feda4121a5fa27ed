#pragma once

#include <QDateTime>
#include <QDir>
#include <vector>

namespace albilande {

struct Backup {
    QString path;
    int turn = 0;
    QDateTime written;
};

/// A folder beside a save, with a copy of it as it last stood in each of the last ten turns played.
class Backups {
public:
    explicit Backups(const QString& savePath);

    /// The newest first.
    std::vector<Backup> list() const;
    /// Throws FileError.
    void keep(int turn, const QByteArray& save) const;

private:
    QDir m_folder;
};

} // namespace albilande
