#include "ui/editor/draft_lists.h"

#include "maker/editable.h"
#include "maker/needs.h"
#include "storage/stock.h"
#include "ui/editor/draft_columns.h"
#include "ui/editor/force_lists.h"

namespace albilande {

namespace {

DraftColumn fixed(DraftColumn column, bool isFixed) {
    if (isFixed) column.set = nullptr;
    return column;
}

DraftList factionList(const Scenario& scenario, bool running) {
    const auto& rules = scenario.rulebook;
    // Where only armies fight, and the sides are fixed, there is no part for anyone else.
    const bool onlySides = !mayMuster(*rules) && rules->mostSides == std::ssize(scenario.factions)
                           && std::ranges::all_of(scenario.factions, &Faction::isMain);
    const auto columnsFor = [=](const Json&) {
        const Columns faction("factions");
        std::vector columns{faction.text(Columns::tr("Name"), "name"),
                            faction.text(Columns::tr("Colour"), "colour", 120)};
        columns[1].isColour = true;
        const auto ranks = [](const Json&) {
            return Choices{{"main", "main"}, {"minor", "minor"}};
        };
        if (!onlySides)
            columns.push_back(
                fixed(faction.choice(Columns::tr("Rank"), Path("/rank"), ranks), running));
        if (running) return columns;
        columns.push_back(
            faction.choice(Columns::tr("Style"), Path("/style"), valuesOf<PlayStyle>()));
        faction.addAttributes(columns, *rules, Kind::Faction);
        return columns;
    };
    QString help = Columns::tr("The main ones are the sides, in this order.");
    if (onlySides)
        help = Columns::tr("The sides play in this order.");
    else if (rules->mostSides > 1)
        help = Columns::tr("Exactly %1 are main, and they are the sides, in this order.")
                   .arg(*rules->mostSides);
    return {"factions", Columns::tr("Factions"),
            help + ' ' + Columns::tr("Double-click a colour to pick it."), columnsFor,
            onlySides || running ? nullptr : addFaction};
}

std::vector<DraftColumn> cardColumns(const Json&) {
    const Columns card("cards");
    const auto extras = [](const Json& draft, std::size_t row) {
        const Json& entry = draft["cards"][row];
        QStringList parts;
        if (entry.contains("picture")) parts << Columns::tr("picture");
        if (entry.contains("company")) parts << Columns::tr("for hire");
        for (const Json& effect : entry.value("effects", Json::array()))
            parts << textOf(effect["do"]);
        return parts.join(", ");
    };
    return {card.text(Columns::tr("Title"), "title", 190),
            card.text(Columns::tr("Text"), "text", 290),
            card.text(Columns::tr("Flavour"), "flavour", 210),
            card.flag(Columns::tr("Severe"), Path("/severe")),
            {Columns::tr("Effects"), extras}};
}

std::vector<DraftColumn> coastColumns(const Json&) {
    const auto get = [](const Json& draft, std::size_t row) {
        const Choices places = entriesOf("places")(draft);
        QStringList names;
        for (const Json& id : draft["coasts"][row])
            if (const auto place = std::ranges::find(places, id, &Choices::value_type::second);
                place != places.end())
                names << place->first;
        return names.join("; ");
    };
    const auto set = [](Json& draft, std::size_t row, const QString& text) {
        Json coast = Json::array();
        for (const QString& name : text.split(';', Qt::SkipEmptyParts))
            coast.push_back(chosenFrom(entriesOf("places")(draft), name.trimmed()));
        draft["coasts"][row] = coast;
    };
    return {{.title = Columns::tr("Regions"), .get = get, .set = set, .width = 900}};
}

DraftList placeList(const Scenario& scenario, bool running) {
    const auto& rules = scenario.rulebook;
    const bool hasHomes = hasHolders(scenario);
    const auto columnsFor = [=](const Json&) {
        const Columns place("places");
        std::vector columns{
            place.text(Columns::tr("Name"), "name", 220),
            place.choice(Columns::tr("Terrain"), Path("/terrain"), valuesOf<Terrain>())};
        if (hasHomes)
            columns.push_back(fixed(
                place.choice(Columns::tr("Home of"), Path("/home"), entriesOf("factions", true)),
                running));
        if (!running) place.addAttributes(columns, *rules, Kind::Place);
        return columns;
    };
    if (scenario.form == MapForm::None)
        return {"places", Columns::tr("Places"), Columns::tr("These are not drawn on any map."),
                columnsFor, running ? nullptr : adding("places")};
    return {"places", Columns::tr("Places"),
            Columns::tr("Places are added and removed on the map."), columnsFor};
}

std::vector<DraftList> landscapeLists() {
    const auto terrain = [](const Json&) {
        const Columns card("terrain_cards");
        std::vector columns{
            card.text(Columns::tr("Name"), "name"),
            card.choice(Columns::tr("Feature"), Path("/feature"), valuesOf<Feature>()),
            card.flag(Columns::tr("Road"), Path("/road")),
            card.flag(Columns::tr("River"), Path("/river"))};
        card.addWeights<Terrain>(columns);
        return columns;
    };
    const auto weather = [](const Json&) {
        const Columns each("weather");
        std::vector columns{each.text(Columns::tr("Name"), "name"),
                            each.text(Columns::tr("Text"), "text", 380)};
        each.addWeights<Season>(columns);
        return columns;
    };
    return {{"terrain_cards", Columns::tr("Terrain"),
             Columns::tr("The cards that battlefields are dealt from. A weight is how often one "
                         "comes up, on any ground or on that named."),
             terrain, adding("terrain_cards")},
            {"weather", Columns::tr("Weather"),
             Columns::tr("A weight is how often it comes up, in any season or in that named."),
             weather, adding("weather")}};
}

} // namespace

std::vector<DraftList> listsFor(const Scenario& scenario, bool running) {
    std::vector<DraftList> lists;
    if (scenario.form != MapForm::None || !scenario.places.empty())
        lists.push_back(placeList(scenario, running));
    lists.insert(lists.end(), {factionList(scenario, running), troopList(scenario.rulebook)});
    if (scenario.form == MapForm::Regions)
        lists.push_back({"coasts", Columns::tr("Coasts"),
                         Columns::tr("Regions in order along each shore, with semicolons between. "
                                     "They follow the outlines until you change one here."),
                         coastColumns, [](Json& draft, const std::string&) {
                             draft["coasts"].push_back(Json::array());
                         }});
    if (hasArmies(scenario)) lists.push_back(armyList(scenario.rulebook, running));
    if (scenario.rulebook->uses(rulebook::Do::DrawCard) || !scenario.cards.empty())
        lists.push_back({"cards", Columns::tr("Cards"),
                         Columns::tr("They are drawn before a battle. A title and a text, or a "
                                     "picture, is all that a card needs."),
                         cardColumns, adding("cards", "title")});
    std::ranges::move(landscapeLists(), std::back_inserter(lists));
    return lists;
}

} // namespace albilande
