#include "publish/chronicle.h"

#include "publish/matter.h"
#include "text/story/story.h"

namespace albilande {

namespace {

class ChronicleWriter : Words {
    Q_DECLARE_TR_FUNCTIONS(ChronicleWriter)

public:
    ChronicleWriter(const Publication& publication, const ChronicleOptions& options,
                    const BlockSink& sink)
        : Words(publication.campaign.scenario()),
          m_publication(publication),
          m_campaign(publication.campaign),
          m_options(options),
          m_sink(sink),
          m_chapters(chaptersOf(m_campaign)),
          m_stretch(stretchOf(m_campaign, m_chapters, options.turns)),
          m_matter(publication, options, m_stretch, sink) {}

    void write() {
        m_matter.addTitle();
        if (m_options.turns.first == 1)
            add(Block::Kind::Aside, of(scenario().description), "description");
        m_matter.addOpeningMap();
        const Story story = storyOf(m_campaign, m_chapters);
        if (m_stretch.chapters.empty()) return;
        const Chapter& last = m_stretch.chapters.back();
        std::span told(m_stretch.chapters);
        if (told.size() > 1 && isIdle(last, story.turns[last.index]))
            told = told.first(told.size() - 1);
        for (double done = 0; const Chapter& chapter : told) {
            m_publication.progress(done++ / static_cast<double>(told.size()));
            addTurn(chapter, story.turns[chapter.index], &chapter == &told.back());
        }
        const bool sumsUp = last.index + 1 == m_chapters.size() && !story.summingUp.empty();
        if (sumsUp)
            for (const Episode& episode : story.summingUp) add(episode);
        if (!sumsUp || m_stretch.chapters.size() < m_chapters.size()) m_matter.addScore(last);
    }

private:
    void add(Block::Kind kind, const QString& text, const QString& key, int level = 1) {
        if (!text.isEmpty()) m_sink({.kind = kind, .text = text, .level = level, .key = key});
    }

    void add(const Episode& episode) {
        const BattleRecord* battle = m_campaign.annals().battle(episode.battle.value_or(0));
        switch (episode.kind) {
        case Episode::Kind::Part: add(Block::Kind::Heading, episode.text, episode.key, 2); break;
        case Episode::Kind::Battle:
            m_sink({.kind = Block::Kind::Heading,
                    .text = episode.text,
                    .level = 3,
                    .key = episode.key,
                    .isPlayed = m_campaign.notebook().hasNotesOn(battle->ready->code)
                                || battle->wasPlayed()});
            m_matter.addReport(*battle);
            break;
        case Episode::Kind::Paragraph:
            add(Block::Kind::Paragraph, episode.text, episode.key);
            break;
        case Episode::Kind::Aside: add(Block::Kind::Aside, episode.text, episode.key); break;
        case Episode::Kind::Cards: m_matter.addTable(*battle); break;
        }
    }

    /// It has hardly begun, or the war was ended before anything came of it.
    bool isIdle(const Chapter& chapter, const ToldTurn& turn) const {
        const std::optional<Outcome>& outcome = m_campaign.now().outcome();
        const bool isCutShort =
            outcome && outcome->ending == Ending::Umpire && chapter.turn == m_campaign.now().turn();
        return turn.inAWord && (!chapter.scores || isCutShort) && !m_matter.hasJournal(chapter)
               && !m_options.dice;
    }

    void addTurn(const Chapter& chapter, const ToldTurn& turn, bool isLast) {
        const QString key = QString("turn-%1-").arg(chapter.key());
        if (turn.heading && m_stretch.chapters.size() > 1) add(*turn.heading);
        // A post's title has the date, and the umpire may have put the calendar back.
        else if (&chapter == &m_stretch.chapters.front()
                     ? !m_options.isPost || m_stretch.chapters.size() > 1
                     : chapter.turn <= (&chapter - 1)->turn)
            add(Block::Kind::Heading, of(chapter.date), key + "date", 2);
        for (const Episode& episode : turn.episodes) add(episode);
        const bool hasJournal = m_matter.hasJournal(chapter);
        const bool endsOnIt =
            isLast
            && (m_stretch.chapters.size() == 1 || (chapter.scores && !m_campaign.now().outcome()));
        if (turn.inAWord && (endsOnIt || hasJournal || m_options.dice)) add(*turn.inAWord);
        if (const QStringList rolls = m_options.dice ? rollsOf(m_campaign, chapter) : QStringList();
            !rolls.empty())
            add(Block::Kind::Aside, fill(tr("%1: %2"), chapter.date, rolls.join("; ")),
                key + "dice-" + digestOfWords(rolls.join(';')));
        m_matter.addJournal(chapter);
        if (turn.wantsMap || isLast || hasJournal) m_matter.addMap(chapter, isLast);
    }

    const Publication& m_publication;
    const Campaign& m_campaign;
    ChronicleOptions m_options;
    const BlockSink& m_sink;
    std::vector<Chapter> m_chapters; ///< of the whole war
    TurnStretch m_stretch;
    Matter m_matter;
};

} // namespace

QString keyOfPostTitle(TurnRange turns) {
    return QString("title/%1-%2").arg(turns.first).arg(turns.last);
}

void tellChronicle(const Publication& publication, const ChronicleOptions& options,
                   const BlockSink& sink) {
    ChronicleWriter(publication, options, sink).write();
}

} // namespace albilande
