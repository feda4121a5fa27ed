#include "ui/start/recent_campaigns.h"

#include "document/campaign_folder.h"
#include "storage/save_file.h"
#include "ui/theme/theme.h"

#include <QDir>

namespace albilande {

namespace {

constexpr qsizetype kMostRecent = 12;

} // namespace

QStringList recentCampaigns() {
    QStringList paths = settings().value("recent").toStringList();
    for (const QFileInfo& file :
         QDir(campaignFolder())
             .entryInfoList({QString('*') + kSaveSuffix}, QDir::Files, QDir::Time))
        paths << file.absoluteFilePath();
    paths.removeDuplicates();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths.mid(0, kMostRecent);
}

void noteRecentCampaign(const QString& path) {
    QStringList paths = settings().value("recent").toStringList();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    settings().setValue("recent", paths.mid(0, kMostRecent));
}

} // namespace albilande
