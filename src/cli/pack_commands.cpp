#include "cli/commands.h"
#include "publish/pack.h"

#include <ostream>

namespace albilande::cli {

void packCampaign(const Arguments& arguments, const Console& console) {
    const Campaign campaign = readCampaign(pathIn(arguments));
    pack({campaign, nullptr, picturesOf(pathIn(arguments), campaign)},
         QString::fromStdString(arguments.otherFile), replaceIn(arguments));
    console.out << "Wrote " << arguments.otherFile << '\n';
}

void unpackCampaign(const Arguments& arguments, const Console& console) {
    unpack(QString::fromStdString(arguments.otherFile), pathIn(arguments));
    console.out << "Wrote " << arguments.file << '\n';
}

} // namespace albilande::cli
