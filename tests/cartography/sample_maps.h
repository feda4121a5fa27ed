#pragma once

#include "cartography/atlas.h"
#include "core/board.h"
#include "storage/scenario_file.h"
#include "tests/support/script.h"

#include <algorithm>

namespace albilande::maps {

inline const Atlas& oldeAtlas() {
    static const Atlas atlas = drawAtlas(*oldeAlbilande());
    return atlas;
}

/// A region of Olde Albilande.
inline PlaceId region(std::string_view id) {
    const auto& places = oldeAlbilande()->places;
    return idAt<PlaceId>(
        static_cast<std::size_t>(std::ranges::find(places, id, &Place::id) - places.begin()));
}

inline Approach byLand(std::string_view origin, std::string_view target) {
    return {{region(origin), region(target)}, false};
}

inline Approach byFleet(std::initializer_list<std::string_view> route) {
    Approach approach{{}, true};
    for (const std::string_view id : route) approach.route.push_back(region(id));
    return approach;
}

inline Board atPeace(const Scenario& scenario) {
    Board board;
    for (const Place& place : scenario.places) board.holdings.push_back({place.home});
    return board;
}

inline Line square(double x, double y, double side) {
    return {{x, y}, {x + side, y}, {x + side, y + side}, {x, y + side}, {x, y}};
}

/// Unlinked places with these outlines, which two factions hold by turns.
inline Scenario withShapes(const std::vector<Shape>& shapes) {
    Scenario scenario;
    scenario.title = "Testshire";
    scenario.factions = {{"red", "Red", true, 0xC0392B}, {"blue", "Blue", true, 0x2F6CB3}};
    for (const Shape& shape : shapes) {
        const std::size_t index = scenario.places.size();
        const std::string name = "Place " + std::to_string(index);
        scenario.places.push_back(
            {name, name, idAt<FactionId>(index % 2), Terrain::Open, std::nullopt, shape});
    }
    return scenario;
}

/// Places with no positions, linked like a honeycomb from which some links are missing.
inline Scenario honeycomb(std::size_t count, std::uint64_t seed, std::size_t percentLinked = 85) {
    Scenario scenario = withShapes(std::vector<Shape>(count));
    Generator generator(seed);
    const auto width = static_cast<std::size_t>(std::ceil(std::sqrt(count)));
    const auto link = [&](std::size_t a, std::size_t b) {
        if (generator.below(100) < percentLinked)
            scenario.links.emplace_back(idAt<PlaceId>(a), idAt<PlaceId>(b));
    };
    for (std::size_t i = 0; i < count; ++i) {
        if (i % width > 0) link(i - 1, i);
        if (i >= width) link(i - width, i);
        if (i >= width && i % width > 0) link(i - width - 1, i);
    }
    return scenario;
}

} // namespace albilande::maps
