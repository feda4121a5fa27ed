#include "text/subject.h"

#include "core/overloaded.h"

#include <algorithm>

namespace albilande {

namespace {

template <class T, class... Ts>
concept OneOf = (std::same_as<T, Ts> || ...);

} // namespace

Subject subjectOf(const Fact& fact) {
    using enum Subject;
    return std::visit(
        Overloaded{
            [](const OneOf<TurnBegan, TurnEnded, WarResumed> auto&) { return Calendar; },
            [](const OneOf<NoTarget, AttackRolled, StayedHome, RunStopped, Scouted, RoleChosen,
                           RetreatRolled, StartRaid> auto&) { return Dice; },
            [](const JoinRolled& join) { return join.roll.passed() ? Shires : Dice; },
            [](const MoveRolled& move) { return move.roll.passed() ? Preparations : Dice; },
            [](const OneOf<TargetPicked, ArmyMoved, ArmyRetreated> auto&) { return Moves; },
            [](const OneOf<Mustered, DeckShuffled, CardDrawn, BattleReady, BattleAmended,
                           CollectionChanged, ArmyOrdered, Mind, EditList, NamePlayers> auto&) {
                return Preparations;
            },
            [](const OneOf<BattleFought, RegionTaken, PointGained> auto&) { return Battles; },
            [](const OneOf<SideRolled, ShireFell, WarEnded, LossTaken, ArmyCutOff,
                           ArmyRecovered> auto&) { return Shires; },
            [](const OneOf<OfferAnswered, CompanyLeft> auto&) { return Companies; },
            [](const OneOf<RuleChanged, Ruling, ScenarioRevised, ResultCorrected> auto&) {
                return Umpire;
            }},
        fact);
}

bool isEvent(const Fact& fact) {
    const Subject subject = subjectOf(fact);
    return subject == Subject::Moves || subject == Subject::Battles || subject == Subject::Umpire
           || (subject == Subject::Shires && !std::holds_alternative<JoinRolled>(fact));
}

bool concerns(const Fact& fact, PlaceId place) {
    bool found = false;
    const auto look = [&](std::string_view, const auto& member) {
        using Member = std::remove_cvref_t<decltype(member)>;
        if constexpr (OneOf<Member, PlaceId, std::optional<PlaceId>>)
            found = found || member == place;
        else if constexpr (std::same_as<Member, std::vector<PlaceId>>)
            found = found || std::ranges::count(member, place) > 0;
        else if constexpr (std::same_as<Member, Attack>)
            found = found || member.approach.target() == place;
    };
    std::visit([&]<class Kind>(const Kind& each) { Kind::fields(each, look); }, fact);
    return found;
}

std::optional<int> battleOf(const Fact& fact) {
    return std::visit(
        [](const auto& each) -> std::optional<int> {
            if constexpr (requires { each.battle; })
                return each.battle;
            else
                return std::nullopt;
        },
        fact);
}

std::optional<FactionId> fallenIn(const Scenario& scenario, const Fact& fact) {
    if (const auto* fell = std::get_if<ShireFell>(&fact)) return fell->shire;
    if (const auto* cutOff = std::get_if<ArmyCutOff>(&fact)) return scenario[cutOff->army].faction;
    if (const auto* loss = std::get_if<LossTaken>(&fact); loss && loss->removed)
        return scenario[loss->army].faction;
    return std::nullopt;
}

} // namespace albilande
