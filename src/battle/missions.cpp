#include "battle/missions.h"

#include "battle/odds.h"

#include <numeric>

namespace albilande {
namespace {

/// Between the attacker's chance and 50%.
constexpr int kWidestFairGap = 15;
constexpr int kGapThatIsEven = 5;

bool isWeaker(Helps side, int attackerPercent) {
    return side == Helps::Either || (side == Helps::Attacker) == (attackerPercent < 50);
}

std::uint64_t seedOf(const Battle& battle) {
    auto seed = static_cast<std::uint64_t>(battle.number);
    const auto mix = [&](std::size_t value) { seed = (seed ^ value) * 0x100000001b3; };
    for (const Square& square : battle.field.squares) mix(indexOf(square.card));
    for (const Army* army : battle.armies()) {
        mix(indexOf(army->leader));
        for (const DrawnCard& drawn : army->cards) mix(indexOf(drawn.card));
        for (const Contingent& contingent : army->contingents)
            for (const Levy& levy : contingent.levies) mix(static_cast<std::size_t>(levy.units));
    }
    return seed;
}

} // namespace

const Mission& missionNamed(const Scenario& scenario, std::string_view id) {
    static const Mission kBare{std::string(Mission::kPlain), {}};
    for (const std::string_view wanted : {id, Mission::kPlain})
        if (const auto found = std::ranges::find(scenario.missions, wanted, &Mission::id);
            found != scenario.missions.end())
            return *found;
    return kBare;
}

int percentUnder(const Mission& mission, int plainPercent) {
    if (!isWeaker(mission.helps, plainPercent)) return plainPercent;
    const int gap = plainPercent - 50;
    return plainPercent - gap * mission.evens / 100;
}

bool dealsMissions(const Scenario& scenario, const PlayersGame& game) {
    return !game.plain && scenario.victory.empty();
}

std::vector<int> missionWeights(const Scenario& scenario, Terrain ground, bool byFleet,
                                int plainPercent, std::string_view barred) {
    const int gap = std::abs(plainPercent - 50);
    const auto gapUnder = [&](const Mission& mission) {
        return std::abs(percentUnder(mission, plainPercent) - 50);
    };
    std::vector<int> weights;
    weights.reserve(scenario.missions.size());
    int narrowest = 50;
    for (const Mission& mission : scenario.missions) {
        const bool suits = mission.id != barred && gap >= mission.leastGap
                           && (gap <= kGapThatIsEven || isWeaker(mission.helps, plainPercent));
        weights.push_back(
            suits ? mission.weights[ground] * (byFleet ? mission.byFleet : mission.byLand) : 0);
        if (weights.back() > 0) narrowest = std::min(narrowest, gapUnder(mission));
    }
    const bool noneSuits = std::reduce(weights.begin(), weights.end()) == 0;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        const Mission& mission = scenario.missions[i];
        if (gapUnder(mission) > std::max(narrowest, kWidestFairGap)) weights[i] = 0;
        if (noneSuits && mission.id == Mission::kPlain) weights[i] = 1;
    }
    return weights;
}

bool hasKeyGround(const Scenario& scenario, const Battlefield& field, KeyGround ground) {
    return std::ranges::any_of(field.squares, [&](const Square& square) {
        const TerrainCard& card = scenario[square.card];
        switch (ground) {
        case KeyGround::Hill: return card.feature == Feature::Hill;
        case KeyGround::River: return card.river;
        case KeyGround::Road: return card.road;
        case KeyGround::Village: return card.feature == Feature::Village;
        }
        return false;
    });
}

const Mission& dealMission(const Scenario& scenario, const Battle& battle,
                           std::string_view lastHere, std::string_view lastAnywhere) {
    std::vector<int> weights =
        missionWeights(scenario, battle.ground(scenario), battle.approach.byFleet,
                       plainPercent(scenario, battle), lastHere);
    for (std::size_t i = 0; i < weights.size(); ++i) {
        const Mission& mission = scenario.missions[i];
        if (mission.id != lastAnywhere) weights[i] *= 6;
        if (mission.needs && !hasKeyGround(scenario, battle.field, *mission.needs))
            weights[i] = (weights[i] + 2) / 3;
    }
    const auto dealt = Generator(seedOf(battle)).among(weights);
    return dealt ? scenario.missions[*dealt] : missionNamed(scenario, Mission::kPlain);
}

} // namespace albilande
