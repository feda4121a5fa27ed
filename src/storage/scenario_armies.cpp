#include "core/limits.h"
#include "core/say.h"
#include "storage/scenario_draft.h"

namespace albilande {

namespace {

std::vector<UnitCount> readUnitCounts(ScenarioDraft& draft, const JsonCursor& at) {
    std::vector<UnitCount> units;
    const auto add = [&](std::string_view name, const JsonCursor& count) {
        const auto troop = findId<TroopId>(draft.scenario, name);
        if (!troop) at.fail(unknownId<TroopId>(draft.scenario, name));
        units.push_back({*troop, count.integer(0, limits::kUnitsInAList)});
    };
    if (!at.json().is_array()) {
        for (const auto& [name, count] : at.members()) add(name, count);
        return units;
    }
    for (const JsonCursor& line : at.items()) {
        draft.problems.allowOnly(line, {"troop", "units"});
        add(line["troop"].text(), line["units"]);
    }
    return units;
}

} // namespace

void readArmies(ScenarioDraft& draft, const JsonCursor& root) {
    Problems& problems = draft.problems;
    problems.each(root, "armies", [&](const JsonCursor& at) {
        problems.allowOnly(at, {"id", "name", "faction", "place", "units", "has"});
        const auto id = idAt<ArmyId>(draft.scenario.armies.size());
        MapArmy& army = draft.add(draft.scenario.armies, at);
        if (army.id.starts_with("recover:"))
            at["id"].fail(
                Say::tr(R"(cannot begin with "recover:", which is a word of the play command)"));
        problems.attempt([&] { army.name = ScenarioDraft::readName(at["name"]); });
        problems.attempt([&] { army.faction = draft.read<FactionId>(at["faction"]); });
        draft.optional(at, "place", army.place);
        army.has = draft.readStartingValues(at);
        const std::vector<UnitCount> units = readUnitCounts(draft, at["units"]);
        try {
            army.units = checkedList(draft.scenario, id, units);
        } catch (const Error& error) {
            at["units"].fail(error.what());
        }
    });
    problems.optional(root, "battles", [&](const JsonCursor& at) {
        problems.allowOnly(at, {"turn_limit", "victory", "expected"});
        draft.optional(at, "victory", draft.scenario.victory);
        if (const auto turns = at.find("turn_limit"))
            draft.scenario.battleTurns = turns->integer(1, 1000);
        // Play makes no use of it: it is for whoever is choosing a war.
        if (const auto expected = at.find("expected")) expected->integer(1, 100'000);
    });
}

} // namespace albilande
