#include "ui/history/chronicle_model.h"

#include "publish/article.h"

namespace albilande {

ChronicleModel::ChronicleModel(const Game& game) : m_game(game) {
    connect(&game, &Game::advanced, this, [this] { m_searched.clear(); });
}

void ChronicleModel::rebuild(const ChronicleFilter& filter) {
    beginResetModel();
    m_rows.clear();
    std::ptrdiff_t turnStart = 0;
    const Fact* later = nullptr;
    for (const Entry& entry : m_game.campaign().annals().entries | std::views::reverse) {
        const Fact* next = std::exchange(later, entry.fact);
        if (next && isToldWith(*entry.fact, *next)) continue;
        if (!std::holds_alternative<TurnBegan>(*entry.fact)) {
            if (isTold(*entry.fact) && passes({&entry}, filter)) m_rows.push_back({&entry});
            continue;
        }
        const bool hasJournal = std::ranges::count(m_game.campaign().notebook().journal, entry.turn,
                                                   &JournalEntry::turn)
                                > 0;
        if (hasJournal && !filter.place && passes({&entry, true}, {{}, filter.search}))
            m_rows.insert(m_rows.begin() + turnStart, {&entry, true});
        if (std::ssize(m_rows) > turnStart) m_rows.insert(m_rows.begin() + turnStart, {&entry});
        turnStart = std::ssize(m_rows);
    }
    endResetModel();
}

int ChronicleModel::rowAt(std::size_t moment) const {
    const auto found = std::ranges::find_if(m_rows, [&](const Row& each) {
        return each.entry->moment <= moment
               && !std::holds_alternative<TurnBegan>(*each.entry->fact);
    });
    return static_cast<int>(std::min(found - m_rows.begin(), std::ssize(m_rows) - 1));
}

int ChronicleModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant ChronicleModel::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole) return {};
    const LogLine logLine = logLineAt(index.row());
    return QString(logLine.headline + ". " + logLine.detail);
}

BattleNotes ChronicleModel::notesOn(const Fact& fact) const {
    const auto* fought = std::get_if<BattleFought>(&fact);
    const BattleRecord* record =
        fought ? m_game.campaign().annals().battle(fought->battle) : nullptr;
    return record ? m_game.campaign().notebook().notesOn(record->ready->code) : BattleNotes();
}

LogLine ChronicleModel::logLineOf(const Row& row) const {
    const auto enclosures = [](const std::vector<Photo>& photos) {
        if (photos.size() == 1) return tr(" · 1 photo");
        return photos.empty() ? QString() : tr(" · %1 photos").arg(photos.size());
    };
    if (row.journal) {
        const JournalEntry entry = m_game.campaign().notebook().entryFor(row.entry->turn);
        return {LogLine::Weight::Event,
                {},
                tr("Your journal") + enclosures(entry.photos),
                glimpseOf(entry.text, 160)};
    }
    const Annals& annals = m_game.campaign().annals();
    const Fact* previous =
        row.entry == annals.entries.data() ? nullptr : std::prev(row.entry)->fact;
    LogLine logLine = logLineFor(Words(m_game.scenario()), annals, *row.entry->fact, previous);
    const BattleNotes notes = notesOn(*row.entry->fact);
    if (!notes.notes.empty()) logLine.detail += tr(" · Notes");
    logLine.detail += enclosures(notes.photos);
    return logLine;
}

bool ChronicleModel::passes(const Row& row, const ChronicleFilter& filter) const {
    const Fact& fact = *row.entry->fact;
    if (filter.place && !concerns(fact, *filter.place)) return false;
    if (!filter.subjects.empty() && std::ranges::count(filter.subjects, subjectOf(fact)) == 0)
        return false;
    if (filter.search.isEmpty()) return true;
    const BattleNotes notes = notesOn(fact);
    const auto textWith = [&](const std::string& own) {
        const LogLine logLine = logLineOf(row);
        return QString(logLine.headline + ' ' + logLine.detail + ' ' + Words::of(own));
    };
    // What the player has written can change at any key.
    if (row.journal || notes != BattleNotes())
        return textWith(row.journal ? m_game.campaign().notebook().entryFor(row.entry->turn).text
                                    : notes.notes)
            .contains(filter.search, Qt::CaseInsensitive);
    const auto& entries = m_game.campaign().annals().entries;
    m_searched.resize(entries.size());
    QString& words = m_searched[static_cast<std::size_t>(row.entry - entries.data())];
    if (words.isEmpty()) words = textWith({});
    return words.contains(filter.search, Qt::CaseInsensitive);
}

} // namespace albilande
