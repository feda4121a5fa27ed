#pragma once

#include "core/error.h"
#include "core/scenario.h"
#include "core/spelling.h"

namespace albilande {

template <Identifier Id>
std::optional<Id> findId(const Scenario& scenario, std::string_view name) {
    const auto& all = scenario.all<Id>();
    for (const Id id : all.ids())
        if (all[id].id == name) return id;
    return std::nullopt;
}

template <Identifier Id>
constexpr std::string_view nounFor() {
    if constexpr (std::same_as<Id, FactionId>) return "faction";
    if constexpr (std::same_as<Id, PlaceId>) return "place";
    if constexpr (std::same_as<Id, ArmyId>) return "army";
    if constexpr (std::same_as<Id, TroopId>) return "troop type";
    if constexpr (std::same_as<Id, CardId>) return "card";
    if constexpr (std::same_as<Id, TerrainCardId>) return "terrain card";
    if constexpr (std::same_as<Id, WeatherId>) return "weather";
}

/// Why `name` is no id of this kind, and what might have been meant.
template <Identifier Id>
std::string unknownId(const Scenario& scenario, std::string_view name) {
    std::vector<std::string_view> known;
    for (const auto& each : scenario.all<Id>()) known.emplace_back(each.id);
    return "there is no " + std::string(nounFor<Id>()) + ' ' + inQuotes(name)
           + hintFor(name, known);
}

} // namespace albilande
