#include "document/backups.h"

#include "storage/files.h"
#include "storage/save_file.h"

namespace albilande {
namespace {

constexpr std::size_t kTurnsKept = 10;
constexpr QLatin1String kBackupPrefix("turn-");

} // namespace

Backups::Backups(const QString& savePath) : m_folder(savePath + ".backups") {}

std::vector<Backup> Backups::list() const {
    std::vector<Backup> backups;
    const QDir folder(m_folder.path()); // a fresh one, as QDir caches its listing
    for (const QFileInfo& file :
         folder.entryInfoList({kBackupPrefix + '*' + kSaveSuffix}, QDir::Files))
        if (const int turn = file.completeBaseName().mid(kBackupPrefix.size()).toInt(); turn > 0)
            backups.push_back({file.filePath(), turn, file.lastModified()});
    std::ranges::sort(backups, [](const Backup& a, const Backup& b) {
        return std::tie(a.written, a.turn) > std::tie(b.written, b.turn);
    });
    return backups;
}

void Backups::keep(int turn, const QByteArray& save) const {
    QDir().mkdir(m_folder.path());
    writeFile(m_folder.filePath(kBackupPrefix + QString::number(turn) + kSaveSuffix), save);
    std::vector<Backup> others = list();
    std::erase_if(others, [&](const Backup& backup) { return backup.turn == turn; });
    for (const Backup& old : others | std::views::drop(kTurnsKept - 1)) QFile::remove(old.path);
}

} // namespace albilande
