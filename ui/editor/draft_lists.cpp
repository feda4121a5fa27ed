#include "ui/editor/draft_lists.h"

#include "core/spelling.h"
#include "maker/editable.h"
#include "maker/needs.h"
#include "storage/stock.h"
#include "ui/editor/draft_columns.h"

namespace albilande {

namespace {

DraftColumn fixed(DraftColumn column, bool isFixed) {
    if (isFixed) column.set = nullptr;
    return column;
}

std::optional<FactionId> ownArms(const Scenario&, std::size_t row) {
    return idAt<FactionId>(row);
}

/// Each way of speaking of a faction, as a sentence about it.
DraftColumn spokenOfColumn(const Scenario& scenario) {
    const auto samples = [](const Json& draft, std::size_t row) {
        QStringList all{
            Columns::tr("%1 holds its ground"),  Columns::tr("The %1 holds its ground"),
            Columns::tr("%1 hold their ground"), Columns::tr("The %1 hold their ground"),
            Columns::tr("%1 holds his ground"),  Columns::tr("The %1 holds his ground"),
            Columns::tr("%1 holds her ground"),  Columns::tr("The %1 holds her ground")};
        QString name = textOf(draft["factions"][row]["name"]);
        if (name.startsWith("the ", Qt::CaseInsensitive)) name.remove(0, 4);
        for (QString& sample : all) sample = sample.arg(name);
        return all;
    };
    static constexpr std::array kPronouns{Pronoun::It, Pronoun::They, Pronoun::He, Pronoun::She};
    std::vector<qsizetype> chosen;
    for (const Faction& faction : scenario.factions)
        chosen.push_back(
            2 * (std::ranges::find(kPronouns, faction.manner.pronoun) - kPronouns.begin())
            + (faction.manner.takesThe || lowered(faction.name).starts_with("the ") ? 1 : 0));
    const auto set = [samples](Json& draft, std::size_t row, const QString& text) {
        Choices choices;
        for (const QString& sample : samples(draft, row))
            choices.emplace_back(sample, choices.size());
        Json& faction = draft["factions"][row];
        for (const char* key : {"plural", "person", "the"}) faction.erase(key);
        if (text.isEmpty()) return;
        const std::size_t choice = chosenFrom(choices, text);
        const Pronoun pronoun = kPronouns.at(choice / 2);
        if (const std::string name = faction["name"]; lowered(name).starts_with("the "))
            faction["name"] = name.substr(4);
        faction.update({{"plural", pronoun == Pronoun::They}, {"the", choice % 2 == 1}});
        if (pronoun == Pronoun::He) faction["person"] = "he";
        if (pronoun == Pronoun::She) faction["person"] = "she";
    };
    return {.title = Columns::tr("Spoken of as"),
            .get = [=](const Json& draft,
                       std::size_t row) { return samples(draft, row).at(chosen.at(row)); },
            .set = set,
            .choices = samples,
            .width = 0};
}

QString effectsOf(const Json& draft, std::size_t row) {
    const Json& entry = draft["cards"][row];
    QStringList parts;
    if (entry.contains("picture")) parts << Columns::tr("picture");
    if (entry.contains("company")) parts << Columns::tr("for hire");
    for (const Json& effect : entry.value("effects", Json::array()))
        parts << textOf(effect.value("do", Json()));
    return parts.join(", ");
}

} // namespace

DraftList placeList(const Scenario& scenario, const Json& draft, bool running) {
    const Columns place(draft, "places");
    std::vector columns{
        place.text(Columns::tr("Name"), "name", 260),
        place.choice(Columns::tr("Terrain"), Path("/terrain"), valuesOf<Terrain>(), "open")};
    if (hasHolders(scenario)) {
        columns.push_back(
            fixed(place.choice(Columns::tr("Home of"), Path("/home"),
                               entriesOf(draft, "factions", true), Columns::tr("nobody")),
                  running));
        columns.back().width = 220;
        columns.back().arms = [](const Scenario& each, std::size_t row) {
            return each.places.at(row).home;
        };
    }
    DraftList list = place.list(Columns::tr("Places"),
                                Columns::tr("These are not drawn on any map."), std::move(columns));
    if (scenario.form == MapForm::None) return unchanging(list, running);
    list.help = Columns::tr("Places are added on the map. Select several rows, and what you type "
                            "goes in them all.");
    list.add = nullptr;
    list.remove = [](Json& each, const Rows& rows) {
        std::vector<PlaceId> places;
        for (const std::size_t row : rows) places.push_back(idAt<PlaceId>(row));
        removePlaces(each, places);
        return QString();
    };
    return unchanging(list, running);
}

DraftList coastList(const Scenario&, const Json& draft) {
    const Choices places = entriesOf(draft, "places");
    const auto get = [places](const Json& each, std::size_t row) {
        QStringList names;
        for (const Json& id : each["coasts"][row])
            if (const auto place = std::ranges::find(places, id, &Choices::value_type::second);
                place != places.end())
                names << place->first;
        return names.join("; ");
    };
    const auto set = [places](Json& each, std::size_t row, const QString& text) {
        Json coast = Json::array();
        for (const QString& name : text.split(';', Qt::SkipEmptyParts))
            coast.push_back(chosenFrom(places, name.trimmed()));
        each["coasts"][row] = coast;
    };
    DraftList list =
        Columns(draft, "coasts")
            .list(Columns::tr("Coasts"),
                  Columns::tr(
                      "Regions in order along each shore, with semicolons between. They follow the "
                      "outlines until you change one here."),
                  {{.title = Columns::tr("Regions"), .get = get, .set = set, .width = 0}});
    list.add = [](Json& each, const std::string&) { each["coasts"].push_back(Json::array()); };
    return list;
}

DraftList factionList(const Scenario& scenario, const Json& draft, bool running) {
    const Rulebook& rules = *scenario.rulebook;
    // Where only armies fight, and the sides are fixed, there is no part for anyone else.
    const bool onlySides = !mayMuster(rules) && rules.mostSides == std::ssize(scenario.factions)
                           && std::ranges::all_of(scenario.factions, &Faction::isMain);
    const Columns faction(draft, "factions");
    std::vector columns{faction.text(Columns::tr("Name"), "name", 240),
                        faction.text(Columns::tr("Colour"), "colour", 110),
                        spokenOfColumn(scenario)};
    columns[0].arms = ownArms;
    columns[1].look = DraftColumn::Look::Colour;
    if (!onlySides)
        columns.push_back(fixed(
            faction.choice(Columns::tr("Begins"), Path("/rank"),
                           {{Columns::tr("at war"), "main"}, {Columns::tr("neutral"), "minor"}}),
            running));
    if (!running)
        columns.push_back(faction.choice(Columns::tr("Style of play"), Path("/style"),
                                         valuesOf<PlayStyle>(), "random"));
    QString help = Columns::tr("Those at war are the sides, and play in this order.");
    if (onlySides)
        help = Columns::tr("The sides play in this order.");
    else if (rules.mostSides > 1)
        help = Columns::tr(
                   "These rules have %1 at war, who play in this order. Any others begin neutral.")
                   .arg(*rules.mostSides);
    DraftList list = faction.list(Columns::tr("Sides"),
                                  help + ' ' + Columns::tr("Double-click a colour to pick it."),
                                  std::move(columns));
    list.add = addFaction;
    return unchanging(list, onlySides || running);
}

DraftList cardList(const Scenario&, const Json& draft) {
    const Columns card(draft, "cards");
    return card.list(Columns::tr("Cards"),
                     Columns::tr("They are drawn before a battle. A title and a text, or a "
                                 "picture, is all that a card needs."),
                     {card.text(Columns::tr("Title"), "title", 220),
                      card.text(Columns::tr("Text"), "text", 0),
                      card.text(Columns::tr("Flavour"), "flavour", 210),
                      card.tick(Columns::tr("Severe"), Path("/severe")),
                      {Columns::tr("Effects"), effectsOf}});
}

DraftList terrainList(const Scenario&, const Json& draft) {
    const Columns card(draft, "terrain_cards");
    std::vector columns{
        card.text(Columns::tr("Name"), "name", 160),
        card.choice(Columns::tr("Feature"), Path("/feature"), valuesOf<Feature>(), "open"),
        card.tick(Columns::tr("Road"), Path("/road")),
        card.tick(Columns::tr("River"), Path("/river"))};
    columns[1].width = 90;
    card.addWeights<Terrain>(columns);
    return card.list(Columns::tr("Terrain"),
                     Columns::tr("The cards that battlefields are dealt from. A weight is how "
                                 "often one comes up, on any ground or on that named."),
                     std::move(columns));
}

DraftList weatherList(const Scenario&, const Json& draft) {
    const Columns each(draft, "weather");
    std::vector columns{each.text(Columns::tr("Name"), "name", 160),
                        each.text(Columns::tr("Text"), "text", 0)};
    each.addWeights<Season>(columns);
    return each.list(
        Columns::tr("Weather"),
        Columns::tr("A weight is how often it comes up, in any season or in that named."),
        std::move(columns));
}

DraftList counterList(const Scenario& scenario, const Json& draft, Kind kind) {
    const Columns thing(draft, listOf(kind));
    std::vector columns{fixed(thing.text(Columns::tr("Name"), "name", 170), true)};
    if (kind == Kind::Faction) columns[0].arms = ownArms;
    std::ranges::move(thing.attributes(*scenario.rulebook, kind), std::back_inserter(columns));
    QString title = Columns::tr("Places");
    if (kind != Kind::Place)
        title = kind == Kind::Army ? Columns::tr("Armies") : Columns::tr("Sides");
    return unchanging(thing.list(title, {}, std::move(columns)), true);
}

} // namespace albilande
