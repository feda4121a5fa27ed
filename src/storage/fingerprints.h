#pragma once

#include <QByteArrayList>
#include <QSet>
#include <QString>

namespace albilande {

/// Fingerprints of what the program has written on this computer, which tell its own work from
/// the player's. It is kept in the user's data folder, since exporting must not change a campaign.
/// If it cannot be kept, things are merely taken for the player's.
class Fingerprints {
public:
    /// Each topic has a file of its own.
    explicit Fingerprints(const QString& topic);

    bool has(const QByteArray& entry) const;
    void add(const QByteArrayList& entries);

private:
    QString m_path;
    QSet<QByteArray> m_known;
};

} // namespace albilande
