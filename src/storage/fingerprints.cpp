#include "storage/fingerprints.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace albilande {
namespace {

QByteArray fingerprintOfEntry(const QByteArray& entry) {
    return QCryptographicHash::hash(entry, QCryptographicHash::Sha1).toHex().left(24);
}

} // namespace

Fingerprints::Fingerprints(const QString& topic)
    : m_path(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
             + "/Albilande/written/" + fingerprintOfEntry(topic.toUtf8())) {
    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly)) return;
    const QByteArrayList lines = file.readAll().split('\n');
    m_known = {lines.begin(), lines.end()};
}

bool Fingerprints::has(const QByteArray& entry) const {
    return m_known.contains(fingerprintOfEntry(entry));
}

void Fingerprints::add(const QByteArrayList& entries) {
    QByteArray lines;
    for (const QByteArray& entry : entries)
        if (const QByteArray line = fingerprintOfEntry(entry); !m_known.contains(line)) {
            m_known.insert(line);
            lines += line + '\n';
        }
    if (lines.isEmpty()) return;
    QDir().mkpath(QFileInfo(m_path).path());
    // Appending lets two commands add to it at once.
    QFile file(m_path);
    if (file.open(QIODevice::Append | QIODevice::Unbuffered)) file.write(lines);
}

} // namespace albilande
