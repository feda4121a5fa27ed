#include "storage/ledger.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace albilande {
namespace {

QByteArray ledgerLineFor(const QByteArray& entry) {
    return QCryptographicHash::hash(entry, QCryptographicHash::Sha1).toHex().left(24);
}

} // namespace

Ledger::Ledger(const QString& topic)
    : m_path(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
             + "/Albilande/written/" + ledgerLineFor(topic.toUtf8())) {
    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly)) return;
    const QByteArrayList lines = file.readAll().split('\n');
    m_fingerprints = {lines.begin(), lines.end()};
}

bool Ledger::has(const QByteArray& entry) const {
    return m_fingerprints.contains(ledgerLineFor(entry));
}

void Ledger::add(const QByteArrayList& entries) {
    QByteArray lines;
    for (const QByteArray& entry : entries)
        if (const QByteArray line = ledgerLineFor(entry); !m_fingerprints.contains(line)) {
            m_fingerprints.insert(line);
            lines += line + '\n';
        }
    if (lines.isEmpty()) return;
    QDir().mkpath(QFileInfo(m_path).path());
    // Appending lets two commands add to it at once.
    QFile file(m_path);
    if (file.open(QIODevice::Append | QIODevice::Unbuffered)) file.write(lines);
}

} // namespace albilande
