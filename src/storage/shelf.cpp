#include "storage/shelf.h"

#include "storage/period.h"
#include "storage/scenario_file.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <tuple>

namespace albilande {
namespace {

Blurb blurbOf(const QString& name) {
    const QByteArray text = scenarioFileText(name);
    // The window is waiting, so the map, which is nearly all of the file, is not kept.
    const Json scenario = Json::parse(
        text.begin(), text.end(), [](int depth, Json::parse_event_t event, const Json& key) {
            return depth != 1 || event != Json::parse_event_t::key || key == "title"
                   || key == "period" || key == "calendar" || key == "battles";
        });
    Blurb blurb{name, QString::fromStdString(scenario["title"]),
                scenario.value("period", kHomePeriod), scenario["calendar"]["first_year"]};
    if (const Json::json_pointer expected("/battles/expected"); scenario.contains(expected))
        blurb.expectedBattles = scenario[expected].get<int>();
    return blurb;
}

std::vector<Blurb> readShelf() {
    const QStringList names = shippedScenarios();
    std::vector<Blurb> blurbs;
    blurbs.reserve(static_cast<std::size_t>(names.size()));
    for (const QString& name : names) blurbs.push_back(blurbOf(name));
    std::ranges::sort(blurbs, {}, [](const Blurb& blurb) {
        return std::tuple(blurb.name != kDefaultScenario,
                          std::ranges::find(shippedPeriods(), blurb.period), blurb.firstYear);
    });
    return blurbs;
}

} // namespace

const std::vector<Blurb>& shippedBlurbs() {
    static const std::vector<Blurb> kShelf = readShelf();
    return kShelf;
}

} // namespace albilande
