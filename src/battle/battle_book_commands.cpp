#include "battle/battle_book.h"
#include "battle/fitting.h"
#include "core/error.h"
#include "core/limits.h"
#include "core/say.h"
#include "core/spelling.h"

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

void takeBackEffects(Battle& battle, CardId card) {
    for (Army* army : battle.armies()) {
        std::erase_if(army->contingents, [&](const Contingent& contingent) {
            return contingent.service == Service::Reinforcement && contingent.card == card;
        });
        for (Contingent& contingent : army->contingents)
            for (Unit& unit : contingent.units)
                if (unit.cause == card) unit = {unit.troop, unit.name, {}, {}, unit.id};
    }
}

/// A unit that is given with no id is the one of that name, if there was one.
std::vector<Unit> keepingIds(std::vector<Unit> units, const std::vector<Unit>& before) {
    for (Unit& unit : units)
        if (const auto same = std::ranges::find(before, unit.name, &Unit::name);
            unit.id.empty() && same != before.end())
            unit.id = same->id;
    return units;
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
        if (found == army->cards.end()) continue;
        const DrawnCard drawn = std::move(*found);
        army->cards.erase(found);
        army->toDraw.push_back(drawn.drawer);
        undoFitting(battle);
        takeBackEffects(battle, drawn.card);
        const Pile pile = m_deck.piles[drawn.card];
        if (drawn.use != CardUse::Hired || pile == Pile::Hired) sendOff(drawn.card);
        for (const HiredCompany& company : drawn.sentOff)
            if (company.card != drawn.card && m_deck.isAtLarge(company.card))
                takeOn(company, company.side == army->side ? *army : battle.enemyOf(*army));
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
    for (std::size_t i = 0; i < army.contingents.size(); ++i) {
        if (std::ssize(command.units[i]) > limits::kUnitsOnTheTable)
            throw Error(
                Say::tr("a contingent is past the limit of %1 units", limits::kUnitsOnTheTable));
        army.contingents[i].units = keepingIds(command.units[i], army.contingents[i].units);
    }
    battle.fit = Fit::Edited;
    for (Army* each : battle.armies()) each->asRolled.clear();
}

void BattleBook::carryOut(const NameLosses& command, FactLog& log) {
    Battle& battle = amend(command.battle, Amendment::Losses, log);
    std::vector<std::string_view> ids;
    for (const Unit* unit : battle.lastingUnits()) ids.emplace_back(unit->id);
    for (const std::string& id : command.units)
        if (std::ranges::count(ids, id) == 0)
            throw Error(ids.empty() ? Say::tr("no unit of battle %1 lasts beyond it", battle.number)
                                    : Say::tr("%1 is not a unit in battle %2%3", inQuotes(id),
                                              battle.number, hintFor(id, ids)));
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
    m_collection = collection;
    for (Battle& battle : m_battles) undoFitting(battle);
    log.facts.emplace_back(CollectionChanged{collection.scale});
}

} // namespace albilande
