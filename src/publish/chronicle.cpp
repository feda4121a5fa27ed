#include "publish/chronicle.h"

#include "publish/map_export.h"
#include "publish/photos.h"
#include "render/card_face.h"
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
          m_troubles(m_campaign) {
        if (publication.map->hasMap()) m_cameraman.emplace(publication.map, 1000);
        for (const Chapter& chapter : m_stretch.chapters) m_journals[chapter.turn] = &chapter;
    }

    QStringList write() {
        m_steps = stepsNeeded();
        add(Block::Kind::Heading, of(scenario().title));
        if (m_options.turns.first == 1) add(Block::Kind::Aside, of(scenario().description));
        addMap(m_stretch.opening);
        for (const Chapter& chapter : m_stretch.chapters) addChapter(chapter);
        return m_troubles.lines();
    }

private:
    /// One for each turn and each photo.
    double stepsNeeded() const {
        const Notebook& notebook = m_campaign.notebook();
        std::ptrdiff_t steps = std::ssize(m_stretch.chapters);
        for (const JournalEntry& entry : notebook.journal)
            if (m_journals.contains(entry.turn)) steps += std::ssize(entry.photos);
        for (const BattleRecord& record : m_campaign.annals().battles)
            if (m_journals.contains(record.turn))
                steps += std::ssize(notebook.notesOn(record.ready->code).photos);
        return static_cast<double>(steps);
    }

    void step() { m_publication.progress(std::min(1.0, m_stepsDone++ / m_steps)); }

    void add(Block::Kind kind, const QString& text, int level = 1) {
        if (!text.isEmpty()) m_sink({kind, text, level});
    }

    void addPicture(const QString& role, const QImage& image, const QString& caption,
                    bool captioned = false) {
        const QString name = QString("%1-%2.jpg").arg(++m_pictures, 3, 10, QChar('0')).arg(role);
        m_sink({.kind = Block::Kind::Picture,
                .text = caption,
                .picture = {name, role, jpegOf(image), captioned}});
    }

    void addMap(const MapScene& scene) {
        if (m_cameraman) addPicture("map", m_cameraman->shoot(scene), scene.date);
    }

    void addNotes(const std::string& markdown, const std::vector<Photo>& photos,
                  const QString& title) {
        add(Block::Kind::Notes, of(markdown), 3);
        for (const Photo& photo : photos) {
            step();
            const QString caption = of(photo.caption).simplified();
            addPicture("photo", loadPhoto(m_publication.pictures, photo.file, 1280, m_troubles),
                       caption.isEmpty() ? title : caption, !caption.isEmpty());
        }
    }

    void addChapter(const Chapter& chapter) {
        step();
        const MapScene scene = sceneAfter(m_campaign, chapter);
        add(Block::Kind::Heading, scene.date, 2);
        for (const Episode& episode : storyOf(m_campaign, chapter)) {
            const BattleRecord* record = m_campaign.annals().battle(episode.battle.value_or(0));
            const QString title = record ? BattleWords(*this).title(*record) : QString();
            add(Block::Kind::Heading, title, 3);
            add(Block::Kind::Paragraph, episode.text);
            if (m_options.dice) add(Block::Kind::Aside, episode.dice.join("; "));
            if (record) addBattle(*record, title);
        }
        for (const Fact* fact : chapter.facts) {
            const auto* ready = std::get_if<BattleReady>(fact);
            const BattleRecord* record =
                ready ? m_campaign.annals().battle(ready->battle) : nullptr;
            if (record && (!record->fought || (record->fought->calledOff && !ready->raid)))
                addBattle(*record, BattleWords(*this).title(*record));
        }
        if (m_journals.at(chapter.turn) == &chapter) {
            const JournalEntry entry = m_campaign.notebook().entryFor(chapter.turn);
            addNotes(entry.text, entry.photos, scene.date);
        }
        addMap(scene);
    }

    void addBattle(const BattleRecord& record, const QString& title) {
        if (m_options.cards) addCards(record.number());
        const BattleNotes notes = m_campaign.notebook().notesOn(record.ready->code);
        QStringList facts;
        if (!notes.date.empty()) facts << fill(tr("Played on %1"), notes.date);
        if (!notes.margin.empty()) facts << fill(tr("Margin: %1"), notes.margin);
        if (!notes.attackerLosses.empty())
            facts << fill(tr("%1 lost %2"), record.ready->attacker, notes.attackerLosses);
        if (!notes.defenderLosses.empty())
            facts << fill(tr("%1 lost %2"), record.ready->defender, notes.defenderLosses);
        add(Block::Kind::Aside, facts.join(" · "));
        addNotes(notes.notes, notes.photos, title);
    }

    void addCards(int battle) {
        constexpr QSize kSize(220, 307);
        const auto then = m_campaign.atBattle(battle);
        for (const Army* army : then->book().find(battle)->armies())
            for (const DrawnCard& drawn : army->cards)
                addPicture("card",
                           imageOf(kSize, 2,
                                   [&](QPainter& painter) {
                                       paintCard(painter, QRectF({}, kSize), scenario(), drawn);
                                   }),
                           of(drawn.card));
    }

    const Publication& m_publication;
    const Campaign& m_campaign;
    ChronicleOptions m_options;
    const BlockSink& m_sink;
    TurnStretch m_stretch;
    std::map<int, const Chapter*> m_journals; ///< the last of each turn, which has its journal
    std::optional<MapCameraman> m_cameraman;
    PhotoTroubles m_troubles;
    double m_steps = 1;
    int m_stepsDone = 0;
    int m_pictures = 0;
};

} // namespace

QStringList tellChronicle(const Publication& publication, const ChronicleOptions& options,
                          const BlockSink& sink) {
    return ChronicleWriter(publication, options, sink).write();
}

} // namespace albilande
