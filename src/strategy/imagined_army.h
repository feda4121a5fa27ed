#pragma once

#include "rules/table.h"
#include "strategy/imagined_rests.h"
#include "strategy/quick_dice.h"

namespace albilande {

/// An army on an imagined table. It is mustered, and suffers, as a battle's Army does, but it
/// keeps only counts.
class ImaginedArmy {
public:
    /// Units of one type that stand together, and have not been touched by a card.
    struct Body {
        TroopId troop{};
        std::optional<CardId> company{}; ///< if they are hired
        int units = 0;
        int lasting = kNone;             ///< the war's unit, if it is one
        double worth = 0;                ///< of each
        double touched = 0;              ///< the worth of those that cards have touched
        int present = 0;                 ///< with those that are touched, and still came
        std::optional<Regiment> first{}; ///< if they are regiments, which are numbered on from it
        std::uint64_t away = 0;          ///< a bit for each of those that sits the battle out
    };

    explicit ImaginedArmy(const Scenario& scenario);

    /// Empties it.
    void raise(FactionId side);
    void add(TroopId troop, int units, double morale = 1, int lasting = kNone);
    /// A unit of a real army.
    void add(const Contingent& contingent, const Unit& unit, int lasting);
    void muster(FactionId faction, std::span<const MusterLine> list, double morale, int rerolls,
                QuickDice& dice);
    void enlist(CardId company);
    void sendOff(CardId company);
    /// Before any card has touched it.
    void callTheRoll(const ImaginedRests& rests, int turn);
    void loseRegiments(int percent, ImaginedRests& rests, int turn, int turnsOut,
                       QuickDice& dice) const;
    /// Any but a dismissal.
    void suffer(const Effect& effect);
    /// Carries out `points` and `moreUnits`.
    void adjust();

    FactionId side() const { return m_side; }
    double strength() const;
    int unitsPresent() const;
    const std::vector<Body>& bodies() const { return m_bodies; }

    int edge = 0;  ///< from its cards
    int draws = 0; ///< the cards that it has yet to draw
    int moreUnits = 0;
    std::optional<int> points;

private:
    /// Null if the effect can fall on none.
    Body* commonest(const Effect& effect);
    void addUnit();
    bool touchUnit(const Effect& effect);

    const Scenario* m_scenario;
    FactionId m_side{};
    std::vector<Body> m_bodies;
    IdVector<TroopId, int> m_counts; ///< all 0 between uses
};

} // namespace albilande
