#pragma once

#include "text/story/battle_tale.h"
#include "text/story/happenings.h"
#include "text/story/prose.h"

namespace albilande::story {

/// What the telling of one turn hands on to the next.
struct Telling {
    explicit Telling(const Campaign& told);

    const Campaign& campaign;
    Speaker speaker;
    Happenings happenings;
    Ledger ledger;
    std::set<std::string_view> regiments{};
    std::optional<Date> lastDate{};
    int quietTurns = 0; ///< just past
    int turnsSinceATale = 0;
    int turnsSinceACard = 0;
    int lastHonoured = 0; ///< the battle
};

/// Gives each of a turn's scenes the space that it deserves.
class TurnTale {
public:
    TurnTale(Telling& telling, const Chapter& chapter, std::vector<Scene> scenes);

    /// Nothing happened that is worth a sentence in the story of the whole war.
    bool isQuiet() const;
    /// The player fought a battle in it, or somebody fell.
    bool isMomentous() const;
    /// For a quiet turn that is read by itself.
    Episode inAWord();
    /// `lastly` gives a clause to end on, or nothing.
    std::vector<Episode> tell(const std::function<QString()>& lastly);

private:
    enum class Space : std::uint8_t { None, Swept, Clause, Brief, Full, Headed };
    struct Item {
        Scene scene;
        Space space = Space::None;
        Threads threads{};
        int weight = 0;
        bool endsTheWar = false;
        std::vector<const Scene*> sweep{}; ///< victories that are told together, this the first
    };

    bool isThePlayers(const BattleRecord& battle) const;
    void weighBattles();
    void markTheLast();
    void gatherSweeps();
    /// Its end is told by the battle or the capture to which it leads.
    bool isMarchToSomething(const Fact& fact) const;
    void pickHappenings();
    /// Where the paragraph in hand is long enough, and enough is left for another.
    void breakBefore(const Item& item);
    void tellHappening(const Item& item);
    void tellUnfought(const Item& item);
    void tellInAClause(const Item& item);
    void tellBriefly(const Item& item);
    void tellInFull(const Item& item);
    Known setTheScene(const Item& item, BattleTale& tale);
    void tellAftermath(const Scene& scene, int most);
    Known tellApproach(const Scene& scene, BattleTale& tale, bool evenPlainly);
    /// Those that matter, and the `most` that are of most interest.
    void tellSome(const std::vector<const Fact*>& facts, int most, const Fact* but = nullptr);
    /// Ends the paragraph in hand, and follows it with any cards that wait.
    void endParagraph(const QString& key = {});
    void addHeading(const BattleRecord& battle);

    Telling& m_telling;
    Speaker& m_say;
    const Chapter& m_chapter;
    Prose m_prose;
    std::vector<Item> m_items;
    const BattleRecord* m_lastBattle = nullptr; ///< if the last scene told was one
    bool m_hasToldABattle = false;
    std::vector<int> m_withCards; ///< battles of the paragraph in hand
};

} // namespace albilande::story
