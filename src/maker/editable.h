#pragma once

#include "maker/draft.h"

#include <QString>

namespace albilande {

/// A scenario's JSON with what an editor needs spelt out: stock, colours, and a position or an
/// outline for every place. Throws Error if it is too far from a scenario to edit.
Json editableDraft(Json scenario);

void addFaction(Json& draft, const std::string& name);
void addArmy(Json& draft, const std::string& faction, std::size_t place);
/// Joins the map up, and divides it fairly among as many factions as suit it.
void shareOut(Json& draft, std::uint64_t seed);
/// The first region of each group that no border, crossing or coast joins to the rest.
std::vector<PlaceId> strandedPlaces(const Scenario& scenario);
/// "Wales councils" for "wales_councils.geojson".
std::string titleFromFileName(const QString& path);

} // namespace albilande
