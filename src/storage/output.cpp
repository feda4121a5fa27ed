#include "storage/output.h"

#include "core/limits.h"
#include "core/say.h"
#include "storage/ledger.h"
#include "storage/save_file.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace albilande {
namespace {

Ledger ledgerOfFolder(const QFileInfo& file) {
    return Ledger(file.canonicalPath());
}

/// The end of a large file stands for it all. That of a pack has the checksum of every part.
QByteArray outputEntryFor(const QFileInfo& info) {
    QFile file(info.filePath());
    QCryptographicHash hash(QCryptographicHash::Sha1);
    if (file.open(QIODevice::ReadOnly)
        && file.seek(std::max<qint64>(0, file.size() - limits::kFileBytes)))
        hash.addData(&file);
    return info.fileName().toUtf8() + '/' + QByteArray::number(file.size()) + hash.result();
}

} // namespace

bool isOwnOutput(const QString& path) {
    const QFileInfo file(path);
    return file.isFile() && ledgerOfFolder(file).has(outputEntryFor(file));
}

void checkReplaceable(const QString& path, Replace replace) {
    const QFileInfo file(path);
    if (!file.isFile() || file.size() == 0) return;
    if (identityOfSave(path))
        throw FileError(path, Say::tr("is a campaign's save, and has been left alone"));
    if (replace == Replace::OwnOutput && !isOwnOutput(path))
        throw FileError(path, Say::tr("is not as Albilande wrote it, and has been left alone; "
                                      "choose another name, or give --force to replace it"));
}

void writeOutput(const QString& path, Replace replace, const FileWriter& write) {
    checkReplaceable(path, replace);
    writeFile(path, write);
    const QFileInfo file(path);
    ledgerOfFolder(file).add({outputEntryFor(file)});
}

void writeOutput(const QString& path, Replace replace, const QByteArray& bytes) {
    writeOutput(path, replace, [&](QIODevice& file) { file.write(bytes); });
}

} // namespace albilande
