#include "publish/chronicle.h"

#include "core/limits.h"
#include "publish/map_export.h"
#include "publish/photos.h"
#include "publish/web_page.h"
#include "render/card_face.h"
#include "storage/files.h"
#include "text/battle_words.h"
#include "text/story.h"

#include <QDir>
#include <QUrl>

namespace albilande {

namespace {

class ChronicleWriter : Words {
    Q_DECLARE_TR_FUNCTIONS(ChronicleWriter)

public:
    ChronicleWriter(const Publication& publication, const ChronicleOptions& options)
        : Words(publication.campaign.scenario()),
          m_publication(publication),
          m_campaign(publication.campaign),
          m_options(options),
          m_cameraman(publication.map, 1000) {}

    Article write() {
        const auto [first, last] = m_options.turns;
        add(Block::Kind::Heading, fill(tr("The war for %1"), scenario().title));
        if (first == 1) add(Block::Kind::Aside, of(scenario().description));
        MapScene before = sceneAfter(m_campaign, first - 1);
        before.board.attacks.clear();
        addMap(before);
        for (int turn = first; turn <= last; ++turn) {
            m_publication.progress(static_cast<double>(turn - first) / (last - first + 1));
            addTurn(turn);
        }
        return std::move(m_article);
    }

private:
    void add(Block::Kind kind, const QString& text, int level = 1) {
        if (!text.isEmpty()) m_article.push_back({kind, {{text}}, level});
    }

    void addPicture(const QString& role, const QImage& image, const QString& caption) {
        const QString name = QString("%1-%2.jpg").arg(++m_pictures, 3, 10, QChar('0')).arg(role);
        m_article.push_back({.kind = Block::Kind::Picture,
                             .spans = {{caption}},
                             .picture = {name, role, jpegOf(image)}});
    }

    void addMap(const MapScene& scene) { addPicture("map", m_cameraman.shoot(scene), scene.date); }

    void addNotes(const std::string& markdown, const std::vector<Photo>& photos,
                  const QString& caption) {
        std::ranges::move(articleFrom(markdown, 3), std::back_inserter(m_article));
        for (const Photo& photo : photos)
            addPicture("photo", loadPhoto(m_publication.pictures, photo.file, 1280), caption);
    }

    void addTurn(int turn) {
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
    MapCameraman m_cameraman;
    Article m_article;
    int m_pictures = 0;
};

QString figureOf(const Block& block) {
    QString image = embedded(block.picture, block.text());
    if (block.picture.role == "card") return image;
    return "<figure class=\"" + block.picture.role + "\">" + image + "<figcaption>"
           + block.text().toHtmlEscaped() + "</figcaption></figure>";
}

} // namespace

Article chronicleOf(const Publication& publication, const ChronicleOptions& options) {
    return ChronicleWriter(publication, options).write();
}

QByteArray chronicleHtml(const Article& chronicle) {
    const QString viewer =
        QString(
            R"(<figure id="viewer" hidden><img class="map" alt="%1"><input type="range" aria-label="%2"><figcaption></figcaption></figure>)")
            .arg(ChronicleWriter::tr("The map"), ChronicleWriter::tr("Turn"));
    // The slider shows the opening map, so the story need not begin with it too.
    QString html = htmlOf(chronicle, figureOf);
    html.replace(html.indexOf("<figure "), 8, viewer + "<figure hidden ");
    return webPage(chronicle.front().text(), html,
                   readFile(":/assets/web/turn_slider.js", limits::kFileBytes));
}

QByteArray chronicleMarkdown(const Article& chronicle, const QString& folder) {
    return markdownOf(chronicle,
                      [&](const Block& block) -> QString {
                          return "![" + escapedForMarkdown(block.text()) + "]("
                                 + QUrl::toPercentEncoding(folder) + '/' + block.picture.name + ')';
                      })
        .toUtf8();
}

QString chronicleForBlog(const Article& chronicle) {
    return htmlOf({chronicle.begin() + 1, chronicle.end()}, [](const Block& block) -> QString {
        return "<p><em>[" + block.picture.name + ": " + block.text().toHtmlEscaped() + "]</em></p>";
    });
}

void writePictures(const Article& chronicle, const QString& folder) {
    QDir().mkdir(folder);
    for (const Block& block : chronicle)
        if (block.kind == Block::Kind::Picture)
            writeFile(folder + '/' + block.picture.name, block.picture.bytes);
}

} // namespace albilande
