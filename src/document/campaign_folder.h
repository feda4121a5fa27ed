#pragma once

#include "storage/save_file.h"

#include <QString>

namespace albilande {

/// Where new campaigns go: ALBILANDE_FOLDER, or a folder under Documents. It may not exist yet.
QString campaignFolder();
/// A save's name as a player knows it: "St. Albans v1.2" for "St. Albans v1.2.albilande".
QString campaignName(const QString& path);
/// A path in `folder` that no campaign has.
QString freeSavePath(const QString& folder, const QString& name,
                     const QString& suffix = kSaveSuffix);

/// As near to `name` as every file system allows.
QString fileNameFor(const QString& name);

} // namespace albilande
