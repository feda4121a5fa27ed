// The state of a campaign on the roads of release 1.0, as point-to-point.rules has it.

#include "core/spelling.h"
#include "storage/format_1/loose_json.h"
#include "storage/format_1/old_war.h"
#include "storage/format_1/position.h"

namespace albilande::format_1 {
namespace {

class WarOnRoads final : public OldWar {
public:
    explicit WarOnRoads(const std::shared_ptr<const Scenario>& scenario) : OldWar(scenario) {}

private:
    void keep(Json&, Json&) override {}

    void derive(const Json& old, Json& changes) override {
        const bool listChanged =
            old.contains("armies") && std::ranges::any_of(old["armies"], [](const Json& army) {
                return army.contains("units");
            });
        if (old.contains("turn")) changes["year"] = old["turn"];
        if (touches(old, {"armies", "sides"})) refresh(m_world, world(), changes);
        if (listChanged) storeLists(old["armies"], changes);
        if (listChanged || touches(old, {"battles"})) refresh(m_battles, battles(), changes);
        if (touches(old, {"topic", "side", "moves", "chosen", "fight", "outcome", "rules",
                          "battles_called"}))
            refresh(m_position, position(), changes);
    }

    Json world() const {
        Json part{{"period", 1}, {"holders", Json::object()}, {"has", Json::object()}};
        for (const Faction& side : scenario().factions) {
            const JsonCursor old = state()["sides"][side.id];
            part["factions"][side.id] = {
                {"standing", "main"}, {"side", side.id}, {"joined", 0}, {"since", 0}};
            part["has"]["faction points"][side.id] = old["points"].json();
            Json& team = part["teams"][side.id] = {{"next_raider", old["challenges"].json()}};
            if (const auto players = old.find("players")) team["players"] = players->json();
        }
        for (const MapArmy& army : scenario().armies) {
            const JsonCursor old = state()["armies"][army.id];
            const auto place = old.find("place");
            part["armies"][army.id][place ? "place" : "removed"] =
                place ? place->json() : Json(true);
            part["has"]["army losses"][army.id] = old["losses"].json();
        }
        return part;
    }

    /// Units had no ids, so an army is taken always to have been raised with the list that it has.
    static void storeLists(const Json& armies, Json& changes) {
        for (const auto& [id, army] : JsonCursor(armies).members())
            if (const auto units = army.find("units"))
                changes["armies"][id]["raised"] = units->json();
    }

    void giveIds(Json& army, std::string_view key) const {
        const JsonCursor mapArmy = JsonCursor(army)["host"];
        std::multimap<Json, std::string> free;
        for (const JsonCursor& line : state()["armies"][mapArmy.text()]["units"].items())
            for (int left = line["units"].integer(0, limits::kUnitsInAList); left > 0; --left) {
                if (free.size() >= limits::kUnitsInAList) line.fail(Say::tr("has too many units"));
                free.emplace(line["troop"].json(),
                             mapArmy.text() + '-' + std::to_string(free.size() + 1));
            }
        forEachIn(army, key, [&](Json& contingent) {
            if (contingent.contains("card")) return;
            forEachIn(contingent, "units", [&](Json& unit) {
                const Json& troop = JsonCursor(unit)["troop"].json();
                if (free.contains(troop))
                    unit["id"] = free.extract(free.lower_bound(troop)).mapped();
            });
        });
    }

    Json battles() const {
        Json part{{"battles", state()["battles"].json()}};
        forEachIn(part, "battles", [&](Json& battle) {
            if (JsonCursor(battle)["roles"].text() == "to_choose") battle["held"] = true;
            if (battle.contains("raid")) return;
            for (const char* const army : {"attacker", "defender"})
                for (const char* const key : {"contingents", "as_rolled"})
                    giveIds(battle[army], key);
        });
        return part;
    }

    const std::string& sideOf(const JsonCursor& army) const {
        return scenario()[scenario()[Codec(scenario()).read<ArmyId>(army)].faction].id;
    }

    Json clashFrom(const JsonCursor& fight, int number) const {
        const std::string asked = topic();
        Json clash{
            {"stage", asked == "result" ? "waiting" : "briefing"},
            {"number", number},
            {"attacking_armies", Json::array({fight["mover"].text()})},
            {"defending_army", fight["target"].text()},
            {"field", fight["place"].text()},
            {"origin", fight["from"].text()},
            {"on_the_table", asked != "scouting"},
            {"raids", Json::array({fight["mover_raids"].json(), fight["target_raids"].json()})}};
        clash["attacker"] = clash["attacking_side"] = sideOf(fight["mover"]);
        clash["defender"] = clash["defending_side"] = sideOf(fight["target"]);
        if (const auto loser = fight.find("loser")) {
            clash["stage"] = "settling";
            clash["verdict"] = loser->text() == fight["mover"].text() ? "defender" : "attacker";
        }
        return clash;
    }

    void enterFight(Position& position, const JsonCursor& fight) const {
        const std::string asked = topic();
        const std::string& mover = fight["mover"].text();
        const std::string& target = fight["target"].text();
        position.fighting("engage")
            .with("army", mover)
            .with("foe", target)
            .with("start", fight["from"].text());
        if (asked == "scouting") {
            const auto first = fight.find("mover_scouted");
            position.calling("before each battle", "scout", first ? 1 : 0).forTheBattle();
            if (first) position.with("ours", first->integer(0, INT_MAX));
            position.asking("scout", asked)
                .with("ours", first ? target : mover)
                .with("theirs", first ? mover : target);
        } else if (asked == "role") {
            position.asking("before each battle", asked)
                .forTheBattle()
                .with("chooser", fight["better_scout"].text());
        } else if (asked != "result") {
            position.calling("after each battle", "fall_back").forTheBattle();
            position.asking("fall_back", asked)
                .with("army", fight["loser"].text())
                .rolled(fight["steps"].integer(0, limits::kDieSides));
        }
    }

    /// A battle stands after the moves made so far, which also serves for one that the umpire
    /// forced.
    void enterRun(Position& position) const {
        const std::string& side = state()["side"].text();
        Json sides = Json::array();
        for (const Faction& each : scenario().factions) sides.push_back(each.id);
        position.calling("each turn", "run").looping(sides.front() == side ? 1 : 2, sides);

        const std::vector<int> needs =
            parseIntegers(state()["rules"]["move_on"].text()).value_or(std::vector<int>());
        const int moves = state()["moves"].integer(0, static_cast<int>(needs.size()));
        const auto made = static_cast<std::size_t>(moves);
        const auto fight = state().find("fight");
        if (fight || made == needs.size())
            position.calling("run", "engage").looping(made);
        else
            position.asking("run", topic().empty() ? "army" : topic())
                .looping(made + 1)
                .with("needed", needs[made])
                .rolled();
        position.with("side", side).with("moves", moves);
        if (const auto chosen = state().find("chosen")) position.with("army", chosen->text());
        if (fight)
            enterFight(position, *fight);
        else if (made == needs.size())
            position.leaving();
    }

    Json position() const {
        // A battle used to get its number only after the scouting.
        const int called = state()["battles_called"].integer(0, limits::kLargestNumber)
                           + (topic() == "scouting" ? 1 : 0);
        Json part{{"battles_called", called}, {"clashes", Json::object()}};
        if (const auto fight = state().find("fight")) {
            part["clashes"]["1"] = clashFrom(
                *fight, topic() == "scouting" ? called : (*fight)["battle"].integer(1, INT_MAX));
            const Json route = Json::array({(*fight)["from"].text(), (*fight)["place"].text()});
            part["marches"].push_back(
                {{"battle", 0},
                 {"attack",
                  {{"attacker", sideOf((*fight)["mover"])}, {"approach", {{"route", route}}}}}});
        }
        Position position(rules());
        if (!ranOutOfTime()) enterRun(position);
        position.store(part);
        return part;
    }

    Json m_world = Json::object();
    Json m_battles = Json::object();
    Json m_position = Json::object();
};

} // namespace

std::unique_ptr<OldWar> warOnRoads(const std::shared_ptr<const Scenario>& scenario) {
    return std::make_unique<WarOnRoads>(scenario);
}

} // namespace albilande::format_1
