#include "publish/matter.h"

#include "publish/photo_places.h"
#include "text/battle_words.h"
#include "text/briefing.h"

#include <QCryptographicHash>
#include <QDate>

namespace albilande {

namespace {

/// More would make a page that no browser could open, and a book that was nothing else.
constexpr std::ptrdiff_t kMostMaps = 120;

QString keyOfPage(const NotesPage& page) {
    const int* turn = std::get_if<int>(&page);
    return Words::of(turn ? Notebook::journalKey(*turn)
                          : "battle/" + std::get<std::string>(page) + '/');
}

/// "14 March 2026" for "2026-03-14". Anything else is as the player typed it.
QString dayInWords(const QString& typed) {
    const QDate day = QDate::fromString(typed, "yyyy-MM-dd");
    return day.isValid() ? day.toString("d MMMM yyyy") : typed;
}

/// "2 × Pikemen (Clinker's Killjoys, the Old Guard), Cannon"
QString listOfUnits(const std::vector<const RosterRow*>& rows) {
    QStringList troops;
    for (const RosterRow* row : rows) troops << row->name;
    QStringList counted = troops;
    counted.removeDuplicates();
    for (QString& troop : counted) {
        QStringList regiments;
        for (const RosterRow* row : rows)
            if (row->name == troop && !row->detail.isEmpty())
                regiments << Words::inMidSentence(row->detail);
        if (const qsizetype count = troops.count(troop); count > 1)
            troop = QString::number(count) + "\u00A0×\u00A0" + troop;
        if (!regiments.empty()) troop += " (" + regiments.join(", ") + ')';
    }
    return counted.join(", ") + '.';
}

/// A line for each contingent, with those of its units that came.
QString unitsOfArmy(const ArmyBrief& army) {
    std::vector<std::pair<QString, std::vector<const RosterRow*>>> contingents(1);
    for (const RosterRow& row : army.rows) {
        if (row.heading)
            contingents.push_back({row.name, {}});
        else if (!row.absent)
            contingents.back().second.push_back(&row);
    }
    std::erase_if(contingents, [](const auto& each) { return each.second.empty(); });
    QStringList lines;
    for (const auto& [name, rows] : contingents)
        lines << (lines.empty() || name.isEmpty() ? QString() : name + ": ") + listOfUnits(rows);
    return lines.join('\n');
}

} // namespace

QString digestOfWords(const QString& text) {
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().left(8);
}

Matter::Matter(const Publication& publication, const ChronicleOptions& options,
               const TurnStretch& stretch, const BlockSink& sink)
    : Words(publication.campaign.scenario()),
      m_publication(publication),
      m_campaign(publication.campaign),
      m_options(options),
      m_stretch(stretch),
      m_sink(sink) {
    for (const Chapter& chapter : stretch.chapters) m_lastChapters[chapter.turn] = &chapter;
}

void Matter::addTitle() {
    const QString title = of(scenario().title);
    // A file that is named after its scenario has no name of its own.
    const bool isUnnamed = m_publication.name.isEmpty()
                           || QString(m_publication.name).replace('-', ' ') == title.toLower();
    const QString name = isUnnamed ? title : m_publication.name;
    if (m_options.isPost) {
        m_sink({.kind = Block::Kind::Heading,
                .text = tr("%1: %2").arg(name, m_stretch.dates),
                .key = keyOfPostTitle(m_options.turns)});
        return;
    }
    m_sink({.kind = Block::Kind::Heading, .text = name, .key = "title"});
    if (!name.contains(title, Qt::CaseInsensitive))
        m_sink({.kind = Block::Kind::Subtitle, .text = title, .key = "subtitle"});
}

void Matter::addScene(const QString& key, const QString& date, Illustration::Scene scene) {
    if (!m_publication.map || m_publication.map->hasMap())
        m_sink({.kind = Block::Kind::Picture,
                .text = date,
                .picture = {.scene = std::move(scene)},
                .key = "map/" + key});
}

void Matter::addOpeningMap() {
    if (m_stretch.chapters.size() > 1)
        addScene("before/" + of(m_options.turns.first), m_stretch.opening.date,
                 [scene = m_stretch.opening](const Campaign&) { return scene; });
}

void Matter::addMap(const Chapter& chapter, bool isLast) {
    const std::ptrdiff_t count = std::ssize(m_stretch.chapters);
    const std::ptrdiff_t index = &chapter - m_stretch.chapters.data();
    if (index < m_nextMap && !isLast) return;
    m_nextMap = index + (count + kMostMaps - 1) / kMostMaps;
    addScene(chapter.key(), of(chapter.date),
             [chapter](const Campaign& campaign) { return sceneAfter(campaign, chapter); });
}

void Matter::addScore(const Chapter& chapter) {
    const auto then = m_campaign.at(chapter.closed);
    std::vector<Score> scores = chapter.corrected(then->scores());
    if (std::ranges::none_of(scores, &Score::score)) return;
    std::ranges::stable_sort(scores, std::greater(), &Score::score);
    m_sink({.text = fill(then->outcome() ? tr("The final score: %1.")
                                         : tr("The score as it stands: %1."),
                         scores),
            .key = QString("turn-%1-score-").arg(chapter.turn) + digestOfWords(of(scores))});
}

void Matter::addReport(const BattleRecord& record) {
    const NotesPage page = record.ready->code;
    const BattleNotes notes = m_campaign.notebook().notesOn(record.ready->code);
    addNotes(page, notes.notes, notes.photos, BattleWords(*this).title(record));
    QStringList facts;
    if (record.wasPlayed() && notes != BattleNotes())
        if (const QString mission = briefingOf(m_campaign, record.number()).mission.name;
            !mission.isEmpty())
            facts << tr("Mission: %1").arg(mission);
    if (!notes.date.empty()) facts << fill(tr("Played on %1"), dayInWords(of(notes.date)));
    if (!notes.margin.empty()) facts << fill(tr("Margin: %1"), notes.margin);
    if (!notes.attackerLosses.empty())
        facts << fill(tr("%1 lost %2"), record.ready->attacker, notes.attackerLosses);
    if (!notes.defenderLosses.empty())
        facts << fill(tr("%1 lost %2"), record.ready->defender, notes.defenderLosses);
    if (!facts.empty())
        m_sink({.kind = Block::Kind::Aside,
                .text = facts.join(" · "),
                .key = keyOfPage(page) + "figures"});
}

void Matter::addTable(const BattleRecord& record) {
    if (m_options.cards && !scenario().cards.empty()) addCards(record);
    if (record.fought && !record.wasPlayed()) return;
    if (m_options.armies) addArmies(record);
    if (m_options.plans)
        m_sink(
            {.kind = Block::Kind::Picture,
             .text = fill(tr("The table for %1"), inMidSentence(BattleWords(*this).title(record))),
             .picture = {.role = Illustration::Role::Plan,
                         .battle = record.number(),
                         .captioned = true},
             .key = keyOfPage(record.ready->code) + "plan"});
}

bool Matter::hasJournal(const Chapter& chapter) const {
    return m_lastChapters.at(chapter.turn) == &chapter
           && std::ranges::binary_search(m_campaign.notebook().journal, chapter.turn, {},
                                         &JournalEntry::turn);
}

void Matter::addJournal(const Chapter& chapter) {
    if (!hasJournal(chapter)) return;
    const JournalEntry entry = m_campaign.notebook().entryFor(chapter.turn);
    addNotes(chapter.turn, entry.text, entry.photos, of(chapter.date));
}

void Matter::addNotes(const NotesPage& page, const std::string& markdown,
                      const std::vector<Photo>& photos, const QString& title) {
    for (const NotesPart& part : partsOf(of(markdown), photos.size())) {
        if (const auto* words = std::get_if<QString>(&part)) {
            m_sink({.kind = Block::Kind::Notes,
                    .text = *words,
                    .level = 3,
                    .key = keyOfPage(page) + "notes",
                    .page = page});
            continue;
        }
        const Photo& photo = photos[std::get<std::size_t>(part)];
        const QString caption = of(photo.caption).simplified();
        m_sink({.kind = Block::Kind::Picture,
                .text = caption.isEmpty() ? title : caption,
                .picture = {.role = Illustration::Role::Photo,
                            .photo = photo.file,
                            .captioned = !caption.isEmpty()},
                .key = keyOfPage(page) + "photo/" + of(photo.file),
                .page = page});
    }
}

void Matter::addCards(const BattleRecord& record) {
    const bool byDice = record.fought && record.fought->dice
                        && !m_campaign.notebook().hasNotesOn(record.ready->code);
    if (byDice && m_cardsTold.size() == scenario().cards.size()) return;
    const auto then = m_campaign.atBattle(record.number());
    // Such a battle may have no heading, and share its paragraph with others.
    const QString where =
        byDice && record.ready->place ? ' ' + fill(tr("at %1"), *record.ready->place) : QString();
    for (const Army* army : then->book().find(record.number())->armies())
        for (const DrawnCard& drawn : army->cards) {
            if (drawn.use == CardUse::Unplayed || drawn.isFromEarlier()) continue;
            // A joke that never reached the table is worth telling only once.
            if (!m_cardsTold.insert(drawn.card).second && byDice) continue;
            const Card& card = scenario()[drawn.card];
            QString byline = tr("drawn by %1");
            if (drawn.use == CardUse::Hired) byline = tr("hired by %1");
            if (drawn.use == CardUse::Declined) byline = tr("turned away by %1");
            m_sink({.kind = Block::Kind::Card,
                    .text = of(card.flavour.empty() ? card.text : card.flavour),
                    .key = keyOfPage(record.ready->code) + "card/" + of(card.id) + '/'
                           + of(scenario()[drawn.drawer].id),
                    .title = of(card.title),
                    .byline = fill(byline, drawn.drawer) + where,
                    .faction = drawn.drawer});
        }
}

void Matter::addArmies(const BattleRecord& record) {
    const Briefing briefing = briefingOf(m_campaign, record.number());
    for (const ArmyBrief& army : briefing.armies) {
        const QString units = unitsOfArmy(army);
        if (units.isEmpty()) continue;
        const QString size = Words::units(army.army->unitsPresent());
        m_sink({.kind = Block::Kind::Army,
                .text = units,
                .key = keyOfPage(record.ready->code) + "army/" + digestOfWords(army.name + units),
                .title = army.name,
                .byline = army.commander.name.isEmpty()
                              ? size
                              : fill(tr("%1 under %2"), size, army.commander.name),
                .faction = army.leader});
    }
}

} // namespace albilande
