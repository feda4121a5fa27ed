#include "rules/point_to_point/road_family.h"

#include "core/codec.h"
#include "core/error.h"
#include "core/say.h"
#include "core/spelling.h"
#include "rules/point_to_point/encounter.h"
#include "rules/point_to_point/road_umpire.h"

namespace albilande::roads {

namespace {

std::vector<std::string> problemsWith(const Scenario& scenario) {
    std::vector<std::string> problems;
    if (scenario.factions.size() != 2)
        problems.push_back(
            Say::tr("factions: there must be exactly two sides, not %1", scenario.factions.size()));
    for (const FactionId side : scenario.factions.ids())
        if (std::ranges::count(scenario.armies, side, &Host::faction) == 0)
            problems.push_back(Say::tr("armies: %1 has no army", inQuotes(scenario[side].id)));
    if (scenario.places.empty()) return problems;
    for (const Host& army : scenario.armies)
        if (const Host& first = *std::ranges::find(scenario.armies, army.place, &Host::place);
            &first != &army)
            problems.push_back(Say::tr("armies: %1 and %2 both stand on %3", inQuotes(first.id),
                                       inQuotes(army.id), inQuotes(scenario[army.place].id)));
    const RoadMap map(scenario);
    for (const PlaceId place : scenario.places.ids())
        if (map.distance(PlaceId{0}, place) == RoadMap::kUnreachable) {
            problems.push_back(Say::tr("places[%1]: no road leads from %2 to %3", indexOf(place),
                                       inQuotes(scenario.places.front().id),
                                       inQuotes(scenario[place].id)));
            break;
        }
    return problems;
}

} // namespace

FamilyType RoadFamily::type() {
    using enum Decree;
    static constexpr std::array kDecrees{Place, Losses, Remove, Points, Assault,
                                         Turn,  Skip,   Reroll, End,    Resume};
    return {"point-to-point",
            MapForm::Roads,
            houseRules(),
            kDecrees,
            problemsWith,
            [](const Scenario& scenario) -> std::unique_ptr<Family> {
                return std::make_unique<RoadFamily>(scenario);
            }};
}

RoadFamily::RoadFamily(const Scenario& scenario)
    : Family(scenario), m_map(std::make_shared<const RoadMap>(scenario)), m_theatre{m_map.get()} {
    m_theatre.date = {scenario.calendar.firstYear, 1,
                      static_cast<int>(scenario.calendar.turnNames.size())};
    for (const Host& army : scenario.armies) {
        m_theatre.armies.push_back({army.faction, army.place});
        m_lists.push_back(army.units);
    }
    for (const Faction& side : scenario.factions) m_players.push_back(side.players);
    countTroops();
}

void RoadFamily::begin(const RuleValues& rules, FactLog& log) {
    m_theatre.nextRules = withValues({}, rules);
    startTurnAfresh(m_theatre);
    log.facts.emplace_back(TurnBegan{m_theatre.turn, m_theatre.date});
    goOn(m_theatre, log);
}

bool RoadFamily::isPreparing() const {
    const auto question = m_book.question();
    return question && question->topic != Topic::Result;
}

std::optional<Question> RoadFamily::question() const {
    if (m_theatre.outcome || !m_theatre.topic) return std::nullopt;
    if (m_theatre.topic == Topic::Result || isPreparing()) return m_book.question();
    Question question{*m_theatre.topic, m_theatre.actor(), currentRoll(m_theatre), options()};
    question.army = m_theatre.subject();
    if (m_theatre.topic == Topic::Role) question.battle = m_theatre.fight->battle;
    return question;
}

std::vector<Option> RoadFamily::options() const {
    std::vector<Option> options;
    const auto add = [&](const std::vector<PlaceId>& route) {
        options.push_back({(*m_scenario)[route.back()].id, Approach{route}});
    };
    if (m_theatre.topic == Topic::Army) return armyOptions();
    if (m_theatre.topic == Topic::Role) return {{"attack"}, {"defend"}};
    if (m_theatre.topic == Topic::Refuge) std::ranges::for_each(retreatsOf(m_theatre).routes, add);
    if (m_theatre.topic == Topic::Destination) {
        const PlaceId here = *m_theatre.armies[*m_theatre.chosen].place;
        for (const PlaceId next : m_map->neighbours(here))
            if (m_theatre.mayEnter(*m_theatre.chosen, next)) add({here, next});
    }
    return options;
}

std::vector<Option> RoadFamily::armyOptions() const {
    std::vector<Option> options;
    for (const ArmyId army : m_theatre.armies.ids())
        if (m_theatre.mayMove(army))
            options.push_back({.id = (*m_scenario)[army].id,
                               .approach = Approach{{*m_theatre.armies[army].place}},
                               .army = army});
    if (m_theatre.moves > 0) options.push_back({"stop"});
    for (const ArmyId army : m_theatre.armies.ids())
        if (m_theatre.mayRecover(army))
            options.push_back({.id = "recover:" + (*m_scenario)[army].id, .army = army});
    return options;
}

void RoadFamily::answer(const Faces& faces, FactLog& log) {
    answerRoll(m_theatre, faces, log);
    if (m_theatre.topic == Topic::Role) openBattle(log);
}

void RoadFamily::answer(const Option& option, FactLog& log) {
    if (isPreparing()) {
        m_book.answer(option, log);
    } else if (m_theatre.topic == Topic::Role) {
        onRole(m_theatre, option.id == "attack", log);
        const Encounter& fight = *m_theatre.fight;
        m_book.assignRoles(fight.battle,
                           m_theatre.armies[fight.moverAttacks ? fight.mover : fight.target].side,
                           log);
    } else if (m_theatre.topic == Topic::Destination) {
        onDestination(m_theatre, option.approach->target(), log);
    } else if (m_theatre.topic == Topic::Refuge) {
        onRefuge(m_theatre, option.approach->route, log);
    } else if (!option.army) {
        onStop(m_theatre, log);
    } else if (option.approach) {
        onArmy(m_theatre, *option.army, log);
    } else {
        onRecover(m_theatre, *option.army, log);
    }
}

void RoadFamily::command(const RecordResult& result, FactLog& log) {
    const bool isRaid = m_book.waiting(result.battle).raid;
    if (!isRaid)
        while (m_book.battles().back().raid) m_book.callOff(m_book.battles().back().number, log);
    m_book.close(result, log);
    if (!isRaid) {
        onResult(m_theatre, result.winner, log);
    } else if (result.winner) {
        int& points = m_theatre.points[*result.winner];
        points = std::min(points + 1, Codec::kLargestNumber);
        log.facts.emplace_back(PointGained{*result.winner, points});
    }
}

void RoadFamily::command(const RuleSetting& setting, FactLog& log) {
    const RuleSetting checked = checkedSetting(houseRules(), setting);
    m_theatre.nextRules = withValues(m_theatre.nextRules, {{checked.key, checked.value}});
    if (!m_theatre.turnUnderWay) m_theatre.rules = m_theatre.nextRules;
    log.facts.emplace_back(RuleChanged{checked.key, checked.value, !m_theatre.turnUnderWay});
}

void RoadFamily::command(const Ruling& ruling, FactLog& log) {
    rule(*m_scenario, m_theatre, ruling, log);
}

void RoadFamily::command(const ArmyCommand& command, FactLog& log) {
    std::visit(
        [&](const auto& each) {
            log.facts.emplace_back(each);
            carryOut(each, log);
        },
        command);
}

} // namespace albilande::roads
