#include "campaign/game_line.h"

#include "core/codec.h"
#include "core/limits.h"
#include "core/say.h"
#include "core/spelling.h"

#include <nlohmann/json.hpp>

namespace albilande {
namespace {

int readGameUnits(const JsonCursor& at) {
    if (at.json().is_string() && lowered(trimmed(at.text())) == "as rolled") return 0;
    return at.integer(1, PlayersGame::kMostUnits);
}

TableSize readTable(const JsonCursor& at, bool metric) {
    const std::vector<JsonCursor> sides = at.items();
    if (sides.size() != 2) at.failExpecting(Say::tr("a width and a depth, such as [48, 36]"));
    return {sides[0].integer(TableSize::kShortest, TableSize::kLongest),
            sides[1].integer(TableSize::kShortest, TableSize::kLongest), metric};
}

std::map<TroopKind, int> readFigures(const JsonCursor& at) {
    std::map<TroopKind, int> figures;
    for (const auto& [kind, units] : at.members())
        figures[enumNamed<TroopKind>(at, kind)] = units.integer(0, limits::kUnitsOnTheTable);
    return figures;
}

} // namespace

SetGame readGame(const JsonCursor& at) {
    const std::vector<std::string_view> keys{"units",   "hits",   "table",    "table_cm", "grid",
                                             "columns", "morale", "missions", "figures"};
    for (const auto& [key, value] : at.members())
        if (std::ranges::count(keys, key) == 0)
            at.fail(Say::tr("a game has no %1%2", inQuotes(key), hintFor(key, keys)));
    if (at.find("table") && at.find("table_cm"))
        at.fail(Say::tr(R"(give "table" or "table_cm", but not both)"));
    SetGame game;
    if (const auto units = at.find("units")) game.units = readGameUnits(*units);
    if (const auto hits = at.find("hits")) game.hits = hits->integer(0, PlayersGame::kMostHits);
    if (const auto table = at.find("table")) game.table = readTable(*table, false);
    if (const auto table = at.find("table_cm")) game.table = readTable(*table, true);
    if (const auto grid = at.find("grid")) game.grid = enumNamed<Grid>(*grid, grid->text());
    if (const auto columns = at.find("columns"))
        game.columns = columns->integer(PlayersGame::kFewestColumns, PlayersGame::kMostColumns);
    if (const auto morale = at.find("morale")) game.morale = morale->flag();
    if (const auto missions = at.find("missions")) game.missions = missions->flag();
    if (const auto figures = at.find("figures")) game.figures = readFigures(*figures);
    return game;
}

Json jsonOf(const SetGame& game) {
    Json json = Json::object();
    if (game.units) json["units"] = game.units == 0 ? Json("as rolled") : Json(*game.units);
    if (game.hits) json["hits"] = *game.hits;
    if (game.table)
        json[game.table->metric ? "table_cm" : "table"] = {game.table->width, game.table->depth};
    if (game.grid) json["grid"] = nameOf(*game.grid);
    if (game.columns) json["columns"] = *game.columns;
    if (game.morale) json["morale"] = *game.morale;
    if (game.missions) json["missions"] = *game.missions;
    if (game.figures) {
        Json& figures = json["figures"] = Json::object();
        for (const auto& [kind, units] : *game.figures) figures[std::string(nameOf(kind))] = units;
    }
    return json;
}

} // namespace albilande
