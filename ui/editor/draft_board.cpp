#include "ui/editor/draft_board.h"

#include "campaign/campaign.h"
#include "core/lookup.h"
#include "rulebook/rulebook.h"
#include "rules/attribute_values.h"

namespace albilande {

namespace {

void addDraftedValue(Board& board, const Scenario& scenario, PlaceId place,
                     const rulebook::Attribute& attribute, const std::string& value) {
    using AttributeForm = rulebook::Attribute::Form;
    const std::string name = inWords(attribute.name);
    const auto tag = [&](const std::string& text) {
        board.tags.push_back({place, attribute.name, text});
    };
    if (attribute.form == AttributeForm::Mark && (value == "true" || value == "yes")) tag(name);
    if (attribute.form == AttributeForm::Counter) tag(Say::tr("%1 %2", value, name));
    if (attribute.form == AttributeForm::Words) tag(inWords(value));
    if (attribute.form != AttributeForm::Link) return;
    if (const auto to = findId<PlaceId>(scenario, value);
        to && attribute.linked == Kind::Place && to != place)
        board.leaps.push_back({place, *to});
    if (const auto faction = findId<FactionId>(scenario, value);
        faction && attribute.linked == Kind::Faction)
        tag(Say::tr("%1: %2", name, scenario[*faction].name));
}

} // namespace

Board boardAsDrafted(const Scenario& scenario) {
    Board board;
    for (const PlaceId id : scenario.places.ids()) {
        const Place& place = scenario[id];
        board.holdings.push_back({place.home, place.home && !scenario[*place.home].isMain});
        for (const rulebook::Attribute& attribute : scenario.rulebook->attributes)
            if (attribute.owner == Kind::Place && place.has.contains(attribute.name))
                addDraftedValue(board, scenario, id, attribute, place.has.at(attribute.name));
    }
    for (const MapArmy& army : scenario.armies) board.markers.push_back({army.faction, army.place});
    return board;
}

Board openingBoard(const std::shared_ptr<const Scenario>& scenario, bool isPlayable) {
    try {
        return isPlayable ? Campaign::begin(scenario).now().board() : boardAsDrafted(*scenario);
    } catch (const Error&) { // the rulebook has met a limit, and the forecast says which
        return boardAsDrafted(*scenario);
    }
}

} // namespace albilande
