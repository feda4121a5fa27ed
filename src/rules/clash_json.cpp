#include "rules/clash_json.h"

#include "core/codec.h"

namespace albilande {
namespace {

/// In the order of the table steps of rulebook::Do.
enum class OrderKind : std::uint8_t { Mission, Brief, Card, Units, Points, Reroll, Troops, Lead };
constexpr auto namesOf(OrderKind) {
    return names("mission", "brief", "card", "units", "points", "reroll", "troops", "lead");
}
constexpr auto kFirstOrder = static_cast<int>(rulebook::Do::SetMission);
static_assert(kFirstOrder + static_cast<int>(OrderKind::Lead)
              == static_cast<int>(rulebook::Do::LeadAttack));

struct SavedOrder {
    OrderKind kind{};
    std::optional<FactionId> faction{};
    std::optional<FactionId> to{};
    std::optional<int> number{};
    bool ofHook = false;
    std::string text{};

    static void fields(auto& self, auto&& field) {
        field("order", self.kind);
        field("faction", self.faction);
        field("to", self.to);
        field("number", self.number);
        field("of_hook", self.ofHook);
        field("text", self.text);
    }
};

struct SavedClash {
    Clash::Stage stage{};
    int number = 0;
    FactionId attacker{};
    FactionId defender{};
    FactionId attackingSide{};
    FactionId defendingSide{};
    std::vector<FactionId> musterers{};
    std::vector<ArmyId> attackingArmies{};
    std::optional<ArmyId> defendingArmy{};
    std::optional<PlaceId> field{};
    std::optional<PlaceId> origin{};
    bool byFleet = false;
    bool toAFinish = false;
    bool onTheTable = false;
    bool overtaken = false;
    std::optional<Verdict> verdict{};
    std::optional<Grade> grade{};
    std::vector<int> raids{}; ///< of the attacker and of the defender, if there have been any
    std::vector<SavedOrder> orders{};

    static void fields(auto& self, auto&& each) {
        each("stage", self.stage);
        each("number", self.number);
        each("attacker", self.attacker);
        each("defender", self.defender);
        each("attacking_side", self.attackingSide);
        each("defending_side", self.defendingSide);
        each("musterers", self.musterers);
        each("attacking_armies", self.attackingArmies);
        each("defending_army", self.defendingArmy);
        each("field", self.field);
        each("origin", self.origin);
        each("by_fleet", self.byFleet);
        each("to_a_finish", self.toAFinish);
        each("on_the_table", self.onTheTable);
        each("overtaken", self.overtaken);
        each("verdict", self.verdict);
        each("grade", self.grade);
        each("raids", self.raids);
        each("orders", self.orders);
    }
};

SavedClash savedFrom(const Scenario& scenario, const Clash& clash) {
    const auto faction = [](int thing) { return static_cast<FactionId>(thing); };
    SavedClash saved{clash.stage,
                     clash.number,
                     faction(clash.attacker),
                     faction(clash.defender),
                     faction(clash.attackingSide),
                     faction(clash.defendingSide),
                     {},
                     {},
                     idOf<ArmyId>(clash.defendingArmy),
                     idOf<PlaceId>(clash.field),
                     idOf<PlaceId>(clash.origin),
                     clash.byFleet,
                     clash.toAFinish,
                     clash.onTheTable,
                     clash.overtaken,
                     clash.verdict};
    for (const int each : clash.musterers) saved.musterers.push_back(faction(each));
    for (const ArmyId army : scenario.armies.ids())
        if (clash.attackingArmies[indexOf(army)]) saved.attackingArmies.push_back(army);
    if (clash.grade != Grade::Clear) saved.grade = clash.grade;
    if (clash.attackersRaids + clash.defendersRaids > 0)
        saved.raids = {clash.attackersRaids, clash.defendersRaids};
    return saved;
}

Clash clashFrom(const Scenario& scenario, SavedClash saved) {
    saved.raids.resize(2);
    Clash clash{.stage = saved.stage,
                .number = saved.number,
                .attacker = thingOf(saved.attacker),
                .defender = thingOf(saved.defender),
                .attackingSide = thingOf(saved.attackingSide),
                .defendingSide = thingOf(saved.defendingSide),
                .defendingArmy = thingOf(saved.defendingArmy),
                .field = thingOf(saved.field),
                .origin = thingOf(saved.origin),
                .byFleet = saved.byFleet,
                .toAFinish = saved.toAFinish,
                .onTheTable = saved.onTheTable,
                .overtaken = saved.overtaken,
                .verdict = saved.verdict,
                .grade = saved.grade.value_or(Grade::Clear),
                .attackersRaids = saved.raids[0],
                .defendersRaids = saved.raids[1]};
    for (const FactionId faction : saved.musterers) clash.musterers.insert(thingOf(faction));
    clash.attackers = clash.musterers;
    for (const ArmyId army : saved.attackingArmies) {
        clash.attackingArmies.set(indexOf(army));
        clash.attackers.insert(thingOf(scenario[army].faction));
    }
    return clash;
}

} // namespace

// They are keyed, not listed, so that a step records only the ones it changed.
void storeClashes(const Scenario& scenario, const State& state, Json& saved) {
    Json& all = saved["clashes"] = Json::object();
    for (int index = 0; index < std::ssize(state.clashes); ++index) {
        SavedClash clash = savedFrom(scenario, state.clashes[index]);
        for (const TableOrder& order : state.orders) {
            if (order.clash != index || !state.clashes[index].isOpen()) continue;
            const bool sends = order.what == rulebook::Do::SendTroops;
            clash.orders.push_back(
                {static_cast<OrderKind>(static_cast<int>(order.what) - kFirstOrder),
                 idOf<FactionId>(order.faction), idOf<FactionId>(sends ? order.number : kNone),
                 sends || order.number == 0 ? std::nullopt : std::optional(order.number),
                 order.ofHook, order.text});
        }
        all[std::to_string(index + 1)] = Codec(scenario).encode(clash);
    }
}

void restoreClashes(const Scenario& scenario, const JsonCursor& at, State& state) {
    const JsonCursor all = at["clashes"];
    if (all.json().size() > static_cast<std::size_t>(WideGroup::kCapacity) / 2)
        all.fail(Say::tr("there are too many"));
    for (std::size_t number = 1; number <= all.json().size(); ++number) {
        const auto saved = Codec(scenario).read<SavedClash>(all[std::to_string(number)]);
        for (const SavedOrder& order : saved.orders)
            state.orders.push_back(
                {static_cast<int>(state.clashes.size()),
                 static_cast<rulebook::Do>(kFirstOrder + static_cast<int>(order.kind)),
                 thingOf(order.faction),
                 order.kind == OrderKind::Troops ? thingOf(order.to) : order.number.value_or(0),
                 order.ofHook, order.text});
        if (std::ranges::any_of(saved.orders, [](const SavedOrder& order) {
                return order.kind > OrderKind::Brief && !order.faction;
            }))
            all.fail(Say::tr("an order is for nobody"));
        state.clashes.push_back(clashFrom(scenario, saved));
    }
}

} // namespace albilande
