#include "cli/commands.h"
#include "cli/progress.h"
#include "document/campaign_folder.h"
#include "publish/pack.h"

#include <ostream>

namespace albilande::cli {

void packCampaign(const Arguments& arguments, const Console& console) {
    const Campaign campaign = readCampaign(pathIn(arguments));
    runWithProgress(console, "Packing", [&](const Progress& progress) {
        return pack({campaign, nullptr, picturesOf(pathIn(arguments), campaign), progress,
                     campaignName(pathIn(arguments))},
                    QString::fromStdString(arguments.otherFile), replaceIn(arguments));
    });
    console.out << "Wrote " << arguments.otherFile << '\n';
}

void unpackCampaign(const Arguments& arguments, const Console& console) {
    runWithProgress(console, "Unpacking", [&](const Progress& progress) {
        return unpack(QString::fromStdString(arguments.otherFile), pathIn(arguments), progress);
    });
    console.out << "Wrote " << arguments.file << '\n';
}

} // namespace albilande::cli
