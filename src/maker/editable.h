#pragma once

#include "maker/draft.h"

#include <QString>

namespace albilande {

/// A scenario's JSON with what an editor needs spelt out: stock, ranks, colours, and a position or
/// an outline for every place. Throws Error if it is too far from a scenario to edit.
Json editableDraft(Json scenario);

/// Each place gets the position or the outline that it then needs, and keeps any that it has.
void setMapForm(Json& draft, MapForm form);

void addFaction(Json& draft, const std::string& name);
/// For the first faction, and on no place.
void addArmy(Json& draft, const std::string& name);
void raiseArmy(Json& draft, const std::string& faction, std::size_t place);
/// Adds the shortest crossings that make the map one.
void joinUpIslands(Json& draft);
/// Joins the map up, and divides it fairly among as many factions as suit it.
void shareOut(Json& draft, std::uint64_t seed);
/// "Wales councils" for "wales_councils.geojson".
std::string titleFromFileName(const QString& path);

} // namespace albilande
