#pragma once

#include "core/facts/battle_facts.h"
#include "strategy/forecast.h"

#include <map>
#include <set>

namespace albilande {

struct Photo {
    std::string file; ///< its name in the campaign's picture folder
    std::string caption{};
    friend bool operator==(const Photo&, const Photo&) = default;

    static void fields(auto& self, auto&& field) {
        field("file", self.file);
        field("caption", self.caption);
    }
};

/// What the player tells of a battle. All of it is kept as it was typed.
struct BattleNotes {
    std::string date{};
    std::string margin{};
    std::string attackerLosses{};
    std::string defenderLosses{};
    std::string notes{}; ///< Markdown
    std::vector<Photo> photos{};
    friend bool operator==(const BattleNotes&, const BattleNotes&) = default;
    /// More than its figures.
    bool hasReport() const { return !notes.empty() || !photos.empty(); }

    static constexpr std::array kTexts{&BattleNotes::date, &BattleNotes::margin,
                                       &BattleNotes::attackerLosses, &BattleNotes::defenderLosses,
                                       &BattleNotes::notes};

    static void fields(auto& self, auto&& field) {
        field("date", self.date);
        field("margin", self.margin);
        field("attacker_losses", self.attackerLosses);
        field("defender_losses", self.defenderLosses);
        field("notes", self.notes);
        field("photos", self.photos);
    }
};

/// What an import did to a battle's notes, so that undo can take it back.
struct NotesChange {
    std::string code;
    BattleNotes before;
    BattleNotes after;

    static void fields(auto& self, auto&& field) {
        field("code", self.code);
        field("before", self.before);
        field("after", self.after);
    }
};

struct JournalEntry {
    int turn = 0;
    std::string text{}; ///< Markdown
    std::vector<Photo> photos{};
    friend bool operator==(const JournalEntry&, const JournalEntry&) = default;

    static void fields(auto& self, auto&& field) {
        field("turn", self.turn);
        field("text", self.text);
        field("photos", self.photos);
    }
};

/// What the player has made of a passage of the chronicle.
struct Rewrite {
    std::optional<std::string> text{}; ///< Markdown; it outlasts being struck out
    bool struck = false;
    // The turns that were being told, since some passages belong to only one such telling.
    int firstTurn = 1;
    int lastTurn = 1;
    friend bool operator==(const Rewrite&, const Rewrite&) = default;

    static void fields(auto& self, auto&& field) {
        field("text", self.text);
        field("struck", self.struck);
        field("first_turn", self.firstTurn);
        field("last_turn", self.lastTurn);
    }
};

/// A battle that was prepared and then undone. An old sheet may still have a row for it.
struct UndoneBattle {
    BattleReady ready;
    int turn = 0;

    static void fields(auto& self, auto&& field) {
        field("ready", self.ready);
        field("turn", self.turn);
    }
};

struct ForecastChoices {
    OddsFrom odds = OddsFrom::Strength;
    bool hidden = false;

    friend bool operator==(const ForecastChoices&, const ForecastChoices&) = default;
    static void fields(auto& self, auto&& field) {
        field("odds", self.odds);
        field("hidden", self.hidden);
    }
};

/// What is kept beside the history. Undo and playing on erase none of it.
struct Notebook {
    std::map<std::string, BattleNotes> battles; ///< by code
    std::vector<JournalEntry> journal;          ///< at most one for a turn, in order
    /// Entries for turns that were undone and played over. They are never published.
    std::vector<JournalEntry> abandonedJournal;
    std::vector<UndoneBattle> undone; ///< those that can no longer be redone
    /// What the player said of rows that could not simply be imported, by what each row says.
    std::map<std::string, std::string> importAnswers;
    /// What the player said that a sheet's headings mean, and whose nicknames it uses.
    std::map<std::string, std::string> importColumns;
    std::map<std::string, std::string> importAliases;
    /// Changes to the scenario that have been typed but not yet made, as a JSON merge patch.
    std::string unmadeRevision;
    /// A rulebook that has been typed but is not yet in force, mistakes and all.
    std::optional<std::string> unmadeRules;
    ForecastChoices forecast;
    /// By the passage's key. One that matches no passage is never published or packed.
    std::map<std::string, Rewrite> rewrites;

    /// What the keys of a journal's words and photos begin with.
    static std::string journalKey(int turn);

    bool hasNotesOn(const std::string& code) const { return battles.contains(code); }
    BattleNotes notesOn(const std::string& code) const;
    void setNotes(const std::string& code, const BattleNotes& notes);
    /// Changes only those texts that still read as in `from`, so later edits survive an undo.
    void replaceNotes(const std::string& code, const BattleNotes& from, const BattleNotes& to);
    /// Every picture that it names.
    std::set<std::string> photos() const;
    JournalEntry entryFor(int turn) const;
    void setEntry(const JournalEntry& entry);
    void abandonJournalAfter(int turn);

    static void fields(auto& self, auto&& field) {
        field("battles", self.battles);
        field("journal", self.journal);
        field("abandoned_journal", self.abandonedJournal);
        field("undone", self.undone);
        field("import_answers", self.importAnswers);
        field("import_columns", self.importColumns);
        field("import_aliases", self.importAliases);
        field("unmade_revision", self.unmadeRevision);
        field("unmade_rules", self.unmadeRules);
        field("forecast", self.forecast);
        field("rewrites", self.rewrites);
    }
};

} // namespace albilande
