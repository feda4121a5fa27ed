#include "battle/precedence.h"

#include "battle/regiments.h"

#include <map>
#include <set>

namespace albilande {
namespace {

using Claim = Precedence::Claim;

/// Orders the claims so that each arm, and then each contingent's type, always has its share.
std::vector<Claim> inTheirMix(const Scenario& scenario, const std::vector<Claim>& claims) {
    struct Share {
        int taken = 0;
        int all = 0;
        double fullness() const { return (taken + 0.5) / all; }
    };
    std::map<TroopKind, Share> arms;
    std::map<std::pair<std::size_t, TroopId>, Share> types;
    const auto sharesOf = [&](const Claim& claim) {
        return std::pair(&arms[scenario[claim.unit.troop].kind],
                         &types[{claim.contingent, claim.unit.troop}]);
    };
    std::vector<std::pair<std::pair<Share*, Share*>, const Claim*>> left;
    for (const Claim& claim : claims) {
        const auto [arm, type] = left.emplace_back(sharesOf(claim), &claim).first;
        ++arm->all;
        ++type->all;
    }
    std::vector<Claim> mixed;
    while (!left.empty()) {
        const auto next = std::ranges::min_element(left, {}, [](const auto& each) {
            return std::pair(each.first.first->fullness(), each.first.second->fullness());
        });
        ++next->first.first->taken;
        ++next->first.second->taken;
        mixed.push_back(*next->second);
        left.erase(next);
    }
    return mixed;
}

/// A company that was hired long ago must not crowd the army's own regiments off the table.
bool comesWhole(const Army& army, const Contingent& contingent) {
    return contingent.card
           && (contingent.service != Service::Hired
               || std::ranges::count(army.cards, *contingent.card, &DrawnCard::card) > 0);
}

/// More of the types that were mustered, in the same mix.
void makeUp(const Scenario& scenario, Battle battle, const Army& army,
            const std::vector<Claim>& mix, std::size_t size, std::vector<Claim>& claims) {
    std::vector<Contingent>& raised = battle.attacker.contingents;
    raised.emplace_back();
    for (std::size_t i = 0; claims.size() < size; ++i) {
        const Claim& like = mix[i % mix.size()];
        raised.back().units.push_back(
            nextRegiment(scenario, battle, army.contingents[like.contingent], like.unit.troop));
        claims.push_back({like.contingent, raised.back().units.back()});
    }
}

} // namespace

Precedence precedenceOf(const Scenario& scenario, const Battle& battle, const Army& army,
                        std::size_t size) {
    enum Rank : std::uint8_t { FirstOfACard, FirstTouched, Touched, MoreOfACard, Ordinary };
    std::array<std::vector<Claim>, Ordinary + 1> ranks;
    std::set<std::pair<CardId, Condition>> effects;
    for (std::size_t part = 0; part < army.contingents.size(); ++part) {
        const Contingent& contingent = army.contingents[part];
        const Rank usual = comesWhole(army, contingent) ? MoreOfACard : Ordinary;
        bool isFirst = true;
        for (const Unit& unit : contingent.units | std::views::filter(&Unit::present)) {
            Rank rank = usual;
            if (unit.cause && unit.condition)
                rank =
                    effects.emplace(*unit.cause, *unit.condition).second ? FirstTouched : Touched;
            if (contingent.card && std::exchange(isFirst, false)) rank = FirstOfACard;
            ranks[rank].push_back({part, unit});
        }
    }
    std::vector<Claim> mix = ranks[Ordinary] = inTheirMix(scenario, ranks[Ordinary]);
    Precedence precedence{{}, ranks[FirstOfACard].size()};
    for (const std::vector<Claim>& rank : ranks)
        precedence.claims.insert(precedence.claims.end(), rank.begin(), rank.end());
    precedence.rolled = precedence.claims.size();
    precedence.named = precedence.rolled - mix.size();
    std::erase_if(mix, [&](const Claim& claim) {
        return army.contingents[claim.contingent].card.has_value();
    });
    if (!army.mapArmy && !mix.empty() && size > precedence.rolled)
        makeUp(scenario, battle, army, mix, size, precedence.claims);
    return precedence;
}

} // namespace albilande
