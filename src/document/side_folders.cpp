#include "document/side_folders.h"

#include "core/say.h"
#include "document/campaign_folder.h"
#include "document/picture_folder.h"
#include "storage/files.h"
#include "storage/save_file.h"
#include "text/cut_text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace albilande {
namespace {

/// The folders that each campaign has been opened in. They are kept out of the save, which travels.
QString whereaboutsOf(const SavePlace& save) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
           + "/Albilande/folders/"
           + QCryptographicHash::hash(save.identity, QCryptographicHash::Sha1).toHex();
}

QStringList foldersVisitedBy(const SavePlace& save) {
    QFile file(whereaboutsOf(save));
    if (!file.open(QIODevice::ReadOnly)) return {};
    return QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts);
}

void noteVisit(const SavePlace& save) {
    const QString folder = QFileInfo(save.path).absoluteDir().canonicalPath();
    if (foldersVisitedBy(save).contains(folder)) return;
    QFile file(whereaboutsOf(save));
    QDir().mkpath(QFileInfo(file).path());
    if (file.open(QIODevice::Append)) file.write(folder.toUtf8() + '\n');
}

QStringList filesIn(const QString& folder) {
    QStringList paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files | QDir::NoSymLinks))
        paths << file.filePath();
    return paths;
}

QStringList othersBackupsUnder(const QString& name, const std::string& identity) {
    QStringList paths = filesIn(name + kBackupsSuffix);
    paths.removeIf(
        [&](const QString& path) { return identityOfSave(path).value_or(identity) == identity; });
    return paths;
}

bool hasSideFolder(const QString& name) {
    return std::ranges::any_of(std::array{kPicturesSuffix, kBackupsSuffix, kBlogSuffix},
                               [&](auto suffix) { return QFileInfo::exists(name + suffix); });
}

/// Nothing is replaced: a name that is taken gets a number.
bool moveBackups(const QStringList& backups, const QString& name) {
    const QString folder = name + kBackupsSuffix;
    if (!backups.empty()) QDir().mkdir(folder);
    return std::ranges::all_of(backups, [&](const QString& backup) {
        return QFile::rename(backup, freeSavePath(folder, campaignName(backup)));
    });
}

void moveFolder(const QString& from, const QString& to) {
    if (!QFileInfo(from).isDir() || QDir().rename(from, to)) return;
    QDir().mkdir(to);
    for (const QString& file : filesIn(from))
        QFile::rename(file, to + '/' + QFileInfo(file).fileName());
    QDir().rmdir(from);
}

QString unusedNameBeside(const QString& path) {
    for (int number = 1;; ++number) {
        const QString name =
            QFileInfo(path).absoluteDir().filePath(cutTo(campaignName(path), 50) + " (earlier "
                                                   + QString::number(number) + ')' + kSaveSuffix);
        if (!QFileInfo::exists(name) && !hasSideFolder(name)) return name;
    }
}

} // namespace

QStringList namesNear(const SavePlace& save) {
    const QFileInfo file(save.path);
    QStringList folders{file.absolutePath(), file.absolutePath() + "/..", campaignFolder()};
    folders << foldersVisitedBy(save);
    for (QString& folder : folders) folder = QDir(folder).canonicalPath();
    folders.removeDuplicates();
    folders.removeAll(QString());
    QStringList names;
    for (const QString& folder : folders)
        for (const QFileInfo& side : QDir(folder).entryInfoList(
                 {'*' + kPicturesSuffix, '*' + kBackupsSuffix}, QDir::Dirs | QDir::NoSymLinks))
            names << QDir(folder).filePath(side.completeBaseName());
    names.removeDuplicates();
    names.removeAll(QDir(file.absoluteDir().canonicalPath()).filePath(file.fileName()));
    return names;
}

QStringList backupsUnder(const QString& name, const std::string& identity) {
    QStringList paths = filesIn(name + kBackupsSuffix);
    paths.removeIf([&](const QString& path) {
        return !path.endsWith(kSaveSuffix) || identityOfSave(path) != identity;
    });
    return paths;
}

bool isCopyOf(const SavePlace& save, const QString& name) {
    return identityOfSave(name) == save.identity;
}

void takeName(const SavePlace& save) {
    noteVisit(save);
    const QStringList others = othersBackupsUnder(save.path, save.identity);
    const bool allTheirs = (!others.empty() || !QFileInfo::exists(save.path))
                           && hasSideFolder(save.path)
                           && backupsUnder(save.path, save.identity).empty();
    if (others.empty() && !allTheirs) return;
    const QString aside = unusedNameBeside(save.path);
    if (!moveBackups(others, aside))
        throw FileError(save.path + kBackupsSuffix,
                        Say::tr("holds another campaign's backups, which could not be moved"));
    if (!allTheirs) return;
    for (const QLatin1String suffix : {kPicturesSuffix, kBlogSuffix})
        moveFolder(save.path + suffix, aside + suffix);
}

void bringFoldersFrom(const QString& name, const SavePlace& save) {
    if (QFileInfo::exists(name) || !moveBackups(backupsUnder(name, save.identity), save.path))
        return;
    QDir().rmdir(name + kBackupsSuffix);
    for (const QLatin1String suffix : {kPicturesSuffix, kBlogSuffix})
        moveFolder(name + suffix, save.path + suffix);
}

void gatherBelongings(const SavePlace& save, const std::set<std::string>& photos) {
    const PictureFolder own(save.path);
    const bool hasBackups = !backupsUnder(save.path, save.identity).empty();
    std::set<std::string> missing = own.missingOf(photos);
    if (hasBackups && missing.empty()) return;
    const QStringList names = namesNear(save);
    for (const QString& name : names) {
        if (isCopyOf(save, name)) continue;
        const QStringList backups = hasBackups ? QStringList() : backupsUnder(name, save.identity);
        const bool wasOurs = !backups.empty() || PictureFolder(name).missingOf(missing) != missing;
        moveBackups(backups, save.path);
        if (!wasOurs || QFileInfo::exists(name) || !filesIn(name + kBackupsSuffix).empty())
            continue;
        QDir().rmdir(name + kBackupsSuffix);
        for (const QLatin1String suffix : {kPicturesSuffix, kBlogSuffix})
            moveFolder(name + suffix, save.path + suffix);
        missing = own.missingOf(missing);
    }
    try {
        PictureFolder(save.path, names).copyTo(own, missing);
    } catch (const FileError&) {
        return; // they are still read from where they lie
    }
}

} // namespace albilande
