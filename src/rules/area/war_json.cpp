#include "rules/area/war_json.h"

#include "core/codec.h"
#include "core/say.h"
#include "rules/area/turn.h"
#include "rules/family.h"

namespace albilande::area {
namespace {

struct SavedClash {
    PlaceId place{};
    FactionId first{};
    std::vector<FactionId> attackers;
    Progress progress{};
    int battle = 0;

    static void fields(auto& self, auto&& field) {
        field("place", self.place);
        field("first", self.first);
        field("attackers", self.attackers);
        field("progress", self.progress);
        field("battle", self.battle);
    }
};

struct SavedShire {
    Standing standing{};
    std::optional<FactionId> side;
    int since = 0;

    static void fields(auto& self, auto&& field) {
        field("standing", self.standing);
        field("side", self.side);
        field("since", self.since);
    }
};

/// The parts of a war that are not kept by shire or by region.
struct SavedTurn {
    int turn = 0;
    Date date;
    std::vector<FactionId> order;
    int battlesCalled = 0;
    std::optional<Outcome> outcome;
    Stage stage{};
    bool underWay = false;
    int attackersDone = 0;
    std::vector<FactionId> yetToRoll;
    int joins = 0;
    std::vector<SavedClash> clashes;
    std::optional<Topic> topic;
    FactionId actor{};

    static void fields(auto& self, auto&& field) {
        field("turn", self.turn);
        field("date", self.date);
        field("order", self.order);
        field("battles_called", self.battlesCalled);
        field("outcome", self.outcome);
        field("stage", self.stage);
        field("under_way", self.underWay);
        field("attackers_done", self.attackersDone);
        field("yet_to_roll", self.yetToRoll);
        field("joins", self.joins);
        field("clashes", self.clashes);
        field("topic", self.topic);
        field("actor", self.actor);
    }
};

void require(const JsonCursor& state, bool satisfied, const char* cause) {
    if (!satisfied) state.fail(Say::tr(cause));
}

template <class Set>
void restoreShires(const Scenario& scenario, const JsonCursor& state, War<Set>& war) {
    const Codec codec(scenario);
    war.holdings = {};
    war.territory = {};
    war.neutrals = {};
    const JsonCursor holders = state["holders"];
    for (const PlaceId place : scenario.places.ids())
        war.held(codec.read<FactionId>(holders[scenario[place].id])).insert(place);
    for (const FactionId id : scenario.factions.ids()) {
        const JsonCursor at = state["shires"][scenario[id].id];
        const auto saved = codec.read<SavedShire>(at);
        const bool isMain = scenario[id].rank == Rank::Main;
        require(at,
                isMain ? saved.side == id && saved.standing == Standing::Main
                       : saved.standing != Standing::Main,
                Say::later("does not fit its rank"));
        const Side side = saved.side == war.mainShire(1) ? 1 : 0;
        war.shire(id) = {saved.standing, side, saved.since};
        if (saved.standing == Standing::Neutral) war.neutrals.insert(id);
        if (war.fights(id)) war.territory[side] |= war.held(id);
    }
}

template <class Set>
void restoreOrder(const JsonCursor& state, const SavedTurn& saved, War<Set>& war) {
    FactionSet listed;
    for (const FactionId shire : war.order) listed.insert(shire);
    for (const FactionId shire : saved.order | std::views::drop(2)) {
        require(state, !listed.contains(shire) && !war.neutrals.contains(shire),
                Say::later("the order of play is damaged"));
        listed.insert(shire);
        war.order.push_back(shire);
    }
    war.attackersDone = static_cast<std::size_t>(
        state["attackers_done"].integer(0, static_cast<int>(war.order.size())));
    for (const FactionId shire : saved.yetToRoll) war.yetToRoll.insert(shire);
    require(state, (war.yetToRoll - war.neutrals).empty(),
            Say::later("a shire in the war is yet to join it"));
}

template <class Set>
void restoreClashes(const JsonCursor& state, const SavedTurn& saved, War<Set>& war) {
    require(state, saved.clashes.size() <= 2 * limits::kFactions,
            Say::later("there are too many attacks"));
    for (const SavedClash& each : saved.clashes) {
        Clash clash{each.place, each.first, {}, each.progress, each.battle};
        for (const FactionId shire : each.attackers) clash.attackers.insert(shire);
        require(state, clash.attackers.contains(clash.first),
                Say::later("an attack has no attacker"));
        if (clash.progress != Progress::Settled)
            for (const FactionId shire : clash.attackers)
                require(state,
                        war.fights(shire)
                            && war.territory[enemyOf(war.shire(shire).side)].contains(clash.place),
                        Say::later("a shire attacks a region that no enemy holds"));
        war.clashes.push_back(clash);
    }
}

} // namespace

Json stateOf(const Scenario& scenario, const War<PlaceSet>& war) {
    const Codec codec(scenario);
    std::vector<SavedClash> clashes;
    for (const Clash& clash : war.clashes)
        clashes.push_back(
            {clash.place, clash.first, clash.attackers.toVector(), clash.progress, clash.battle});
    Json state = codec.encode(SavedTurn{war.turn,
                                        war.date,
                                        {war.order.begin(), war.order.end()},
                                        war.battlesCalled,
                                        war.outcome,
                                        war.stage,
                                        war.turnUnderWay,
                                        static_cast<int>(war.attackersDone),
                                        war.yetToRoll.toVector(),
                                        war.joins,
                                        clashes,
                                        war.topic,
                                        war.actor});
    state["rules"] = valuesOf(war.rules);
    state["next_rules"] = valuesOf(war.nextRules);
    Json& holders = state["holders"];
    Json& shires = state["shires"];
    for (const FactionId id : scenario.factions.ids()) {
        for (const PlaceId place : war.held(id)) holders[scenario[place].id] = scenario[id].id;
        const Shire& shire = war.shire(id);
        SavedShire saved{shire.standing, std::nullopt, shire.since};
        if (shire.standing != Standing::Neutral) saved.side = war.mainShire(shire.side);
        shires[scenario[id].id] = codec.encode(saved);
    }
    return state;
}

Rules rulesIn(const JsonCursor& state, std::string_view key) {
    return withValues({}, ruleValuesIn(state[key]));
}

template <class Set>
War<Set> warFrom(const Scenario& scenario, const Geography<Set>& map, const JsonCursor& state) {
    const auto saved = Codec(scenario).read<SavedTurn>(state);
    War<Set> war(scenario, map, rulesIn(state, "rules"));
    war.nextRules = rulesIn(state, "next_rules");
    war.turn = state["turn"].integer(1, limits::kTurns);
    war.date = saved.date;
    war.battlesCalled = saved.battlesCalled;
    war.outcome = saved.outcome;
    war.stage = saved.stage;
    war.turnUnderWay = saved.underWay;
    war.joins = saved.joins;
    war.topic = saved.topic;
    war.actor = saved.actor;
    restoreShires(scenario, state, war);
    war.chartReach();
    restoreOrder(state, saved, war);
    restoreClashes(state, saved, war);
    require(state, canBeAsked(war), Say::later("the question does not fit the state of the war"));
    return war;
}

template War<SmallPlaceSet> warFrom(const Scenario&, const Geography<SmallPlaceSet>&,
                                    const JsonCursor&);
template War<MediumPlaceSet> warFrom(const Scenario&, const Geography<MediumPlaceSet>&,
                                     const JsonCursor&);
template War<PlaceSet> warFrom(const Scenario&, const Geography<PlaceSet>&, const JsonCursor&);

} // namespace albilande::area
