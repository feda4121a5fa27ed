#include "battle/battle_book.h"
#include "battle/fitting.h"
#include "core/error.h"
#include "core/limits.h"
#include "core/name_check.h"
#include "core/say.h"
#include "core/spelling.h"

#include <set>

// How the player amends battles that are ready.
namespace albilande {
namespace {

std::vector<Square>::iterator squareAt(Battle& battle, int position) {
    const auto square = std::ranges::find(battle.field.squares, position, &Square::position);
    if (square == battle.field.squares.end())
        throw Error(Say::tr("there is no terrain card on square %1; the squares are 1 to %2",
                            position, Battlefield::kSquares));
    return square;
}

/// A unit that is given with no id is the one of that name, or else the one whose place it has.
void keepIds(std::vector<Unit>& units, const std::vector<Unit>& before) {
    const auto isFree = [&](const Unit& old) {
        return std::ranges::count(units, old.id, &Unit::id) == 0;
    };
    for (Unit& unit : units)
        if (const auto same = std::ranges::find(before, unit.name, &Unit::name);
            unit.id.empty() && same != before.end() && isFree(*same))
            unit.id = same->id;
    for (std::size_t i = 0; i < std::min(units.size(), before.size()); ++i)
        if (units[i].id.empty() && units[i].troop == before[i].troop && isFree(before[i]))
            units[i].id = before[i].id;
}

/// A unit that is new, or has become another type, is another regiment.
void giveIds(const Scenario& scenario, Battle& battle, Army& army) {
    std::set<std::string> seen;
    for (Contingent& contingent : army.contingents)
        for (Unit& unit : contingent.units) {
            const std::optional<Regiment> regiment = regimentWithId(scenario, unit.id);
            if (unit.id.empty() || seen.contains(unit.id)
                || (regiment && regiment->troop != unit.troop)) {
                unit.id.clear();
                unit.id = nextRegiment(scenario, battle, contingent, unit.troop).id;
            }
            seen.insert(unit.id);
        }
}

} // namespace

void BattleBook::command(const BookCommand& command, FactLog& log) {
    std::visit([&](const auto& each) { carryOut(each, log); }, command);
    proceed(log);
}

Battle& BattleBook::amend(int number, Amendment amendment, FactLog& log) {
    Battle& battle = m_battles[static_cast<std::size_t>(&waiting(number) - m_battles.data())];
    log.facts.emplace_back(BattleAmended{number, battle.place, amendment});
    return battle;
}

HiredCompany BattleBook::hired(CardId company) const {
    const auto found = std::ranges::find(m_deck.hired, company, &HiredCompany::card);
    if (found == m_deck.hired.end())
        throw Error(
            Say::tr("%1 is not a company that is hired now", inQuotes((*m_scenario)[company].id)));
    return *found;
}

void BattleBook::carryOut(const DismissCompany& command, FactLog& log) {
    log.facts.emplace_back(CompanyLeft{hired(command.card).side, command.card});
    sendOff(command.card);
}

void BattleBook::carryOut(const DestroyCompany& command, FactLog& log) {
    log.facts.emplace_back(
        CompanyLeft{hired(command.card).side, command.card, std::nullopt, command.battle});
    sendOff(command.card);
}

void BattleBook::carryOut(const RedrawCard& command, FactLog& log) {
    Battle& battle = amend(command.battle, Amendment::Card, log);
    for (Army* army : battle.armies()) {
        const auto found = std::ranges::find(army->cards, command.card, &DrawnCard::card);
        if (found == army->cards.end() || found->isFromEarlier()) continue;
        const DrawnCard drawn = std::move(*found);
        army->cards.erase(found);
        army->toDraw.push_back(drawn.drawer);
        takeBack(battle, *army, drawn);
        return;
    }
    throw Error(Say::tr("%1 was not drawn for battle %2", inQuotes((*m_scenario)[command.card].id),
                        command.battle));
}

void BattleBook::carryOut(const SwapSquares& command, FactLog& log) {
    Battle& battle = amend(command.battle, Amendment::Field, log);
    const auto first = squareAt(battle, command.square);
    std::swap(first->position, squareAt(battle, command.other)->position);
}

void BattleBook::carryOut(const TurnSquare& command, FactLog& log) {
    int& turns = squareAt(amend(command.battle, Amendment::Field, log), command.square)->turns;
    turns = (turns + 1) % 4;
}

void BattleBook::carryOut(const RedealSquare& command, FactLog& log) {
    Battle& battle = amend(command.battle, Amendment::Field, log);
    battle.field.squares.erase(squareAt(battle, command.square));
}

void BattleBook::carryOut(const EditArmy& command, FactLog& log) {
    Battle& battle = amend(command.battle, Amendment::Army, log);
    const Verdict whose =
        verdictFor(*m_scenario, command.side, battle.attacker.side, battle.defender.side);
    Army& army = whose == Verdict::AttackerWon ? battle.attacker : battle.defender;
    if (command.units.size() != army.contingents.size())
        throw Error(Say::tr("give a list of units for each of the army's %1 contingents",
                            army.contingents.size()));
    GivenNames before;
    for (const Contingent& contingent : army.contingents)
        for (const Unit& unit : contingent.units) before[unit.id] = unit.name;
    for (std::size_t i = 0; i < army.contingents.size(); ++i) {
        if (std::ssize(command.units[i]) > limits::kUnitsOnTheTable)
            throw Error(
                Say::tr("a contingent is past the limit of %1 units", limits::kUnitsOnTheTable));
        const std::vector<Unit> old = std::exchange(army.contingents[i].units, command.units[i]);
        keepIds(army.contingents[i].units, old);
    }
    giveIds(*m_scenario, battle, army);
    for (const Contingent& contingent : army.contingents)
        for (const Unit& unit : contingent.units)
            if (const std::string& was = before[unit.id];
                !trimmed(unit.name).empty() && was != unit.name) {
                if (const auto fault = faultInName(unit.name))
                    throw Error(Say::tr("a name %1", *fault));
                m_names[unit.id] = unit.name;
            }
    std::erase_if(battle.lost, [&, fielded = battle.unitsOnTheTable()](const std::string& id) {
        return std::ranges::count(fielded, id, &Unit::id) == 0;
    });
    battle.fit = Fit::Edited;
    for (Army* each : battle.armies()) each->asRolled.clear();
}

void BattleBook::carryOut(const NameLosses& command, FactLog& log) {
    Battle& battle = amend(command.battle, Amendment::Losses, log);
    if (battle.raid && !command.units.empty())
        throw Error(Say::tr("battle %1 is a raid, whose losses do not last", battle.number));
    std::vector<std::string_view> ids;
    for (const Unit* unit : battle.unitsOnTheTable()) ids.emplace_back(unit->id);
    for (const std::string& id : command.units)
        if (std::ranges::count(ids, id) == 0)
            throw Error(Say::tr("%1 is not a unit in battle %2%3", inQuotes(id), battle.number,
                                hintFor(id, ids)));
    battle.lost = command.units;
}

void BattleBook::carryOut(const SetCollection& command, FactLog& log) {
    const Collection& collection = command.collection;
    if (collection.scale < Collection::kSmallestScale
        || collection.scale > Collection::kLargestScale)
        throw Error(Say::tr("the scale is a percentage from %1 to %2", Collection::kSmallestScale,
                            Collection::kLargestScale));
    if (std::ranges::any_of(collection.stock, [](const Stock& stock) { return stock.units < 0; }))
        throw Error(Say::tr("a collection cannot have fewer than no units"));
    if (std::ranges::any_of(collection.stock, [](const Stock& stock) {
            return stock.troop.has_value() == stock.kind.has_value();
        }))
        throw Error(Say::tr(R"(each line of a collection needs a "troop" or else a "kind")"));
    m_collection = collection;
    if (collection.scale != Collection().scale) m_game.units = 0;
    for (Battle& battle : m_battles) undoFitting(battle);
    log.facts.emplace_back(CollectionChanged{collection.scale});
}

void BattleBook::carryOut(const SetGame& command, FactLog& log) {
    const PlayersGame game{
        command.units.value_or(m_game.units),     command.hits.value_or(m_game.hits),
        command.table.value_or(m_game.table),     command.grid.value_or(m_game.grid),
        command.columns.value_or(m_game.columns), !command.morale.value_or(!m_game.noMorale),
        !command.missions.value_or(!m_game.plain)};
    checkGame(game);
    const bool missionsChange = game.plain != m_game.plain;
    m_game = game;
    m_hasGame = true;
    if (command.units) m_collection.scale = Collection().scale;
    if (command.figures) {
        std::erase_if(m_collection.stock, [](const Stock& stock) { return !stock.troop; });
        for (const auto& [kind, units] : *command.figures)
            if (units > 0) m_collection.stock.push_back({.units = units, .kind = kind});
    }
    for (Battle& battle : m_battles) {
        if (command.units || command.figures) undoFitting(battle);
        if (missionsChange && battle.ready && !battle.missionBy) finish(battle);
    }
    log.facts.emplace_back(GameChanged{game.units});
}

void BattleBook::carryOut(const PickMission& command, FactLog& log) {
    Battle& battle = amend(command.battle, Amendment::Mission, log);
    const std::string id = lowered(command.mission);
    std::vector<std::string_view> ids;
    ids.reserve(m_scenario->missions.size());
    for (const Mission& mission : m_scenario->missions) ids.emplace_back(mission.id);
    if (std::ranges::count(ids, id) == 0)
        throw Error(Say::tr("there is no mission %1%2", inQuotes(id), hintFor(id, ids)));
    battle.missionBy = MissionBy::Player;
    setMission(battle, id);
}

void BattleBook::rename(const Rename& command, const std::string& was, FactLog& log) {
    const std::string name(trimmed(command.name));
    if (const auto fault = faultInName(name)) throw Error(Say::tr("a name %1", *fault));
    m_names[command.id] = name;
    for (Battle& battle : m_battles) applyNames(m_names, battle);
    log.facts.emplace_back(Renamed{was, name});
}

} // namespace albilande
