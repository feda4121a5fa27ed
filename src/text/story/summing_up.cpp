#include "text/story/summing_up.h"

#include "text/story/standings.h"
#include "text/story/turning_point.h"

#include <QRegularExpression>

namespace albilande::story {
namespace {

/// A rulebook gives its reason as news: "Crivenshire has lost its last region."
QString asHistory(QString news) {
    // "Could not hold" and "has come to hold" are no present tenses.
    const QString verb = "(?<= )(?<! to | not | can | could | will | would | may | must )(%1)(?= )";
    for (const auto& [present, past] :
         {std::pair{"has|have", "had"}, std::pair{"is", "was"}, std::pair{"are", "were"},
          std::pair{"holds?", "held"}, std::pair{"can", "could"}, std::pair{"stands", "stood"}})
        news.replace(QRegularExpression(verb.arg(present)), past);
    return Speaker::finished(news);
}

class SummingUp {
public:
    SummingUp(Telling& telling, std::span<const Chapter> chapters)
        : m_telling(telling),
          m_say(telling.speaker),
          m_ledger(telling.ledger),
          m_chapters(chapters),
          m_outcome(*telling.campaign.now().outcome()) {}

    std::vector<Episode> tell() {
        const QString key =
            QString("end-%1-%2-").arg(m_chapters.back().turn).arg(thingOf(m_outcome.winner));
        Prose prose(m_say, m_chapters.back().turn, m_telling.lastDate);
        m_say.beginTurn();
        prose.append({Episode::Kind::Part, m_say.clause("end.title"), key + "title"});
        prose.add(verdict());
        prose.add(reason());
        prose.add(extent());
        prose.endParagraph(key + "verdict");
        prose.add(arc());
        if (!wasAlwaysAhead()) prose.add(turning());
        prose.add(capital());
        prose.add(run());
        prose.add(upset());
        prose.add(ground());
        prose.endParagraph(key + "course");
        prose.add(commander());
        prose.add(regiment());
        prose.add(m_say.clause(m_outcome.winner ? "~end.last" : "end.last.drawn"));
        prose.endParagraph(key + "honours");
        return prose.finish();
    }

private:
    /// Nothing, if the war was all in one.
    QString inYearOf(const Date& date) const {
        if (m_chapters.front().date.year == m_chapters.back().date.year) return {};
        return Speaker::tr("in %1").arg(Words::inMidSentence(m_say.yearOf(date)));
    }

    /// "at Kish", or "in the third battle at Kish" if there were several.
    QString whereOf(const BattleRecord& battle) const {
        const std::optional<PlaceId> place = battle.ready->place;
        if (!place || m_ledger.groundAt(*place).battles < 2) return m_say.at(place);
        return Speaker::tr("in the %1 battle of %2")
            .arg(Words::ordinalInWords(battle.earlierHere + 1),
                 Words::inMidSentence(m_say.of(*place)));
    }

    Slots about(const BattleRecord& battle) const {
        const bool attackerWon = battle.verdict == Verdict::AttackerWon;
        const BattleReady& ready = *battle.ready;
        return {{"winner", Party{attackerWon ? ready.attacker : ready.defender}},
                {"loser", Party{attackerWon ? ready.defender : ready.attacker}},
                {"at", whereOf(battle)},
                {"year", inYearOf(battle.date)}};
    }

    QString verdict() {
        if (!m_outcome.winner) return m_say.clause("end.drawn");
        return m_say.clause("end.won", {{"winner", m_say.cast().fullName(*m_outcome.winner)}});
    }

    QString reason() {
        if (!m_outcome.reason.empty() && m_outcome.ending != Ending::Umpire)
            return asHistory(Words::of(m_outcome.reason));
        const std::vector<Score> scores = m_telling.campaign.now().scores();
        if (scores.size() < 2 || std::ranges::none_of(scores, &Score::score)) return {};
        const std::optional<FactionId> leader = leaderOf(scores);
        QString key = leader == m_outcome.winner ? "end.count" : "end.count.behind";
        if (!leader) key = m_outcome.winner ? "end.count.tie" : "end.count.level";
        Slots given = slotsOf(m_say, scores);
        const QString tie = Words::of(m_telling.campaign.now().rulebook().tieBreakWords);
        given.emplace_back("tie", tie.isEmpty() ? m_say.voice()["~tie"].front() : tie);
        return m_say.clause(key, given);
    }

    QString extent() {
        const auto battles = static_cast<int>(m_ledger.battles().size());
        if (battles < 2) return {};
        Slots given{{"battles", m_say.number(battles)}};
        const Date& first = m_chapters.front().date;
        const Date& last = m_chapters.back().date;
        if (first.year && last.year > first.year) {
            const int noYearZero = *first.year < 0 && *last.year > 0 ? 1 : 0;
            given.emplace_back("nth",
                               Words::ordinalInWords(*last.year - *first.year + 1 - noYearZero));
        }
        QString length = m_say.clause(given.size() > 1 ? "end.years" : "end.battles", given);
        const auto wins = static_cast<int>(
            std::ranges::count(m_ledger.battles(), m_outcome.winner, &BattleRecord::winner));
        if (!m_outcome.winner || wins == 0) return length;
        const auto fought = static_cast<int>(
            std::ranges::count_if(m_ledger.battles(), [this](const BattleRecord* battle) {
                return tookPart(*m_outcome.winner, *battle);
            }));
        QString key = 2 * wins < battles ? "end.wins.few" : "end.wins";
        if (fought < battles) key = wins == fought ? "end.wins.own.all" : "end.wins.own";
        if (wins == battles) key = "end.wins.all";
        return m_say.around(key, {{"clause", length},
                                  campOf("camp", m_say, m_ledger, *m_outcome.winner),
                                  {"fought", m_say.number(fought)},
                                  {"wins", m_say.number(wins)}});
    }

    bool wasAlwaysAhead() const {
        return std::ranges::all_of(m_chapters, [this](const Chapter& chapter) {
            const auto& scores = chapter.scores;
            return !scores || scores->size() < 2 || leaderOf(*scores) == m_outcome.winner;
        });
    }

    /// How the lead went: a recovery, many changes, or none.
    QString arc() {
        if (!m_outcome.winner) return {};
        const FactionId winner = *m_outcome.winner;
        const Chapter* worst = nullptr;
        std::optional<FactionId> leader;
        int changes = 0;
        for (const Chapter& chapter : m_chapters) {
            const auto& scores = chapter.scores;
            if (!scores || scores->size() < 2) continue;
            if (!worst || leadOf(winner, *scores) <= leadOf(winner, *worst->scores))
                worst = &chapter;
            const std::optional<FactionId> now = leaderOf(*scores);
            if (now && leader && now != leader) ++changes;
            if (now) leader = now;
        }
        if (!worst || m_chapters.size() < 4) return {};
        if (const QString words = recoveryFrom(*worst); !words.isEmpty()) return words;
        if (changes >= 3) return m_say.clause("end.seesaw", {{"often", m_say.often(changes)}});
        return wasAlwaysAhead() ? m_say.clause("end.throughout", {{"winner", Party{winner}}})
                                : QString();
    }

    QString recoveryFrom(const Chapter& worst) {
        const std::vector<Score>& scores = *worst.scores;
        const Score best = std::ranges::max(scores, {}, &Score::score);
        const int own = scoreOf(*m_outcome.winner, scores);
        if (best.score - own < 2 || 3 * (best.score - own) < best.score
            || &worst == &m_chapters.back())
            return {};
        Slots given = slotsOf(m_say, {best, {*m_outcome.winner, own}});
        given.emplace_back("year", inYearOf(worst.date));
        return m_say.clause("end.recovery", given);
    }

    QString turning() {
        const std::optional<TurningPoint> point = turningPointOf(m_telling.campaign, m_chapters);
        if (!point) return {};
        if (!point->ally) {
            Slots given = about(*point->battle);
            given.emplace_back("side", Party{point->winner});
            return m_say.clause("end.turning", given);
        }
        return m_say.clause("end.turning.ally",
                            {{"winner", Party{point->winner}},
                             {"ally", m_say.cast().fullName(*point->ally)},
                             {"year", inYearOf(m_chapters[point->chapter].date)}});
    }

    /// The last to be stormed, unless that was how the war ended.
    QString capital() {
        const BattleRecord* battle = m_telling.lastCapitalWon;
        if (!battle || battle == m_ledger.battles().back()) return {};
        Slots given = about(*battle);
        given.emplace_back("place", m_say.of(*battle->ready->place));
        return m_say.clause("end.capital", given);
    }

    QString run() {
        const Ledger::Run& run = m_ledger.longestRun();
        if (run.victories < 4 || run.victories == std::ssize(m_ledger.battles())) return {};
        const auto from = run.first->ready->place;
        const auto to = run.latest->ready->place;
        const bool hasMoved = from && to && from != to;
        return m_say.clause(hasMoved ? "end.run.span" : "end.run",
                            {campOf("camp", m_say, m_ledger, *run.first->winner()),
                             {"count", m_say.number(run.victories)},
                             {"from", m_say.at(from)},
                             {"to", m_say.at(to)}});
    }

    QString upset() {
        const BattleRecord* battle = m_ledger.greatestUpset();
        if (!battle || unitsOf(*battle).first < 2) return {};
        Slots given = about(*battle);
        given.emplace_back("winners", m_say.number(unitsOf(*battle).first));
        given.emplace_back("losers", m_say.number(unitsOf(*battle).second));
        return m_say.clause("end.upset", given);
    }

    QString ground() {
        const Ledger::Ground* ground = m_ledger.hardestFought();
        if (!ground || ground->battles < 3) return {};
        return m_say.clause("end.ground", {{"place", m_say.of(*ground->latest->ready->place)},
                                           {"often", m_say.often(ground->battles)},
                                           {"count", m_say.number(ground->battles)}});
    }

    QString commander() {
        const Career* best = nullptr;
        Party party;
        std::set<QString> commanders;
        for (const auto& [each, career] : m_ledger.commands()) {
            const QString name = m_say.cast().commanderOf(each);
            if (name.isEmpty() || !commanders.insert(name).second) continue;
            if (best && best->victories >= career.victories) continue;
            best = &career;
            party = each;
        }
        if (!best || best->victories < 2 || commanders.size() < 3) return {};
        const bool isBeaten =
            m_outcome.winner && m_telling.land.sideOf(party.faction) != m_outcome.winner;
        return m_say.clause(isBeaten ? "end.commander.beaten" : "end.commander",
                            {{"commander", m_say.cast().commanderOf(party)},
                             {"side", Party{party.faction}},
                             {"count", m_say.number(best->victories)},
                             {"battles", m_say.number(best->battles)}});
    }

    QString regiment() {
        const Career* best = m_ledger.bestRegiment();
        if (!best || best->victories < 3) return {};
        const Name name = nameOfRegiment(m_telling.campaign, *best);
        if (name.text.isEmpty()) return {};
        return m_say.clause("end.regiment", {{"regiment", name},
                                             {"side", Party{best->faction}},
                                             {"count", m_say.number(best->victories)}});
    }

    Telling& m_telling;
    Speaker& m_say;
    const Ledger& m_ledger;
    std::span<const Chapter> m_chapters;
    const Outcome& m_outcome;
};

} // namespace

std::vector<Episode> summingUp(Telling& telling, std::span<const Chapter> chapters) {
    return SummingUp(telling, chapters).tell();
}

} // namespace albilande::story
