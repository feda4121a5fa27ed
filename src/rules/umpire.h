#pragma once

#include "rules/narrator.h"

namespace albilande {

/// Overrules a war. Each ruling throws Error if it is refused.
class Umpire {
public:
    Umpire(War& war, FactLog& log) : m_war(war), m_log(log), m_narrator(war, log) {}

    void rule(const Ruling& ruling);
    void correct(const Correction& correction);

private:
    Machine<WideGroup>& machine() const { return m_war.m_machine; }
    Whole& now() const { return machine().now; }
    State& state() const { return now().state; }

    /// The ruling's value at that place, or an Error that names what is missing.
    const std::string& value(std::size_t index, const std::string& wanted) const;
    int thing(std::size_t index, Kind kind) const;
    int number(std::size_t index) const;
    int side(std::size_t index) const;
    std::string nameOf(Kind kind, int thing) const;
    void expectValues(std::size_t most) const;
    void refuseIfOver() const;
    void refuseInABattle() const;
    void tell(std::string headline, int faction = kNone, int place = kNone);

    /// Does `work` on top of the waiting question, and has the rules go on from there.
    void interrupting(const std::function<void()>& work);
    /// As ordinary play if the rules are waiting for work by hand, and otherwise as a ruling.
    void changeWorld(rulebook::Step like, std::string headline, int faction, int place,
                     const std::function<void()>& change, const Told& asPlay = {});

    void runOwn(int block);
    void setHolder(int place, std::string_view holder);
    void setStanding();
    void putArmy(int army, std::string_view place);
    void removeArmy();
    void startBattle();
    void set();
    void cancel();
    void callTurn();
    void skip();
    void hire();
    void end();
    void resume();
    void extend();
    void reopen();

    void refuseUnlessByHand() const;
    /// Changes the rulebook's text at once. `change` is told the last line that must not move.
    void rewrite(const std::function<std::string(const Rulebook&, int)>& change,
                 std::string headline);
    void rollDice();
    void askTheDice();
    void addCounter();
    void makeTable();
    void drop();

    War& m_war;
    FactLog& m_log;
    Narrator m_narrator;
    Ruling m_ruling;
};

/// The rulebook's own ruling of that name, or kNone.
int rulingNamed(const Rulebook& rulebook, std::string_view name);

} // namespace albilande
