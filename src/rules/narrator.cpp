#include "rules/narrator.h"

#include "core/json_changes.h"
#include "rules/change_facts.h"
#include "rules/changes.h"
#include "rules/order_of_battle.h"
#include "rules/state_json.h"

#include <nlohmann/json.hpp>

namespace albilande {
namespace {

using rulebook::kAbsent;

bool isOfARuling(const Rulebook& book, const rulebook::Step& step) {
    return at(book.blocks, step.block).form == rulebook::Block::Form::Ruling;
}

std::optional<FactionId> actorIn(const Fact& answer) {
    const auto* rolled = std::get_if<DiceRolled>(&answer);
    return rolled ? rolled->faction : std::get<Picked>(answer).faction;
}

} // namespace

Narrator::Narrator(War& war, FactLog& log) : m_war(war), m_log(log) {
    war.m_machine.observer = this;
    war.showBookToRules();
}

Narrator::~Narrator() {
    m_war.m_machine.observer = nullptr;
}

void Narrator::answered(Fact fact, std::optional<Approach> way) {
    m_answer = m_log.facts.size();
    m_way = std::move(way);
    m_movedOn = false;
    m_log.facts.push_back(std::move(fact));
}

void Narrator::ruled(Ruling ruling) {
    m_ruling = m_log.facts.size();
    m_log.facts.emplace_back(std::move(ruling));
}

void Narrator::noteOpening() {
    m_openings.push_back({m_log.facts.size(), std::exchange(m_turnHasEnded, false), m_war});
    m_openings.back().war.m_machine.observer = nullptr;
}

void Narrator::finish() {
    const State& state = m_war.state();
    for (std::size_t i = 0; i < m_openings.size(); ++i) {
        War& then = m_openings[i].war;
        const bool isLast = i + 1 == m_openings.size();
        const State& later = isLast ? state : m_openings[i + 1].war.state();
        const bool changed = then.state().world != later.world
                             || (isLast
                                 && std::tie(then.state().year, then.state().period)
                                        != std::tie(state.year, state.period));
        if (isLast)
            m_war.m_trappings.beforeTurn =
                changed ? changesBetween(worldJson(m_war.scenario(), state),
                                         worldJson(m_war.scenario(), then.state()))
                              .dump()
                        : std::string();
        if (!changed || !m_openings[i].followsATurn) continue;
        then.state().paused = true;
        m_log.interludes.push_back(
            {m_openings[i].facts, std::make_shared<const Json>(then.saved())});
    }
    m_openings.clear();
    if (state.underWay) m_war.m_trappings.beforeTurn.clear();
}

void Narrator::turnBegan() {
    m_war.m_trappings.marches.clear();
    m_log.facts.emplace_back(TurnBegan{m_war.turn(), m_war.date()});
    noteOpening();
}

void Narrator::turnEnded() {
    reveal();
    m_turnHasEnded = true;
    m_log.facts.emplace_back(TurnEnded{m_war.turn(), m_war.scores()});
}

void Narrator::warEnded() {
    turnEnded();
    m_log.facts.emplace_back(WarEnded{*m_war.outcome(), m_war.scores()});
}

std::string Narrator::spell(const rulebook::Text& text) {
    return albilande::spell(now(), text);
}

/// They are taken in turn all through the war, so no die is spent. With an even number of them,
/// every other round begins one further on, or two sides that alternate would each keep to one
/// half.
int Narrator::nextStory(int line, int stories, int faction) {
    if (stories == 1) return 0;
    std::vector<Trappings::Saying>& sayings = m_war.m_trappings.sayings;
    auto saying = std::ranges::find(sayings, line, &Trappings::Saying::line);
    if (saying == sayings.end()) saying = sayings.insert(saying, {line, m_war.turn() + faction});
    saying->story = static_cast<int>(std::max<std::int64_t>(0, std::int64_t{saying->story} + 1)
                                     % (std::int64_t{2} * stories));
    const int round = stories % 2 == 0 ? saying->story / stories : 0;
    return (saying->story + round) % stories;
}

Told Narrator::toldBy(const rulebook::Step& step, std::optional<FactionId>* faction) {
    if (step.telling == kAbsent) return {};
    const rulebook::Telling& telling = at(now().book().tellings, step.telling);
    Wording headline = wordingOf(now(), telling.headline);
    Told told{capitalised(std::move(headline.text)),
              albilande::spell(now(), telling.detail),
              {},
              telling.isNote,
              std::move(headline.places)};
    if (const int stories = static_cast<int>(telling.stories.size()); stories > 0)
        told.story = albilande::spell(
            now(), at(telling.stories, nextStory(step.line, stories, thingOf(headline.faction))));
    if (faction) *faction = headline.faction;
    return told;
}

/// A roll that can fail is told by itself, unless the rulebook has words for what came of it.
void Narrator::report(Fact fact) {
    Told& told = *toldOf(fact);
    if (m_answer && *m_answer + 1 == m_log.facts.size()) {
        const Told& cause = *toldOf(m_log.facts.back());
        const bool ownWords =
            !told.headline.empty() && !std::holds_alternative<AttributeChanged>(fact);
        if (m_movedOn ? told.isNote && ownWords : ownWords || !cause.roll || !cause.roll->needs) {
            told.roll = cause.roll;
            if (auto* said = std::get_if<Said>(&fact); said && !said->faction)
                said->faction = actorIn(m_log.facts.back());
            m_log.facts.pop_back();
        }
    }
    m_answer.reset();
    m_log.facts.push_back(std::move(fact));
}

void Narrator::tell(const rulebook::Step& step) {
    if (step.what == rulebook::Do::Reveal) {
        reveal();
        return;
    }
    Said said;
    said.told = toldBy(step, &said.faction);
    if (m_ruling && isOfARuling(now().book(), step)) {
        auto& ruling = std::get<Ruling>(m_log.facts[*std::exchange(m_ruling, std::nullopt)]);
        ruling.told = said.told;
        ruling.faction = said.faction;
    } else if (!said.told.headline.empty()) {
        report(std::move(said));
    }
}

void Narrator::reveal() {
    for (Picked& secret : std::exchange(m_war.m_trappings.secrets, {}))
        m_log.facts.emplace_back(std::move(secret));
}

void Narrator::changing(const rulebook::Step&) {
    m_before = now().state.world;
}

void Narrator::changed(const rulebook::Step& step) {
    // No time passes before the war: it only opens on a later date.
    if (step.what == rulebook::Do::Advance
        && step.block == now().book().hook(rulebook::Hook::Start)) {
        for (Fact& fact : m_log.facts)
            if (auto* began = std::get_if<TurnBegan>(&fact)) began->date = m_war.date();
        return;
    }
    if (step.telling != kAbsent || !isOfARuling(now().book(), step))
        reportChanges(m_before, step, toldBy(step));
}

void Narrator::declaring(const rulebook::Step& step, const Declaration& made) {
    const rulebook::AttackStep& attack = at(now().book().attacks, step.n);
    const WideGroup from =
        attack.from == kAbsent ? WideGroup() : Evaluator(now()).group(attack.from);
    reportAttack(made, approachTo(now(), made.field, from, attack.route), toldBy(step));
}

void Narrator::noteMarch(int clash) {
    m_war.m_trappings.marches.push_back(
        {clash, std::get<AttackDeclared>(m_log.facts.back()).attack});
}

void Narrator::reportChanges(const World& before, const rulebook::Step& step, const Told& told) {
    std::vector<Fact> facts = factsOf(now(), before, step, !told.headline.empty());
    for (Fact& fact : facts) {
        // The rulebook's words tell the whole step, so any more facts are only for the record.
        if (!told.headline.empty())
            *toldOf(fact) = &fact == &facts.front() ? told : Told{.isNote = true};
        if (auto* moved = std::get_if<ArmyMoved>(&fact); moved && m_way && m_way->route.size() > 2
                                                         && m_way->origin() == moved->from
                                                         && m_way->target() == moved->place)
            moved->via.assign(m_way->route.begin() + 1, m_way->route.end() - 1);
        report(std::move(fact));
    }
}

void Narrator::reportAttack(const Declaration& made, Approach approach, const Told& told) {
    AttackDeclared declared{{static_cast<FactionId>(made.attacker), std::move(approach)},
                            static_cast<FactionId>(made.defender),
                            idOf<ArmyId>(made.army),
                            idOf<ArmyId>(made.enemy),
                            told};
    const auto* march = m_log.facts.empty() ? nullptr : std::get_if<ArmyMoved>(&m_log.facts.back());
    if (march && march->army == declared.army && march->from && thingOf(march->place) == made.field
        && march->told.headline.empty()) {
        declared.told.roll = march->told.roll;
        if (declared.attack.approach.route.size() == 1)
            declared.attack.approach.route = {*march->from, *march->place};
        m_log.facts.pop_back();
    }
    report(std::move(declared));
}

Battle Narrator::battleFor(int index) {
    Clash& clash = now().state.clashes[index];
    clash.attackingSide = now().partyOf(clash.attacker);
    clash.defendingSide = now().partyOf(clash.defender);
    if (clash.attackingSide == clash.defendingSide)
        throw LimitPassed(
            Say::tr("the two parties to battle %1 are now on the same side", clash.number));
    const std::vector<Trappings::March>& marches = m_war.m_trappings.marches;
    const auto march = std::ranges::find(marches, index, &Trappings::March::clash);
    Battle battle =
        callToArms(now(), clash,
                   march == marches.end() ? approachTo(now(), clash.field, {}, rulebook::kByLand)
                                          : march->attack.approach);
    for (Army* army : battle.armies())
        if (army->mapArmy) army->player = m_war.playerOf(*army->mapArmy);
    battle.away = m_war.m_book.awayIn(m_war.turn());
    for (const TableOrder& order : now().state.orders)
        if (order.clash == index) carryOut(now(), order, battle);
    return battle;
}

void Narrator::ordered(const TableOrder& order) {
    m_war.m_book.order(
        now().state.clashes[order.clash].number,
        [&](Battle& battle) { carryOut(now(), order, battle); }, m_log);
}

void Narrator::layTable(int clash) {
    Battle battle = battleFor(clash);
    battle.held = true;
    if (battle.roles == Roles::Given && now().book().uses(rulebook::Do::LeadAttack))
        battle.roles = Roles::ToChoose;
    m_war.m_book.open({std::move(battle)}, m_log);
}

void Narrator::openBattles() {
    std::vector<Battle> battles;
    for (const int index : now().battles)
        if (Clash& clash = now().state.clashes[index];
            clash.stage == Clash::Stage::Briefed && !std::exchange(clash.onTheTable, true)) {
            battles.push_back(battleFor(index));
            battles.back().held = true;
        }
    m_war.m_book.open(std::move(battles), m_log);
    m_war.m_book.release(m_log);
}

} // namespace albilande
