#include "text/story/fortunes.h"

#include "text/story/battle_tale.h"

namespace albilande::story {
namespace {

/// The commonest, and how often it comes.
template <class Id>
std::pair<std::optional<Id>, int> commonest(std::span<const BattleRecord* const> battles,
                                            const auto& idOfBattle) {
    std::map<Id, int> counts;
    std::pair<std::optional<Id>, int> best;
    for (const BattleRecord* battle : battles)
        if (const std::optional<Id> id = idOfBattle(*battle); id && ++counts[*id] > best.second)
            best = {id, counts[*id]};
    return best;
}

std::pair<std::optional<FactionId>, int> mostWins(std::span<const BattleRecord* const> battles) {
    return commonest<FactionId>(battles, std::mem_fn(&BattleRecord::winner));
}

/// None if it has several armies, and so no one commander.
std::optional<Party> wholeSide(const Scenario& scenario, FactionId side) {
    Party party{side};
    for (const ArmyId army : scenario.armies.ids())
        if (scenario[army].faction == side && std::exchange(party.army, army)) return std::nullopt;
    return party;
}

} // namespace

std::optional<FactionId> leaderOf(std::span<const Score> scores) {
    if (scores.size() < 2) return std::nullopt;
    const Score best = std::ranges::max(scores, {}, &Score::score);
    if (std::ranges::count(scores, best.score, &Score::score) > 1) return std::nullopt;
    return best.side;
}

Slots slotsOf(const Speaker& speaker, std::vector<Score> scores) {
    std::ranges::stable_sort(scores, std::greater(), &Score::score);
    const bool isInWords = scores[0].score <= 20 && scores[1].score >= 0;
    const auto bare = [&](int score) {
        return isInWords ? speaker.number(score) : Words::of(score);
    };
    const auto counted = [&](int score) {
        const QString noun = speaker.score(score).mid(Words::of(score).size());
        return (isInWords && score == 0 && !noun.isEmpty() ? Speaker::tr("no") : bare(score))
               + noun;
    };
    return {{"leader", Party{scores[0].side}},   {"second", Party{scores[1].side}},
            {"score", counted(scores[0].score)}, {"fewer", counted(scores[1].score)},
            {"more", bare(scores[0].score)},     {"less", bare(scores[1].score)}};
}

Fortunes::Fortunes(const Campaign& campaign, Speaker& speaker, const Ledger& ledger)
    : m_say(speaker),
      m_ledger(ledger),
      m_scores(campaign.atEndOfTurn(0)->scores()),
      m_leader(leaderOf(m_scores)),
      m_lowest(m_scores.empty() ? 0 : std::ranges::min(m_scores, {}, &Score::score).score) {}

QString Fortunes::outset() {
    Cast& cast = m_say.cast();
    if (m_scores.size() < 2) return {};
    if (m_scores.size() > 2) {
        std::vector<std::string> names;
        names.reserve(m_scores.size());
        for (const Score& each : m_scores) {
            const Faction& side = m_say.scenario()[each.side];
            names.push_back(withArticle(side.name, side.manner));
        }
        return Speaker::finished(
            m_say.clause("outset.many", {{"count", m_say.number(static_cast<int>(names.size()))},
                                         {"sides", Words::of(names)}}));
    }
    const std::array parties{wholeSide(m_say.scenario(), m_scores[0].side),
                             wholeSide(m_say.scenario(), m_scores[1].side)};
    const auto commander = [&](std::size_t nth) {
        return parties[nth] ? cast.commanderOf(*parties[nth]) : QString();
    };
    const bool areLed = !commander(0).isEmpty() && !commander(1).isEmpty();
    if (areLed)
        for (const std::optional<Party>& party : parties) cast.introduce(*party);
    return Speaker::finished(
        m_say.clause(areLed ? "outset.led" : "outset", {{"one", Party{m_scores[0].side}},
                                                        {"other", Party{m_scores[1].side}},
                                                        {"ones", commander(0)},
                                                        {"others", commander(1)}}));
}

QString Fortunes::after(const Chapter& chapter, bool mayTell) {
    ++m_turnsSinceTold;
    if (const std::vector<Score>* scores = scoresAfter(chapter)) m_scores = *scores;
    const std::optional<FactionId> leader = leaderOf(m_scores);
    if (!leader || !mayTell || m_turnsSinceTold < 3) return {};
    if (leader == m_leader) return straits();
    m_leader = leader;
    m_turnsSinceTold = 0;
    return m_say.ornament("lead.new", slotsOf(m_say, m_scores));
}

QString Fortunes::straits() {
    const auto [least, most] = std::ranges::minmax(m_scores | std::views::transform(&Score::score));
    if (m_scores.size() != 2 || least < 1 || 4 * least > most || least >= m_lowest) return {};
    m_lowest = least;
    m_turnsSinceTold = 0;
    return m_say.ornament("lead.long", slotsOf(m_say, m_scores));
}

QString Fortunes::tally(std::span<const BattleRecord* const> battles, bool isOfAYear) {
    const auto [side, wins] = mostWins(battles);
    const auto fought = static_cast<int>(battles.size());
    if (!side || fought < 3 || 2 * wins <= fought) return {};
    const QString key = wins == fought ? "tally.all" : "tally";
    return m_say.ornament(key,
                          {campOf("camp", m_say, m_ledger, *side),
                           {"wins", m_say.number(wins)},
                           {"battles", m_say.number(fought)},
                           {"last", isOfAYear ? m_say.voice()["~last.year"].front() : QString()}});
}

QString Fortunes::opening(const Date& date, std::span<const BattleRecord* const> battles) {
    m_say.beginParagraph();
    const bool isOfAYear = date.periods > 1;
    QStringList clauses{tally(battles, isOfAYear)};
    if (std::ranges::any_of(m_scores, &Score::score) && m_scores.size() > 1) {
        const std::optional<FactionId> leader = leaderOf(m_scores);
        Slots given = slotsOf(m_say, m_scores);
        if (isOfAYear) given.emplace_back("year", Words::inMidSentence(m_say.yearOf(date)));
        QString key = leader == m_leader ? "opening.still" : "opening.lead";
        if (!leader) key = "opening.level";
        clauses << m_say.clause(key, given);
        m_leader = leader;
        m_turnsSinceTold = 0;
    }
    for (QString& clause : clauses) clause = Speaker::finished(clause);
    return Words::sentences(clauses);
}

QString Fortunes::theme(std::span<const Chapter> chapters,
                        std::span<const BattleRecord* const> battles) {
    for (const Chapter& chapter : chapters)
        for (const Fact* fact : chapter.facts)
            if (const auto* changed = std::get_if<StandingChanged>(fact);
                changed
                && (changed->standing == Standing::Out || changed->standing == Standing::Vassal))
                return m_say.clause("theme.fall",
                                    {{"faction", m_say.cast().fullName(changed->faction)}});
    const auto [side, wins] = mostWins(battles);
    const auto fought = static_cast<int>(battles.size());
    const auto [place, fights] =
        commonest<PlaceId>(battles, [](const BattleRecord& battle) { return battle.ready->place; });
    if (side && wins > 2 && 4 * wins >= 3 * fought)
        return m_say.clause("theme.side", {{"side", m_say.cast().fullName(*side)}});
    if (place && fights > 1) return m_say.clause("theme.place", {{"place", m_say.of(*place)}});
    if (battles.empty() && chapters.size() > 1) return m_say.clause("theme.quiet");
    return side && battles.size() > 2 && 3 * wins <= 2 * fought ? m_say.clause("theme.even")
                                                                : QString();
}

} // namespace albilande::story
