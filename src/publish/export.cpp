#include "publish/export.h"

#include "core/say.h"
#include "publish/army_pages.h"
#include "publish/book.h"
#include "publish/briefing_html.h"
#include "publish/briefing_json.h"
#include "publish/briefing_page.h"
#include "publish/chronicle_html.h"
#include "publish/chronicle_pages.h"
#include "publish/deck_pages.h"
#include "publish/map_export.h"
#include "publish/photos.h"
#include "publish/replay.h"
#include "publish/statistics_export.h"
#include "storage/files.h"
#include "storage/result_export.h"
#include "text/words.h"

#include <QFile>
#include <QFileInfo>
#include <stdexcept>

namespace albilande {

namespace {

void checkTurn(const Campaign& campaign, int turn, int lowest) {
    const int highest = std::ranges::max(campaign.annals().entries, {}, &Entry::turn).turn;
    if (turn < lowest || turn > highest)
        throw Error(Say::tr("there is no turn %1; use %2 to %3", turn, lowest, highest));
}

void checkMap(Exported what, const Publication& publication) {
    if (needsAMap(what) && !publication.map->hasMap())
        throw Error(
            Say::tr("this campaign has no map, so there is no %1 to make",
                    what == Exported::Replay ? Say::tr("replay") : Say::tr("picture of it")));
}

TurnRange turnsOf(const Campaign& campaign, const ExportRequest& request) {
    if (request.what == Exported::Post && !request.turn && !request.lastTurn)
        return {latestTurnToPost(campaign), latestTurnToPost(campaign)};
    const TurnRange turns{request.turn.value_or(1),
                          request.lastTurn.value_or(request.turn.value_or(campaign.now().turn()))};
    checkTurn(campaign, turns.first, 1);
    checkTurn(campaign, turns.last, turns.first);
    return turns;
}

MapScene sceneFor(const Campaign& campaign, const ExportRequest& request) {
    if (!request.turn)
        return sceneOf(campaign.scenario(),
                       *campaign.at(request.moment.value_or(campaign.present())));
    checkTurn(campaign, *request.turn, 0);
    return sceneAfter(campaign, *request.turn);
}

std::vector<int> battlesFor(const Campaign& campaign, const ExportRequest& request) {
    std::vector<int> battles;
    for (const BattleRecord& record : campaign.annals().battles) {
        const bool calledOff = record.wasCalledOff() && !record.ready->raid;
        const bool ofTheTurn =
            request.turn ? record.turn == request.turn && !calledOff : !record.fought;
        if (request.battle ? record.number() == request.battle : ofTheTurn)
            battles.push_back(record.number());
    }
    if (!battles.empty()) return battles;
    if (request.battle) throw Error(Say::tr("there is no battle %1", *request.battle));
    if (request.turn) throw Error(Say::tr("there is no battle in turn %1", *request.turn));
    throw Error(Say::tr("no battle is waiting; name an earlier one with --battle"));
}

/// For those that are small enough to be made whole.
QByteArray contentOf(const QString& format, const Publication& publication,
                     const ExportRequest& request) {
    const Campaign& campaign = publication.campaign;
    if (format == "pdf")
        return pdfOf(Words::of(campaign.scenario().title), request.paper,
                     [&](Paper& paper) { print(paper, publication, request); });
    switch (request.what) {
    case Exported::Map:
        return format == "svg" ? mapSvg(*publication.map, sceneFor(campaign, request))
                               : pngOf(mapImage(*publication.map, sceneFor(campaign, request)));
    case Exported::Briefing:
        return format == "json" ? briefingJson(campaign, battlesFor(campaign, request))
                                : briefingHtml(publication, battlesFor(campaign, request));
    case Exported::Armies: return armiesHtml(campaign);
    case Exported::Statistics: return statisticsFile(publication, format);
    case Exported::Results: return resultsFile(campaign, format);
    default: throw std::logic_error("nothing writes that as " + format.toStdString());
    }
}

/// Of a form whose pictures go in a folder beside it.
std::optional<Markup> markupWithFolder(const QString& format) {
    if (format == "md") return Markup::Markdown;
    return format == "bbcode" ? std::optional(Markup::BbCode) : std::nullopt;
}

/// The names of the scenario's own pictures that can appear in it.
std::set<std::string> scenarioPicturesIn(Exported what, const Scenario& scenario) {
    std::set<std::string> names;
    if (what == Exported::Cards || what == Exported::Briefing)
        for (const Card& card : scenario.cards) names.insert(card.picture);
    if (what != Exported::Cards && what != Exported::Armies && what != Exported::Results
        && scenario.backdrop.playOnPicture)
        names.insert(scenario.backdrop.picture);
    return names;
}

} // namespace

QStringList formatsOf(Exported what) {
    switch (what) {
    case Exported::Map: return {"png", "svg", "pdf"};
    case Exported::Armies: return {"pdf", "html"};
    case Exported::Briefing: return {"pdf", "html", "json"};
    case Exported::Results: return resultsFormats();
    case Exported::Chronicle: return {"html", "pdf", "md", "bbcode"};
    case Exported::Post: return {"html", "bbcode", "md"};
    case Exported::Replay: return {"gif"};
    case Exported::Statistics: return {"html", "xlsx", "csv"};
    case Exported::Cards:
    case Exported::Blank: break;
    }
    return {"pdf"};
}

int latestTurnToPost(const Campaign& campaign) {
    // Tonight's game is what a player wants to post, though its turn goes on.
    int turn = std::max(1, campaign.annals().finishedTurns());
    for (const BattleRecord& battle : campaign.annals().battles)
        if (battle.wasPlayed() && battle.turn == campaign.now().turn()) turn = battle.turn;
    return turn;
}

QStringList exportTo(const QString& path, const Publication& publication,
                     const ExportRequest& request) {
    checkMap(request.what, publication);
    const QString format = QFileInfo(path).suffix().toLower();
    const QStringList formats = formatsOf(request.what);
    if (!formats.contains(format))
        throw FileError(path, Say::tr("for the %1, the name must end in .%2", nameOf(request.what),
                                      formats.join(QString::fromStdString(Say::tr(" or ")) + '.')));
    const Campaign& campaign = publication.campaign;
    QStringList troubles = troublesWithPictures(
        campaign.scenario(), scenarioPicturesIn(request.what, campaign.scenario()));
    const auto chronicle = [&] {
        return ChronicleOptions{turnsOf(campaign, request),
                                request.dice,
                                request.cards,
                                request.armies,
                                request.plans,
                                request.what == Exported::Post};
    };
    if (const auto markup = markupWithFolder(format))
        return troubles
               + writeWithPictures(path, request.replace, *markup, publication, chronicle());
    writeOutput(path, request.replace, [&](QIODevice& file) {
        if (request.what == Exported::Chronicle)
            troubles += format == "pdf" ? writeBook(file, request.paper, publication, chronicle())
                                        : writeHtmlChronicle(file, publication, chronicle());
        else if (request.what == Exported::Post)
            troubles += writeHtmlPost(file, publication, chronicle());
        else if (request.what == Exported::Replay)
            writeReplay(file, publication, turnsOf(campaign, request));
        else
            file.write(contentOf(format, publication, request));
        publication.progress(1);
    });
    return troubles;
}

void print(Paper& paper, const Publication& publication, const ExportRequest& request) {
    checkMap(request.what, publication);
    const Campaign& campaign = publication.campaign;
    if (request.what == Exported::Map)
        printMap(paper, *publication.map, sceneFor(campaign, request));
    if (request.what == Exported::Armies) printArmies(paper, campaign);
    if (request.what == Exported::Blank) printBlankMap(paper, publication);
    if (request.what == Exported::Cards) printDeck(paper, campaign.scenario());
    if (request.what == Exported::Briefing)
        for (const int battle : battlesFor(campaign, request))
            printBriefing(paper, publication, battle);
}

} // namespace albilande
