#pragma once

#include "core/error.h"
#include "core/say.h"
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
std::string nounFor() {
    if constexpr (std::same_as<Id, FactionId>) return Say::tr("faction");
    if constexpr (std::same_as<Id, PlaceId>) return Say::tr("place");
    if constexpr (std::same_as<Id, ArmyId>) return Say::tr("army");
    if constexpr (std::same_as<Id, TroopId>) return Say::tr("troop type");
    if constexpr (std::same_as<Id, CardId>) return Say::tr("card");
    if constexpr (std::same_as<Id, TerrainCardId>) return Say::tr("terrain card");
    if constexpr (std::same_as<Id, WeatherId>) return Say::tr("weather");
}

/// Why `name` is no id of this kind, and what might have been meant.
template <Identifier Id>
std::string unknownId(const Scenario& scenario, std::string_view name) {
    std::vector<std::string_view> known;
    for (const auto& each : scenario.all<Id>()) known.emplace_back(each.id);
    return Say::tr("there is no %1 %2%3", nounFor<Id>(), inQuotes(name), hintFor(name, known));
}

/// As it is written, or else in lower case. Throws Error, with a suggestion, if there is none.
template <Identifier Id>
Id typedId(const Scenario& scenario, std::string_view name) {
    if (const auto id = findId<Id>(scenario, name)) return *id;
    if (const auto id = findId<Id>(scenario, lowered(name))) return *id;
    throw Error(unknownId<Id>(scenario, name));
}

} // namespace albilande
