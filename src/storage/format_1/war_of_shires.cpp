// The state of an area campaign of release 1.0, as data/rulebooks/area.rules has it.

#include "core/links.h"
#include "storage/format_1/loose_json.h"
#include "storage/format_1/old_war.h"
#include "storage/format_1/position.h"

#include <set>

namespace albilande::format_1 {
namespace {

class WarOfShires final : public OldWar {
public:
    explicit WarOfShires(const std::shared_ptr<const Scenario>& scenario) : OldWar(scenario) {
        revise(scenario);
    }

    void revise(std::shared_ptr<const Scenario> revised) override {
        m_neighbours = neighboursAlong(revised->links, revised->places.size());
        OldWar::revise(std::move(revised));
    }

    void note(const JsonCursor& fact) override {
        const std::string& kind = fact["kind"].text();
        if (kind == "battle_fought" || kind == "result_corrected")
            m_verdicts[fact["battle"].integer(0, INT_MAX)] = fact["verdict"].text();
        m_corrected = m_corrected || kind == "result_corrected";
        if (kind != "target_picked") return;
        const JsonCursor attack = fact["attack"];
        const std::vector<JsonCursor> route = attack["approach"]["route"].items();
        if (route.empty()) fact.fail(Say::tr("an attack has no route"));
        const std::string& holder = fact["holder"].text();
        m_picks[{route.back().text(), attack["attacker"].text()}] = {
            attack.json(), holder, sideOf(attack["attacker"].text()), sideOf(holder)};
    }

private:
    /// What the old state did not keep of an attack.
    struct Pick {
        Json attack;
        std::string holder;
        std::string attackingSide;
        std::string defendingSide;
    };

    void keep(Json& old, Json& changes) override {
        if (old.contains("holders")) changes["holders"] = old["holders"];
        move(old, changes, {"battles", "battles_called"});
    }

    void derive(const Json& old, Json& changes) override {
        if (touches(old, {"shires", "order"})) refresh(m_factions, factions(), changes);
        if (touches(old, {"shires", "yet_to_roll", "joins", "stage", "date", "turn"}))
            refresh(m_attributes, attributes(), changes);
        if (old.contains("clashes") || std::exchange(m_corrected, false) || m_clashes.empty()
            || (old.contains("topic") && rule("order") == "simultaneous"))
            refresh(m_clashes, clashes(), changes);
        if (touches(old, {"topic", "actor", "stage", "attackers_done", "order", "yet_to_roll",
                          "shires", "outcome", "rules"}))
            refresh(m_position, position(), changes);
        forEachIn(changes, "battles", [this](Json& battle) { nameWatchers(battle); });
    }

    const std::string& rule(std::string_view key) const { return state()["rules"][key].text(); }
    const std::string& sideOf(const std::string& shire) const {
        return state()["shires"][shire]["side"].text();
    }
    const std::string& standingOf(const std::string& shire) const {
        return state()["shires"][shire]["standing"].text();
    }

    Json listed(std::string_view key) const {
        const auto list = state().find(key);
        return list ? Json(Codec(scenario()).read<std::vector<std::string>>(*list)) : Json::array();
    }

    Json thoseWho(std::string_view standing) const {
        Json ids = Json::array();
        for (const Faction& shire : scenario().factions)
            if (standingOf(shire.id) == standing) ids.push_back(shire.id);
        return ids;
    }

    /// The neutrals that will not roll again in this turn.
    Json doneRolling() const {
        Json done = thoseWho("neutral");
        for (const Json& shire : listed("yet_to_roll"))
            std::erase(done.get_ref<Json::array_t&>(), shire);
        return done;
    }

    Json factions() const {
        const Json order = listed("order");
        Json part;
        for (const Faction& shire : scenario().factions) {
            Json& entry = part["factions"][shire.id] = state()["shires"][shire.id].json();
            if (standingOf(shire.id) == "out") entry.erase("side");
            const auto place = std::ranges::find(order, Json(shire.id));
            entry["joined"] = place == order.end() || shire.isMain ? 0 : place - order.begin() - 1;
            part["armies"] = part["teams"][shire.id] = Json::object();
            if (!shire.players.empty()) part["teams"][shire.id]["players"] = shire.players;
        }
        return part;
    }

    Json attributes() const {
        Json part;
        part["year"] = yearIn(scenario(), state()["date"]);
        part["period"] = state()["date"]["season"].json();
        part["has"]["war joins"]["war"] = state()["joins"].json();
        for (const Json& shire : thoseWho("out"))
            part["has"]["faction old_side"][shire] = sideOf(shire);
        if (state()["stage"].text() != "attacks") return part;
        for (const Json& shire : doneRolling()) {
            part["has"]["faction excused"][shire] = true;
            part["until"]["faction excused"][shire] = state()["turn"].json();
        }
        return part;
    }

    const Pick& pickOf(const JsonCursor& clash, const JsonCursor& attacker) const {
        const auto found = m_picks.find({clash["place"].text(), attacker.text()});
        if (found == m_picks.end()) clash.fail(Say::tr("there is a battle that nobody began"));
        return found->second;
    }

    /// Until the last of a turn's simultaneous results was in, nothing came of any of them.
    const char* stageOf(const std::string& progress) const {
        if (progress == "picked") return "declared";
        if (progress == "waiting") return "waiting";
        return progress == "won" || (rule("order") == "simultaneous" && topic() == "result")
                   ? "fought"
                   : "settled";
    }

    Json clashFrom(const JsonCursor& old) const {
        const Pick& pick = pickOf(old, old["first"]);
        const std::string& progress = old["progress"].text();
        const int number = old["battle"].integer(0, INT_MAX);
        Json clash;
        clash["stage"] = stageOf(progress);
        clash["number"] = number;
        clash["attacker"] = old["first"].json();
        // A shire that fell in the meantime has left the region to its heir.
        clash["defender"] =
            progress == "settled" ? pick.holder : state()["holders"][old["place"].text()].text();
        clash["attacking_side"] = pick.attackingSide;
        clash["defending_side"] = pick.defendingSide;
        clash["musterers"] = old["attackers"].json();
        clash["field"] = old["place"].json();
        clash["origin"] = pick.attack["approach"]["route"][0];
        if (pick.attack["approach"].contains("by_fleet")) clash["by_fleet"] = true;
        if (progress == "picked") return clash;
        clash["on_the_table"] = true;
        if (rule("drawn_battle") == "refight") clash["to_a_finish"] = true;
        if (progress != "waiting" && m_verdicts.contains(number))
            clash["verdict"] = m_verdicts.at(number);
        return clash;
    }

    Json clashes() const {
        Json part{{"clashes", Json::object()}};
        const auto all = state().find("clashes");
        for (const JsonCursor& old : all ? all->items() : std::vector<JsonCursor>()) {
            const std::size_t index = part["clashes"].size();
            const Json& clash = part["clashes"][std::to_string(index + 1)] = clashFrom(old);
            if (clash["stage"] == "settled") continue;
            std::vector<JsonCursor> attackers = old["attackers"].items();
            std::ranges::stable_partition(attackers, [&](const JsonCursor& each) {
                return each.json() == clash["attacker"];
            });
            for (const JsonCursor& attacker : attackers)
                part["marches"].push_back(
                    {{"battle", index}, {"attack", pickOf(old, attacker).attack}});
        }
        return part;
    }

    /// Up to the rule that the turn is in, which is named.
    std::string_view enterStage(Position& position) const {
        const std::string& stage = state()["stage"].text();
        if (stage == "attacks") {
            const int done = state()["attackers_done"].integer(0, INT_MAX);
            position.calling("each turn", "attack")
                .looping(static_cast<std::size_t>(done), listed("order"));
            return "attack";
        }
        if (stage != "joining") {
            position.calling("each turn", "settle");
            return "settle";
        }
        Json neutrals = doneRolling();
        const std::size_t done = neutrals.size();
        for (const Json& shire : listed("yet_to_roll")) neutrals.push_back(shire);
        position.calling("each turn", "join").looping(done, std::move(neutrals));
        return "join";
    }

    /// The calls on the way to a battle are the last steps of their rules, so they also serve for
    /// one that the umpire forced.
    void enterQuestion(Position& position) const {
        const std::string asked = topic();
        const std::string& actor = state()["actor"].text();
        const std::string_view inRule = enterStage(position);
        if (asked == "join" || asked == "side") {
            position.asking("join", asked).with("shire", actor).rolled();
            return;
        }
        if (inRule == "join") position.calling("join", "attack");
        if (asked == "attack" || asked == "target") {
            position.asking("attack", asked).with("shire", actor).rolled();
            return;
        }
        if (inRule != "settle") position.calling("attack", "settle");
        position.fighting("settle", rule("drawn_battle") == "refight");
        if (asked.empty()) position.leaving();
        if (asked != "vassal") return;
        const Json allies = thoseWho("ally");
        const auto earlier = std::ranges::find(allies, Json(actor)) - allies.begin();
        position.calling("after the battles", "fall")
            .looping(static_cast<std::size_t>(earlier) + 1, allies);
        position.asking("fall", "vassal").with("shire", actor);
    }

    Json position() const {
        Position position(rules());
        if (!ranOutOfTime()) enterQuestion(position);
        Json part;
        position.store(part);
        return part;
    }

    /// The briefing worked this out, where now the battle carries it.
    void nameWatchers(Json& battle) const {
        if (!battle.contains("number") || rule("order") != "sequential"
            || rule("joins_per_turn") == "0")
            return;
        const auto field = Codec(scenario()).read<PlaceId>(JsonCursor(battle)["place"]);
        std::set<std::optional<FactionId>> homes;
        for (const PlaceId next : m_neighbours[field]) homes.insert(scenario()[next].home);
        for (const auto& home : homes)
            if (home && home != scenario()[field].home
                && standingOf(scenario()[*home].id) == "neutral")
                battle["briefs"] += Say::tr("%1 is watching, and may be drawn into the war.",
                                            scenario()[*home].name);
    }

    Neighbours m_neighbours;
    std::map<std::pair<std::string, std::string>, Pick>
        m_picks; ///< the latest, by region and shire
    std::map<int, std::string> m_verdicts;
    bool m_corrected = false;
    Json m_factions = Json::object();
    Json m_attributes = Json::object();
    Json m_clashes = Json::object();
    Json m_position = Json::object();
};

} // namespace

std::unique_ptr<OldWar> warOfShires(const std::shared_ptr<const Scenario>& scenario) {
    return std::make_unique<WarOfShires>(scenario);
}

} // namespace albilande::format_1
