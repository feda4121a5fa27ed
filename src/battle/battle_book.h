#pragma once

#include "battle/book_commands.h"
#include "battle/deck.h"
#include "battle/regiments.h"
#include "core/fact.h"
#include "core/json_cursor.h"
#include "core/question.h"

#include <functional>

namespace albilande {

/// The battles in hand and the deck. Like the rules, it prepares a battle by asking questions.
class BattleBook {
public:
    explicit BattleBook(const Scenario& scenario);

    /// In order of their numbers.
    const std::vector<Battle>& battles() const { return m_battles; }
    const Deck& deck() const { return m_deck; }
    const Collection& collection() const { return m_collection; }
    const PlayersGame& game() const { return m_game; }
    /// Whether the player has said what their game is, even if it is the usual one.
    bool hasGame() const { return m_hasGame; }
    const GivenNames& names() const { return m_names; }
    /// The mustered regiments that cannot fight in that turn.
    std::vector<Rest> awayIn(int turn) const;
    /// Null if it is not in hand.
    const Battle* find(int number) const;
    /// Throws Error unless that battle waits for its result.
    const Battle& waiting(int number) const;

    /// Takes battles whose armies say who comes and who draws, and begins to prepare them.
    void open(std::vector<Battle> battles, FactLog& log);
    /// The next thing to roll, draw or choose; failing that, the first battle's result.
    std::optional<Question> question() const;
    void answer(const Faces& faces, FactLog& log);
    void answer(const Option& option, FactLog& log);

    // Each of these throws Error if it cannot be done now.
    /// Ends a battle and discards its cards.
    Verdict close(const RecordResult& result, FactLog& log);
    /// Ends it, and takes back what its cards did.
    void callOff(int battle, FactLog& log);
    /// Keeps a lost regiment out of the battles that are mustered from `turn` until its last.
    void rest(Rest lost, int turn);
    /// `was` is the name that it has had until now.
    void rename(const Rename& command, const std::string& was, FactLog& log);
    /// Forgets every battle, none of which has drawn a card.
    void withdrawAll() { m_battles.clear(); }
    /// Changes a battle that is held, and goes on preparing it.
    void order(int battle, const std::function<void(Battle&)>& change, FactLog& log);
    /// Lets those that are held become ready.
    void release(FactLog& log);
    bool isPreparing() const { return nextTask().has_value(); }
    void command(const BookCommand& command, FactLog& log);
    /// Takes on a company from the deck or the discards, for the battles to come.
    void hire(CardId company, FactionId side, FactLog& log);

    void store(Json& state) const;
    void restore(const JsonCursor& state);

private:
    /// What is to be done next, and for whom.
    struct Task {
        Topic topic{};
        std::size_t battle = 0;
        std::size_t army = 0;
        std::size_t contingent = 0;
    };

    std::optional<Task> nextTask() const;
    std::optional<Task> nextTaskFor(std::size_t index) const;
    void proceed(FactLog& log);
    void muster(const Task& task, const Faces& faces, FactLog& log);
    void afterMuster(Battle& battle, FactLog& log);
    void finish(Battle& battle);
    void setMission(Battle& battle, const std::string& mission);
    std::vector<CardId> cardsInPlay(Pile pile) const;
    bool refillDeck(FactLog& log);
    void draw(Battle& battle, Army& army, CardId card, FactLog& log);
    void answerOffer(Battle& battle, Army& army, bool hired, FactLog& log);
    void playEffects(Battle& battle, Army& army, DrawnCard& drawn, FactLog& log);
    /// Hired companies and lasting cards.
    void bringAlong(Battle& battle);
    void takeBack(Battle& battle, Army& army, const DrawnCard& drawn);
    void takeOn(HiredCompany company, Army& army, const Battle& battle);
    void enlist(Army& army, CardId company, const Battle& battle) const;
    /// With a battle, it leaves only that one and those still being prepared.
    void sendOff(CardId company, const Battle* from = nullptr);

    Battle& amend(int number, Amendment amendment, FactLog& log);
    HiredCompany hired(CardId company) const;
    void carryOut(const DismissCompany& command, FactLog& log);
    void carryOut(const DestroyCompany& command, FactLog& log);
    void carryOut(const RedrawCard& command, FactLog& log);
    void carryOut(const SwapSquares& command, FactLog& log);
    void carryOut(const TurnSquare& command, FactLog& log);
    void carryOut(const RedealSquare& command, FactLog& log);
    void carryOut(const EditArmy& command, FactLog& log);
    void carryOut(const NameLosses& command, FactLog& log);
    void carryOut(const SetCollection& command, FactLog& log);
    void carryOut(const SetGame& command, FactLog& log);
    void carryOut(const PickMission& command, FactLog& log);

    const Scenario* m_scenario;
    Deck m_deck;
    Collection m_collection;
    PlayersGame m_game;
    bool m_hasGame = false;
    GivenNames m_names;
    std::vector<Rest> m_resting;
    /// The latest mission at each place, by its id, and under no id the latest of all.
    std::map<std::string, std::string> m_lastMissions;
    std::vector<Battle> m_battles;
};

} // namespace albilande
