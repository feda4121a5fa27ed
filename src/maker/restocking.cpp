#include "maker/restocking.h"

#include "core/error.h"
#include "core/say.h"
#include "core/spelling.h"
#include "rulebook/rulebook.h"
#include "storage/scenario_reader.h"
#include "storage/stock.h"
#include "text/words.h"

namespace albilande {

namespace {

/// Troop types that are going, by id.
using Disbanded = std::map<Json, Json>;

constexpr std::array kMusterLists{"full", "contingent"};

Json kindOfTroop(const Json& troop) {
    return troop.value("kind", Json(troop.contains("cavalry") ? "horse" : "foot"));
}

/// Null if there are no troops at all.
Json nearestTroop(const Json& troops, const Json& old) {
    const auto unlikeness = [&](const Json& troop) {
        const auto strength = [](const Json& each) { return each.value("strength", 3.0); };
        return std::tuple(kindOfTroop(troop) != kindOfTroop(old), troop["id"] != old["id"],
                          troop.value("cavalry", Json()) != old.value("cavalry", Json()),
                          std::abs(strength(troop) - strength(old)));
    };
    return troops.empty() ? Json() : *std::ranges::min_element(troops, {}, unlikeness);
}

std::vector<Json*> mustersIn(Json& draft) {
    std::vector<Json*> musters;
    if (draft.contains("muster")) musters.push_back(&draft["muster"]);
    for (Json& faction : draft["factions"])
        if (faction.contains("muster")) musters.push_back(&faction["muster"]);
    return musters;
}

void passOnMuster(Json& list, const Disbanded& gone, const Json& troops, bool always) {
    Json kept = Json::object();
    Json heirs = Json::object();
    for (const auto& line : list.items()) {
        const auto old = gone.find(line.key());
        if (old == gone.end())
            kept[line.key()] = line.value();
        else if (!troops.empty())
            heirs.emplace(nearestTroop(troops, old->second)["id"].get<std::string>(), line.value());
    }
    if (always || kept.empty()) kept.insert(heirs.begin(), heirs.end());
    list = std::move(kept);
}

void passOnUnits(Json& lines, const Disbanded& gone, const Json& troops, bool always) {
    const auto isGone = [&](const Json& line) { return gone.contains(line["troop"]); };
    const bool replaced = !troops.empty() && (always || std::ranges::all_of(lines, isGone));
    Json kept = Json::array();
    for (Json line : lines) {
        if (isGone(line) && !replaced) continue;
        if (isGone(line)) line["troop"] = nearestTroop(troops, gone.at(line["troop"]))["id"];
        const auto same =
            std::ranges::find(kept, line["troop"], [](const Json& each) { return each["troop"]; });
        if (same == kept.end())
            kept.push_back(line);
        else
            (*same)["units"] = same->value("units", 0) + line.value("units", 0);
    }
    lines = std::move(kept);
}

/// `always` gives every line to the nearest troops, and not only those of a list left empty.
void passOnForces(Json& draft, const Disbanded& gone, bool always) {
    const Json troops = draft["troops"];
    for (Json* muster : mustersIn(draft))
        for (const char* list : kMusterLists)
            if (muster->contains(list)) passOnMuster((*muster)[list], gone, troops, always);
    if (draft.contains("armies"))
        for (Json& army : draft["armies"]) passOnUnits(army["units"], gone, troops, always);
}

/// False if the card cannot do without what has gone.
bool mendCard(Json& card, const Disbanded& gone, const Json& troops) {
    const auto mend = [&](Json& part, bool needsTroops) {
        const auto old = gone.find(part.value("troop", Json()));
        if (old == gone.end()) return true;
        const Json heir = nearestTroop(troops, old->second);
        if (heir.is_null() || kindOfTroop(heir) != kindOfTroop(old->second)) return false;
        if (needsTroops) {
            part["troop"] = heir["id"];
        } else {
            part.erase("troop");
            part["kind"] = kindOfTroop(heir);
        }
        return true;
    };
    if (card.contains("company") && !mend(card["company"], true)) return false;
    return !card.contains("effects") || std::ranges::all_of(card["effects"], [&](Json& effect) {
        return mend(effect, effect.value("do", "") == "add");
    });
}

std::vector<std::string> mendCards(Json& draft, const Disbanded& gone) {
    std::vector<std::string> changed;
    std::vector<std::string> dropped;
    Json kept = Json::array();
    for (const Json& card : draft.value("cards", Json::array())) {
        Json mended = card;
        const bool stays = mendCard(mended, gone, draft["troops"]);
        if (!stays || mended != card)
            (stays ? changed : dropped).push_back(card.value("title", ""));
        if (stays) kept.push_back(std::move(mended));
    }
    draft["cards"] = std::move(kept);
    std::vector<std::string> notes;
    if (!changed.empty())
        notes.push_back(
            Say::tr("Cards that now have other troops of the same kind: %1.", Words::of(changed)));
    if (!dropped.empty())
        notes.push_back(
            Say::tr("Taken out of the deck, for want of such troops: %1.", Words::of(dropped)));
    return notes;
}

/// The line of the rulebook that names the troops, if one does.
std::optional<int> lineNaming(const Json& draft, const Json& troop) {
    const auto rules = readRulebook(JsonCursor(draft)["rules"]);
    for (const rulebook::Expression& part : rules->expressions) {
        if (part.op != rulebook::Op::OfTroopNamed) continue;
        const rulebook::Name& name = rules->names[static_cast<std::size_t>(part.n)];
        for (const char* key : {"id", "name"})
            if (lowered(name.text) == lowered(troop.value(key, ""))) return name.line;
    }
    return std::nullopt;
}

/// A year that nobody chose follows the period.
void followPeriodsYear(Json& draft, const std::string& period) {
    const Json::json_pointer year("/calendar/first_year");
    const auto usualIn = [](const std::string& name) {
        return periodOrHome(name)["invented"]["first_year"];
    };
    const Json usual = usualIn(draft.value("period", ""));
    if (draft.contains(year) && draft[year] == usual) draft[year] = usualIn(period);
}

} // namespace

void addTroop(Json& draft, const std::string& name) {
    constexpr std::size_t kLongestMuster = 12;
    const std::string id = freeId(draft["troops"], name);
    draft["troops"].push_back({{"id", id}, {"name", name}});
    for (Json* muster : mustersIn(draft)) {
        if ((*muster)["full"].size() < kLongestMuster) (*muster)["full"][id] = "1d2";
        if (muster->contains("contingent") && (*muster)["contingent"].empty())
            (*muster)["contingent"][id] = "1d2";
    }
    if (draft.contains("armies"))
        for (Json& army : draft["armies"])
            if (army["units"].empty()) army["units"] = {{{"troop", id}, {"units", 2}}};
}

std::vector<std::string> removeTroops(Json& draft, const std::vector<std::size_t>& rows) {
    Disbanded gone;
    for (const std::size_t row : rows) {
        const Json& troop = draft["troops"].at(row);
        if (const auto line = lineNaming(draft, troop))
            throw Error(Say::tr("line %1 of the rules needs %2, so change that first", *line,
                                troop.value("name", "")));
        gone[troop["id"]] = troop;
    }
    std::erase_if(draft["troops"].get_ref<Json::array_t&>(),
                  [&](const Json& troop) { return gone.contains(troop["id"]); });
    passOnForces(draft, gone, false);
    return mendCards(draft, gone);
}

void setPeriod(Json& draft, const std::string& period) {
    Json stock{{"rules", draft["rules"]}, {"period", period}};
    addStock(stock);
    followPeriodsYear(draft, period);
    Disbanded gone;
    for (const Json& troop : draft["troops"]) {
        const auto same = std::ranges::find(stock["troops"], troop["id"],
                                            [](const Json& each) { return each["id"]; });
        if (!lineNaming(draft, troop))
            gone[troop["id"]] = troop;
        else if (same == stock["troops"].end())
            stock["troops"].push_back(troop);
        else
            *same = troop;
    }
    draft["troops"] = stock["troops"];
    passOnForces(draft, gone, true);
    draft.update(stock);
}

} // namespace albilande
