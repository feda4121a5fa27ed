#include "ui/editor/force_lists.h"

#include "maker/editable.h"
#include "maker/needs.h"
#include "maker/restocking.h"
#include "storage/stock.h"
#include "text/words.h"
#include "ui/editor/draft_columns.h"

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
            .look = DraftColumn::Look::Number,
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
        const Json count = numberFrom(text);
        const auto line = lineIn(lines);
        if (line != lines.end() && count.is_null())
            lines.erase(line);
        else if (line != lines.end())
            (*line)["units"] = count;
        else if (!count.is_null())
            lines.push_back({{"troop", id}, {"units", count}});
    };
    return {.title = textOf(troop["name"]).replace(' ', '\n'),
            .get = get,
            .set = set,
            .look = DraftColumn::Look::Number,
            .width = 70};
}

} // namespace

DraftList troopList(const Scenario& scenario, const Json& draft) {
    const Rulebook& rules = *scenario.rulebook;
    const bool musters = mayMuster(rules);
    const Columns troop(draft, "troops");
    std::vector columns{
        troop.text(Columns::tr("Name"), "name", 180),
        troop.choice(Columns::tr("Kind"), Path("/kind"), valuesOf<TroopKind>(), "foot")};
    columns.back().width = 84;
    if (usesCavalry(rules)) {
        columns.push_back(
            troop.choice(Columns::tr("Cavalry"), Path("/cavalry"), valuesOf<Cavalry>(true)));
        columns.back().width = 84;
    }
    columns.push_back(
        troop.number(Columns::tr("Strength"), Path("/strength"), Words::of(Troop().strength)));
    for (std::size_t faction = 0; musters && faction < draft["factions"].size(); ++faction) {
        const QString name = textOf(draft["factions"][faction]["name"]) + '\n';
        columns.push_back(musterColumn(name + Columns::tr("full list"), faction, "full"));
        columns.push_back(musterColumn(name + Columns::tr("contingent"), faction, "contingent"));
    }
    columns.push_back(troop.text(Columns::tr("Note"), "note", columns.size() > 8 ? 380 : 0));
    QString help = Columns::tr("Strength counts when dice settle a battle.");
    if (musters)
        help = Columns::tr("Under each side, type how many units come: a number, or dice such as "
                           "1d3+2. A contingent is what it sends to help an ally.");
    else if (usesCavalry(rules))
        help = Columns::tr("The rules count cavalry. Strength counts when dice settle a battle.");
    DraftList list = troop.list(Columns::tr("Troops"), help, std::move(columns));
    list.add = addTroop;
    list.remove = [](Json& each, const Rows& rows) {
        QStringList notes;
        for (const std::string& note : removeTroops(each, rows)) notes << Words::of(note);
        return notes.join(' ');
    };
    return list;
}

DraftList armyList(const Scenario& scenario, const Json& draft, bool running) {
    const Columns army(draft, "armies");
    std::vector columns{army.text(Columns::tr("Name"), "name", 220)};
    columns[0].arms = [](const Scenario& each, std::size_t row) {
        return std::optional(each.armies.at(row).faction);
    };
    if (running)
        return unchanging(army.list(Columns::tr("Armies"),
                                    Columns::tr("Their lists are under Campaign › Army Lists."),
                                    std::move(columns)),
                          true);
    columns.push_back(
        army.choice(Columns::tr("Side"), Path("/faction"), entriesOf(draft, "factions")));
    if (!scenario.places.empty())
        columns.push_back(
            army.choice(Columns::tr("Place"), Path("/place"), entriesOf(draft, "places", true)));
    std::ranges::transform(draft["troops"], std::back_inserter(columns), unitsColumn);
    DraftList list =
        army.list(Columns::tr("Armies"), Columns::tr("Type how many units of each type they have."),
                  std::move(columns));
    list.add = addArmy;
    return list;
}

DraftList traitList(const Scenario&, const Json& draft) {
    const Columns trait(draft, "traits");
    DraftList list = trait.list(Columns::tr("Traits"), {},
                                {trait.text(Columns::tr("Trait"), "name", 220),
                                 trait.text(Columns::tr("What it means on the table"), "text", 0)});
    list.add = [](Json& each, const std::string& name) {
        each["traits"].push_back({{"name", name}, {"text", ""}});
    };
    return list;
}

} // namespace albilande
