#include "text/story/remarks.h"

namespace albilande::story {
namespace {

/// Nothing if it would be in figures, so that a phrase with a plain count is chosen.
QString nthInWords(int nth) {
    const QString words = Words::ordinalInWords(nth);
    return words.front().isDigit() ? QString() : words;
}

} // namespace

Name nameOfRegiment(const Campaign& campaign, const Career& career) {
    const auto then = campaign.atBattle(career.latest->number());
    if (const Battle* battle = then->book().find(career.latest->number()))
        for (const Unit* unit : battle->unitsOnTheTable())
            if (unit->id == career.id) return {Words::of(unit->name), mannerOfTroops(unit->name)};
    return {};
}

QStringList Remarks::on(const Event& event, int most) {
    struct Remark {
        QString (Remarks::*make)(const Event&);
        int rest;
    };
    static constexpr std::array kKinds{
        Remark{&Remarks::upset, 9},     Remark{&Remarks::hands, 5},  Remark{&Remarks::run, 1},
        Remark{&Remarks::commander, 6}, Remark{&Remarks::ground, 7}, Remark{&Remarks::revenge, 9},
        Remark{&Remarks::regiment, 14}};
    QStringList made;
    for (std::size_t kind = 0; kind < kKinds.size() && made.size() < most; ++kind) {
        // The summing-up may speak of this upset, so the reader should have heard of it.
        const bool isOwed = kind == 0 && event.threads.isGreatestUpset;
        if (event.threads.nth < m_restsUntil[kind] && !isOwed) continue;
        const QString words = (this->*kKinds[kind].make)(event);
        if (words.isEmpty()) continue;
        made << words;
        m_restsUntil[kind] = event.threads.nth + kKinds[kind].rest;
    }
    return made;
}

QString Remarks::upset(const Event& event) {
    if (!event.threads.isUpset) return {};
    const auto [winners, losers] = unitsOf(*event.scene.battle);
    // The phrases speak of "units", so an army of one goes uncounted.
    if (winners < 2) return {};
    Slots given = BattleTale(m_say, event).combatants();
    given.emplace_back("winners", m_say.number(winners));
    given.emplace_back("losers", m_say.number(losers));
    return m_say.ornament("upset", given);
}

QString Remarks::hands(const Event& event) {
    const int changes = event.occasion.tenure.changes + 1;
    if (!event.capture() || !event.occasion.tenure.owner || changes < 3) return {};
    return m_say.ornament("hands", {{"place", m_say.of(*event.scene.field())},
                                    {"often", m_say.often(changes)},
                                    {"nth", nthInWords(changes)}});
}

QString Remarks::run(const Event& event) {
    const Threads& threads = event.threads;
    const bool isBroken = threads.brokenRun > 0;
    if (!isBroken && !threads.makesANotableRun()) return {};
    // The run is the side's, and "they" would be taken for one army of it.
    m_say.changeSubject();
    const BattleReady& ready = *event.scene.battle->ready;
    const bool attackerWon = event.scene.battle->verdict == Verdict::AttackerWon;
    const FactionId side = (attackerWon != isBroken ? ready.attackers : ready.defenders).front();
    const int count = isBroken ? threads.brokenRun : threads.run;
    return m_say.ornament(isBroken ? "run.broken" : "run", {campOf("camp", m_say, m_ledger, side),
                                                            {"count", m_say.number(count)},
                                                            {"nth", nthInWords(count)}});
}

QString Remarks::revenge(const Event& event) {
    const BattleRecord* avenged = event.threads.avenged;
    const BattleRecord& battle = *event.scene.battle;
    if (!avenged || event.occasion.isOfTheField() || avenged->date.year == battle.date.year)
        return {};
    const FactionId avenger = BattleTale(m_say, event).winner().faction;
    if (avenger != avenged->ready->attacker && avenger != avenged->ready->defender) return {};
    m_say.changeSubject();
    return m_say.ornament("revenge", {{"camp", Party{avenger}},
                                      {"year", Words::inMidSentence(m_say.yearOf(avenged->date))}});
}

QString Remarks::ground(const Event& event) {
    const int nth = event.threads.nthHere;
    // A place that changes hands has that to be counted.
    if (nth < 4 || event.occasion.kind == Occasion::Kind::Again || event.capture()) return {};
    Slots given = BattleTale(m_say, event).combatants();
    given.emplace_back("nth", nthInWords(nth));
    given.emplace_back("count", m_say.number(nth));
    return m_say.ornament("ground", given);
}

QString Remarks::commander(const Event& event) {
    const BattleTale tale(m_say, event);
    const Career& victor = event.threads.victor;
    const Career& vanquished = event.threads.vanquished;
    const auto about = [&](const char* key, const Party& party, const Career& career) {
        return m_say.ornament(key, {{"commander", m_say.cast().commanderOf(party)},
                                    {"side", Party{party.faction}},
                                    {"led", party},
                                    {"count", m_say.number(career.victories)},
                                    {"nth", nthInWords(career.victories)},
                                    {"attempt", nthInWords(career.battles)},
                                    {"battles", m_say.number(career.battles)}});
    };
    // That is told as the end of a run, where the commander has led the whole side's.
    if (vanquished.victories >= 2 && vanquished.battles == vanquished.victories + 1
        && event.threads.brokenRun == 0)
        return about("commander.checked", tale.loser(), vanquished);
    if (victor.victories == 1 && victor.battles >= 4)
        return about("commander.at.last", tale.winner(), victor);
    if (victor.victories < 3 || 3 * victor.victories < 2 * victor.battles
        || event.threads.makesANotableRun())
        return {};
    return about("commander", tale.winner(), victor);
}

QString Remarks::regiment(const Event& event) {
    const Threads& threads = event.threads;
    const std::optional<Career>& career = threads.mourned ? threads.mourned : threads.honoured;
    if (!career || !m_regiments.insert(career->id).second) return {};
    const std::optional<PlaceId> first = career->first->ready->place;
    return m_say.ornament(
        threads.mourned ? "regiment.lost" : "regiment",
        {{"regiment", nameOfRegiment(m_campaign, *career)},
         {"side", Party{career->faction}},
         {"count", m_say.number(career->victories)},
         {"nth", nthInWords(career->victories)},
         {"first", first && first != event.scene.field() ? m_say.of(*first) : QString()}});
}

} // namespace albilande::story
