#include "text/battle_words.h"
#include "text/story/turn_tale.h"

namespace albilande::story {
namespace {

constexpr int kBattlesBetweenHonours = 6;

QString keyOfBattle(const BattleRecord& battle, std::string_view part) {
    return Words::of("battle-" + battle.ready->code + '-' + std::string(part));
}

/// The phrases that join one result to the one before it.
QString joinFor(const BattleRecord* last, const BattleRecord& next) {
    if (!last || !last->winner() || !next.winner()) return "join.apart";
    if (last->winner() == next.winner()) return "join.and";
    const auto wasThere = [](const BattleRecord& battle, FactionId side) {
        return battle.ready->attackers.front() == side || battle.ready->defenders.front() == side;
    };
    return wasThere(*last, *next.winner()) || wasThere(next, *last->winner()) ? "join.but"
                                                                              : "join.apart";
}

} // namespace

Episode TurnTale::inAWord() {
    ++m_telling.quietTurns;
    QStringList sentences{m_say.clause(scoresAfter(m_chapter) ? "quiet" : "quiet.yet")};
    for (const Item& item : m_items)
        if (const auto* said = std::get_if<Said>(item.scene.fact); said && sentences.size() < 4)
            sentences << Happenings::lineOf(said->told);
    return {Episode::Kind::Paragraph, Speaker::finished(Words::sentences(sentences)),
            QString("turn-%1-quiet").arg(m_chapter.turn)};
}

std::vector<Episode> TurnTale::tell(const std::function<QString()>& lastly) {
    m_prose.setDate(m_chapter.date, std::exchange(m_telling.quietTurns, 0) > 0);
    for (const Item& item : m_items) {
        // Another year is told by the next heading.
        if (const auto* moved = std::get_if<DateMoved>(item.scene.fact))
            m_prose.setDate(moved->date.year == m_chapter.date.year ? std::optional(moved->date)
                                                                    : std::nullopt);
        if (item.space < Space::Clause) continue;
        breakBefore(item);
        const BattleRecord* battle = item.scene.battle;
        m_prose.beginScene(battle && m_hasToldABattle && item.space != Space::Headed);
        if (!battle)
            tellHappening(item);
        else if (!battle->fought || battle->fought->calledOff)
            tellUnfought(item);
        else if (item.space >= Space::Full)
            tellInFull(item);
        else if (item.space == Space::Brief)
            tellBriefly(item);
        else
            tellInAClause(item);
        m_lastBattle = battle;
        m_hasToldABattle = m_hasToldABattle || battle;
    }
    m_prose.endScene();
    m_prose.add(lastly());
    endParagraph();
    return m_prose.finish();
}

void TurnTale::breakBefore(const Item& item) {
    const auto left = std::count_if(&item, &std::as_const(m_items).back() + 1,
                                    [](const Item& each) { return each.space >= Space::Clause; });
    const qsizetype inHand = m_prose.sentencesInHand();
    if (item.space >= Space::Brief ? inHand >= 3 : inHand >= 4 && left > 1) endParagraph();
}

void TurnTale::tellSome(const std::vector<const Fact*>& facts, int most, const Fact* but) {
    Happenings& happenings = m_telling.happenings;
    std::vector<const Fact*> best = facts;
    std::erase_if(best, [&](const Fact* fact) {
        return happenings.matters(*fact) || happenings.interestOf(*fact) < 2;
    });
    std::ranges::stable_sort(best, std::greater(),
                             [&](const Fact* fact) { return happenings.interestOf(*fact); });
    best.resize(std::min(best.size(), static_cast<std::size_t>(most)));
    for (const Fact* fact : facts)
        if (fact != but && (happenings.matters(*fact) || std::ranges::count(best, fact) > 0))
            m_prose.add(happenings.tell(*fact));
}

void TurnTale::tellAftermath(const Scene& scene, int most) {
    if (const PlacesTaken* taken = scene.takenRegardless; taken && taken->to)
        m_prose.add(m_say.clause("places.regardless", {{"places", m_say.of(taken->places)},
                                                       {"taker", Party{*taken->to}}}));
    tellSome(scene.after, most, scene.capture());
}

void TurnTale::tellHappening(const Item& item) {
    const Fact& fact = *item.scene.fact;
    if (const QString aside = m_telling.happenings.asideFor(fact, m_telling.campaign.annals());
        !aside.isEmpty()) {
        endParagraph();
        m_prose.addAside(fact, aside);
        return;
    }
    m_prose.tellsOf(fact);
    tellSome(item.scene.before, 0);
    if (std::holds_alternative<PlacesTaken>(fact) || std::holds_alternative<ArmyMoved>(fact))
        m_prose.addBrief("join.apart", [&] { return m_telling.happenings.tell(fact); });
    else
        m_prose.add(m_telling.happenings.tell(fact));
    tellSome(item.scene.after, 1);
}

void TurnTale::addHeading(const BattleRecord& battle) {
    // A lone sentence is most likely what led to it.
    if (m_hasToldABattle || m_prose.sentencesInHand() > 1) endParagraph();
    const Cast& cast = m_say.cast();
    const QString title =
        battle.ready->place
            ? BattleWords(m_say).title(battle)
            : m_say.clause("title.nowhere", {{"attacker", cast.fullName(battle.ready->attacker)},
                                             {"defender", cast.fullName(battle.ready->defender)}});
    m_prose.putFirst({Episode::Kind::Battle, Words::capitalised(title),
                      keyOfBattle(battle, "title"), battle.number()});
}

void TurnTale::tellUnfought(const Item& item) {
    const BattleRecord& battle = *item.scene.battle;
    if (item.space == Space::Headed) addHeading(battle);
    m_prose.tellsOf(*item.scene.fact);
    BattleTale tale(m_telling.campaign, m_say, item.scene);
    if (!battle.ready->raid) tellApproach(item.scene, tale, true);
    tellSome(item.scene.before, 0);
    m_prose.add(Speaker::finished(
        m_say.clause(battle.fought ? "battle.off" : "battle.waits",
                     {{"battle", BattleWords(m_say).called(battle.ready->place, battle.number(),
                                                           battle.ready->raid)}})));
    tellSome(item.scene.after, 0);
}

Known TurnTale::tellApproach(const Scene& scene, BattleTale& tale, bool evenPlainly) {
    const AttackDeclared* declared = scene.declared;
    QString words = declared ? m_telling.happenings.freshLine(declared->told) : QString();
    if (words.isEmpty() && (evenPlainly || (declared && declared->attack.approach.byFleet)))
        words = tale.approach();
    m_prose.add(words);
    const std::optional<PlaceId> field = scene.battle->ready->place;
    if (words.isEmpty()) return Known::Nothing;
    return field && words.contains(m_say.of(*field)) ? Known::Both : Known::Attacker;
}

void TurnTale::tellInAClause(const Item& item) {
    const BattleRecord& battle = *item.scene.battle;
    m_prose.tellsOf(*item.scene.fact);
    BattleTale tale(m_telling.campaign, m_say, item.scene);
    tellSome(item.scene.before, 0);
    if (item.sweep.size() > 1) {
        for (const Scene* scene : item.sweep | std::views::drop(1)) m_prose.tellsOf(*scene->fact);
        m_prose.addBrief(joinFor(m_lastBattle, battle), [&] { return sweepOf(m_say, item.sweep); });
        return;
    }
    const bool isThere = m_prose.canJoin() && m_lastBattle && battle.ready->place
                         && m_lastBattle->ready->place == battle.ready->place;
    m_prose.addBrief(joinFor(m_lastBattle, battle),
                     [&] { return tale.result(isThere ? Known::Field : Known::Nothing, true); });
    tellAftermath(item.scene, 0);
}

void TurnTale::tellBriefly(const Item& item) {
    m_prose.tellsOf(*item.scene.fact);
    BattleTale tale(m_telling.campaign, m_say, item.scene);
    const bool isAlone =
        std::ranges::count_if(m_items, [](const Item& each) { return each.scene.battle; }) == 1;
    const Known known = tellApproach(item.scene, tale, isAlone);
    tellSome(item.scene.before, 0);
    m_prose.add(tale.withTheOdds({tale.result(known, false)}, item.threads));
    const QString meaning = tale.meaning(item.threads, m_telling.ledger);
    m_prose.add(meaning.isEmpty() ? tale.ground(item.threads, true) : meaning);
    tellAftermath(item.scene, 1);
    if (m_telling.turnsSinceACard > 3) m_withCards.push_back(item.scene.battle->number());
}

Known TurnTale::setTheScene(const Item& item, BattleTale& tale) {
    if (item.scene.battle->ready->raid) return Known::Nothing;
    const Known known = tellApproach(item.scene, tale, true);
    const QString ground = tale.ground(item.threads, false);
    m_prose.add(ground);
    tellSome(item.scene.before, 1);
    if (ground.isEmpty()) m_prose.add(tale.forces(item.threads));
    return known;
}

void TurnTale::tellInFull(const Item& item) {
    const Scene& scene = item.scene;
    const BattleRecord& battle = *scene.battle;
    const BattleNotes notes = m_telling.campaign.notebook().notesOn(battle.ready->code);
    const bool isReported = !notes.notes.empty() || !notes.photos.empty();
    if (item.space == Space::Headed && !isReported) addHeading(battle);
    m_prose.tellsOf(*scene.fact);
    BattleTale tale(m_telling.campaign, m_say, scene);
    Known known = setTheScene(item, tale);
    // The player's report comes straight under the heading, so the march to it goes above.
    if (isReported) {
        endParagraph();
        addHeading(battle);
        known = Known::Nothing;
    }
    // The report has told how it went, so the mission would come too late.
    m_prose.add(tale.withTheOdds(
        isReported ? QStringList{tale.result(known, false)} : tale.fight(known), item.threads));
    const QString meaning =
        item.endsTheWar ? QString() : tale.meaning(item.threads, m_telling.ledger);
    m_prose.add(meaning);
    m_prose.add(tale.losses(battle.fought->dice ? 2 : 4));
    if (item.threads.mourned
        || (meaning.isEmpty()
            && item.threads.nth > m_telling.lastHonoured + kBattlesBetweenHonours))
        if (const QString career = tale.career(item.threads, m_telling.regiments);
            !career.isEmpty()) {
            m_prose.add(career);
            m_telling.lastHonoured = item.threads.nth;
        }
    tellAftermath(scene, 2);
    if (item.endsTheWar) m_prose.add(tale.ending(*m_telling.campaign.now().outcome()));
    if (item.space == Space::Headed || m_telling.turnsSinceACard > 1)
        m_withCards.push_back(battle.number());
    if (item.space == Space::Headed) endParagraph(keyOfBattle(battle, nameOf(*battle.verdict)));
}

void TurnTale::endParagraph(const QString& key) {
    m_prose.endParagraph(key);
    for (const int battle : std::exchange(m_withCards, {})) {
        m_prose.append({Episode::Kind::Cards, {}, "cards", battle});
        m_telling.turnsSinceACard = 0;
    }
}

} // namespace albilande::story
