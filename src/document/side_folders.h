#pragma once

#include <QStringList>
#include <set>
#include <string>

// A save's photos, backups and blog pictures lie in folders that are named after it. They belong to
// the campaign and not to the name: a backup says whose it is, and a photo is named by its content.
namespace albilande {

inline constexpr QLatin1String kPicturesSuffix(".pictures");
inline constexpr QLatin1String kBackupsSuffix(".backups");
inline constexpr QLatin1String kBlogSuffix(".blog");

/// A campaign, and where its save is or is about to be.
struct SavePlace {
    QString path;
    std::string identity;
};

/// The paths that other side folders are named after, beside the save or wherever it has been.
QStringList namesNear(const SavePlace& save);

/// The backups of this campaign in the folder that is named after `name`.
QStringList backupsUnder(const QString& name, const std::string& identity);

/// Whether the save of that name is another copy of this campaign, whose backups are its own.
bool isCopyOf(const SavePlace& save, const QString& name);

/// Moves aside, for their owner to find, the folders that another campaign left under this name.
/// It also notes where the save is, in case it is moved. Throws FileError.
void takeName(const SavePlace& save);

/// Brings over the folders of a name that the save has just left, unless a save is there still.
void bringFoldersFrom(const QString& name, const SavePlace& save);

/// Brings back the folders that were left under an earlier name, and copies in those of `photos`
/// that lie with another save. What cannot be brought stays where it is.
void gatherBelongings(const SavePlace& save, const std::set<std::string>& photos);

} // namespace albilande
