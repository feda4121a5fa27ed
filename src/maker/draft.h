#pragma once

#include "cartography/outlines.h"
#include "core/json_cursor.h"

#include <nlohmann/json.hpp>
#include <set>

// A draft is a scenario's JSON while it is being made. It need not be playable yet.

namespace albilande {

/// Two sides with stock troops and cards, and no places yet on the map that suits the rules.
/// The period is empty for none.
Json blankDraft(const Json& rules, const std::string& title, const std::string& period = {});

/// A draft with no period takes its names and its year from the home period.
Json periodOrHome(const std::string& period);

/// An id made from a name, that no entry of the list has and that is no word of `play`.
std::string freeId(const Json& list, const std::string& name);

Json jsonOf(Point point);
Json jsonOf(const Line& line);
Json jsonOf(const Shape& shape);
Outlines outlinesOf(const Scenario& scenario);

/// With no outline and no position. On a map of regions it goes to the first faction.
Json& addPlace(Json& draft, const std::string& name);
/// A label that is left outside it goes back to its usual spot.
void setOutline(Json& place, const Shape& shape);
/// Removes an entry of a list such as "places", and whatever depends on it.
void removeEntry(Json& draft, const std::string& list, std::size_t index);
/// The same, and the borders and coasts of a map of regions follow.
void removePlaces(Json& draft, std::vector<PlaceId> places);

/// Adds the link, under `key`, or removes it from the links or the crossings if it is there.
void toggleLink(Json& draft, const std::string& key, const std::string& a, const std::string& b);

/// Works out the borders, crossings and coasts from the outlines, over whatever was there.
void findAdjacency(Json& draft);
/// The same, given the borders.
void writeAdjacency(Json& draft, const Outlines& outlines, const Shape& foreign,
                    const std::set<Link>& borders);
/// After the outlines have changed from `before`. What was overridden by hand stays so.
void updateAdjacency(Json& draft, const Json& before);

} // namespace albilande
