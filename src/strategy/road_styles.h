#pragma once

#include "core/mind.h"
#include "rules/point_to_point/theatre.h"
#include "strategy/quick_dice.h"

// How each style moves, fights and retreats on a map of roads.

namespace albilande::roads {

template <class Choice>
struct Reasoned {
    Choice choice;
    Reasoning why;
};

struct Order {
    enum class Kind : std::uint8_t { Move, Stop, Recover };

    Kind kind{};
    ArmyId army{};
};

Reasoned<Order> chooseOrder(const Theatre& theatre, PlayStyle style, QuickDice& dice);
Reasoned<PlaceId> chooseDestination(const Theatre& theatre, PlayStyle style, QuickDice& dice);
/// True to attack. `cover` is what the ground adds to the defender, as a share.
Reasoned<bool> chooseRole(PlayStyle style, double cover, QuickDice& dice);
/// An index into the routes.
Reasoned<std::size_t> chooseRefuge(const Theatre& theatre,
                                   const std::vector<std::vector<PlaceId>>& routes, PlayStyle style,
                                   QuickDice& dice);

} // namespace albilande::roads
