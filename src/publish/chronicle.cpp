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
          m_cameraman(publication.map, 1000),
          m_troubles(m_campaign) {}

    QStringList write() {
        const auto [first, last] = m_options.turns;
        m_steps = stepsNeeded();
        add(Block::Kind::Heading, fill(tr("The war for %1"), scenario().title));
        if (first == 1) add(Block::Kind::Aside, of(scenario().description));
        MapScene before = sceneAfter(m_campaign, first - 1);
        before.board.attacks.clear();
        addMap(before);
        for (int turn = first; turn <= last; ++turn) addTurn(turn);
        return m_troubles.lines();
    }

private:
    /// One for each turn and each photo.
    double stepsNeeded() const {
        const auto [first, last] = m_options.turns;
        const Notebook& notebook = m_campaign.notebook();
        std::ptrdiff_t steps = last - first + 1;
        for (const JournalEntry& entry : notebook.journal)
            if (entry.turn >= first && entry.turn <= last) steps += std::ssize(entry.photos);
        for (const BattleRecord& record : m_campaign.annals().battles)
            if (record.turn >= first && record.turn <= last)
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

    void addMap(const MapScene& scene) { addPicture("map", m_cameraman.shoot(scene), scene.date); }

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

    void addTurn(int turn) {
        step();
        const MapScene scene = sceneAfter(m_campaign, turn);
        add(Block::Kind::Heading, scene.date, 2);
        for (const Episode& episode : storyOf(m_campaign, turn)) {
            const BattleRecord* record = m_campaign.annals().battle(episode.battle.value_or(0));
            const QString title =
                record ? BattleWords(*this).title(record->ready->place, record->earlierHere,
                                                  record->ready->raid)
                       : QString();
            add(Block::Kind::Heading, title, 3);
            add(Block::Kind::Paragraph, episode.text);
            if (m_options.dice) add(Block::Kind::Aside, episode.dice.join("; "));
            if (record) addBattle(*record, title);
        }
        for (const Battle& waiting : m_campaign.now().book().battles())
            if (const BattleRecord* record = m_campaign.annals().battle(waiting.number);
                record && record->turn == turn)
                addBattle(*record, of(waiting.place));
        const JournalEntry entry = m_campaign.notebook().entryFor(turn);
        addNotes(entry.text, entry.photos, scene.date);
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
    MapCameraman m_cameraman;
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
