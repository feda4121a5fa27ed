#include "text/story/turn_tale.h"

// The thread of a turn, and all that is no battle of note.
namespace albilande::story {
namespace {

constexpr qsizetype kSentencesInAParagraph = 4;

/// The phrases that join one side's success to what was told before it.
QString joinFor(std::optional<FactionId> last, std::optional<FactionId> next, bool isDuel) {
    if (last && last == next) return "join.and";
    return last && next && isDuel ? "join.but" : "join.apart";
}

bool shareAnArmy(const Event& one, const Event& other) {
    if (!one.scene.battle || !other.scene.battle) return false;
    const std::vector<ArmyId>& armies = one.scene.battle->ready->armies;
    return std::ranges::find_first_of(armies, other.scene.battle->ready->armies) != armies.end();
}

/// The phrases that lead from a battle that has been told to lesser ones.
QString linkFrom(const Event& told, std::span<const Digest> digests, bool endedOnItsResult) {
    const std::optional<FactionId> side = digests.front().side();
    bool isOneWay = endedOnItsResult && told.side && side;
    for (const Digest& digest : digests) {
        for (const Event* event : digest.events())
            if (event->scene.field() == told.scene.field() || shareAnArmy(*event, told))
                return "then";
        isOneWay = isOneWay && digest.side() == side;
    }
    if (!isOneWay) return "elsewhere";
    if (told.side == side) return "elsewhere.same";
    const BattleReady& ready = *told.scene.battle->ready;
    return side == ready.attackers.front() || side == ready.defenders.front() ? "elsewhere.other"
                                                                              : "elsewhere";
}

} // namespace

Episode TurnTale::inAWord() {
    ++m_telling.quietTurns;
    QStringList sentences{m_say.clause(m_chapter.scores ? "quiet" : "quiet.yet")};
    for (const Item& item : m_items) {
        if (sentences.size() > 3) break;
        if (const auto* said = std::get_if<Said>(item.scene.fact))
            sentences << Happenings::lineOf(said->told);
        if (const auto* moved = std::get_if<ArmyMoved>(item.scene.fact))
            sentences << Speaker::finished(m_telling.happenings.march(*moved, false));
    }
    return {Episode::Kind::Paragraph, Speaker::finished(Words::sentences(sentences)),
            QString("turn-%1-quiet").arg(m_chapter.key())};
}

std::vector<Episode> TurnTale::tell(const std::function<QString()>& lastly) {
    m_prose.setDate(m_chapter.date, std::exchange(m_telling.quietTurns, 0) > 0);
    tellDrift();
    for (auto item = m_items.cbegin(); item != m_items.cend();) {
        // Another year is told by the next heading.
        if (const auto* moved = std::get_if<DateMoved>(item->scene.fact))
            m_prose.setDate(moved->date.year == m_chapter.date.year ? std::optional(moved->date)
                                                                    : std::nullopt);
        if (item->space == Space::Digested)
            item = tellDigests(item);
        else
            tellItem(*item++);
    }
    m_prose.linkBy({});
    m_prose.setDate({});
    m_say.changeSubject();
    m_prose.add(lastly());
    endParagraph();
    return m_prose.finish();
}

void TurnTale::tellDrift() {
    std::map<FactionId, int> wins;
    int battles = 0;
    for (const Item& item : m_items) {
        const bool isMoreThanAMoment = std::holds_alternative<DateMoved>(*item.scene.fact);
        // It would give away the end of the player's own story.
        if (isMoreThanAMoment || (item.scene.battle && isThePlayers(*item.scene.battle))) return;
        if (item.threads.nth == 0) continue;
        ++battles;
        if (item.side) ++wins[*item.side];
    }
    // A turn that is still being played has no drift yet.
    if (battles < 3 || wins.empty() || !m_chapter.scores) return;
    const auto [side, most] =
        *std::ranges::max_element(wins, {}, [](const auto& each) { return each.second; });
    if (most < battles && battles < 5) return;
    const QString key = most == battles ? "drift.all" : "drift.busy";
    const QString drift =
        m_say.ornament(key, {{"side", Party{side}}, {"count", m_say.number(battles)}});
    m_prose.add(drift);
    m_hasToldABattle = !drift.isEmpty();
    m_say.changeSubject();
}

TurnTale::Items::const_iterator TurnTale::tellDigests(Items::const_iterator first) {
    std::vector<const Event*> events;
    for (; first != m_items.cend() && first->space <= Space::Digested
           && !std::holds_alternative<DateMoved>(*first->scene.fact);
         ++first)
        if (first->space == Space::Digested) events.push_back(&*first);
    const std::vector<Digest> digests = Digest::of(events);
    const auto isTold = [](const Item& item) { return item.space > Space::None; };
    if (m_prose.sentencesInHand() >= kSentencesInAParagraph
        && (digests.size() > 1 || std::any_of(first, m_items.cend(), isTold)))
        endParagraph();
    m_prose.stop();
    m_say.changeSubject();
    if (m_lastTold && m_lastTold->scene.wasFought())
        m_prose.linkBy(linkFrom(*m_lastTold, digests, m_prose.sentencesSoFar() == m_lastResult));
    const bool isDuel = m_say.cast().isOfTwoSides();
    std::optional<FactionId> side;
    for (const Digest& digest : digests) {
        for (const Event* event : digest.events()) {
            m_prose.tellsOf(*event->scene.fact);
            m_hasToldABattle = m_hasToldABattle || event->scene.battle;
        }
        m_prose.addBrief(joinFor(std::exchange(side, digest.side()), digest.side(), isDuel), [&] {
            return digest.tell(m_say, m_telling.happenings, digests.size() > 1);
        });
    }
    m_prose.stop();
    m_lastTold = events.back();
    return first;
}

void TurnTale::tellItem(const Item& item) {
    if (item.space == Space::None) return;
    const auto left = std::count_if(&item, &std::as_const(m_items).back() + 1,
                                    [](const Item& each) { return each.space > Space::None; });
    const qsizetype inHand = m_prose.sentencesInHand();
    if (item.space >= Space::Full ? inHand >= 3 : inHand >= kSentencesInAParagraph && left > 1)
        endParagraph();
    const BattleRecord* battle = item.scene.battle;
    const bool followsOn = battle && m_lastTold && m_lastTold->scene.battle
                           && item.space != Space::Headed
                           && item.occasion.kind == Occasion::Kind::Plain;
    m_prose.linkBy(followsOn ? "then" : "");
    if (battle) m_say.changeSubject();
    if (!battle)
        tellHappening(item);
    else if (!item.scene.wasFought())
        tellUnfought(item);
    else if (item.space >= Space::Full)
        tellInFull(item);
    else if (item.space == Space::Brief)
        tellBriefly(item);
    else
        tellInAClause(item);
    m_lastTold = &item;
    m_hasToldABattle = m_hasToldABattle || battle;
}

int TurnTale::tellSome(const std::vector<const Fact*>& facts, int most, const Fact* but) {
    Happenings& happenings = m_telling.happenings;
    std::vector<const Fact*> best = facts;
    std::erase_if(best, [&](const Fact* fact) {
        return happenings.matters(*fact) || happenings.interestOf(*fact) < 2;
    });
    std::ranges::stable_sort(best, std::greater(),
                             [&](const Fact* fact) { return happenings.interestOf(*fact); });
    best.resize(std::min(best.size(), static_cast<std::size_t>(most)));
    int told = 0;
    for (const Fact* fact : facts)
        if (fact != but && (happenings.matters(*fact) || std::ranges::count(best, fact) > 0)) {
            m_prose.add(happenings.tell(*fact));
            m_prose.add(happenings.postscript(*fact));
            ++told;
        }
    return told;
}

void TurnTale::tellHappening(const Item& item) {
    const Fact& fact = *item.scene.fact;
    Happenings& happenings = m_telling.happenings;
    if (const QString aside = happenings.asideFor(fact, m_telling.campaign.annals());
        !aside.isEmpty()) {
        endParagraph();
        m_prose.addAside(fact, aside);
        return;
    }
    if (std::holds_alternative<StandingChanged>(fact) && m_prose.sentencesInHand() > 2)
        endParagraph();
    m_prose.tellsOf(fact);
    tellSome(item.scene.before, 0);
    if (item.taking) {
        m_prose.tellsOf(*item.taking);
        m_prose.addBrief("join.apart",
                         [&] { return happenings.march(std::get<ArmyMoved>(fact), true); });
    } else if (std::holds_alternative<PlacesTaken>(fact) || std::holds_alternative<ArmyMoved>(fact))
        m_prose.addBrief("join.apart", [&] { return happenings.tell(fact); });
    else
        m_prose.add(happenings.tell(fact));
    m_prose.add(happenings.worthOf(fact, m_prose.inHand()));
    m_prose.add(happenings.postscript(fact));
    tellSome(item.scene.after, 1);
}

void TurnTale::endParagraph(const QString& key) {
    m_prose.endParagraph(key);
    for (const int battle : std::exchange(m_withCards, {})) {
        m_prose.append({Episode::Kind::Cards, {}, "cards", battle});
        m_telling.turnsSinceACard = 0;
    }
}

} // namespace albilande::story
