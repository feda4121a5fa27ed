#include "text/story/battle_tale.h"

#include "text/battle_words.h"
#include "text/story/happenings.h"

#include <QRegularExpression>

namespace albilande::story {
namespace {

constexpr std::size_t kMostLossesNamed = 4;

/// Nothing, if it cannot be put without naming the field again.
QString withoutTheField(QString motive, const QString& field) {
    if (field.isEmpty()) return motive;
    const QString name = QRegularExpression::escape(field) + R"((?![\w'’]))";
    motive.remove(QRegularExpression(",? (at|in|by \\w+ing) " + name + '$'))
        .replace(QRegularExpression("back " + name), Speaker::tr("it back"));
    return motive.contains(QRegularExpression(name)) ? QString() : motive;
}

} // namespace

Slot withAllies(const char* key, Speaker& speaker, FactionId side) {
    return {key, Name{speaker.around("camp", {{"side", Party{side}}}), {Pronoun::They}}};
}

Slot campOf(const char* key, Speaker& speaker, const Ledger& ledger, FactionId side) {
    return ledger.hasAllies(side) ? withAllies(key, speaker, side) : Slot{key, Party{side}};
}

BattleTale::BattleTale(Speaker& speaker, const Event& event)
    : m_say(speaker), m_event(event), m_battle(*event.scene.battle) {}

QString BattleTale::field() const {
    return m_battle.ready->place ? m_say.of(*m_battle.ready->place) : QString();
}

Slots BattleTale::combatants() const {
    return {{"attacker", partyOf(true)}, {"defender", partyOf(false)},
            {"winner", winner()},        {"loser", loser()},
            {"place", field()},          {"at", m_say.at(m_battle.ready->place)}};
}

Slots BattleTale::wayThere() const {
    const Scene& scene = m_event.scene;
    const Occasion& occasion = m_event.occasion;
    Slots given = combatants();
    given[0].filler = mover();
    given[1].filler = partyOf(!scene.isAsDeclared());
    // After a success, any count would be taken for one of failures.
    if (occasion.attempt == occasion.failures + 1)
        given.emplace_back("nth", Words::ordinalInWords(occasion.attempt));
    if (const Land::Tenure& tenure = occasion.tenure; tenure.holder) {
        given.emplace_back("holder", Party{*tenure.holder});
        if (tenure.changes > 0 && tenure.since.year != m_battle.date.year)
            given.emplace_back("year", Words::inMidSentence(m_say.yearOf(tenure.since)));
    }
    if (!scene.declared) return given;
    const Approach& way = scene.declared->attack.approach;
    if (way.route.size() > 1) given.emplace_back("origin", m_say.of(way.origin()));
    if (way.byFleet) given.emplace_back("sea", m_say.voice()["~by.fleet"].front());
    return given;
}

QString BattleTale::approach() {
    const Slots given = wayThere();
    const AttackDeclared* declared = m_event.scene.declared;
    if (!declared) return m_say.clause("approach.met", given);
    if (const Occasion::Kind kind = m_event.occasion.kind; kind != Occasion::Kind::Plain)
        if (QString words =
                m_say.ornament("approach." + Words::of(std::string(nameOf(kind))), given);
            !words.isEmpty())
            return words;
    const Approach& way = declared->attack.approach;
    if (way.route.size() > 1 && m_event.occasion.isForThePlace())
        return m_say.clause(way.byFleet ? "approach.fleet" : "approach", given);
    return m_say.clause(way.route.empty() ? "approach.nowhere" : "approach.here", given);
}

QString BattleTale::approachUnderCommand() {
    if (!m_event.scene.declared) return {};
    Cast& cast = m_say.cast();
    const QString commander = cast.commanderOf(mover());
    if (commander.isEmpty()) return {};
    Slots given = wayThere();
    given.emplace_back("commander", commander);
    // One leads the Royalists, or a division, but not Parliament.
    const Name led = cast.mention(mover());
    given[0].filler = led;
    if (!led.manner.isPlural() && !cast.asNamed(mover()).army)
        given[0].filler = Name{m_say.around("troops", {{"side", led}})};
    QString words = m_say.ornament("approach.led", given);
    if (!words.isEmpty() && !cast.isNamedIn(words, partyOf(!m_event.scene.isAsDeclared())))
        m_say.referTo(mover());
    return words;
}

QString BattleTale::withTheField(const QString& line) {
    const auto endsIt = [&](bool attacking) {
        return line.endsWith(m_say.cast().ownName(partyOf(attacking)).text + '.',
                             Qt::CaseInsensitive);
    };
    if (line.contains(field()) || line.contains(':') || (!endsIt(true) && !endsIt(false)))
        return line;
    return m_say.around("where",
                        {{"clause", line.chopped(1)}, {"at", m_say.at(m_battle.ready->place)}})
           + '.';
}

QString BattleTale::withMotive(const QString& approach) {
    const AttackDeclared* declared = m_event.scene.declared;
    if (!declared || !declared->told.why || declared->told.why->isSlight || isCompound(approach)
        || m_event.occasion.isOfTheField() || !m_say.isSubject(mover()))
        return approach;
    const QString motive = withoutTheField(Words::of(declared->told.why->motive), field());
    const bool namesThemTwice = motive.contains(m_say.of(declared->defender))
                                && m_say.cast().isNamedIn(approach, {declared->defender});
    if (motive.isEmpty() || m_say.timesTold(motive) > 0 || namesThemTwice
        || (declared->enemy && motive.contains(m_say.of(*declared->enemy))))
        return approach;
    m_say.count(motive);
    return m_say.around(motive.startsWith("to ") ? "motive.to" : "motive",
                        {{"clause", approach}, {"motive", motive}});
}

QString BattleTale::turnedTables() {
    return m_say.clause("approach.turned", combatants());
}

Known BattleTale::knownFrom(const QString& approach) {
    const Cast& cast = m_say.cast();
    Known known{cast.isNamedIn(approach, mover())
                    || (!approach.isEmpty() && m_say.isSubject(mover())),
                cast.isNamedIn(approach, partyOf(!m_event.scene.isAsDeclared())),
                field().isEmpty() || approach.contains(field()) || m_say.isSpeakingOf(field())};
    if (!field().isEmpty() && approach.endsWith(field()))
        known.standIn = m_say.voice()[known.defender ? "~the.place" : "~it"].front();
    return known;
}

BattleTale::Capture BattleTale::capture(bool isTold) const {
    if (!m_event.capture() || !isTold) return Capture::None;
    const std::optional<FactionId> owner = m_event.occasion.tenure.owner;
    const BattleReady& ready = *m_battle.ready;
    if (m_battle.verdict != Verdict::AttackerWon || !owner
        || std::ranges::count(ready.defenders, *owner) == 0)
        return Capture::Gained;
    return m_say.scenario()[*ready.place].home == ready.attacker ? Capture::Retook : Capture::Took;
}

QString BattleTale::grade() const {
    const Grade grade = m_battle.fought->grade.value_or(Grade::Clear);
    if (grade == Grade::Clear || m_battle.verdict == Verdict::Drawn) return {};
    return '.' + Words::of(std::string(nameOf(grade)));
}

QString BattleTale::verdict() const {
    if (m_battle.verdict == Verdict::Drawn) return "drawn";
    return m_battle.verdict == Verdict::AttackerWon ? "won" : "held";
}

QString BattleTale::joinToSequel() const {
    const bool isAgain = m_event.occasion.kind == Occasion::Kind::Again;
    if (m_battle.verdict == Verdict::AttackerWon) return isAgain ? "join.this.time" : "join.so";
    return "join.yet";
}

bool BattleTale::needsTheDefender(const Known& known) const {
    // With only two in the war, and an army each, it goes without saying who the enemy was.
    return !known.defender
           && (m_say.scenario().factions.size() > 2 || m_say.cast().asNamed(partyOf(false)).army);
}

QString BattleTale::sequel(const Known& known, bool withCapture) {
    Slots given = combatants();
    given.emplace_back("it", known.standIn.isEmpty() ? field() : known.standIn);
    if (capture(withCapture) == Capture::Gained && verdict() == "held")
        return m_say.clause("then.lost", given);
    if (known.defender) drop(given, {"defender"});
    if (needsTheDefender(known)) insistOn(given, {"defender"});
    switch (capture(withCapture)) {
    case Capture::None: break;
    case Capture::Gained: return m_say.clause("then.gained", given);
    case Capture::Retook:
        if (grade().isEmpty()) return m_say.clause("then.retook", given);
        [[fallthrough]];
    case Capture::Took: return m_say.clause("then.took" + grade(), given);
    }
    return m_say.clause("then." + verdict() + grade(), given);
}

QString BattleTale::result(const Known& known, bool withCapture) {
    Slots given = combatants();
    const bool isDrawn = m_battle.verdict == Verdict::Drawn;
    if (m_battle.ready->raid) return m_say.clause(isDrawn ? "raid.drawn" : "raid", given);
    std::ranges::find(given, "winner", &Slot::name)->leads = known.isOneOfSeveral && !isDrawn;
    const Capture taken = capture(withCapture);
    if (taken == Capture::Gained) return m_say.clause("gained", given);
    if (taken == Capture::Retook && grade().isEmpty()) return m_say.clause("retook", given);
    if (taken != Capture::None) return m_say.clause("took" + grade(), given);
    if (known.field) drop(given, {"at", "place"});
    if (!isDrawn && !(known.attacker && known.defender)) insistOn(given, {"winner", "loser"});
    return m_say.clause(verdict() + grade(), given);
}

QString BattleTale::keyOfMission() const {
    return "mission." + Words::of(m_battle.fought->mission) + '.' + verdict();
}

QString BattleTale::mission(const Known& known) {
    if (!hasMission() || !known.field) return {};
    Slots given = combatants();
    if (needsTheDefender(known)) insistOn(given, {"defender"});
    return m_say.ornament(keyOfMission(), given);
}

QString BattleTale::close(bool withCapture) {
    switch (capture(withCapture)) {
    case Capture::None:
        return grade().isEmpty() ? QString() : m_say.ornament("close" + grade(), combatants());
    case Capture::Gained: return m_say.clause("close.gained", combatants());
    case Capture::Retook:
        if (grade().isEmpty()) return m_say.clause("close.retook", combatants());
        break;
    case Capture::Took: break;
    }
    return m_say.clause("close.took" + grade(), combatants());
}

QString BattleTale::ending(const Outcome& outcome) {
    const bool wonIt = outcome.winner && outcome.winner == m_battle.winner();
    QString key = wonIt && outcome.ending == Ending::Rules ? "last.decisive" : "last";
    if (outcome.winner && m_battle.winner() && !wonIt) key = "last.vain";
    return m_say.clause(key);
}

QString BattleTale::losses() {
    const BattleFought& fought = *m_battle.fought;
    if (!BattleWords(m_say).tellsOfLosses(fought)) return {};
    const auto named = [&](const std::vector<std::string>& units) {
        return nameOfUnits(m_say, units, kMostLossesNamed);
    };
    // Release 1.0 kept only their names.
    if (fought.lostIds.size() != fought.lost.size())
        return m_say.clause("losses.unsided", {{"units", named(fought.lost)}});
    const bool attackerFirst = m_battle.verdict != Verdict::DefenderWon;
    std::vector<std::string> winners;
    std::vector<std::string> losers;
    for (std::size_t i = 0; i < fought.lost.size(); ++i) {
        const bool attacked = std::ranges::count(fought.attackers, fought.lostIds[i]) > 0;
        (attacked == attackerFirst ? winners : losers).push_back(fought.lost[i]);
    }
    if (fought.dice) {
        const int lost = static_cast<int>(losers.size());
        const int all = unitsOf(m_battle).second;
        if (lost < 3 || 2 * lost < all || lost >= all) return {};
        return m_say.ornament(
            "losses.heavy",
            {{"side", loser()}, {"count", m_say.number(lost)}, {"all", m_say.number(all)}});
    }
    if (winners.empty() || losers.empty())
        return m_say.clause("losses", {{"side", winners.empty() ? loser() : winner()},
                                       {"units", named(winners.empty() ? losers : winners)}});
    return m_say.clause("losses.both", {{"one", loser()},
                                        {"units", named(losers)},
                                        {"other", winner()},
                                        {"others", named(winners)}});
}

} // namespace albilande::story
