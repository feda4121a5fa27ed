#include "battle/battle_book.h"
#include "battle/muster.h"
#include "core/lookup.h"

// What a battle asks next, and what its answers do.
namespace albilande {
namespace {

std::vector<Option> terrainOptions(const Scenario& scenario, const Battle& battle) {
    const auto weights = terrainWeights(scenario, battle.field, battle.ground(scenario));
    std::vector<Option> options;
    for (const TerrainCardId card : weights.ids())
        if (weights[card] > 0)
            options.push_back({.id = scenario[card].id, .weight = weights[card]});
    return options;
}

std::vector<Option> weatherOptions(const Scenario& scenario, Season season) {
    std::vector<Option> options;
    for (const Weather& weather : scenario.weathers)
        if (weather.weights[season] > 0)
            options.push_back({.id = weather.id, .weight = weather.weights[season]});
    return options;
}

} // namespace

std::optional<BattleBook::Task> BattleBook::nextTask() const {
    for (std::size_t index = 0; index < m_battles.size(); ++index)
        if (const auto task = nextTaskFor(index)) return task;
    return std::nullopt;
}

std::optional<BattleBook::Task> BattleBook::nextTaskFor(std::size_t index) const {
    const Scenario& scenario = *m_scenario;

    const Battle& battle = m_battles[index];
    const auto armies = battle.armies();
    for (std::size_t army = 0; army < armies.size() && !battle.ready; ++army)
        for (std::size_t part = 0; part < armies[army]->contingents.size(); ++part)
            if (nextLine(scenario, armies[army]->contingents[part]))
                return Task{Topic::Muster, index, army, part};
    for (std::size_t army = 0; army < armies.size(); ++army) {
        if (std::ranges::count(armies[army]->cards, CardUse::Offered, &DrawnCard::use) > 0)
            return Task{Topic::Hire, index, army};
        if (!armies[army]->toDraw.empty()) return Task{Topic::Card, index, army};
    }
    if ((!battle.ready || !battle.field.squares.empty())
        && nextSquare(scenario, battle.field, battle.ground(scenario)))
        return Task{Topic::Terrain, index};
    if (!battle.ready && needsWeather(scenario, battle.field)) return Task{Topic::Weather, index};
    return std::nullopt;
}

std::optional<Question> BattleBook::question() const {
    if (m_battles.empty()) return std::nullopt;
    const Scenario& scenario = *m_scenario;
    const Task task = nextTask().value_or(Task{Topic::Result});
    const Battle& battle = m_battles[task.battle];
    const Army& army = *battle.armies()[task.army];
    Question question{.topic = task.topic, .battle = battle.number};
    switch (task.topic) {
    case Topic::Muster: {
        const MusterLine& line = *nextLine(scenario, army.contingents[task.contingent]);
        question.actor = army.contingents[task.contingent].faction;
        question.roll = rollFor(line);
        question.troop = line.troop;
        break;
    }
    case Topic::Hire:
        question.actor = army.side;
        question.options = {{.id = "hire"}, {.id = "decline", .declines = true}};
        question.card = army.cards.back().card;
        break;
    case Topic::Card:
        question.actor = army.toDraw.front();
        for (const CardId card : cardsInPlay(Pile::Deck))
            question.options.push_back({.id = scenario[card].id, .card = card});
        break;
    case Topic::Terrain: question.options = terrainOptions(scenario, battle); break;
    case Topic::Weather: question.options = weatherOptions(scenario, battle.field.season); break;
    default:
        for (const Army* each : battle.armies())
            question.options.push_back({.id = scenario[each->side].id, .side = each->side});
        question.options.push_back({.id = "draw", .declines = true});
    }
    return question;
}

void BattleBook::answer(const Faces& faces, FactLog& log) {
    muster(*nextTask(), faces, log);
    proceed(log);
}

void BattleBook::answer(const Option& option, FactLog& log) {
    const Scenario& scenario = *m_scenario;
    const Task task = *nextTask();
    Battle& battle = m_battles[task.battle];
    Army& army = *battle.armies()[task.army];
    switch (task.topic) {
    case Topic::Hire: answerOffer(battle, army, !option.declines, log); break;
    case Topic::Card: draw(battle, army, *option.card, log); break;
    case Topic::Terrain:
        battle.field.squares.push_back(
            {*nextSquare(scenario, battle.field, battle.ground(scenario)),
             *findId<TerrainCardId>(scenario, option.id)});
        break;
    default: battle.field.weather = findId<WeatherId>(scenario, option.id);
    }
    proceed(log);
}

} // namespace albilande
