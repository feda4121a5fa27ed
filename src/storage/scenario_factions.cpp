#include "core/limits.h"
#include "core/say.h"
#include "storage/scenario_draft.h"

namespace albilande {
namespace {

enum class Rank : std::uint8_t { Main, Minor, Neutral };
constexpr auto namesOf(Rank) {
    return names("main", "minor", "neutral");
}

constexpr std::array<std::uint32_t, 16> kStockColours{
    0xb5382c, 0x2f6cb3, 0x2e8b57, 0xe3b505, 0x7b4ea3, 0xdd7a1e, 0x1f9aa3, 0x33343b,
    0xc95b93, 0x7d9a2a, 0x8a5a32, 0x5a5fc7, 0x7a1f3d, 0x6fa8d6, 0x17574a, 0x9a948a};

DiceExpression readUnits(const JsonCursor& at) {
    if (at.json().is_number()) return {.bonus = at.integer(0, limits::kUnitsInAList)};
    const std::string& text = at.text();
    try {
        return parseDice(text);
    } catch (const Error& error) {
        at.fail(error.what());
    }
}

MusterList readMusterList(ScenarioDraft& draft, const JsonCursor& at) {
    MusterList list;
    int most = 0;
    for (const auto& line : at.members())
        draft.problems.attempt([&] {
            const auto troop = findId<TroopId>(draft.scenario, line.first);
            if (!troop) at.fail(unknownId<TroopId>(draft.scenario, line.first));
            list.push_back({*troop, readUnits(line.second)});
            most += std::max(0, list.back().units.highest());
        });
    if (most > limits::kUnitsInAList)
        at.fail(Say::tr("can come to %1 units, and the limit is %2", most, limits::kUnitsInAList));
    std::ranges::sort(list, {}, &MusterLine::troop);
    return list;
}

Muster readMuster(ScenarioDraft& draft, const JsonCursor& at) {
    draft.problems.allowOnly(at, {"full", "contingent"});
    Muster muster{readMusterList(draft, at["full"]), {}};
    if (const auto contingent = at.find("contingent")) {
        muster.contingent = readMusterList(draft, *contingent);
    } else {
        for (const MusterLine& line : muster.full)
            if (muster.contingent.size() < 2)
                muster.contingent.push_back({line.troop, {{1, 2}, 0}});
    }
    return muster;
}

CompanyNames readCompanyNames(ScenarioDraft& draft, const JsonCursor& at) {
    draft.problems.allowOnly(at, {"first", "second", "second_for"});
    const auto words = [](const JsonCursor& list) {
        std::vector<std::string> all;
        for (const JsonCursor& word : list.items()) all.push_back(ScenarioDraft::readName(word));
        if (all.empty()) list.fail(Say::tr("cannot be empty"));
        return all;
    };
    CompanyNames lists{words(at["first"]), words(at["second"])};
    draft.problems.optional(at, "second_for", [&](const JsonCursor& table) {
        constexpr auto kKinds = namesOf(TroopKind{});
        draft.problems.allowOnly(table, {kKinds.begin(), kKinds.end()});
        for (const auto& [name, list] : table.members())
            if (const auto kind = named<TroopKind>(name)) lists.secondFor[*kind] = words(list);
    });
    return lists;
}

/// Reads the keys that a faction may have for itself, or share from the top of the file.
void readForces(ScenarioDraft& draft, const JsonCursor& owner, Faction& faction) {
    draft.problems.optional(owner, "muster",
                            [&](const JsonCursor& at) { faction.muster = readMuster(draft, at); });
    draft.problems.optional(owner, "company_names", [&](const JsonCursor& at) {
        faction.companyNames = readCompanyNames(draft, at);
    });
    if (owner.find("commander_names")) faction.commanderNames.clear();
    draft.problems.each(owner, "commander_names", [&](const JsonCursor& name) {
        faction.commanderNames.push_back(ScenarioDraft::readName(name));
    });
}

/// So that factions which share the lists do not have companies or commanders of the same name.
void staggerNames(Faction& faction, std::size_t position, std::size_t factions) {
    const auto turn = [](std::vector<std::string>& words, std::size_t by) {
        if (!words.empty())
            std::ranges::rotate(words,
                                words.begin() + static_cast<std::ptrdiff_t>(by % words.size()));
    };
    turn(faction.companyNames.first, position * 7);
    turn(faction.companyNames.second, position * 3);
    for (auto& [kind, words] : faction.companyNames.secondFor) turn(words, position * 6);
    turn(faction.commanderNames,
         position * std::max<std::size_t>(1, faction.commanderNames.size() / factions));
}

enum class Person : std::uint8_t { He, She };
constexpr auto namesOf(Person) {
    return names("he", "she");
}

/// "Romans" is a people, where "Argos" is not, nor "Athens" if the map has such a place.
bool namesAPeople(const JsonCursor& root, const std::string& name) {
    for (const char* ending : {"us", "ss", "is", "os", "as"})
        if (name.ends_with(ending)) return false;
    const auto places = root.find("places");
    return !places || !places->json().is_array()
           || std::ranges::none_of(places->json(), [&](const Json& place) {
                  return place.contains("name") && place["name"] == name;
              });
}

/// Such as "British", which is plural and wants its "the".
bool namesANation(const std::string& name) {
    return !lowered(name).starts_with("the ")
           && std::ranges::any_of(std::array{"ish", "ese", "French", "Dutch", "Welsh", "Swiss"},
                                  [&](const char* ending) { return name.ends_with(ending); });
}

Manner readManner(ScenarioDraft& draft, const JsonCursor& root, const JsonCursor& at,
                  const std::string& name) {
    bool isPlural = name.ends_with('s') || namesANation(name);
    draft.optional(at, "plural", isPlural);
    Manner manner{isPlural ? Pronoun::They : Pronoun::It};
    draft.problems.optional(at, "person", [&](const JsonCursor& person) {
        manner.pronoun = draft.read<Person>(person) == Person::He ? Pronoun::He : Pronoun::She;
    });
    manner.takesThe = manner.isPlural()
                      && (namesANation(name) || (name.ends_with('s') && namesAPeople(root, name)));
    draft.optional(at, "the", manner.takesThe);
    return manner;
}

} // namespace

std::uint32_t ScenarioDraft::readColour(const JsonCursor& at) {
    const std::string_view text = trimmed(at.text());
    std::string digits;
    if (text.starts_with('#'))
        for (const char digit : text.substr(1)) digits.append(text.size() == 4 ? 2 : 1, digit);
    const auto colour = parseInteger<std::uint32_t>(digits, 16);
    if (digits.size() != 6 || !colour)
        at.fail(Say::tr(R"(%1 is not a colour such as "#2f6cb3")", inQuotes(text)));
    return *colour;
}

void readFactions(ScenarioDraft& draft, const JsonCursor& root) {
    Problems& problems = draft.problems;
    bool ranked = false;
    Faction shared;
    readForces(draft, root, shared);
    problems.each(root, "factions", [&](const JsonCursor& at) {
        problems.allowOnly(at, {"id", "name", "rank", "colour", "muster", "company_names", "style",
                                "players", "has", "plural", "person", "the", "called",
                                "commander_names", "flag", "figures"});
        const std::size_t position = draft.scenario.factions.size();
        Faction& faction = draft.add(draft.scenario.factions, at);
        faction.colour = kStockColours[position % kStockColours.size()];
        faction.muster = shared.muster;
        faction.companyNames = shared.companyNames;
        faction.commanderNames = shared.commanderNames;
        staggerNames(faction, position, root["factions"].json().size());
        problems.attempt([&] { faction.name = ScenarioDraft::readName(at["name"]); });
        faction.manner = readManner(draft, root, at, faction.name);
        problems.each(at, "called", [&](const JsonCursor& name) {
            faction.otherNames.push_back(ScenarioDraft::readName(name));
        });
        problems.optional(at, "rank", [&](const JsonCursor& rank) {
            ranked = true;
            faction.isMain = draft.read<Rank>(rank) == Rank::Main;
        });
        faction.has = draft.readStartingValues(at);
        draft.optional(at, "style", faction.style);
        problems.each(at, "players", [&](const JsonCursor& name) {
            faction.players.push_back(ScenarioDraft::readName(name));
        });
        problems.optional(at, "colour", [&](const JsonCursor& colour) {
            faction.colour = ScenarioDraft::readColour(colour);
        });
        problems.optional(at, "flag",
                          [&](const JsonCursor& flag) { faction.flag = readFlag(draft, flag); });
        draft.optional(at, "figures", faction.folk);
        readForces(draft, at, faction);
    });
    problems.each(root, "traits", [&](const JsonCursor& at) {
        problems.allowOnly(at, {"name", "text", "for"});
        draft.scenario.traits.push_back({ScenarioDraft::readName(at["name"]), at["text"].text()});
        draft.optional(at, "for", draft.scenario.traits.back().commander);
    });
    if (!ranked)
        for (Faction& faction : draft.scenario.factions) faction.isMain = true;
}

} // namespace albilande
