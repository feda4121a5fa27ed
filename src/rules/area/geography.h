#pragma once

#include "core/id_set.h"
#include "core/scenario.h"

namespace albilande::area {

/// The map as the rules see it, for one range of fleets.
template <class Set>
struct Geography {
    Geography(const Scenario& scenario, int rangeOfFleets)
        : fleetRange(rangeOfFleets),
          neighbours(scenario.places.size()),
          shore(scenario.places.size()),
          reach(scenario.places.size()),
          home(scenario.factions.size()),
          border(scenario.factions.size()) {
        for (const auto& [a, b] : scenario.links) connect(neighbours, a, b);
        for (const auto& coast : scenario.coasts)
            for (std::size_t i = 1; i < coast.size(); ++i) connect(shore, coast[i - 1], coast[i]);
        for (const PlaceId place : scenario.places.ids()) {
            home[scenario[place].home].insert(place);
            reach[place] = neighbours[place] | sailingRange(place);
        }
        for (const FactionId shire : scenario.factions.ids())
            border[shire] = around(neighbours, home[shire]) - home[shire];
    }

    /// The places one step from any of `places`, by the given links.
    static Set around(const IdVector<PlaceId, Set>& links, const Set& places) {
        Set found;
        for (const PlaceId place : places) found |= links[place];
        return found;
    }

    int fleetRange;
    IdVector<PlaceId, Set> neighbours;
    IdVector<PlaceId, Set> shore; ///< one step along any coast
    IdVector<PlaceId, Set> reach; ///< by land or by fleet
    IdVector<FactionId, Set> home;
    IdVector<FactionId, Set> border; ///< the regions that touch a shire's home

private:
    static void connect(IdVector<PlaceId, Set>& links, PlaceId a, PlaceId b) {
        links[a].insert(b);
        links[b].insert(a);
    }

    Set sailingRange(PlaceId port) const {
        Set sailed;
        Set latest;
        latest.insert(port);
        for (int step = 0; step < fleetRange && !latest.empty(); ++step) {
            latest = around(shore, latest) - sailed;
            sailed |= latest;
        }
        return sailed;
    }
};

} // namespace albilande::area
