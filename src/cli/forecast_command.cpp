#include "campaign/outlook.h"
#include "cli/commands.h"
#include "core/codec.h"
#include "storage/files.h"
#include "text/forecast_words.h"

#include <QElapsedTimer>
#include <QThread>
#include <ostream>

namespace albilande::cli {

namespace {

/// "NAME" is for every faction. "SIDE=NAME" is for that faction, and for all who fight on its side.
void applyStyle(const War& war, std::string_view setting, Assumptions& assumptions) {
    const Codec codec(war.scenario());
    const std::size_t equals = setting.rfind('=');
    const auto read = [&]<class T>(std::string_view word, T& value) {
        try {
            const Json text(word);
            value = codec.read<T>(JsonCursor(text));
        } catch (const Error& error) {
            throw Error(std::string("--style: ") + error.what());
        }
    };
    PlayStyle style{};
    read(setting.substr(equals + 1), style);
    std::optional<FactionId> whose;
    if (equals != std::string_view::npos) read(setting.substr(0, equals), whose);
    for (const FactionStanding& row : war.standings())
        if (!whose || row.faction == whose) assumptions.styles[row.faction] = style;
    for (const Score& score : war.scores())
        if (score.side == whose) assumptions.sideStyles[score.side] = style;
}

Assumptions assumptionsIn(const Arguments& arguments, const Campaign& campaign) {
    Assumptions assumptions = assumptionsOf(campaign);
    assumptions.seed = seedIn(arguments).value_or(assumptions.seed);
    if (arguments.odds) assumptions.odds = *named<OddsFrom>(*arguments.odds);
    if (arguments.attackerWins) {
        bool isNumber = false;
        assumptions.odds = OddsFrom::Flat;
        assumptions.moverWins = QString::fromStdString(*arguments.attackerWins).toDouble(&isNumber);
        if (!isNumber || std::isnan(assumptions.moverWins) || assumptions.moverWins < 0
            || assumptions.moverWins > 1)
            throw Error("--attacker-wins takes a chance from 0 to 1, such as 0.5, not "
                        + inQuotes(*arguments.attackerWins));
    }
    std::vector<std::string> styles = arguments.styles;
    std::ranges::stable_partition(
        styles, [](const std::string& style) { return style.find('=') == std::string::npos; });
    for (const std::string& style : styles) applyStyle(campaign.now(), style, assumptions);
    return assumptions;
}

Json jsonOf(const Scenario& scenario, const ForecastTally& tally) {
    const std::vector<FactionId> sides = tally.contenders();
    const auto bySide = [&](const auto& counts, const auto& figure) {
        Json shares = Json::object();
        for (const FactionId side : sides)
            shares[scenario[side].id] = (tally.*figure)(counts[side]);
        return shares;
    };
    Json json{{"runs", tally.runs},
              {"wins", bySide(tally.wins, &ForecastTally::shareOf)},
              {"margin", bySide(tally.wins, &ForecastTally::marginOf)},
              {"draw", tally.shareOf(tally.draws)},
              {"unfinished", tally.shareOf(tally.unfinished)},
              {"battles_left",
               {{"mean", tally.shareOf(tally.battles)},
                {"low", tally.battlesWithin(0.1)},
                {"high", tally.battlesWithin(0.9)}}},
              {"turns_left", {{"mean", tally.shareOf(tally.turns)}}}};
    for (const PlaceId place : tally.holds.ids())
        json["holds"][scenario[place].id] = bySide(tally.holds[place], &ForecastTally::shareOf);
    for (const FactionId faction : tally.joins.ids())
        if (std::ranges::max(tally.joins[faction]) > 0)
            json["joins"][scenario[faction].id] =
                bySide(tally.joins[faction], &ForecastTally::shareOf);
    for (const ArmyId army : tally.survives.ids())
        json["survives"][scenario[army].id] = tally.shareOf(tally.survives[army]);
    return json;
}

} // namespace

void showForecast(const Arguments& arguments, const Console& console) {
    const Campaign campaign = readCampaign(pathIn(arguments));
    const War& now = campaign.now();
    const Assumptions assumptions =
        namingFile(pathIn(arguments), [&] { return assumptionsIn(arguments, campaign); });
    QElapsedTimer timer;
    timer.start();
    const int threads = arguments.threads.value_or(QThread::idealThreadCount());
    const ForecastTally tally = arguments.runs
                                    ? forecast(now, assumptions, {0, *arguments.runs}, threads)
                                    : briefForecast(now, assumptions, 20'000, threads);
    const double seconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;

    const ForecastWords words{Words(campaign.scenario())};
    Json json = jsonOf(campaign.scenario(), tally);
    QStringList lines =
        words.chances(tally) + QStringList{ForecastWords::length(tally)} + words.fates(now, tally);
    if (const auto question = now.question(); question && question->topic == Topic::Result) {
        const Fork fork = forkAt(now, assumptions, *question->battle, threads);
        json["battle"] = {{"number", *question->battle},
                          {"side", campaign.scenario()[fork.side].id},
                          {"if_won", fork.ifWon},
                          {"if_lost", fork.ifLost}};
        lines << words.fork(fork);
    }
    json["seconds"] = seconds;
    if (arguments.json)
        printJson(json, console);
    else
        console.out << (lines << words.assumed(assumptions, tally)).join('\n').toStdString()
                    << '\n';
}

} // namespace albilande::cli
