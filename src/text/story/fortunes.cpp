#include "text/story/fortunes.h"

#include "text/story/standings.h"

namespace albilande::story {
namespace {

constexpr int kPartsNamedForAPlace = 2;

/// The commonest, and how often it comes.
template <class Id>
std::pair<std::optional<Id>, int> commonest(Fortunes::Battles battles, const auto& idOfBattle) {
    std::map<Id, int> counts;
    std::pair<std::optional<Id>, int> best;
    for (const BattleRecord* battle : battles)
        if (const std::optional<Id> id = idOfBattle(*battle); id && ++counts[*id] > best.second)
            best = {id, counts[*id]};
    return best;
}

std::pair<std::optional<FactionId>, int> mostWins(Fortunes::Battles battles) {
    return commonest<FactionId>(battles, std::mem_fn(&BattleRecord::winner));
}

std::optional<FactionId> lastToFallIn(std::span<const Chapter> chapters) {
    for (const Chapter& chapter : chapters | std::views::reverse)
        for (const Fact* fact : chapter.facts | std::views::reverse)
            if (isAFall(*fact)) return std::get<StandingChanged>(*fact).faction;
    return std::nullopt;
}

bool doesLandChangeHands(std::span<const Chapter> chapters) {
    return std::ranges::any_of(chapters, [](const Chapter& chapter) {
        return std::ranges::any_of(chapter.facts, [](const Fact* fact) {
            const auto* taken = std::get_if<PlacesTaken>(fact);
            return taken && !taken->told.isNote;
        });
    });
}

int leastOf(std::span<const Score> scores) {
    return scores.empty() ? 0 : std::ranges::min(scores, {}, &Score::score).score;
}

} // namespace

Fortunes::Fortunes(Telling& telling)
    : m_telling(telling),
      m_say(telling.speaker),
      m_scores(telling.campaign.atEndOfTurn(0)->scores()),
      m_opened(m_scores),
      m_leader(leaderOf(m_scores)),
      m_lowest(leastOf(m_scores)) {}

QString Fortunes::after(const Chapter& chapter, bool mayTell) {
    ++m_turnsSinceTold;
    const std::vector<Score> before = m_scores;
    if (chapter.scores) m_scores = *chapter.scores;
    const std::optional<FactionId> leader = leaderOf(m_scores);
    const bool isANewLow = leastOf(m_scores) < m_lowest;
    m_lowest = std::min(m_lowest, leastOf(m_scores));
    if (!mayTell || !chapter.scores) return {};
    if (QString words = lastPlace(); !words.isEmpty()) return words;
    if (!leader || m_turnsSinceTold < 3) return {};
    if (leader == m_leader) return isANewLow ? straits() : QString();
    m_leader = leader;
    m_turnsSinceTold = 0;
    QString key = leadOf(*leader, m_scores) < leadOf(*leader, before) ? "lead.cut" : "lead.held";
    if (leader != leaderOf(before)) key = "lead.new";
    return m_say.ornament(key, slotsOf(m_say, m_scores));
}

QString Fortunes::lastPlace() {
    for (const FactionId faction : m_say.scenario().factions.ids()) {
        const std::optional<PlaceId> place = m_telling.land.lastPlaceOf(faction);
        if (!place || !m_telling.land.sideOf(faction) || !m_telling.cornered.insert(faction).second)
            continue;
        m_turnsSinceTold = 0;
        return m_say.ornament("lead.last.place",
                              {{"side", Party{faction}}, {"place", m_say.of(*place)}});
    }
    return {};
}

QString Fortunes::straits() {
    const auto [least, most] = std::ranges::minmax(m_scores | std::views::transform(&Score::score));
    if (m_scores.size() != 2 || least < 2 || 3 * least > most) return {};
    m_turnsSinceTold = 0;
    return m_say.ornament("lead.long", slotsOf(m_say, m_scores));
}

std::optional<FactionId> Fortunes::risen() const {
    if (m_scores.empty()) return std::nullopt;
    const auto gain = [&](const Score& now) { return now.score - scoreOf(now.side, m_opened); };
    const Score best = std::ranges::max(m_scores, {}, gain);
    return gain(best) >= 2 && 4 * gain(best) >= best.score && best.score > gain(best)
               ? std::optional(best.side)
               : std::nullopt;
}

QString Fortunes::review(Battles battles, const QString& past) {
    const auto [side, wins] = mostWins(battles);
    const auto fought = static_cast<int>(battles.size());
    Slots given{{"battles", m_say.number(fought)}, {"wins", m_say.number(wins)}, {"last", past}};
    const bool isBest = side && m_telling.land.sideOf(*side) && fought >= 3 && 2 * wins > fought;
    if (isBest && wins < fought && scoreOf(*side, m_scores) < scoreOf(*side, m_opened)) {
        const auto own = static_cast<int>(std::ranges::count_if(
            battles, [id = *side](const BattleRecord* battle) { return tookPart(id, *battle); }));
        given[0].filler = Name{m_say.number(own)};
        given.emplace_back("camp", Party{*side});
        return wins < own ? m_say.ornament("tally.vain", given) : QString();
    }
    if (fought >= 2 && m_scores == m_opened) return m_say.ornament("tally.nothing", given);
    if (const std::optional<FactionId> gainer = risen()) {
        const int was = scoreOf(*gainer, m_opened);
        const int now = scoreOf(*gainer, m_scores);
        const bool isAlone =
            m_telling.land.placesOfSide(*gainer) == m_telling.land.placesOf(*gainer);
        given.push_back(isAlone ? Slot{"camp", Party{*gainer}}
                                : withAllies("camp", m_say, *gainer));
        given.emplace_back("gain", scoreInWords(m_say, now - was));
        return m_say.ornament("tally.risen", given);
    }
    if (!isBest) return {};
    given.push_back(campOf("camp", m_say, m_telling.ledger, *side));
    return m_say.ornament(wins == fought ? "tally.all" : "tally", given);
}

QString Fortunes::standing(const Date& date) {
    if (m_scores.size() < 2 || std::ranges::none_of(m_scores, &Score::score)) return {};
    const std::optional<FactionId> leader = leaderOf(m_scores);
    Slots given = slotsOf(m_say, m_scores);
    if (date.periods > 1) given.emplace_back("year", Words::inMidSentence(m_say.yearOf(date)));
    QString key = "opening.level";
    if (leader) {
        const int lead = leadOf(*leader, m_scores);
        const int score = scoreOf(*leader, m_scores);
        key = leader == leaderOf(m_opened) ? "opening.still" : "opening.lead";
        if (score >= 5 && 6 * lead <= score) key = "opening.close";
        if (lead >= 4 && 2 * lead >= score) key = "opening.wide";
        // "Six towns to none" reads well, but not "no towns to six".
        if (lead == score) drop(given, {"fewer"});
    }
    m_leader = leader;
    m_turnsSinceTold = 0;
    return m_say.clause(key, given);
}

QString Fortunes::opening(const Date& date, Battles battles) {
    m_say.beginParagraph();
    const bool isOfAYear = date.periods > 1;
    const QString past = date.year ? "~last.years" : "~last.turns";
    QStringList clauses{review(battles, m_say.voice()[isOfAYear ? "~last.year" : past].front())};
    clauses << standing(date);
    const std::optional<int> lastTurn = m_telling.campaign.now().lastTurn();
    if (isOfAYear && lastTurn && date.period == 1 && date.turn + date.periods - 1 == *lastTurn)
        clauses << m_say.clause("opening.final");
    m_opened = m_scores;
    return Speaker::paragraph(clauses);
}

QString Fortunes::theme(std::span<const Chapter> chapters, Battles battles) {
    const Cast& cast = m_say.cast();
    const auto [side, wins] = mostWins(battles);
    const auto fought = static_cast<int>(battles.size());
    const auto [place, fights] =
        commonest<PlaceId>(battles, [](const BattleRecord& battle) { return battle.ready->place; });
    const std::optional<PlaceId> before = std::exchange(m_lastTheme, {});
    if (const std::optional<FactionId> fallen = lastToFallIn(chapters))
        return m_say.clause("theme.fall", {{"faction", cast.fullName(*fallen)}});
    // The last part is not to be named for a side that lost the war in it.
    const std::optional<Outcome>& outcome = m_telling.campaign.now().outcome();
    const auto mayTitle = [&](std::optional<FactionId> each) {
        return each
               && (!outcome || chapters.back().turn != m_telling.campaign.now().turn()
                   || outcome->winner == each);
    };
    if (mayTitle(side) && wins >= 2 && 4 * wins >= 3 * fought
        && leadOf(*side, m_scores) - leadOf(*side, m_opened) >= (wins > 2 ? 0 : 1))
        return m_say.clause("theme.side", {{"side", cast.fullName(*side)}});
    if (place && (fights > 1 || fought == 1) && ++m_partsAbout[*place] <= kPartsNamedForAPlace) {
        m_lastTheme = place;
        return m_say.clause(place == before ? "theme.place.again" : "theme.place",
                            {{"place", m_say.of(*place)}});
    }
    if (const std::optional<FactionId> gainer = risen(); mayTitle(gainer))
        return m_say.clause("theme.side", {{"side", cast.fullName(*gainer)}});
    if (battles.empty() && chapters.size() > 1)
        return m_say.clause(doesLandChangeHands(chapters) ? "theme.bloodless" : "theme.quiet");
    return side && fought > 1 && 3 * wins <= 2 * fought ? m_say.clause("theme.even") : QString();
}

} // namespace albilande::story
