#include "text/battle_words.h"
#include "text/story/turn_tale.h"

// The battles of a turn that are told one by one.
namespace albilande::story {
namespace {

constexpr int kBattlesBetweenNamingACommander = 9;

QString keyOfBattle(const BattleRecord& battle, std::string_view part) {
    return Words::of("battle-" + battle.ready->code + '-' + std::string(part));
}

} // namespace

void TurnTale::addHeading(const BattleRecord& battle) {
    const Cast& cast = m_say.cast();
    // Between two sides, a lone sentence is most likely what led to it.
    if (m_hasToldABattle || m_prose.sentencesInHand() > (cast.isOfTwoSides() ? 1 : 0))
        endParagraph();
    const QString title =
        battle.ready->place
            ? BattleWords(m_say).title(battle)
            : m_say.clause("title.nowhere", {{"attacker", cast.fullName(battle.ready->attacker)},
                                             {"defender", cast.fullName(battle.ready->defender)}});
    m_prose.putFirst({Episode::Kind::Battle, Words::capitalised(title),
                      keyOfBattle(battle, "title"), battle.number()});
}

QString TurnTale::approachOf(const Item& item, BattleTale& tale, bool standsAlone) {
    const AttackDeclared* declared = item.scene.declared;
    if (declared && !item.occasion.isGrave())
        if (QString line = m_telling.happenings.freshLine(declared->told); !line.isEmpty())
            return tale.withTheField(line);
    const auto last = m_telling.lastLed.find(tale.mover());
    const bool isDue = last == m_telling.lastLed.end()
                       || item.threads.nth >= last->second + kBattlesBetweenNamingACommander;
    if (isDue && item.occasion.kind >= Occasion::Kind::Undaunted)
        if (const QString led = tale.approachUnderCommand(); !led.isEmpty()) {
            m_telling.lastLed[tale.mover()] = item.threads.nth;
            return tale.withMotive(led);
        }
    return standsAlone ? tale.withMotive(tale.approach()) : tale.approach();
}

Known TurnTale::tellApproach(const Item& item, BattleTale& tale, bool standsAlone) {
    if (item.scene.battle->ready->raid) return {};
    QString words = approachOf(item, tale, standsAlone);
    if (!standsAlone && tale.knownFrom(words).field) words = m_say.asAClauseOf(tale.mover(), words);
    m_prose.open(words);
    if (standsAlone || !m_say.canLeaveOut(tale.mover())) m_prose.stop();
    Known known = tale.knownFrom(words);
    // Why it was the other that attacked is worth a word in any telling.
    const bool isTurned = !item.scene.isAsDeclared();
    const bool saysMore =
        tellSome(item.scene.before, item.space >= Space::Full || isTurned ? 1 : 0) > 0;
    if (isTurned && !saysMore) {
        m_prose.addBrief("join.yet", [&] { return tale.turnedTables(); });
        m_prose.stop();
    }
    known.defender = known.defender || isTurned;
    if (saysMore || isTurned) known.standIn.clear();
    return known;
}

bool TurnTale::isCaptureFolded(const Scene& scene) const {
    return scene.capture() && !m_telling.happenings.hasFreshLine(*scene.capture());
}

void TurnTale::tellResult(const Item& item, BattleTale& tale, const Known& known) {
    const bool withCapture = isCaptureFolded(item.scene);
    if (known.attacker && known.field)
        m_prose.addBrief(tale.joinToSequel(), [&] { return tale.sequel(known, withCapture); });
    else
        m_prose.add(tale.result(known, withCapture));
    m_prose.stop();
    m_lastResult = m_prose.sentencesSoFar();
}

void TurnTale::tellAftermath(const Scene& scene, int most, bool isCaptureTold) {
    for (const PlacesTaken* taken : scene.takenRegardless)
        if (taken->to)
            m_prose.add(m_say.clause("places.regardless", {{"places", m_say.of(taken->places)},
                                                           {"taker", Party{*taken->to}}}));
    tellSome(scene.after, most, isCaptureTold ? scene.capture() : nullptr);
}

void TurnTale::tellUnfought(const Item& item) {
    const BattleRecord& battle = *item.scene.battle;
    if (item.space == Space::Headed) addHeading(battle);
    m_prose.tellsOf(*item.scene.fact);
    BattleTale tale(m_say, item);
    tellApproach(item, tale, true);
    m_prose.add(Speaker::finished(
        m_say.clause(battle.fought ? "battle.off" : "battle.waits",
                     {{"battle", BattleWords(m_say).called(battle.ready->place, battle.number(),
                                                           battle.ready->raid)}})));
    tellSome(item.scene.after, 0);
}

void TurnTale::tellInAClause(const Item& item) {
    m_prose.tellsOf(*item.scene.fact);
    tellSome(item.scene.before, 0);
    m_prose.add(BattleTale(m_say, item).result({}, true));
    m_lastResult = m_prose.sentencesSoFar();
    const bool hasSpoils = std::ranges::any_of(item.scene.after, [&](const Fact* fact) {
        return m_telling.happenings.tellsOnTheScore(*fact);
    });
    tellAftermath(item.scene, hasSpoils ? 1 : 0, true);
}

void TurnTale::tellBriefly(const Item& item) {
    m_prose.tellsOf(*item.scene.fact);
    BattleTale tale(m_say, item);
    const bool isFolded = isCaptureFolded(item.scene);
    tellResult(item, tale, tellApproach(item, tale, false));
    if (item.scene.capture() && !isFolded) tellSome({item.scene.capture()}, 0);
    m_prose.add(m_telling.remarks.on(item, 1));
    tellAftermath(item.scene, 1, true);
    if (m_telling.turnsSinceACard > 3) m_withCards.push_back(item.scene.battle->number());
}

void TurnTale::tellInFull(const Item& item) {
    const Scene& scene = item.scene;
    const BattleRecord& battle = *scene.battle;
    const bool isReported = m_telling.campaign.notebook().notesOn(battle.ready->code).hasReport();
    if (item.space == Space::Headed && !isReported) addHeading(battle);
    m_prose.tellsOf(*scene.fact);
    BattleTale tale(m_say, item);
    const bool isFolded = isCaptureFolded(scene);
    const Known known = tellApproach(item, tale, isReported || tale.hasMission());
    if (isReported) {
        // The report comes straight under the heading, so the march to it goes above.
        endParagraph();
        addHeading(battle);
        tellResult(item, tale, {});
    } else if (const QString mission = tale.mission(known); !mission.isEmpty()) {
        m_prose.add(mission);
        m_prose.add(tale.close(isFolded));
        m_lastResult = m_prose.sentencesSoFar();
    } else {
        tellResult(item, tale, known);
    }
    if (scene.capture() && !isFolded) tellSome({scene.capture()}, 0);
    // A fall is comment enough.
    m_prose.add(m_telling.remarks.on(item, scene.isFateful() || item.endsTheWar ? 0 : 2));
    m_prose.add(tale.losses());
    tellAftermath(scene, 1, true);
    if (item.endsTheWar) m_prose.add(tale.ending(*m_telling.campaign.now().outcome()));
    const bool hasCards = item.space == Space::Headed || m_telling.turnsSinceACard > 1;
    if (hasCards) m_withCards.push_back(battle.number());
    if (item.space == Space::Headed) endParagraph(keyOfBattle(battle, nameOf(*battle.verdict)));
}

} // namespace albilande::story
