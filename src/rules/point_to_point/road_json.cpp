// A point-to-point campaign's state in a save.

#include "core/codec.h"
#include "core/say.h"
#include "rules/point_to_point/encounter.h"
#include "rules/point_to_point/road_family.h"

namespace albilande::roads {

namespace {

struct SavedArmy {
    std::optional<PlaceId> place;
    int losses = 0;
    std::vector<UnitCount> units;

    static void fields(auto& self, auto&& field) {
        field("place", self.place);
        field("losses", self.losses);
        field("units", self.units);
    }
};

struct SavedSide {
    int points = 0;
    int challenges = 0;
    std::vector<std::string> players;

    static void fields(auto& self, auto&& field) {
        field("points", self.points);
        field("challenges", self.challenges);
        field("players", self.players);
    }
};

/// The parts that are not kept by army or by side.
struct SavedRun : Theatre {
    static void fields(auto& self, auto&& field) {
        field("turn", self.turn);
        field("date", self.date);
        field("battles_called", self.battlesCalled);
        field("outcome", self.outcome);
        field("under_way", self.turnUnderWay);
        field("side", self.side);
        field("moves", self.moves);
        field("chosen", self.chosen);
        field("fight", self.fight);
        field("topic", self.topic);
    }
};

bool fightMakesSense(const Theatre& theatre) {
    const Encounter& fight = *theatre.fight;
    const Force& mover = theatre.armies[fight.mover];
    const Force& target = theatre.armies[fight.target];
    const auto isInIt = [&](std::optional<ArmyId> army) {
        return army == fight.mover || army == fight.target;
    };
    if (mover.place != fight.place || target.place != fight.place || mover.side == target.side)
        return false;
    if (theatre.topic == Topic::Role || theatre.topic == Topic::Result)
        return isInIt(fight.betterScout) && !fight.loser;
    if (theatre.topic == Topic::Refuge)
        return isInIt(fight.loser) && fight.steps > 0 && fight.steps <= limits::kDieSides
               && !retreatsOf(theatre).routes.empty();
    return theatre.topic == Topic::Scouting
           || (theatre.topic == Topic::Retreat && isInIt(fight.loser));
}

bool makesSense(const Theatre& theatre) {
    if (theatre.moves < 0 || theatre.turn < 1 || theatre.turn > limits::kTurns) return false;
    if (theatre.fight) return fightMakesSense(theatre);
    if (!theatre.topic) return theatre.outcome.has_value();
    if (theatre.moves >= std::ssize(theatre.rules.moveOn)) return false;
    if (theatre.topic == Topic::Army)
        return !theatre.chosen && std::ranges::any_of(theatre.armies.ids(), [&](ArmyId army) {
            return theatre.mayMove(army);
        });
    return (theatre.topic == Topic::Move || theatre.topic == Topic::Destination) && theatre.chosen
           && theatre.mayMove(*theatre.chosen);
}

bool holdsTheRightBattles(const BattleBook& book, const Theatre& theatre) {
    const std::vector<Battle>& battles = book.battles();
    if (theatre.topic != Topic::Role && theatre.topic != Topic::Result) return battles.empty();
    const auto isMustered = [](const Battle& battle) {
        return std::ranges::all_of(battle.armies(), [](const Army* army) {
            return army->host && std::ranges::all_of(army->contingents, [](const Contingent& each) {
                       return each.card || each.service == Service::Host;
                   });
        });
    };
    return !battles.empty() && battles.front().number == theatre.fight->battle
           && !battles.front().raid
           && (battles.front().roles == Roles::ToChoose) == (theatre.topic == Topic::Role)
           && std::ranges::all_of(battles | std::views::drop(1), &Battle::raid)
           && std::ranges::all_of(battles, isMustered);
}

} // namespace

Json RoadFamily::ownState() const {
    const Scenario& scenario = *m_scenario;
    const Codec codec(scenario);
    Json state = codec.encode(SavedRun{m_theatre});
    state["rules"] = valuesOf(m_theatre.rules);
    state["next_rules"] = valuesOf(m_theatre.nextRules);
    for (const ArmyId id : m_lists.ids())
        state["armies"][scenario[id].id] = codec.encode(
            SavedArmy{m_theatre.armies[id].place, m_theatre.armies[id].losses, m_lists[id]});
    for (const FactionId id : m_players.ids())
        state["sides"][scenario[id].id] =
            codec.encode(SavedSide{m_theatre.points[id], m_challenges[id], m_players[id]});
    return state;
}

void RoadFamily::restoreOwn(const JsonCursor& state) {
    const Scenario& scenario = *m_scenario;
    const Codec codec(scenario);
    m_theatre = static_cast<Theatre&&>(codec.read<SavedRun>(state));
    m_theatre.map = m_map.get();
    m_theatre.rules = withValues({}, ruleValuesIn(state["rules"]));
    m_theatre.nextRules = withValues({}, ruleValuesIn(state["next_rules"]));

    for (const ArmyId id : m_lists.ids()) {
        const auto saved = codec.read<SavedArmy>(state["armies"][scenario[id].id]);
        m_theatre.armies.push_back({scenario[id].faction, saved.place, std::max(0, saved.losses)});
        m_lists[id] = checkedList(scenario, id, saved.units);
    }
    for (const FactionId id : m_players.ids()) {
        auto saved = codec.read<SavedSide>(state["sides"][scenario[id].id]);
        m_theatre.points[id] = saved.points;
        m_challenges[id] = saved.challenges;
        m_players[id] = std::move(saved.players);
    }
    countTroops();
    if (!makesSense(m_theatre))
        state.fail(Say::tr("the question does not fit the state of the campaign"));
    if (!holdsTheRightBattles(m_book, m_theatre))
        state["battles"].fail(Say::tr("these are not the battles that wait"));
}

} // namespace albilande::roads
