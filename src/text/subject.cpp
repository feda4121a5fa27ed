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
        Overloaded{[](const OneOf<TurnBegan, TurnEnded, WarResumed> auto&) { return Calendar; },
                   [](const OneOf<NoTarget, AttackRolled, StayedHome> auto&) { return Dice; },
                   [](const JoinRolled& join) { return join.roll.passed() ? Shires : Dice; },
                   [](const OneOf<TargetPicked> auto&) { return Moves; },
                   [](const OneOf<Mustered, DeckShuffled, CardDrawn, BattleReady, BattleAmended,
                                  CollectionChanged> auto&) { return Preparations; },
                   [](const OneOf<BattleFought, RegionTaken> auto&) { return Battles; },
                   [](const OneOf<SideRolled, ShireFell, WarEnded> auto&) { return Shires; },
                   [](const OneOf<OfferAnswered, CompanyLeft> auto&) { return Companies; },
                   [](const OneOf<RuleChanged, Ruling, ResultCorrected> auto&) { return Umpire; }},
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

} // namespace albilande
