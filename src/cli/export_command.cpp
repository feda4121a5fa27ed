#include "cli/commands.h"
#include "cli/progress.h"
#include "document/campaign_folder.h"
#include "publish/export.h"

#include <nlohmann/json.hpp>
#include <ostream>

namespace albilande::cli {

void exportFile(const Arguments& arguments, const Console& console) {
    ExportRequest request{*named<Exported>(arguments.what), arguments.turn, arguments.lastTurn,
                          arguments.battle};
    request.dice = arguments.dice;
    request.cards = !arguments.noCards;
    request.armies = arguments.armies;
    request.plans = arguments.plans;
    request.replace = replaceIn(arguments);
    if (arguments.paper)
        request.paper = QPageSize(arguments.paper == "letter" ? QPageSize::Letter : QPageSize::A4);

    const Campaign campaign = readCampaign(pathIn(arguments));
    Publication publication{campaign, nullptr, picturesOf(pathIn(arguments), campaign)};
    publication.name = campaignName(pathIn(arguments));
    if (request.what != Exported::Results)
        publication.map = std::make_shared<const MapPainter>(publication.campaign.sharedScenario());
    runWithProgress(console, "Writing", [&](const Progress& progress) {
        publication.progress = progress;
        return exportTo(QString::fromStdString(arguments.otherFile), publication, request);
    });
    if (arguments.json)
        printJson({{"written", arguments.otherFile}}, console);
    else
        console.out << "Wrote " << arguments.otherFile << '\n';
}

} // namespace albilande::cli
