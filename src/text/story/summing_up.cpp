#include "text/story/summing_up.h"

#include "text/story/fortunes.h"

#include <QRegularExpression>

namespace albilande::story {
namespace {

/// A rulebook gives its reason as news: "Crivenshire has lost its last region."
QString asHistory(QString news) {
    for (const auto& [present, past] : {std::pair{"has|have", "had"}, std::pair{"is", "was"},
                                        std::pair{"are", "were"}, std::pair{"holds?", "held"}})
        news.replace(QRegularExpression(QString(R"((?<= )(%1)(?= ))").arg(present)), past);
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
        prose.add(turning());
        prose.add(run());
        prose.add(upset());
        prose.add(ground());
        prose.endParagraph(key + "course");
        prose.add(commander());
        prose.add(regiment());
        prose.add(m_say.clause(m_outcome.winner ? "end.last" : "end.last.drawn"));
        prose.endParagraph(key + "honours");
        return prose.finish();
    }

private:
    QString when(const BattleRecord& battle) const {
        const bool isOneYear = m_chapters.front().date.year == m_chapters.back().date.year;
        return isOneYear ? QString() : Words::inMidSentence(m_say.yearOf(battle.date));
    }

    Slots about(const BattleRecord& battle) const {
        const bool attackerWon = battle.verdict == Verdict::AttackerWon;
        const BattleReady& ready = *battle.ready;
        return {
            {"winner", Party{attackerWon ? ready.attacker : ready.defender}},
            {"loser", Party{attackerWon ? ready.defender : ready.attacker}},
            {"at", m_say.at(ready.place)},
            {"year", when(battle).isEmpty() ? QString() : Speaker::tr("in %1").arg(when(battle))}};
    }

    QString verdict() {
        if (!m_outcome.winner) return m_say.clause("end.drawn");
        return m_say.clause("end.won", {{"winner", m_say.cast().fullName(*m_outcome.winner)}});
    }

    QString reason() {
        if (!m_outcome.reason.empty()) return asHistory(Words::of(m_outcome.reason));
        const std::vector<Score> scores = m_telling.campaign.now().scores();
        if (scores.size() < 2 || std::ranges::none_of(scores, &Score::score)) return {};
        const std::optional<FactionId> leader = leaderOf(scores);
        QString key = leader == m_outcome.winner ? "end.count" : "end.count.behind";
        if (!leader) key = m_outcome.winner ? "end.count.tie" : "end.count.level";
        return m_say.clause(key, slotsOf(m_say, scores));
    }

    QString extent() {
        const auto battles = static_cast<int>(m_ledger.battles().size());
        if (battles < 2) return {};
        Slots given{{"battles", m_say.number(battles)}};
        const Date& first = m_chapters.front().date;
        const Date& last = m_chapters.back().date;
        if (first.year && last.year > first.year) {
            const int noYearZero = *first.year < 0 && *last.year > 0 ? 1 : 0;
            given.emplace_back("nth", m_say.ordinal(*last.year - *first.year + 1 - noYearZero));
        }
        QString length = m_say.clause(given.size() > 1 ? "end.years" : "end.battles", given);
        const auto wins = static_cast<int>(
            std::ranges::count(m_ledger.battles(), m_outcome.winner, &BattleRecord::winner));
        if (!m_outcome.winner || wins == 0) return length;
        QString key = 2 * wins < battles ? "end.wins.few" : "end.wins";
        if (wins == battles) key = "end.wins.all";
        return m_say.around(key, {{"clause", length},
                                  campOf("camp", m_say, m_ledger, *m_outcome.winner),
                                  {"wins", m_say.number(wins)}});
    }

    QString turning() {
        const std::optional<TurningPoint> point = turningPointOf(m_telling, m_chapters);
        return point ? m_say.clause("end.turning", about(*point->battle)) : QString();
    }

    QString run() {
        const Ledger::Run& run = m_ledger.longestRun();
        if (run.victories < 3 || run.victories == std::ssize(m_ledger.battles())) return {};
        const auto from = run.first->ready->place;
        const auto to = run.latest->ready->place;
        return m_say.clause("end.run",
                            {campOf("camp", m_say, m_ledger, *run.first->winner()),
                             {"count", m_say.number(run.victories)},
                             {"span", from && to && from != to
                                          ? m_say.fill(Speaker::tr("from %1 to %2"), *from, *to)
                                          : QString()}});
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
        struct Record {
            Party party;
            int victories = 0;
            int battles = 0;
        };
        std::map<QString, Record> records;
        for (const BattleRecord* battle : m_ledger.battles())
            for (const bool attacking : {true, false}) {
                const Party party = partyAt(m_say.scenario(), *battle, attacking);
                Record& record = records[m_say.cast().commanderOf(party)];
                record.party = party;
                ++record.battles;
                if (battle->verdict == (attacking ? Verdict::AttackerWon : Verdict::DefenderWon))
                    ++record.victories;
            }
        records.erase(QString());
        const auto best = std::ranges::max_element(
            records, {}, [](const auto& each) { return each.second.victories; });
        if (best == records.end() || best->second.victories < 2 || records.size() < 3) return {};
        return m_say.clause("end.commander", {{"commander", best->first},
                                              {"side", Party{best->second.party.faction}},
                                              {"count", m_say.number(best->second.victories)},
                                              {"battles", m_say.number(best->second.battles)}});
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

std::optional<TurningPoint> turningPointOf(const Telling& telling,
                                           std::span<const Chapter> chapters) {
    const std::optional<Outcome>& outcome = telling.campaign.now().outcome();
    if (!outcome || !outcome->winner) return std::nullopt;
    std::size_t first = chapters.size(); // of the turns after each of which the winner led
    for (; first > 0; --first)
        if (const std::vector<Score>* scores = scoresAfter(chapters[first - 1]);
            !scores || leaderOf(*scores) != outcome->winner)
            break;
    if (first == 0 || first + 1 >= chapters.size()) return std::nullopt;
    for (const Fact* fact : chapters[first].facts | std::views::reverse)
        if (const auto* fought = std::get_if<BattleFought>(fact); fought && !fought->raid)
            if (const BattleRecord* battle = telling.campaign.annals().battle(fought->battle);
                battle->winner() == outcome->winner && battle->ready->place)
                return TurningPoint{first, battle};
    return std::nullopt;
}

Episode hindsight(Telling& telling, const TurningPoint& point) {
    Speaker& say = telling.speaker;
    say.beginTurn();
    return {Episode::Kind::Paragraph,
            Speaker::finished(say.clause("turning", {{"winner", Party{*point.battle->winner()}},
                                                     {"at", say.at(point.battle->ready->place)}})),
            "turning-" + Words::of(point.battle->ready->code)};
}

std::vector<Episode> summingUp(Telling& telling, std::span<const Chapter> chapters) {
    return SummingUp(telling, chapters).tell();
}

} // namespace albilande::story
