#include "rules/area/area_family.h"

#include "core/codec.h"
#include "core/say.h"
#include "rules/area/order_of_battle.h"
#include "rules/area/turn.h"
#include "rules/area/umpire.h"
#include "rules/area/war_json.h"

namespace albilande::area {
namespace {

std::vector<std::string> problemsWith(const Scenario& scenario) {
    std::vector<std::string> problems;
    const auto mains = std::ranges::count(scenario.factions, Rank::Main, &Faction::rank);
    if (mains != 2)
        problems.push_back(
            Say::tr(R"(factions: exactly two need "rank": "main", and not %1)", mains));
    for (const FactionId shire : scenario.factions.ids())
        if (std::ranges::count(scenario.places, shire, &Place::home) == 0)
            problems.push_back(Say::tr("factions[%1]: %2 has no region to call home",
                                       indexOf(shire), inQuotes(scenario[shire].id)));
    if (!scenario.armies.empty())
        problems.emplace_back(Say::tr(R"(armies: these are for "rules": "point-to-point")"));
    try {
        withValues({}, scenario.houseRules);
    } catch (const Error& error) {
        problems.push_back(std::string("house_rules: ") + error.what());
    }
    return problems;
}

} // namespace

FamilyType AreaFamily::type() {
    using enum Decree;
    static constexpr std::array kDecrees{Holder, Standing, Turn, Attack, Skip,
                                         Reroll, Hire,     End,  Extend};
    return {"area",
            MapForm::Regions,
            houseRules(),
            kDecrees,
            problemsWith,
            [](const Scenario& scenario) -> std::unique_ptr<Family> {
                return std::make_unique<AreaFamily>(scenario);
            }};
}

AreaFamily::AreaFamily(const Scenario& scenario)
    : Family(scenario),

      m_map(std::make_shared<Geography<PlaceSet>>(scenario, Rules().fleetRange)),
      m_nextMap(m_map),
      m_war(scenario, *m_map, {}) {}

void AreaFamily::begin(const RuleValues& rules, FactLog& log) {
    const Rules chosen = withValues({}, rules);
    m_map = m_nextMap = mapFor(chosen);
    m_war = War<PlaceSet>(*m_scenario, *m_map, chosen);
    beginWar(m_war, log);
}

std::optional<Question> AreaFamily::question() const {
    if (m_war.outcome || !m_war.topic) return std::nullopt;
    if (m_war.topic == Topic::Result) return m_book.question();
    Question question{*m_war.topic, m_war.actor};
    if (m_war.topic == Topic::Target)
        question.options = targetOptions();
    else
        question.roll = currentRoll(m_war);
    return question;
}

std::vector<Option> AreaFamily::targetOptions() const {
    std::vector<Option> options;
    for (const PlaceId place : targetsOf(m_war, m_war.actor))
        options.push_back({(*m_scenario)[place].id, approachTo(m_war, m_war.actor, place)});
    std::ranges::stable_partition(options,
                                  [](const Option& each) { return !each.approach->byFleet; });
    // Nobody has to sail.
    if (options.front().approach->byFleet) options.push_back({.id = "stay", .declines = true});
    return options;
}

void AreaFamily::answer(const Faces& faces, FactLog& log) {
    if (m_war.topic == Topic::Result) {
        m_book.answer(faces, log);
        return;
    }
    answerRoll(m_war, faces.front(), log);
    openNewBattles(log);
}

void AreaFamily::answer(const Option& option, FactLog& log) {
    if (m_war.topic == Topic::Result) {
        m_book.answer(option, log);
        return;
    }
    answerTarget(m_war, option.approach ? std::optional(option.approach->target()) : std::nullopt,
                 log);
    openNewBattles(log);
}

void AreaFamily::command(const RecordResult& result, FactLog& log) {
    answerResult(m_war, result.battle, m_book.close(result, log), log);
    openNewBattles(log);
}

void AreaFamily::command(const RuleSetting& setting, FactLog& log) {
    const RuleSetting checked = checkedSetting(houseRules(), setting);
    const Rules rules = withValues(m_war.nextRules, {{checked.key, checked.value}});
    if (m_war.map == m_nextMap.get()) m_map = m_nextMap; // keeps the map in use alive
    m_nextMap = mapFor(rules);
    log.facts.emplace_back(RuleChanged{checked.key, checked.value, !m_war.turnUnderWay});
    changeRules(m_war, rules, *m_nextMap, log);
}

void AreaFamily::command(const ResultCorrected& correction, FactLog& log) {
    correct(m_war, correction, log);
    openNewBattles(log);
}

void AreaFamily::command(const Ruling& ruling, FactLog& log) {
    if (ruling.decree != Decree::Hire) {
        rule(*m_scenario, m_war, ruling, log);
        openNewBattles(log);
        return;
    }
    const Card& card = (*m_scenario)[*ruling.card];
    verdictFor(*m_scenario, ruling.side, m_war.mainShire(0), m_war.mainShire(1));
    if (!card.company) throw Error(Say::tr("%1 is not a company for hire", card.title));
    if (!m_book.deck().isAtLarge(*ruling.card))
        throw Error(Say::tr("%1 is hired or in a battle already", card.title));
    m_book.hire(*ruling.card, *ruling.side);
    log.facts.emplace_back(ruling);
}

AreaFamily::Map AreaFamily::mapFor(const Rules& rules) const {
    for (const Map& map : {m_nextMap, m_map})
        if (map->fleetRange == rules.fleetRange) return map;
    return std::make_shared<Geography<PlaceSet>>(*m_scenario, rules.fleetRange);
}

void AreaFamily::openNewBattles(FactLog& log) {
    std::vector<Battle> battles;
    for (const Clash& clash : m_war.clashes)
        if (clash.progress == Progress::Waiting
            && std::ranges::count(m_book.battles(), clash.battle, &Battle::number) == 0)
            battles.push_back(callToArms(*m_scenario, m_war, clash));
    m_book.open(std::move(battles), log);
}

Json AreaFamily::ownState() const {
    return stateOf(*m_scenario, m_war);
}

void AreaFamily::restoreOwn(const JsonCursor& state) {
    const Map map = mapFor(rulesIn(state, "rules"));
    const Map nextMap = mapFor(rulesIn(state, "next_rules"));
    War<PlaceSet> war = warFrom(*m_scenario, *map, state);
    war.nextMap = nextMap.get();

    for (const Battle& battle : m_book.battles()) {
        const Clash* clash = std::ranges::find(war.clashes, battle.number, &Clash::battle);
        if (clash == war.clashes.end() || clash->progress != Progress::Waiting)
            state["battles"].fail(Say::tr("there is a battle that nobody began"));
    }
    const auto waiting = std::ranges::count(war.clashes, Progress::Waiting, &Clash::progress);
    if (waiting != std::ssize(m_book.battles()) || (waiting > 0) != (war.topic == Topic::Result))
        state["battles"].fail(Say::tr("these are not the battles that wait"));
    m_map = map;
    m_nextMap = nextMap;
    m_war = war;
}

} // namespace albilande::area
