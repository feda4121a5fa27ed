#pragma once

#include "maker/network.h"
#include "maker/wants.h"
#include "strategy/quick_dice.h"

namespace albilande {

/// Sets a war out at random: its homes, its marks, and its armies if it has none.
class Dealer {
public:
    using ArmyLists = std::array<std::vector<UnitCount>, 3>;

    /// Throws Error if the map has too few places.
    Dealer(Scenario scenario, ArmyLists lists, std::uint64_t seed);

    Scenario deal();
    /// The same war, made a little easier for one side and harder for another.
    Scenario tilted(Scenario war, FactionId weakest, FactionId strongest);
    /// Whether the sides' forces are all that can be changed.
    bool hasOnlyForces() const { return !m_wants.homes && (!m_wants.places || m_wants.line); }

private:
    using Homes = IdVector<PlaceId, std::optional<FactionId>>;
    struct Division {
        IdVector<FactionId, PlaceId> seats;
        Homes homes;
    };

    PlaceId anyPlace();
    IdVector<FactionId, PlaceId> chooseSeats();
    Homes grownFrom(const IdVector<FactionId, PlaceId>& seats);
    double awkwardness(const Homes& homes) const;
    Division divide();
    IdVector<FactionId, PlaceId> chooseCamps();
    void raiseArmies(Scenario& war, const IdVector<FactionId, PlaceId>& camps) const;
    void scatterMarks(Scenario& war);
    bool mayChangeHands(const Scenario& war, PlaceId place) const;
    void reinforce(Scenario& war, FactionId side);

    Scenario m_blank;
    Wants m_wants;
    Network m_map;
    ArmyLists m_lists;
    std::vector<FactionId> m_sides;
    std::size_t m_held = 0; ///< how many places have a home
    QuickDice m_dice;
};

} // namespace albilande
