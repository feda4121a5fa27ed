#pragma once

#include "core/json_cursor.h"
#include "rules/state.h"

// Things and the values of attributes, as they are typed and as they are shown.
namespace albilande {

std::string idOfThing(const Scenario& scenario, const World& world, Kind kind, int thing);

/// A unit's name is the same in every battle. It depends on the units raised before it, which this
/// counts only once, so keep one for a whole list.
class ThingNames {
public:
    ThingNames(const Scenario& scenario, const World& world)
        : m_scenario(scenario), m_world(world) {}

    std::string of(Kind kind, int thing);

private:
    std::string ofUnit(int unit);
    std::size_t placeInSeries(int unit);

    const Scenario& m_scenario;
    const World& m_world;
    std::vector<std::size_t> m_lengths; ///< of each series of names, so far
    std::vector<std::size_t> m_places;  ///< of each unit in its series
};

std::string nameOfThing(const Scenario& scenario, const World& world, Kind kind, int thing);
/// kNone if there is none.
int findUnit(const Scenario& scenario, const World& world, std::string_view id);
/// Throws Error, with a suggestion, if there is none.
int thingWithId(const Scenario& scenario, const World& world, Kind kind, std::string_view id);

/// From a number, a word, an id or "none", or "true" or "false". Throws Error for anything else.
int parseValue(const Scenario& scenario, const World& world, const rulebook::Attribute& attribute,
               std::string_view typed);
/// As the status has it.
Json jsonOfValue(const Scenario& scenario, const World& world, const rulebook::Attribute& attribute,
                 int value);
/// A name in a rulebook as words: "old side" for "old_side".
std::string inWords(std::string name);

} // namespace albilande
