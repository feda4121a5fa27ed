#include "document/backups.h"

#include "document/campaign_folder.h"
#include "document/side_folders.h"
#include "storage/files.h"
#include "storage/save_file.h"

#include <QDir>
#include <QRegularExpression>

namespace albilande {
namespace {

constexpr std::size_t kTurnsKept = 10;

/// In the order of Backup::Kind.
const QStringList kBackupPrefixes{"turn-", "undone-turn-", "older-format-turn-"};

} // namespace

QString Backups::originalOf(const QString& path) {
    const QFileInfo file(path);
    const QString folder = file.exists() ? file.canonicalPath() : file.absolutePath();
    return folder.endsWith(kBackupsSuffix) ? folder.chopped(kBackupsSuffix.size()) : path;
}

QStringList Backups::files() const {
    const auto identity = identityOfSave(m_save);
    QStringList paths;
    if (!identity || identity->empty()) { // too damaged to say whose it is
        for (const QFileInfo& file :
             QDir(m_save + kBackupsSuffix).entryInfoList({QString('*') + kSaveSuffix}, QDir::Files))
            paths << file.filePath();
        return paths;
    }
    paths = backupsUnder(m_save, *identity);
    if (!paths.empty()) return paths;
    for (const QString& name : namesNear({m_save, *identity}))
        if (!isCopyOf({m_save, *identity}, name)) paths << backupsUnder(name, *identity);
    return paths;
}

std::vector<Backup> Backups::list() const {
    static const QRegularExpression kName("^(" + kBackupPrefixes.join('|') + R"()(\d+))");
    std::vector<Backup> backups;
    for (const QString& path : files()) {
        const QFileInfo file(path);
        if (const auto name = kName.match(file.fileName()); name.hasMatch())
            backups.push_back({path,
                               static_cast<Backup::Kind>(kBackupPrefixes.indexOf(name.captured(1))),
                               name.captured(2).toInt(), file.lastModified()});
    }
    std::ranges::sort(backups, [](const Backup& a, const Backup& b) {
        return std::tie(a.written, a.turn) > std::tie(b.written, b.turn);
    });
    return backups;
}

void Backups::keep(Backup::Kind kind, int turn, const QByteArray& save) const {
    const QString folder = m_save + kBackupsSuffix;
    const QString name = kBackupPrefixes[static_cast<qsizetype>(kind)] + QString::number(turn);
    QDir().mkdir(folder);
    if (kind != Backup::Kind::Turn) {
        writeFile(freeSavePath(folder, name), save);
        return;
    }
    writeFile(folder + '/' + name + kSaveSuffix, save);
    std::vector<Backup> others = list();
    std::erase_if(others, [&](const Backup& backup) {
        return backup.kind != Backup::Kind::Turn || backup.turn == turn;
    });
    for (const Backup& old : others | std::views::drop(kTurnsKept - 1)) QFile::remove(old.path);
}

} // namespace albilande
