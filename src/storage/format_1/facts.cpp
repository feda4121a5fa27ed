#include "storage/format_1/facts.h"

#include "storage/format_1/old_fact.h"
#include "storage/format_1/old_war.h"

namespace albilande::format_1 {
namespace {

std::string reasonIn(const Scenario& scenario, const JsonCursor& modifier) {
    const std::string& code = modifier["reason"].text();
    if (code == "troop_list") return Say::tr("the troop list");
    if (code == "battle_on_border") return Say::tr("the fighting");
    if (code == "light_cavalry") return Say::tr("light cavalry");
    if (code == "heavy_cavalry") return Say::tr("heavy cavalry");
    return scenario[Codec(scenario).read<FactionId>(modifier["faction"])].name;
}

std::vector<Score> scoresIn(const OldFact& old) {
    std::vector<Score> scores;
    for (const JsonCursor& at : old.at()["scores"].items()) {
        const OldFact score(old.scenario(), at, 0);
        scores.push_back({score.get<FactionId>("side"), score.get<int>("places")});
        if (at.find("losses")) scores.back().tieBreak = -score.get<int>("losses");
    }
    return scores;
}

std::vector<Fact> turnBegan(const OldFact& old) {
    const Calendar& calendar = old.scenario().calendar;
    const OldFact date(old.scenario(), old.at()["date"], 0);
    const int turn = old.get<int>("turn");
    const int periods = date.get<int>("seasons"); // 0 on roads with no names for the turns
    if (periods == 0 && !calendar.firstYear) return {TurnBegan{turn, {turn}}};
    return {TurnBegan{turn,
                      {turn, calendar.yearOf(yearIn(old.scenario(), date.at())),
                       date.get<int>("season"), std::max(1, periods)}}};
}

Retellings allRetellings() {
    Retellings all = shireRetellings();
    all.merge(roadRetellings());
    all["umpire"] = retoldRuling;
    all["turn_began"] = turnBegan;
    all["turn_ended"] = [](const OldFact& old) -> std::vector<Fact> {
        return {TurnEnded{old.get<int>("turn"), scoresIn(old)}};
    };
    all["war_ended"] = [](const OldFact& old) -> std::vector<Fact> {
        return {WarEnded{outcomeIn(old.scenario(), old.at()["outcome"]), scoresIn(old)}};
    };
    return all;
}

/// Those of battles have hardly changed.
Json keptFact(Json fact) {
    if (const auto shire = fact.find("shire"); shire != fact.end()) {
        fact["faction"] = std::move(*shire);
        fact.erase("shire");
    }
    // That release took any number for it, and could then not open its own save.
    if (const auto battle = fact.find("destroyed_in");
        battle != fact.end() && battle->is_number_integer())
        *battle = limits::bounded(battle->get<std::int64_t>());
    return fact;
}

} // namespace

void upgradeRolls(const Scenario& scenario, Json& value) {
    if (value.is_array())
        for (Json& item : value.get_ref<Json::array_t&>()) upgradeRolls(scenario, item);
    if (!value.is_object()) return;
    for (auto& [key, member] : value.get_ref<Json::object_t&>()) {
        if (!member.is_structured() || key == "units") continue;
        if (member.is_array() && (key == "modifiers" || key == "extra_dice"))
            for (Json& modifier : member)
                modifier["reason"] = reasonIn(scenario, JsonCursor(modifier));
        else
            upgradeRolls(scenario, member);
    }
}

void upgradeFacts(const Scenario& scenario, const JsonCursor& at, Json& facts, int& turn) {
    static const Retellings kRetellings = allRetellings();
    upgradeRolls(scenario, facts);
    const std::vector<JsonCursor> old = at.items();
    Json upgraded = Json::array();
    for (std::size_t index = 0; index < old.size(); ++index) {
        const std::string& kind = old[index]["kind"].text();
        if (kind == TurnBegan::kKind) turn = old[index]["turn"].integer(1, limits::kTurns);
        if (const auto retell = kRetellings.find(kind); retell != kRetellings.end())
            for (const Fact& fact : retell->second({scenario, old[index], turn}))
                upgraded.push_back(Codec(scenario).encode(fact));
        else
            upgraded.push_back(keptFact(std::move(facts[index])));
    }
    facts = std::move(upgraded);
}

} // namespace albilande::format_1
