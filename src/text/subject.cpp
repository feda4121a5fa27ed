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
            [](const OneOf<TurnBegan, TurnRestarted, TurnEnded, WarResumed, DateMoved> auto&) {
                return Calendar;
            },
            [](const OneOf<Said, DiceRolled, StartRaid> auto&) { return Dice; },
            [](const Picked& picked) { return picked.ofArmy ? Preparations : Dice; },
            [](const OneOf<AttackDeclared, ArmyMoved> auto&) { return Moves; },
            [](const OneOf<Mustered, DeckShuffled, CardDrawn, BattleReady, BattleAmended,
                           CollectionChanged, GameChanged, Renamed, Controller, EditList,
                           NamePlayers> auto&) { return Preparations; },
            [](const OneOf<BattleFought, PlacesTaken> auto&) { return Battles; },
            [](const OneOf<StandingChanged, WarEnded, ArmyRemoved, UnitsChanged,
                           AttributeChanged> auto&) { return Fortunes; },
            [](const OneOf<OfferAnswered, CompanyLeft> auto&) { return Companies; },
            [](const OneOf<RuleChanged, Ruling, ScenarioRevised, ResultCorrected> auto&) {
                return Umpire;
            }},
        fact);
}

bool isEvent(const Fact& fact) {
    if (const Told* told = toldOf(fact);
        told && told->isNote && !std::holds_alternative<Ruling>(fact))
        return false;
    const Subject subject = subjectOf(fact);
    return subject == Subject::Moves || subject == Subject::Battles || subject == Subject::Umpire
           || subject == Subject::Fortunes;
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
            found = found || (!member.approach.route.empty() && member.approach.target() == place);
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
    if (const auto* changed = std::get_if<StandingChanged>(&fact);
        changed && (changed->standing == Standing::Vassal || changed->standing == Standing::Out))
        return changed->faction;
    if (const auto* removed = std::get_if<ArmyRemoved>(&fact))
        return scenario[removed->army].faction;
    return std::nullopt;
}

} // namespace albilande
