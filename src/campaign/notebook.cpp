#include "campaign/notebook.h"

namespace albilande {

BattleNotes Notebook::notesOn(const std::string& code) const {
    const auto found = battles.find(code);
    return found == battles.end() ? BattleNotes() : found->second;
}

void Notebook::setNotes(const std::string& code, const BattleNotes& notes) {
    if (notes == BattleNotes())
        battles.erase(code);
    else
        battles[code] = notes;
}

void Notebook::replaceNotes(const std::string& code, const BattleNotes& from,
                            const BattleNotes& to) {
    BattleNotes notes = notesOn(code);
    for (const auto text : BattleNotes::kTexts)
        if (notes.*text == from.*text) notes.*text = to.*text;
    setNotes(code, notes);
}

std::string Notebook::journalKey(int turn) {
    return "journal/" + std::to_string(turn) + '/';
}

JournalEntry Notebook::entryFor(int turn) const {
    const auto found = std::ranges::find(journal, turn, &JournalEntry::turn);
    return found == journal.end() ? JournalEntry{turn} : *found;
}

void Notebook::setEntry(const JournalEntry& entry) {
    std::erase_if(journal, [&](const JournalEntry& each) { return each.turn == entry.turn; });
    if (entry != JournalEntry{entry.turn})
        journal.insert(std::ranges::upper_bound(journal, entry.turn, {}, &JournalEntry::turn),
                       entry);
}

void Notebook::abandonJournalAfter(int turn) {
    const auto first = std::ranges::upper_bound(journal, turn, {}, &JournalEntry::turn);
    for (auto entry = first; entry != journal.end(); ++entry)
        std::erase_if(rewrites, [key = journalKey(entry->turn)](const auto& each) {
            return each.first.starts_with(key);
        });
    abandonedJournal.insert(abandonedJournal.end(), first, journal.end());
    journal.erase(first, journal.end());
}

std::set<std::string> Notebook::photos() const {
    std::set<std::string> names;
    const auto add = [&](const std::vector<Photo>& photos) {
        for (const Photo& photo : photos) names.insert(photo.file);
    };
    for (const auto& [code, notes] : battles) add(notes.photos);
    for (const JournalEntry& entry : journal) add(entry.photos);
    for (const JournalEntry& entry : abandonedJournal) add(entry.photos);
    return names;
}

} // namespace albilande
