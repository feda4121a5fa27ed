#include "ui/editor/draft_lists.h"

#include "maker/editable.h"
#include "text/battle_words.h"
#include "ui/editor/draft_columns.h"

namespace albilande {

namespace {

DraftColumn fixed(DraftColumn column, bool isFixed) {
    if (isFixed) column.set = nullptr;
    return column;
}

std::function<void(Json&, const std::string&)> adding(const std::string& list,
                                                      const std::string& nameKey = "name") {
    return [=](Json& draft, const std::string& name) {
        draft[list].push_back({{"id", freeId(draft[list], name)}, {nameKey, name}});
    };
}

/// A faction with no lists of its own shows the shared ones, and gets a copy when one is changed.
DraftColumn musterColumn(const QString& title, std::size_t faction, const std::string& list) {
    const auto musterOf = [faction](const Json& draft) {
        return draft["factions"][faction].value(
            "muster", draft.value("muster", Json{{"full", Json::object()}}));
    };
    const auto pathOf = [list](const Json& draft, std::size_t troop) {
        return Path() / list / draft["troops"][troop]["id"].get<std::string>();
    };
    const auto set = [=](Json& draft, std::size_t troop, const QString& text) {
        Json muster = musterOf(draft);
        if (!muster.contains(list)) muster[list] = Json::object();
        put(muster, pathOf(draft, troop),
            text.isEmpty() ? Json() : Json(toString(parseDice(text.toStdString()))));
        draft["factions"][faction]["muster"] = muster;
    };
    return {.title = title,
            .get =
                [=](const Json& draft, std::size_t troop) {
                    return textOf(valueAt(musterOf(draft), pathOf(draft, troop)));
                },
            .set = set,
            .width = 70};
}

std::vector<DraftColumn> troopColumns(const Json& draft, MapForm form) {
    const Columns troop("troops");
    std::vector columns{troop.text(Columns::tr("Name"), "name")};
    for (std::size_t faction = 0; form == MapForm::Regions && faction < draft["factions"].size();
         ++faction) {
        const QString name = textOf(draft["factions"][faction]["name"]);
        columns.push_back(musterColumn(name + '\n' + Columns::tr("full list"), faction, "full"));
        columns.push_back(
            musterColumn(name + '\n' + Columns::tr("contingent"), faction, "contingent"));
    }
    columns.push_back(troop.choice(Columns::tr("Kind"), "kind", valuesOf<TroopKind>()));
    if (form == MapForm::Roads)
        columns.push_back(troop.choice(Columns::tr("Cavalry"), "cavalry", valuesOf<Cavalry>(true)));
    columns.insert(columns.end(), {troop.number(Columns::tr("Strength"), Path("/strength")),
                                   troop.text(Columns::tr("Note"), "note", 380)});
    return columns;
}

std::vector<DraftColumn> armyColumns(const Json& draft, bool running) {
    const Columns army("armies");
    std::vector columns{army.text(Columns::tr("Name"), "name")};
    if (running) return columns;
    columns.insert(columns.end(),
                   {army.choice(Columns::tr("Side"), "faction", entriesOf("factions")),
                    army.choice(Columns::tr("Place"), "place", entriesOf("places"))});
    for (const Json& troop : draft["troops"])
        columns.push_back(
            army.number(textOf(troop["name"]), Path("/units") / troop["id"].get<std::string>()));
    return columns;
}

std::vector<DraftColumn> factionColumns(MapForm form, bool running) {
    const Columns faction("factions");
    std::vector columns{faction.text(Columns::tr("Name"), "name"),
                        faction.text(Columns::tr("Colour"), "colour", 120)};
    columns[1].isColour = true;
    if (form == MapForm::Regions)
        columns.push_back(
            fixed(faction.choice(Columns::tr("Rank"), "rank", valuesOf<Rank>()), running));
    if (!running)
        columns.push_back(faction.choice(Columns::tr("Style"), "style", valuesOf<PlayStyle>()));
    return columns;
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
            card.flag(Columns::tr("Severe"), "severe"),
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

DraftList placeList(MapForm form, bool running) {
    return {"places", Columns::tr("Places"),
            Columns::tr("Places are added and removed on the map."), [=](const Json&) {
                const Columns place("places");
                std::vector columns{
                    place.text(Columns::tr("Name"), "name", 220),
                    place.choice(Columns::tr("Terrain"), "terrain", valuesOf<Terrain>())};
                if (form == MapForm::Regions)
                    columns.push_back(
                        fixed(place.choice(Columns::tr("Home of"), "home", entriesOf("factions")),
                              running));
                return columns;
            }};
}

std::vector<DraftList> landscapeLists() {
    const auto terrain = [](const Json&) {
        const Columns card("terrain_cards");
        std::vector columns{card.text(Columns::tr("Name"), "name"),
                            card.choice(Columns::tr("Feature"), "feature", valuesOf<Feature>()),
                            card.flag(Columns::tr("Road"), "road"),
                            card.flag(Columns::tr("River"), "river")};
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

std::vector<DraftList> listsFor(MapForm form, bool running) {
    const bool regions = form == MapForm::Regions;
    std::vector<DraftList> lists{
        placeList(form, running),
        {"factions", Columns::tr("Factions"),
         regions ? Columns::tr("Exactly two are main, and the first of them goes first. "
                               "Double-click a colour to pick it.")
                 : Columns::tr("The first side moves first. Double-click a colour to pick it."),
         [=](const Json&) { return factionColumns(form, running); },
         regions && !running ? addFaction : nullptr},
        {"troops", Columns::tr("Troops"),
         regions
             ? Columns::tr(
                   "Under each shire, type how many units come: a number, or dice such as 1d3+2.")
             : Columns::tr(
                   "Cavalry adds dice to scouting. Strength counts when dice settle a battle."),
         [=](const Json& draft) { return troopColumns(draft, form); }, adding("troops")}};
    if (regions)
        lists.push_back({"coasts", Columns::tr("Coasts"),
                         Columns::tr("Regions in order along each shore, with semicolons between. "
                                     "They follow the outlines until you change one here."),
                         coastColumns, [](Json& draft, const std::string&) {
                             draft["coasts"].push_back(Json::array());
                         }});
    else
        lists.push_back(
            {"armies", Columns::tr("Armies"),
             running
                 ? Columns::tr("Their lists are under Campaign › Army Lists.")
                 : Columns::tr(
                       "Armies are raised on the map. Type how many units of each type they have."),
             [=](const Json& draft) { return armyColumns(draft, running); }});
    lists.push_back({"cards", Columns::tr("Cards"),
                     Columns::tr("Each side draws one before a battle. A title and a text, or a "
                                 "picture, is all that a card needs."),
                     cardColumns, adding("cards", "title")});
    std::ranges::move(landscapeLists(), std::back_inserter(lists));
    return lists;
}

} // namespace albilande
