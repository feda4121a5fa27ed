#include "ui/editor/force_lists.h"

#include "maker/editable.h"
#include "maker/needs.h"
#include "storage/stock.h"

namespace albilande {

namespace {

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

/// A new type goes last, so that the units before it keep their numbers.
DraftColumn unitsColumn(const Json& troop) {
    const auto lineIn = [id = troop["id"]](auto& lines) {
        return std::ranges::find(lines, id,
                                 [](const Json& line) { return line.value("troop", Json()); });
    };
    const auto get = [lineIn](const Json& draft, std::size_t army) {
        const Json& lines = draft["armies"][army]["units"];
        const auto line = lineIn(lines);
        return line == lines.end() ? QString() : textOf(line->value("units", Json()));
    };
    const auto set = [lineIn, id = troop["id"]](Json& draft, std::size_t army,
                                                const QString& text) {
        Json& lines = draft["armies"][army]["units"];
        const Json count = numberFrom(draft, text);
        const auto line = lineIn(lines);
        if (line != lines.end() && count.is_null())
            lines.erase(line);
        else if (line != lines.end())
            (*line)["units"] = count;
        else if (!count.is_null())
            lines.push_back({{"troop", id}, {"units", count}});
    };
    return {.title = textOf(troop["name"]), .get = get, .set = set, .width = 70};
}

} // namespace

DraftList troopList(const std::shared_ptr<const Rulebook>& rules) {
    const bool musters = mayMuster(*rules);
    const auto columnsFor = [=](const Json& draft) {
        const Columns troop("troops");
        std::vector columns{troop.text(Columns::tr("Name"), "name")};
        for (std::size_t faction = 0; musters && faction < draft["factions"].size(); ++faction) {
            const QString name = textOf(draft["factions"][faction]["name"]) + '\n';
            columns.push_back(musterColumn(name + Columns::tr("full list"), faction, "full"));
            columns.push_back(
                musterColumn(name + Columns::tr("contingent"), faction, "contingent"));
        }
        columns.push_back(troop.choice(Columns::tr("Kind"), Path("/kind"), valuesOf<TroopKind>()));
        if (usesCavalry(*rules))
            columns.push_back(
                troop.choice(Columns::tr("Cavalry"), Path("/cavalry"), valuesOf<Cavalry>(true)));
        columns.insert(columns.end(), {troop.number(Columns::tr("Strength"), Path("/strength")),
                                       troop.text(Columns::tr("Note"), "note", 380)});
        return columns;
    };
    QString help = Columns::tr("Strength counts when dice settle a battle.");
    if (musters)
        help = Columns::tr(
            "Under each faction, type how many units come: a number, or dice such as 1d3+2.");
    else if (usesCavalry(*rules))
        help = Columns::tr("The rules count cavalry. Strength counts when dice settle a battle.");
    return {"troops", Columns::tr("Troops"), help, columnsFor, adding("troops")};
}

DraftList armyList(const std::shared_ptr<const Rulebook>& rules, bool running) {
    const auto columnsFor = [=](const Json& draft) {
        const Columns army("armies");
        std::vector columns{army.text(Columns::tr("Name"), "name")};
        if (running) return columns;
        columns.push_back(
            army.choice(Columns::tr("Side"), Path("/faction"), entriesOf("factions")));
        if (!draft["places"].empty())
            columns.push_back(
                army.choice(Columns::tr("Place"), Path("/place"), entriesOf("places", true)));
        std::ranges::transform(draft["troops"], std::back_inserter(columns), unitsColumn);
        army.addAttributes(columns, *rules, Kind::Army);
        return columns;
    };
    return {"armies", Columns::tr("Armies"),
            running ? Columns::tr("Their lists are under Campaign › Army Lists.")
                    : Columns::tr("Type how many units of each type they have."),
            columnsFor, running ? nullptr : addArmy};
}

} // namespace albilande
