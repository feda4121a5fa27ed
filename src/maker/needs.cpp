#include "maker/needs.h"

#include "core/say.h"
#include "maker/network.h"
#include "storage/stock.h"

namespace albilande {
namespace {

using rulebook::Op;
using rulebook::Property;

/// The first place of each group that no link, coast or route joins to the rest.
std::vector<PlaceId> strandedPlaces(const Scenario& scenario) {
    std::vector<Link> links = linksAndRoutesOf(scenario);
    for (const auto& coast : scenario.coasts)
        for (std::size_t i = 1; i < coast.size(); ++i) links.emplace_back(coast[i - 1], coast[i]);
    const Network network(links, scenario.places.size());
    std::vector<PlaceId> firsts;
    for (const PlaceId place : scenario.places.ids())
        if (std::ranges::all_of(firsts, [&](PlaceId first) {
                return network.distance(first, place) == Network::kUnreachable;
            }))
            firsts.push_back(place);
    if (!firsts.empty()) firsts.erase(firsts.begin());
    return firsts;
}

void checkCrowding(const Scenario& scenario, std::vector<std::string>& found) {
    for (const MapArmy& army : scenario.armies)
        if (const MapArmy& first = *std::ranges::find(scenario.armies, army.place, &MapArmy::place);
            army.place && &first != &army)
            found.push_back("armies: "
                            + Say::tr("%1 and %2 both stand on %3", first.name, army.name,
                                      scenario[*army.place].name));
}

} // namespace

bool speaksOf(const Rulebook& rulebook, Kind kind) {
    return std::ranges::any_of(rulebook.expressions, [&](const rulebook::Expression& each) {
        return each.type == rulebook::Type::Group && each.kind == kind && each.op != Op::None;
    });
}

bool hasArmies(const Scenario& scenario) {
    return !scenario.armies.empty() || speaksOf(*scenario.rulebook, Kind::Army);
}

bool hasHolders(const Scenario& scenario) {
    const Rulebook& rulebook = *scenario.rulebook;
    return scenario.form == MapForm::Regions
           || std::ranges::any_of(scenario.places,
                                  [](const Place& place) { return place.home.has_value(); })
           || rulebook.uses(rulebook::Do::Take) || reads(rulebook, Op::PropertyOf, Property::Holder)
           || reads(rulebook, Op::PropertyOf, Property::Places);
}

bool isPlayedByHand(const Rulebook& rulebook) {
    return rulebook.uses(rulebook::Do::ByHand) && rulebook.attacks.empty();
}

bool usesCavalry(const Rulebook& rulebook) {
    using enum rulebook::Mark;
    return reads(rulebook, Op::Marked, Light) || reads(rulebook, Op::Marked, Heavy)
           || reads(rulebook, Op::Marked, Cavalry);
}

std::vector<rulebook::Attribute> settableAttributes(const Rulebook& rulebook, Kind owner) {
    using enum rulebook::Do;
    std::vector<rulebook::Attribute> settable;
    for (std::int32_t index = 0; const rulebook::Attribute& attribute : rulebook.attributes) {
        const bool changes = std::ranges::any_of(rulebook.steps, [&](const rulebook::Step& step) {
            return step.n == index
                   && (step.what == SetCounter || step.what == AddToCounter || step.what == SetLink
                       || step.what == SetMark);
        });
        if (attribute.owner == owner && (!attribute.label.empty() || !changes))
            settable.push_back(attribute);
        ++index;
    }
    return settable;
}

MapForm formToSuit(const Rulebook& rulebook) {
    return mayMuster(rulebook) ? MapForm::Regions : MapForm::Roads;
}

std::vector<Lack> lacksIn(const Scenario& scenario) {
    const bool needsHomes = reads(*scenario.rulebook, Op::PropertyOf, Property::Homes);
    const bool needsArmies = !mayMuster(*scenario.rulebook);
    const bool anyHomes = scenario.form != MapForm::None
                          && std::ranges::any_of(scenario.places, [](const Place& place) {
                                 return place.home.has_value();
                             });
    std::vector<Lack> found;
    for (const FactionId id : scenario.factions.ids()) {
        const bool isSide = scenario[id].isMain;
        const bool hasHome =
            std::ranges::count(scenario.places, std::optional(id), &Place::home) > 0;
        const bool hasArmy = std::ranges::count(scenario.armies, id, &MapArmy::faction) > 0;
        // Whatever the rules, a side that is nowhere on a map where others hold land is a slip.
        if (!hasHome && (needsHomes || (isSide && anyHomes && !hasArmy)))
            found.push_back({id, Kind::Place, needsHomes && isSide});
        if (!hasArmy && needsArmies && isSide) found.push_back({id, Kind::Army});
    }
    return found;
}

std::vector<std::string> oversightsIn(const Scenario& scenario) {
    const Rulebook& rulebook = *scenario.rulebook;
    std::vector<std::string> found;
    if (!scenario.armies.empty() && !speaksOf(rulebook, Kind::Army)
        && !rulebook.uses(rulebook::Do::ByHand))
        found.push_back("armies: "
                        + Say::tr("these rules never use them, so remove them or add a rule that "
                                  "makes them march"));
    if (reads(rulebook, Op::Marked, rulebook::Mark::Vacant)) checkCrowding(scenario, found);
    if (!reads(rulebook, Op::PropertyOf, Property::Neighbours)) return found;
    for (const PlaceId place : strandedPlaces(scenario))
        found.push_back("places[" + std::to_string(indexOf(place)) + "]: "
                        + (scenario.form == MapForm::Regions
                               ? Say::tr("it cannot be reached; give it a crossing")
                               : Say::tr("no road leads there")));
    return found;
}

} // namespace albilande
