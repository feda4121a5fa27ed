#include "cartography/atlas.h"

#include "cartography/country.h"
#include "cartography/outlines.h"
#include "core/alongside.h"

namespace albilande {
namespace {

Atlas drawRegions(const Scenario& scenario) {
    Atlas atlas;
    atlas.projection = projectionFor(scenario);
    const Outlines outlines = outlinesOf(scenario, atlas.projection);

    // The sea takes as long as all the land, and the window is waiting for both.
    atlas.foreign = moved(scenario.backdrop.lands, atlas.projection);
    auto sea = alongside([&] { return chartSea(outlines, atlas.foreign); });
    for (const PlaceId id : scenario.places.ids()) {
        const Place& place = scenario[id];
        const auto label = place.at ? std::optional(atlas.projection(*place.at)) : std::nullopt;
        atlas.regions.push_back(drawRegion(outlines[id], label, place.terrain));
    }
    atlas.borders = findBorders(scenario, atlas.regions);
    atlas.crossings = findCrossings(scenario, atlas.regions, atlas.borders);
    atlas.sea = sea.get();
    atlas.ornaments = placeOrnaments(atlas.sea, atlas.crossings);
    return atlas;
}

Atlas blankSheet(const Scenario& scenario) {
    Atlas atlas;
    atlas.regions.resize(scenario.places.size());
    atlas.ornaments.sheet = {{0, 0}, {960, 650}};
    return atlas;
}

} // namespace

std::optional<PlaceId> Atlas::placeAt(Point point) const {
    for (const PlaceId place : regions.ids())
        if (regions[place].bounds.contains(point) && contains(regions[place].shape, point))
            return place;
    return std::nullopt;
}

Atlas drawAtlas(const Scenario& scenario) {
    if (scenario.form == MapForm::None || scenario.places.empty()) return blankSheet(scenario);
    Atlas atlas = scenario.form == MapForm::Roads ? drawCountry(scenario, projectionFor(scenario))
                                                  : drawRegions(scenario);
    if (const Backdrop& backdrop = scenario.backdrop;
        backdrop.playOnPicture && !backdrop.picture.empty())
        atlas.ornaments.sheet = {atlas.projection(backdrop.low), atlas.projection(backdrop.high)};
    return atlas;
}

} // namespace albilande
