#include "strategy/road_styles.h"

#include "battle/odds.h"
#include "rules/point_to_point/retreat.h"

namespace albilande::roads {

namespace {

/// How much a style cares for each motive.
struct Appetite {
    double whim = 0;
    double battle = 0; ///< for its own sake
    double odds = 0;
    double kill = 0;    ///< for a win that would remove the enemy
    double fear = 0;    ///< of a defeat that would remove its own army
    double revenge = 0; ///< when its own army has been beaten before
    double nerve = 0;   ///< it ends its run if no move is worth this much
};

Appetite appetiteOf(PlayStyle style) {
    switch (style) {
    case PlayStyle::Cautious:
        return {.whim = 0.4, .battle = 0.9, .odds = 5, .kill = 1, .fear = 2, .nerve = 0.25};
    case PlayStyle::Bold: return {.whim = 1, .battle = 3, .odds = 1, .kill = 1, .nerve = -100};
    case PlayStyle::Vengeful:
        return {.whim = 0.6, .battle = 1.5, .odds = 1, .kill = 1, .revenge = 2, .nerve = -1};
    default: return {.whim = 0.2, .battle = 1.1, .odds = 5, .kill = 3.5, .fear = 2.5};
    }
}

/// The chance that losing this fight is the end of an army.
double perilOf(const Theatre& theatre, const Encounter& fight, ArmyId army) {
    constexpr int kFacesTried = 4;
    if (theatre.armies[army].losses + 1 >= theatre.rules.lossesToRemove) return 1;
    const int faces = std::min(theatre.rules.retreatDie, kFacesTried);
    int cutOff = 0;
    for (int steps = 1; steps <= faces; ++steps)
        cutOff += retreatsFrom(theatre, fight, army, steps).routes.empty() ? 1 : 0;
    return static_cast<double>(cutOff) / faces;
}

struct Appraisal {
    double worth = -1e9;
    Reasoning why{};
};

/// Retreats are traced only for a fight that is one step away.
Appraisal appraiseFight(const Theatre& theatre, PlayStyle style, ArmyId army, ArmyId enemy,
                        bool atHand) {
    const Appetite appetite = appetiteOf(style);
    const Force& own = theatre.armies[army];
    const Force& other = theatre.armies[enemy];
    const Encounter fight{army, enemy, *own.place, *other.place};
    const auto isSpent = [&](const Force& force) {
        return force.losses + 1 >= theatre.rules.lossesToRemove ? 1.0 : 0.0;
    };
    const double chance = chanceOfWinning(own.strength, other.strength);
    const double kill = atHand ? perilOf(theatre, fight, enemy) : isSpent(other);
    const double peril = atHand && appetite.fear > 0 ? perilOf(theatre, fight, army) : isSpent(own);
    const std::array pulls{std::pair(appetite.odds * (chance - 0.5), Motive::Favourable),
                           std::pair(appetite.kill * chance * kill,
                                     isSpent(other) > 0 ? Motive::Finish : Motive::CutOff),
                           std::pair(own.losses > 0 ? appetite.revenge : 0, Motive::Revenge)};
    const auto [hardest, motive] = std::ranges::max(pulls);
    return {appetite.battle + pulls[0].first + pulls[1].first + pulls[2].first
                - appetite.fear * (1 - chance) * peril,
            {style, hardest > 0.2 ? motive : Motive::Challenge, std::nullopt, enemy}};
}

Appraisal appraiseMove(const Theatre& theatre, PlayStyle style, ArmyId army, PlaceId place) {
    const Force& own = theatre.armies[army];
    if (const auto enemy = theatre.armyAt(place, enemyOf(own.side)))
        return appraiseFight(theatre, style, army, *enemy, true);
    Appraisal best{-0.5, {style, Motive::Whim}};
    for (const ArmyId enemy : theatre.armies.ids()) {
        const Force& other = theatre.armies[enemy];
        if (other.side == own.side || !other.place) continue;
        const int steps = theatre.map->distance(place, *other.place);
        if (steps >= theatre.map->distance(*own.place, *other.place)) continue;
        // A fight is worth less the farther off it is, but any is better than an endless stand-off.
        const double worth = std::max(0.3, appraiseFight(theatre, style, army, enemy, false).worth)
                             * (0.25 + 0.5 / steps);
        if (worth > best.worth) best = {worth, {style, Motive::Seek, std::nullopt, enemy}};
    }
    return best;
}

std::pair<PlaceId, Appraisal> bestMove(const Theatre& theatre, PlayStyle style, ArmyId army,
                                       QuickDice& dice) {
    std::pair<PlaceId, Appraisal> best;
    for (const PlaceId place : theatre.map->neighbours(*theatre.armies[army].place)) {
        if (!theatre.mayEnter(army, place)) continue;
        Appraisal appraisal =
            style == PlayStyle::Random ? Appraisal{0} : appraiseMove(theatre, style, army, place);
        appraisal.worth += appetiteOf(style).whim * dice.share();
        if (appraisal.worth > best.second.worth) best = {place, appraisal};
    }
    return best;
}

Order anyOrder(const Theatre& theatre, QuickDice& dice) {
    Order chosen{Order::Kind::Stop};
    int seen = theatre.moves > 0 ? 1 : 0;
    for (const ArmyId army : theatre.armies.ids()) {
        if (theatre.mayMove(army) && dice.below(++seen) == 0) chosen = {Order::Kind::Move, army};
        if (theatre.mayRecover(army) && dice.below(++seen) == 0)
            chosen = {Order::Kind::Recover, army};
    }
    return chosen;
}

int stepsToTheEnemy(const Theatre& theatre, FactionId side, PlaceId place) {
    int steps = 0;
    for (const Force& other : theatre.armies)
        if (other.side != side && other.place)
            steps += std::min(5, theatre.map->distance(place, *other.place));
    return steps;
}

} // namespace

Reasoned<Order> chooseOrder(const Theatre& theatre, PlayStyle style, QuickDice& dice) {
    if (style == PlayStyle::Random) return {anyOrder(theatre, dice), {}};
    Order order;
    Appraisal best;
    for (const ArmyId army : theatre.armies.ids()) {
        if (theatre.mayRecover(army))
            return {{Order::Kind::Recover, army}, {style, Motive::Recover}};
        if (!theatre.mayMove(army)) continue;
        if (const Appraisal move = bestMove(theatre, style, army, dice).second;
            move.worth > best.worth) {
            best = move;
            order = {Order::Kind::Move, army};
        }
    }
    if (theatre.moves > 0 && best.worth < appetiteOf(style).nerve + appetiteOf(style).whim / 2)
        return {{Order::Kind::Stop}, {style, Motive::Rest}};
    return {order, best.why};
}

Reasoned<PlaceId> chooseDestination(const Theatre& theatre, PlayStyle style, QuickDice& dice) {
    const auto [place, appraisal] = bestMove(theatre, style, *theatre.chosen, dice);
    return {place, appraisal.why};
}

Reasoned<bool> chooseRole(PlayStyle style, double cover, QuickDice& dice) {
    if (style == PlayStyle::Random) return {dice.below(2) == 0, {}};
    if (cover > 0 && (style == PlayStyle::Cautious || style == PlayStyle::Ruthless))
        return {false, {style, Motive::Ground}};
    if (style == PlayStyle::Cautious) return {false, {style, Motive::Safety}};
    return {true, {style, Motive::Initiative}};
}

Reasoned<std::size_t> chooseRefuge(const Theatre& theatre,
                                   const std::vector<std::vector<PlaceId>>& routes, PlayStyle style,
                                   QuickDice& dice) {
    if (routes.size() == 1) return {0, {style, Motive::OnlyChoice}};
    if (style == PlayStyle::Random)
        return {static_cast<std::size_t>(dice.below(static_cast<int>(routes.size()))), {}};
    const bool flees = appetiteOf(style).fear > 0;
    std::pair<double, std::size_t> best{-1e9, 0};
    for (std::size_t i = 0; i < routes.size(); ++i)
        best = std::max(
            best, {(flees ? 1 : -1) * stepsToTheEnemy(theatre, theatre.actor(), routes[i].back())
                       + dice.share(),
                   i});
    return {best.second, {style, flees ? Motive::Safety : Motive::StayClose}};
}

} // namespace albilande::roads
