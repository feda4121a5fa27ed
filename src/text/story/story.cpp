#include "text/story/story.h"

#include "text/log_line.h"
#include "text/story/fortunes.h"
#include "text/story/outset.h"
#include "text/story/summing_up.h"
#include "text/story/turning_point.h"

namespace albilande {
namespace story {
namespace {

/// Where a turn is a year, or there is no calendar.
constexpr int kTurnsInAPart = 5;

/// Chapters of one part have the same.
int partOf(const Chapter& chapter) {
    return chapter.date.periods > 1 ? chapter.date.year.value_or(0)
                                    : (chapter.turn - 1) / kTurnsInAPart;
}

class Storyteller {
    Q_DECLARE_TR_FUNCTIONS(Storyteller)

public:
    Storyteller(const Campaign& campaign, std::span<const Chapter> chapters)
        : m_chapters(chapters), m_setter(campaign), m_telling(campaign), m_fortunes(m_telling) {}

    Story tell() {
        for (auto first = m_chapters.begin(); first != m_chapters.end();) {
            const auto last = std::find_if(first, m_chapters.end(), [&](const Chapter& each) {
                return partOf(each) != partOf(*first);
            });
            tellPart({first, last}, last != m_chapters.end() || isOver());
            first = last;
        }
        if (m_chapters.empty() || !isOver()) return std::move(m_story);
        m_story.summingUp = summingUp(m_telling, m_chapters);
        // Any sooner, it would spoil the story.
        if (const std::optional<TurningPoint> point =
                turningPointOf(m_telling.campaign, m_chapters);
            point && 3 * point->chapter >= m_chapters.size())
            m_story.turns[point->chapter].episodes.push_back(hindsight(m_telling.speaker, *point));
        return std::move(m_story);
    }

private:
    bool isOver() const { return m_telling.campaign.now().outcome().has_value(); }

    std::span<const BattleRecord* const> battlesOfThePart() const {
        return std::span(m_telling.ledger.battles()).subspan(m_battlesBefore);
    }

    QString datesOf(std::span<const Chapter> part) const {
        const Words& words = m_telling.speaker;
        const Date& first = part.front().date;
        const Date& last = part.back().date;
        if (first.periods > 1 || first == last) return words.yearOf(first);
        if (!first.year) return words.fill(tr("Turns %1 to %2"), first.turn, last.turn);
        return words.fill(tr("%1 to %2"), words.yearOf(first), words.yearOf(last));
    }

    void tellPart(std::span<const Chapter> part, bool isWhole) {
        const std::size_t first = m_story.turns.size();
        const QString key = QString("part-%1-").arg(first + 1);
        const QString opening = first == 0
                                    ? outsetOf(m_telling)
                                    : m_fortunes.opening(part.front().date, battlesOfThePart());
        // What it says of the past depends on the battles that led to it.
        const std::vector<const BattleRecord*>& past = m_telling.ledger.battles();
        const QString lastCode = past.empty() ? QString() : Words::of(past.back()->ready->code);
        m_battlesBefore = past.size();
        m_telling.quietTurns = 0;
        for (const Chapter& chapter : part) tellTurn(chapter, isWhole && &chapter == &part.back());

        ToldTurn& turn = m_story.turns[first];
        if (!opening.isEmpty())
            turn.episodes.insert(turn.episodes.begin(),
                                 {Episode::Kind::Paragraph, opening, key + "after-" + lastCode});
        const QString theme = isWhole ? m_fortunes.theme(part, battlesOfThePart()) : QString();
        turn.heading = {Episode::Kind::Part,
                        theme.isEmpty()
                            ? datesOf(part)
                            : tr("%1: %2").arg(datesOf(part), Words::capitalised(theme)),
                        key + "title"};
        m_story.turns.back().wantsMap = true;
    }

    void tellTurn(const Chapter& chapter, bool endsPart) {
        TurnTale tale(m_telling, chapter, m_setter.scenesOf(chapter));
        ToldTurn told{.wantsMap = tale.isMomentous()};
        if (tale.isQuiet()) {
            told.inAWord = tale.inAWord();
            m_fortunes.after(chapter, false);
        } else {
            told.episodes = tale.tell([&] { return m_fortunes.after(chapter, !endsPart); });
        }
        m_telling.land.endTurn(m_telling.campaign, chapter);
        m_story.turns.push_back(std::move(told));
    }

    std::span<const Chapter> m_chapters;
    SceneSetter m_setter;
    Telling m_telling;
    Fortunes m_fortunes;
    std::size_t m_battlesBefore = 0; ///< the part in hand
    Story m_story;
};

} // namespace
} // namespace story

Story storyOf(const Campaign& campaign, const std::vector<Chapter>& chapters) {
    return story::Storyteller(campaign, chapters).tell();
}

QStringList rollsOf(const Campaign& campaign, const Chapter& chapter) {
    const Words words(campaign.scenario());
    QStringList rolls;
    const Fact* previous = nullptr;
    for (const Fact* fact : chapter.facts) {
        if (previous && isToldWith(*previous, *fact)) rolls.removeLast();
        const LogLine logLine =
            logLineFor(words, campaign.annals(), *fact, std::exchange(previous, fact));
        if (logLine.roll)
            rolls << words.fill(Words::tr("%1 (%2)"), logLine.headline, *logLine.roll);
    }
    return rolls;
}

} // namespace albilande
