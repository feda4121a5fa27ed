#pragma once

#include "battle/battle.h"
#include "battle/deck.h"
#include "core/fact.h"
#include "core/json_cursor.h"
#include "core/question.h"

namespace albilande {

/// The battles in hand and the deck. Like the rules, it prepares a battle by asking questions.
class BattleBook {
public:
    explicit BattleBook(const Scenario& scenario);

    /// In order of their numbers.
    const std::vector<Battle>& battles() const { return m_battles; }
    const Deck& deck() const { return m_deck; }
    /// Throws Error unless that battle waits for its result.
    const Battle& waiting(int number) const;

    /// Takes battles whose armies say who comes and who draws, and begins to prepare them.
    void open(std::vector<Battle> battles, FactLog& log);
    /// The next thing to roll, draw or choose; failing that, the first battle's result.
    std::optional<Question> question() const;
    void answer(const Faces& faces, FactLog& log);
    void answer(const Option& option, FactLog& log);
    /// Ends a battle and discards its cards. Throws Error if the winner is not one of its sides.
    Verdict close(const RecordResult& result, FactLog& log);
    /// Throws Error unless the company is hired.
    void dismiss(CardId company, FactLog& log);

    void store(Json& state) const;
    void restore(const JsonCursor& state);

private:
    /// What is to be done next for a battle: a muster, an offer or else a draw.
    template <class BattleType>
    struct Task;
    template <class Battles>
    static auto nextTask(const Scenario& scenario, Battles& battles);

    void proceed(FactLog& log);
    void muster(Contingent& contingent, const Faces& faces, FactLog& log) const;
    bool refillDeck(FactLog& log);
    void draw(Battle& battle, Army& army, CardId card, FactLog& log);
    void playEffects(Battle& battle, Army& army, CardId card, FactLog& log);
    void sendOff(HiredCompany company, std::optional<CardId> cause, FactLog& log);
    void enlist(Army& army, CardId company) const;

    const Scenario* m_scenario;
    Deck m_deck;
    std::vector<Battle> m_battles;
};

} // namespace albilande
