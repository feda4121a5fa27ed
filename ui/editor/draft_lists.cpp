#include "ui/editor/draft_lists.h"

#include "core/say.h"
#include "core/spelling.h"
#include "maker/editable.h"
#include "storage/spreadsheet.h"
#include "text/battle_words.h"

#include <QCoreApplication>

namespace albilande {

namespace {

using Path = Json::json_pointer;
using Choices = DraftColumn::Choices;

QString textOf(const Json& value) {
    if (value.is_null()) return {};
    return QString::fromStdString(value.is_string() ? value.get<std::string>() : value.dump());
}

Json valueAt(const Json& entry, const Path& path) {
    return entry.contains(path) ? entry[path] : Json();
}

/// A null takes the key away.
void put(Json& entry, const Path& path, const Json& value) {
    if (!value.is_null())
        entry[path] = value;
    else if (entry.contains(path))
        entry[path.parent_pointer()].erase(path.back());
}

template <NamedEnum E>
std::function<Choices(const Json&)> valuesOf(bool optional = false) {
    return [optional](const Json&) {
        Choices choices;
        if (optional) choices.emplace_back("", Json());
        for (const std::string_view name : namesOf(E{}))
            choices.emplace_back(QString::fromUtf8(name), name);
        return choices;
    };
}

std::function<Choices(const Json&)> entriesOf(const std::string& list) {
    return [list](const Json& draft) {
        Choices choices;
        for (const Json& entry : draft[list])
            choices.emplace_back(textOf(entry["name"]), entry["id"]);
        return choices;
    };
}

Json chosenFrom(const Choices& choices, const QString& text) {
    std::vector<std::string> labels;
    for (const auto& [label, value] : choices) {
        if (folded(label) == folded(text) || textOf(value) == text) return value;
        labels.push_back(label.toStdString());
    }
    throw Error(Say::tr("%1 is not one of the choices", inQuotes(text.toStdString()))
                + hintFor(text.toStdString(), {labels.begin(), labels.end()}));
}

/// Makes the columns of one list.
class Columns {
    Q_DECLARE_TR_FUNCTIONS(Columns)

public:
    explicit Columns(std::string list) : m_list(std::move(list)) {}

    DraftColumn of(const QString& title, const Path& path,
                   const std::function<Json(const Json&, const QString&)>& parse, int width) const {
        return {
            .title = title,
            .get = [list = m_list,
                    path](const Json& draft,
                          std::size_t row) { return textOf(valueAt(draft[list][row], path)); },
            .set =
                [list = m_list, path, parse](Json& draft, std::size_t row, const QString& text) {
                    put(draft[list][row], path, parse(draft, text));
                },
            .width = width};
    }

    DraftColumn text(const QString& title, const std::string& key, int width = 180) const {
        return of(
            title, Path() / key,
            [](const Json&, const QString& typed) { return Json(typed.toStdString()); }, width);
    }

    DraftColumn number(const QString& title, const Path& path) const {
        return of(title, path, numberFrom, 70);
    }

    DraftColumn choice(const QString& title, const std::string& key,
                       const std::function<Choices(const Json&)>& choices) const {
        DraftColumn column = of(
            title, Path() / key,
            [choices](const Json& draft, const QString& typed) {
                return chosenFrom(choices(draft), typed);
            },
            130);
        column.get = [list = m_list, key, choices](const Json& draft, std::size_t row) {
            const Choices all = choices(draft);
            const Json value = draft[list][row].value(key, Json());
            const auto found = std::ranges::find(all, value, &Choices::value_type::second);
            return found == all.end() ? textOf(value) : found->first;
        };
        column.choices = [choices](const Json& draft) {
            QStringList labels;
            for (const auto& each : choices(draft)) labels << each.first;
            return labels;
        };
        return column;
    }

    DraftColumn flag(const QString& title, const std::string& key) const {
        DraftColumn column = choice(title, key, [](const Json&) {
            return Choices{{"", Json()}, {tr("yes"), true}, {tr("no"), false}};
        });
        column.width = 70;
        return column;
    }

    template <NamedEnum E>
    void addWeights(std::vector<DraftColumn>& columns) const {
        columns.push_back(number(tr("Weight"), Path("/weight")));
        for (const std::string_view name : namesOf(E{}))
            columns.push_back(
                number(QString::fromUtf8(name), Path("/weights") / std::string(name)));
    }

    static Json numberFrom(const Json&, const QString& typed) {
        if (typed.isEmpty()) return {};
        const auto value = parseInteger(typed.toStdString());
        if (!value) throw Error(Say::tr("%1 is not a whole number", inQuotes(typed.toStdString())));
        return *value;
    }

private:
    std::string m_list;
};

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
