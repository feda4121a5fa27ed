#pragma once

#include "battle/odds.h"
#include "core/links.h"
#include "rules/table.h"

namespace albilande {

/// What never changes in a war, as tables: the map, and what the factions' musters are worth.
template <class G>
struct Chart {
    static constexpr int kFarAway = 1000;

    explicit Chart(const Scenario& from)
        : scenario(&from),
          roads(neighboursAlong(from.links, from.places.size())),
          steps(stepsBetween(roads, kFarAway)),
          factions(G::upTo(from.factions.size())),
          places(G::upTo(from.places.size())),
          homes(from.factions.size()),
          armies(from.factions.size()) {
        addRoute(from.links);
        std::vector<Link> shore;
        for (const auto& coast : from.coasts)
            for (std::size_t i = 0; i < coast.size(); ++i) {
                coastal.insert(thingOf(coast[i]));
                if (i > 0) shore.emplace_back(coast[i - 1], coast[i]);
            }
        addRoute(shore);
        for (const auto& [name, links] : from.routes) addRoute(links);
        for (const PlaceId place : from.places.ids()) {
            homeOf.push_back(thingOf(from[place].home));
            if (from[place].home) homes[homeOf.back()].insert(thingOf(place));
        }
        for (const ArmyId army : from.armies.ids()) {
            factionOf.push_back(thingOf(from[army].faction));
            armies[factionOf.back()].insert(thingOf(army));
        }
        for (const Faction& faction : from.factions) {
            fullMusters.push_back(meanStrengthOf(from, faction.muster.full));
            contingents.push_back(meanStrengthOf(from, faction.muster.contingent));
        }
    }

    int distance(int from, int to) const {
        return steps[static_cast<PlaceId>(from)][static_cast<PlaceId>(to)];
    }

    /// One step from any of them.
    G around(const G& from, int route = 0) const {
        G found;
        for (const int place : from) found |= neighbours[route][place];
        return found;
    }

    G within(const G& from, int range, int route) const {
        if (range < 0) return {};
        G reached = from;
        if (const Table<Table<G>>& known = reach[route]; !known.empty()) {
            const Table<G>& ring = known[std::min(range, static_cast<int>(known.size()) - 1)];
            for (const int place : from& onRoute[route]) reached |= ring[place];
            return reached;
        }
        for (G latest = from; range-- > 0 && !latest.empty(); reached |= latest)
            latest = around(latest, route) - reached;
        return reached;
    }

    /// The first of those that are fewest steps by land from the place.
    int nearest(const G& among, int place) const {
        int best = among.first();
        if (place == kNone) return best;
        if (among.contains(place)) return place;
        if (const G beside = among & neighbours[0][place]; !beside.empty()) return beside.first();
        for (const int each : among)
            if (distance(place, each) < distance(place, best)) best = each;
        return best;
    }

    const Scenario* scenario;
    Neighbours roads;
    StepTable steps;
    Table<Table<G>> neighbours;   ///< by route: land, fleet, and then the scenario's own
    Table<Table<Table<G>>> reach; ///< by route, steps and place; only where groups are small
    Table<G> onRoute;             ///< by route: the places that it touches
    G factions;
    G places;
    G coastal;
    Table<int> homeOf;
    Table<G> homes;
    Table<int> factionOf; ///< by army
    Table<G> armies;      ///< by faction
    Table<double> fullMusters;
    Table<double> contingents;

private:
    void addRoute(const std::vector<Link>& links) {
        Table<G>& next = neighbours.emplace_back(scenario->places.size());
        for (const auto& [a, b] : links) {
            next[thingOf(a)].insert(thingOf(b));
            next[thingOf(b)].insert(thingOf(a));
        }
        onRoute.push_back(around(places, static_cast<int>(neighbours.size()) - 1));
        Table<Table<G>>& rings = reach.emplace_back();
        if (!G::kIsSmall) return;
        Table<G> ring;
        for (const int place : places) ring.push_back(G::of(place));
        while (rings.empty() || ring != rings.back()) {
            rings.push_back(ring);
            for (G& each : ring) each |= around(each, static_cast<int>(neighbours.size()) - 1);
        }
    }
};

} // namespace albilande
