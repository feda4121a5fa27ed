#include "text/story/battle_tale.h"

#include "text/battle_words.h"
#include "text/story/happenings.h"

#include <QRegularExpression>

namespace albilande::story {
namespace {

/// Nothing, if it cannot be put without naming the field again.
QString withoutTheField(QString motive, const QString& field) {
    if (field.isEmpty()) return motive;
    const QString name = QRegularExpression::escape(field) + R"((?![\w'’]))";
    motive.remove(QRegularExpression(",? (at|in|by \\w+ing) " + name + '$'))
        .replace(QRegularExpression("back " + name), Speaker::tr("it back"));
    return motive.contains(QRegularExpression(name)) ? QString() : motive;
}

/// Lest the reader be forever counting.
bool isWorthCounting(int fights) {
    return fights == 3 || fights == 5 || (fights >= 8 && fights % 4 == 0);
}

Slot withAllies(const char* key, Speaker& speaker, FactionId side) {
    return {key, Name{speaker.around("camp", {{"side", Party{side}}}), {Pronoun::They}}};
}

QString resultKey(const BattleRecord& battle) {
    if (battle.verdict == Verdict::Drawn) return "drawn";
    QString key = battle.verdict == Verdict::AttackerWon ? "won" : "held";
    const Grade grade = battle.fought->grade.value_or(Grade::Clear);
    if (grade == Grade::Clear) return key;
    return key + '.' + Words::of(std::string(nameOf(grade)));
}

} // namespace

Party partyAt(const Scenario& scenario, const BattleRecord& battle, bool attacking) {
    const BattleReady& ready = *battle.ready;
    const FactionId leader = attacking ? ready.attacker : ready.defender;
    const auto army = std::ranges::find(ready.armies, leader,
                                        [&](ArmyId each) { return scenario[each].faction; });
    return {leader, army == ready.armies.end() ? std::nullopt : std::optional(*army)};
}

Name nameOfRegiment(const Campaign& campaign, const Career& career) {
    const auto then = campaign.atBattle(career.latest->number());
    if (const Battle* battle = then->book().find(career.latest->number()))
        for (const Unit* unit : battle->unitsOnTheTable())
            if (unit->id == career.id) return {Words::of(unit->name), mannerOfTroops(unit->name)};
    return {};
}

Slot campOf(const char* key, Speaker& speaker, const Ledger& ledger, FactionId side) {
    return ledger.hasAllies(side) ? withAllies(key, speaker, side) : Slot{key, Party{side}};
}

QString sweepOf(Speaker& speaker, const std::vector<const Scene*>& scenes) {
    const auto leaderAt = [](const Scene* scene) {
        const BattleReady& ready = *scene->battle->ready;
        return scene->battle->verdict == Verdict::AttackerWon ? ready.attacker : ready.defender;
    };
    std::vector<PlaceId> taken;
    std::vector<PlaceId> others;
    bool isAllDefence = true;
    for (const Scene* scene : scenes) {
        (scene->capture() ? taken : others).push_back(*scene->battle->ready->place);
        isAllDefence =
            isAllDefence && (scene->capture() || scene->battle->verdict == Verdict::DefenderWon);
    }
    const FactionId leader = leaderAt(scenes.front());
    Slot camp{"camp", Party{leader}};
    if (std::ranges::count(scenes, leader, leaderAt) < std::ssize(scenes))
        camp = withAllies("camp", speaker, *scenes.front()->battle->winner());
    QString key = taken.empty() ? "sweep" : "sweep.took";
    if (!others.empty()) key += isAllDefence ? ".held" : ".won";
    return speaker.clause(key, {camp, {"taken", speaker.of(taken)}, {"at", speaker.at(others)}});
}

BattleTale::BattleTale(const Campaign& campaign, Speaker& speaker, const Scene& scene)
    : m_campaign(campaign), m_say(speaker), m_scene(scene), m_battle(*scene.battle) {}

Party BattleTale::partyOf(bool attacking) const {
    Party party = partyAt(m_say.scenario(), m_battle, attacking);
    // Scouts may have turned the tables on whoever the reader saw setting out.
    if (!m_scene.declared || m_scene.declared->attack.attacker == m_battle.ready->attacker)
        party.role = m_say.voice()[attacking ? "~attackers" : "~defenders"].front();
    return party;
}

QString BattleTale::field() const {
    return m_battle.ready->place ? m_say.of(*m_battle.ready->place) : QString();
}

Slots BattleTale::combatants() const {
    Slots given{{"attacker", partyOf(true)}, {"defender", partyOf(false)},
                {"winner", winner()},        {"loser", loser()},
                {"place", field()},          {"at", m_say.at(m_battle.ready->place)}};
    if (!m_battle.fought) return given;
    const auto [winners, losers] = unitsOf(m_battle);
    // The phrases speak of "units", so an army of one goes uncounted.
    if (winners > 1 && losers > 1) {
        given.emplace_back("winners", m_say.number(winners));
        given.emplace_back("losers", m_say.number(losers));
    }
    return given;
}

QString BattleTale::approach() {
    Slots given = combatants();
    const AttackDeclared* declared = m_scene.declared;
    if (!declared) return m_say.clause("approach.met", given);
    const bool isAsFought = declared->attack.attacker == m_battle.ready->attacker;
    given[0].filler = partyOf(isAsFought);
    given[1].filler = partyOf(!isAsFought);
    const Approach& way = declared->attack.approach;
    QString key = way.route.empty() ? "approach.nowhere" : "approach.here";
    if (way.route.size() > 1) {
        given.emplace_back("origin", m_say.of(way.origin()));
        key = way.byFleet ? "approach.fleet" : "approach";
    }
    QString clause = m_say.clause(key, given);
    const std::optional<Reasoning>& why = declared->told.why;
    if (!why || why->isSlight || why->motive.empty()) return clause;
    const QString motive = withoutTheField(Words::of(why->motive), field());
    if (motive.isEmpty() || m_say.timesTold(motive) > 0
        || (declared->enemy && motive.contains(m_say.of(*declared->enemy))))
        return clause;
    m_say.count(motive);
    return m_say.around(motive.startsWith("to ") ? "motive.to" : "motive",
                        {{"clause", clause}, {"motive", motive}});
}

QString BattleTale::ground(const Threads& threads, bool isOver) {
    if (!isWorthCounting(threads.nthHere)) return {};
    Slots given = combatants();
    given.emplace_back("nth", m_say.ordinal(threads.nthHere));
    given.emplace_back("often", m_say.often(threads.nthHere - 1));
    given.emplace_back("count", m_say.number(threads.nthHere - 1));
    return m_say.ornament(isOver ? "ground.after" : "ground", given);
}

QString BattleTale::forces(const Threads& threads) {
    Cast& cast = m_say.cast();
    for (const Party& party : {partyOf(true), partyOf(false)})
        if (const QString commander = cast.commanderOf(party);
            !commander.isEmpty() && !cast.isIntroduced(party)) {
            cast.introduce(party);
            return m_say.clause("commander", {{"side", Party{party.faction, party.army}},
                                              {"commander", commander}});
        }
    const auto [winners, losers] = unitsOf(m_battle);
    if (winners < losers || threads.nth % 2 == 0) return {};
    return m_say.ornament(winners == losers ? "forces.even" : "forces", combatants());
}

QString BattleTale::result(Known known, bool isInPassing) {
    Slots given = combatants();
    const bool isDrawn = m_battle.verdict == Verdict::Drawn;
    if (m_battle.ready->raid) return m_say.clause(isDrawn ? "raid.drawn" : "raid", given);
    const QString key = resultKey(m_battle);
    const bool captures = m_scene.capture() != nullptr;
    const bool isHome =
        captures && m_say.scenario()[*m_battle.ready->place].home == winner().faction;
    if (captures && (key == "won" || isInPassing))
        return m_say.clause(isHome ? "retook" : "took", given);
    if (captures || known == Known::Field || known == Known::Both)
        std::erase_if(given,
                      [](const Slot& slot) { return slot.name == "at" || slot.name == "place"; });
    if (known == Known::Field && !captures)
        given.emplace_back("at", m_say.voice()["~there"].front());
    if (!isDrawn && (known == Known::Nothing || known == Known::Field))
        for (Slot& slot : given) slot.isNeeded = slot.name == "winner" || slot.name == "loser";
    QString clause = m_say.clause(key, given);
    if (!captures) return clause;
    return m_say.around(isHome ? "and.retook" : "and.took",
                        {{"clause", clause}, {"place", field()}});
}

QStringList BattleTale::fight(Known known) {
    const QString mission = "mission." + Words::of(m_battle.fought->mission);
    QString key = mission;
    QString join;
    for (const auto& [ending, favoured] :
         {std::pair{".attack", Verdict::AttackerWon}, std::pair{".defence", Verdict::DefenderWon}})
        if (m_say.voice().has(mission + ending)) {
            key = mission + ending;
            join = m_battle.verdict == favoured ? "join.so" : "join.yet";
        }
    const QString scene = m_say.voice().has(key) ? m_say.ornament(key, combatants()) : QString();
    // A capture with a grade is a sentence of two parts already.
    if (scene.isEmpty() || join.isEmpty() || (m_scene.capture() && resultKey(m_battle) != "won"))
        return {scene, result(known, false)};
    const QString outcome = m_say.joining([&] { return result(known, false); });
    const QString whole = m_say.around(join, {{"first", scene}, {"second", outcome}});
    m_say.changeSubject();
    return {whole};
}

QStringList BattleTale::withTheOdds(QStringList clauses, const Threads& threads) {
    if (!threads.isUpset || unitsOf(m_battle).first < 2) return clauses;
    Slots given = combatants();
    if (isCompound(clauses.last())) return clauses << m_say.ornament("upset", given);
    given.emplace_back("clause", clauses.takeLast());
    return clauses << m_say.around("and.upset", given);
}

QString BattleTale::meaning(const Threads& threads, const Ledger& ledger) {
    const bool attackerWon = m_battle.verdict == Verdict::AttackerWon;
    const bool hasRun = threads.run >= 3 && threads.run % 2 == 1;
    if (threads.brokenRun > 0 || hasRun) {
        // The run is the side's, and "they" would be taken for one army of it.
        m_say.changeSubject();
        const bool isOfTheAttack = threads.brokenRun > 0 ? !attackerWon : attackerWon;
        const FactionId side =
            (isOfTheAttack ? m_battle.ready->attackers : m_battle.ready->defenders).front();
        const int count = threads.brokenRun > 0 ? threads.brokenRun : threads.run;
        return m_say.ornament(threads.brokenRun > 0 ? "run.broken" : "run",
                              {campOf("camp", m_say, ledger, side),
                               {"count", m_say.number(count)},
                               {"nth", m_say.ordinal(count)}});
    }
    if (!threads.avenged) return {};
    m_say.changeSubject();
    const Date& then = threads.avenged->date;
    return m_say.ornament(
        "revenge", {campOf("camp", m_say, ledger, *m_battle.winner()),
                    {"year", then.year == m_battle.date.year ? QString() : m_say.yearOf(then)}});
}

QString BattleTale::ending(const Outcome& outcome) {
    const bool wonIt = outcome.winner && outcome.winner == m_battle.winner();
    QString key = wonIt && outcome.ending == Ending::Rules ? "last.decisive" : "last";
    if (outcome.winner && m_battle.winner() && !wonIt) key = "last.vain";
    return m_say.clause(key);
}

QString BattleTale::losses(std::size_t most) {
    const BattleFought& fought = *m_battle.fought;
    if (!BattleWords(m_say).tellsOfLosses(fought)) return {};
    // Release 1.0 kept only their names.
    if (fought.lostIds.size() != fought.lost.size())
        return m_say.clause("losses.unsided", {{"units", nameOfUnits(m_say, fought.lost, most)}});
    const bool attackerFirst = m_battle.verdict != Verdict::DefenderWon;
    std::vector<std::string> winners;
    std::vector<std::string> losers;
    for (std::size_t i = 0; i < fought.lost.size(); ++i) {
        const bool attacked = std::ranges::count(fought.attackers, fought.lostIds[i]) > 0;
        (attacked == attackerFirst ? winners : losers).push_back(fought.lost[i]);
    }
    if (winners.empty() || losers.empty())
        return m_say.clause(
            "losses", {{"side", winners.empty() ? loser() : winner()},
                       {"units", nameOfUnits(m_say, winners.empty() ? losers : winners, most)}});
    return m_say.clause("losses.both", {{"one", loser()},
                                        {"units", nameOfUnits(m_say, losers, most)},
                                        {"other", winner()},
                                        {"others", nameOfUnits(m_say, winners, most)}});
}

QString BattleTale::career(const Threads& threads, std::set<std::string_view>& told) {
    const std::optional<Career>& career = threads.mourned ? threads.mourned : threads.honoured;
    if (!career || !told.insert(career->id).second) return {};
    const Name name = nameOfRegiment(m_campaign, *career);
    if (name.text.isEmpty()) return {};
    const std::optional<PlaceId> first = career->first->ready->place;
    return m_say.ornament(
        threads.mourned ? "regiment.lost" : "regiment",
        {{"regiment", name},
         {"count", m_say.number(career->victories)},
         {"nth", m_say.ordinal(career->victories)},
         {"first", first && first != m_battle.ready->place ? m_say.of(*first) : QString()}});
}

} // namespace albilande::story
