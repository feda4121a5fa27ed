#pragma once

#include "rules/area/war.h"

namespace albilande::area {

/// Who comes to a clash's battle and who draws a card, with nothing rolled yet.
Battle callToArms(const Scenario& scenario, const War<PlaceSet>& war, const Clash& clash);

/// Why a shire sends its side a contingent for a battle that is not its own, if it does.
template <class Set>
std::optional<Service> helpFrom(const War<Set>& war, FactionId shire, PlaceId place) {
    if (war.fights(shire)) return Service::Ally;
    if (war.shire(shire).standing == Standing::Vassal) return Service::Vassal;
    if (war.rules.resistance && war.map->home[shire].contains(place)) return Service::Resistance;
    return std::nullopt;
}

} // namespace albilande::area
