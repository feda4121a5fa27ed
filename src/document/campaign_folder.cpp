#include "document/campaign_folder.h"

#include "text/cut_text.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace albilande {

QString fileNameFor(const QString& name) {
    static const QRegularExpression kForbidden(R"([<>:"/\\|?*\x00-\x1f])");
    static const QRegularExpression kHiddenOrDevice(R"(^(\.|(con|prn|aux|nul|com\d|lpt\d)(\.|$)))",
                                                    QRegularExpression::CaseInsensitiveOption);
    // 60 characters fit a name of 255 bytes in any script, with the longest suffix.
    QString safe = cutTo(name, 60).replace(kForbidden, " ").simplified();
    if (safe.contains(kHiddenOrDevice)) safe.prepend('_');
    return safe.isEmpty() ? "Campaign" : safe;
}

QString campaignFolder() {
    return qEnvironmentVariable("ALBILANDE_FOLDER",
                                QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)
                                    + "/Albilande");
}

QString campaignName(const QString& path) {
    const QFileInfo file(path);
    return path.endsWith(kSaveSuffix) || path.endsWith(".json") ? file.completeBaseName()
                                                                : file.fileName();
}

QString freeSavePath(const QString& folder, const QString& name, const QString& suffix) {
    const QString stem = QDir(folder).filePath(fileNameFor(name));
    QString path = stem + suffix;
    for (int copy = 2; QFileInfo::exists(path); ++copy)
        path = stem + ' ' + QString::number(copy) + suffix;
    return path;
}

} // namespace albilande
