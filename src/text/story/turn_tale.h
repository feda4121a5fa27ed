#pragma once

#include "text/story/digest.h"
#include "text/story/prose.h"
#include "text/story/remarks.h"

namespace albilande::story {

/// What the telling of one turn hands on to the next.
struct Telling {
    explicit Telling(const Campaign& told);

    const Campaign& campaign;
    Speaker speaker;
    Land land;
    Ledger ledger;
    Happenings happenings;
    Remarks remarks;
    std::optional<Date> lastDate{};
    int quietTurns = 0; ///< just past
    int turnsSinceATale = 0;
    int turnsSinceACard = 0;
    std::set<FactionId> cornered{}; ///< that the reader knows to have one place left
    const BattleRecord* lastCapitalWon = nullptr;
    std::map<Party, int> lastLed{}; ///< the battle in which each commander was last named

private:
    Telling(const Campaign& told, const War& outset);
};

/// Gives each of a turn's scenes the space that it deserves.
class TurnTale {
public:
    TurnTale(Telling& telling, const Chapter& chapter, std::vector<Scene> scenes);

    /// Nothing happened that is worth a sentence in the story of the whole war.
    bool isQuiet() const;
    /// A battle in it has a heading, or much was lost at once.
    bool isMomentous() const;
    /// For a quiet turn that is read by itself.
    Episode inAWord();
    /// `lastly` gives a clause to end on, or nothing.
    std::vector<Episode> tell(const std::function<QString()>& lastly);

private:
    enum class Space : std::uint8_t { None, Digested, Clause, Brief, Full, Headed };
    struct Item : Event {
        Space space = Space::None;
        int weight = 0;
        bool endsTheWar = false;
        const Fact* taking = nullptr; ///< of the place that this march ends at
    };
    using Items = std::vector<Item>;

    void takeIn(Scene scene);
    bool isThePlayers(const BattleRecord& battle) const;
    /// Nothing came of it but that its field may have changed hands, with no words of its own.
    bool isPlain(const Scene& scene) const;
    /// A battle by itself, and then all of them against each other.
    void weigh(Item& item) const;
    void weighBattles();
    void markTheLast();
    /// It comes between two battles that are passed over, and is most likely of one of them.
    bool isAmidLesserBattles(const Item& item) const;
    void pickHappenings();
    /// A march needs no sentence of its own when the army goes on to attack or take the place.
    void foldMarches();

    /// Which way a turn of many battles went.
    void tellDrift();
    /// Gives the item after the last that it tells.
    Items::const_iterator tellDigests(Items::const_iterator first);
    void tellItem(const Item& item);
    void tellHappening(const Item& item);
    void tellUnfought(const Item& item);
    void tellInAClause(const Item& item);
    void tellBriefly(const Item& item);
    void tellInFull(const Item& item);
    /// With its motive, if it `standsAlone`.
    Known tellApproach(const Item& item, BattleTale& tale, bool standsAlone);
    QString approachOf(const Item& item, BattleTale& tale, bool standsAlone);
    void tellResult(const Item& item, BattleTale& tale, const Known& known);
    /// The result tells it, unless the rulebook has words for it.
    bool isCaptureFolded(const Scene& scene) const;
    void tellAftermath(const Scene& scene, int most, bool isCaptureTold);
    /// Those that matter, and the `most` that are of most interest. Gives how many.
    int tellSome(const std::vector<const Fact*>& facts, int most, const Fact* but = nullptr);
    /// Ends the paragraph in hand, and follows it with any cards that wait.
    void endParagraph(const QString& key = {});
    void addHeading(const BattleRecord& battle);

    Telling& m_telling;
    Speaker& m_say;
    const Chapter& m_chapter;
    Prose m_prose;
    Items m_items;
    const Event* m_lastTold = nullptr;
    bool m_hasToldABattle = false;
    int m_lastResult = -1; ///< the sentences so far, when a battle's result had just been told
    std::vector<int> m_withCards; ///< battles of the paragraph in hand
};

} // namespace albilande::story
