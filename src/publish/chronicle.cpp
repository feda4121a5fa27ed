#include "publish/chronicle.h"

#include "publish/matter.h"
#include "text/battle_words.h"
#include "text/story.h"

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
          m_stretch(stretchOf(m_campaign, options.turns)),
          m_matter(publication, options, m_stretch, sink) {}

    void write() {
        m_matter.addTitle();
        if (m_options.turns.first == 1) add(Block::Kind::Aside, of(scenario().description));
        m_matter.addOpeningMap();
        for (double done = 0; const Chapter& chapter : m_stretch.chapters) {
            m_publication.progress(done++ / static_cast<double>(m_stretch.chapters.size()));
            addChapter(chapter);
        }
    }

private:
    void add(Block::Kind kind, const QString& text, int level = 1) {
        const QString key = QString("turn/%1/%2").arg(m_turn).arg(m_position++);
        if (!text.isEmpty()) m_sink({.kind = kind, .text = text, .level = level, .key = key});
    }

    void addChapter(const Chapter& chapter) {
        m_turn = chapter.turn;
        m_position = 0;
        add(Block::Kind::Heading, of(chapter.date), 2);
        for (const Episode& episode : storyOf(m_campaign, chapter)) {
            const BattleRecord* record = m_campaign.annals().battle(episode.battle.value_or(0));
            add(Block::Kind::Heading, record ? BattleWords(*this).title(*record) : QString(), 3);
            if (record) m_matter.addReport(*record);
            add(Block::Kind::Paragraph, episode.text);
            add(Block::Kind::Aside, m_options.dice ? episode.dice.join("; ") : QString());
            if (record) m_matter.addTable(*record);
        }
        for (const Fact* fact : chapter.facts) {
            const auto* ready = std::get_if<BattleReady>(fact);
            const BattleRecord* record =
                ready ? m_campaign.annals().battle(ready->battle) : nullptr;
            if (record && (!record->fought || (record->fought->calledOff && !ready->raid)))
                m_matter.addReport(*record);
        }
        m_matter.addJournal(chapter);
        m_matter.addMap(chapter);
    }

    const Publication& m_publication;
    const Campaign& m_campaign;
    ChronicleOptions m_options;
    const BlockSink& m_sink;
    TurnStretch m_stretch;
    Matter m_matter;
    int m_turn = 0;
    int m_position = 0;
};

} // namespace

void tellChronicle(const Publication& publication, const ChronicleOptions& options,
                   const BlockSink& sink) {
    ChronicleWriter(publication, options, sink).write();
}

} // namespace albilande
