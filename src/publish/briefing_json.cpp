#include "publish/briefing_json.h"

#include "battle/odds.h"
#include "campaign/game_line.h"
#include "core/codec.h"
#include "text/briefing.h"

namespace albilande {
namespace {

Json unitData(const Codec& codec, const Contingent& contingent, const Unit& unit) {
    Json data = codec.encode(unit);
    data["name"] = unit.name;
    data["faction"] = codec.encode(contingent.faction);
    data["service"] = nameOf(contingent.service);
    if (contingent.card) data["card"] = codec.encode(contingent.card);
    return data;
}

Json armyData(const Codec& codec, const ArmyBrief& brief) {
    const Army& army = *brief.army;
    Json data{{"side", codec.encode(army.side)}, {"name", brief.name.toStdString()},
              {"units", Json::array()},          {"absent", Json::array()},
              {"cards", Json::array()},          {"commander", nullptr}};
    for (const Contingent& contingent : army.contingents)
        for (const Unit& unit : contingent.units)
            data[unit.present() ? "units" : "absent"].push_back(unitData(codec, contingent, unit));
    for (const DrawnCard& drawn : army.cards)
        if (drawn.counts()) data["cards"].push_back(codec.encode(drawn.card));
    if (!brief.commander.name.isEmpty())
        data["commander"] = {{"id", brief.commander.id},
                             {"name", brief.commander.name.toStdString()},
                             {"trait", brief.commander.trait.toStdString()}};
    return data;
}

Json battleData(const Campaign& campaign, int number) {
    const Codec codec(campaign.scenario());
    const Briefing briefing = briefingOf(campaign, number);
    const MissionBrief& mission = briefing.mission;
    const TableSize& table = briefing.game.table;
    Json data{{"number", number},
              {"code", briefing.code.toStdString()},
              {"title", briefing.title.toStdString()},
              {"place", codec.encode(briefing.battle->place)},
              {"odds", attackerPercent(campaign.scenario(), *briefing.battle) / 100.0},
              {"mission",
               {{"id", mission.id},
                {"name", mission.name.toStdString()},
                {"turns", mission.turns},
                {"aims",
                 {{"attacker", mission.aims[0].toStdString()},
                  {"defender", mission.aims[1].toStdString()}}}}},
              {"armies", Json::array({armyData(codec, briefing.armies[0]),
                                      armyData(codec, briefing.armies[1])})}};
    data.update(jsonOf(SetGame{.hits = briefing.game.hits, .table = table}));
    return data;
}

} // namespace

QByteArray briefingJson(const Campaign& campaign, const std::vector<int>& battles) {
    Json list = Json::array();
    for (const int number : battles) list.push_back(battleData(campaign, number));
    return QByteArray::fromStdString(list.dump(2) + '\n');
}

} // namespace albilande
