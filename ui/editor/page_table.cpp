#include "ui/editor/page_table.h"

#include "maker/needs.h"
#include "ui/editor/card_dialog.h"
#include "ui/editor/draft_lists.h"
#include "ui/editor/draft_table.h"
#include "ui/editor/editor.h"
#include "ui/editor/force_lists.h"
#include "ui/editor/pages.h"
#include "ui/rules/draft_rules_page.h"
#include "ui/widgets/button.h"

namespace albilande {

namespace {

QWidget* cardsPage(Drafting& drafting) {
    auto* table = new DraftTable(drafting, cardList);
    table->addButton(new Button(Editor::tr("Effects and picture…"), [&drafting, table] {
        if (const auto row = table->currentRow()) editCard(table, drafting, *row);
    }));
    return table;
}

QWidget* coastsPage(Drafting& drafting) {
    auto* table = new DraftTable(drafting, coastList);
    table->addButton(new Button(Editor::tr("Work out borders and coasts afresh"),
                                [&drafting] { drafting.edit(findAdjacency); }));
    return table;
}

} // namespace

std::vector<EditorPage> pagesOf(Drafting& drafting, bool running) {
    const auto page = [&drafting](const auto& make) {
        return [&drafting, make] { return make(drafting); };
    };
    const auto table = [&drafting](const DraftTable::ListMaker& list) {
        return [&drafting, list] { return new DraftTable(drafting, list); };
    };
    const auto given = [running](const auto& make) {
        return [make, running](auto&&... parts) { return make(parts..., running); };
    };
    const auto hasPlaces = [](const Scenario& each) {
        return each.form != MapForm::None || !each.places.empty();
    };
    const auto hasCoasts = [](const Scenario& each) { return each.form == MapForm::Regions; };
    const auto hasCards = [](const Scenario& each) {
        return each.rulebook->uses(rulebook::Do::DrawCard) || !each.cards.empty();
    };
    const auto setsCounters = [running](const Scenario& each) {
        return !running && hasCounters(each);
    };
    const auto setsOptions = [running](const Scenario& each) {
        return !running && !each.rulebook->options.empty();
    };
    return {
        {Editor::tr("Places"), table(given(&placeList)), {"places"}, hasPlaces},
        {Editor::tr("Coasts"), page(&coastsPage), {"coasts"}, hasCoasts},
        {Editor::tr("Sides"), table(given(&factionList)), {"factions"}},
        {Editor::tr("Flags"), page(&flagsPage), {"factions.flag"}},
        {Editor::tr("Troops"), table(troopList), {"troops", "muster", "factions.muster"}},
        {Editor::tr("Armies"), table(given(&armyList)), {"armies"}, hasArmies},
        {Editor::tr("Names"),
         page(&namesPage),
         {"company_names", "commander_names", "traits", "factions.company_names",
          "factions.commander_names"}},
        {Editor::tr("Cards"), page(&cardsPage), {"cards"}, hasCards},
        {Editor::tr("Terrain"), table(terrainList), {"terrain_cards"}},
        {Editor::tr("Weather"), table(weatherList), {"weather"}},
        {Editor::tr("Setting"),
         page(given(&settingPage)),
         {"title", "description", "period", "look", "map", "calendar", "battles"}},
        {Editor::tr("Words"), page(&wordsPage), {"words", "deck"}},
        {Editor::tr("Counters"),
         page(&countersPage),
         {"factions.has", "places.has", "armies.has"},
         setsCounters},
        {Editor::tr("Rules"),
         page(&draftRulesPage),
         {"rules", kRulesBeingTyped},
         [running](const Scenario&) { return !running; },
         true},
        {Editor::tr("House rules"), page(&houseRulesPage), {"house_rules"}, setsOptions},
    };
}

} // namespace albilande
