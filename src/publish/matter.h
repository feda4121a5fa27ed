#pragma once

#include "publish/chronicle.h"
#include "text/words.h"

namespace albilande {

/// All that goes in a chronicle but the story itself: the player's words and photos, cards, armies
/// and maps. Each `add` gives the sink nothing if there is nothing, or if it is not wanted.
class Matter : Words {
    Q_DECLARE_TR_FUNCTIONS(Matter)

public:
    /// It refers to all of these, and the chapters that it is given must be the stretch's own.
    Matter(const Publication& publication, const ChronicleOptions& options,
           const TurnStretch& stretch, const BlockSink& sink);

    /// The campaign's name as the first heading, and under it the scenario's title. A post has
    /// the name with its dates.
    void addTitle();
    /// A single turn does without it.
    void addOpeningMap();
    /// As the chapter left it. A very long war has only some of those that are asked for.
    void addMap(const Chapter& chapter, bool isLast);
    /// As the chapter left it, if anybody has any.
    void addScore(const Chapter& chapter);

    /// The player's own words, with their photos where they placed them.
    void addReport(const BattleRecord& record);
    /// The cards that were played in it, the armies and the plan of the table.
    void addTable(const BattleRecord& record);

    /// Of a turn that was played more than once, only the last chapter has the journal.
    bool hasJournal(const Chapter& chapter) const;
    void addJournal(const Chapter& chapter);

private:
    void addScene(const QString& key, const QString& date, Illustration::Scene scene);
    void addNotes(const NotesPage& page, const std::string& markdown,
                  const std::vector<Photo>& photos, const QString& title);
    void addCards(const BattleRecord& record);
    void addArmies(const BattleRecord& record);

    const Publication& m_publication;
    const Campaign& m_campaign;
    ChronicleOptions m_options;
    const TurnStretch& m_stretch;
    const BlockSink& m_sink;
    std::map<int, const Chapter*> m_lastChapters; ///< of each turn
    std::set<CardId> m_cardsTold;
    std::ptrdiff_t m_nextMap = 0; ///< the first chapter that may have one
};

/// For the key of a passage that can change while its turn or battle stays the same.
QString digestOfWords(const QString& text);

} // namespace albilande
