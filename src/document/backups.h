#pragma once

#include <QDateTime>
#include <vector>

namespace albilande {

struct Backup {
    /// Only those of a turn are ever thrown away.
    enum class Kind : std::uint8_t {
        Turn,       ///< as the turn last stood
        Undone,     ///< a line of play that was undone and played over
        OlderFormat ///< as an earlier release left it
    };

    QString path;
    Kind kind = Kind::Turn;
    int turn = 0;
    QDateTime written;
};

/// A folder beside a save, with a copy of it as it last stood in each of the last ten turns played.
class Backups {
public:
    explicit Backups(QString savePath) : m_save(std::move(savePath)) {}

    /// The save that a path is a backup of, or else the path itself.
    static QString originalOf(const QString& path);

    /// This campaign's own, even if they lie under its old name. The newest first.
    std::vector<Backup> list() const;
    /// Throws FileError.
    void keep(Backup::Kind kind, int turn, const QByteArray& save) const;

private:
    QStringList files() const;

    QString m_save;
};

} // namespace albilande
