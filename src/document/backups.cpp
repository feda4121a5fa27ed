#include "document/backups.h"

#include "document/campaign_folder.h"
#include "storage/files.h"
#include "storage/save_file.h"

#include <QRegularExpression>

namespace albilande {
namespace {

constexpr std::size_t kTurnsKept = 10;
constexpr QLatin1String kBackupSuffix(".backups");

} // namespace

Backups::Backups(const QString& savePath) : m_folder(savePath + kBackupSuffix) {}

QString Backups::originalOf(const QString& path) {
    const QString folder = QFileInfo(path).absolutePath();
    return folder.endsWith(kBackupSuffix) ? folder.chopped(kBackupSuffix.size()) : path;
}

std::vector<Backup> Backups::list() const {
    std::vector<Backup> backups;
    const QDir folder(m_folder.path()); // a fresh one, as QDir caches its listing
    static const QRegularExpression kName(R"(^(undone-)?turn-(\d+))");
    for (const QFileInfo& file : folder.entryInfoList({QString('*') + kSaveSuffix}, QDir::Files))
        if (const auto name = kName.match(file.fileName()); name.hasMatch())
            backups.push_back({file.filePath(), name.captured(2).toInt(), file.lastModified(),
                               name.hasCaptured(1)});
    std::ranges::sort(backups, [](const Backup& a, const Backup& b) {
        return std::tie(a.written, a.turn) > std::tie(b.written, b.turn);
    });
    return backups;
}

void Backups::keep(int turn, const QByteArray& save) const {
    QDir().mkdir(m_folder.path());
    writeFile(m_folder.filePath("turn-" + QString::number(turn) + kSaveSuffix), save);
    std::vector<Backup> others = list();
    std::erase_if(others,
                  [&](const Backup& backup) { return backup.setAside || backup.turn == turn; });
    for (const Backup& old : others | std::views::drop(kTurnsKept - 1)) QFile::remove(old.path);
}

void Backups::setAside(int turn, const QByteArray& save) const {
    QDir().mkdir(m_folder.path());
    writeFile(freeSavePath(m_folder.path(), "undone-turn-" + QString::number(turn)), save);
}

} // namespace albilande
