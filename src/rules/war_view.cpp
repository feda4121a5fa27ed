// What a war shows of itself.

#include "core/codec.h"
#include "rules/attribute_values.h"
#include "rules/change_facts.h"
#include "rules/narrator.h"

namespace albilande {
namespace {

std::optional<Track> trackOf(const Whole& now) {
    const Rulebook& book = now.book();
    for (int index = 0; index < std::ssize(book.loops); ++index) {
        const rulebook::Loop& loop = at(book.loops, index);
        if (loop.over != rulebook::Loop::Over::List || !isInside(now.state.frames, loop)) continue;
        Track track{
            {}, now.state.rules->lists[loop.option], now.state.memory.loops[index].next - 1};
        // The step that led to a battle has been made.
        if (std::ranges::any_of(now.state.frames, &Frame::fighting)) ++track.done;
        for (const rulebook::Variable& variable :
             at(book.blocks, at(book.steps, loop.begin).block).variables) {
            const int thing = variable.type == rulebook::Type::Group
                                  ? now.variables[variable.slot].first()
                                  : kNone;
            if (thing == kNone || (variable.kind != Kind::Faction && variable.kind != Kind::Army))
                continue;
            track.faction = static_cast<FactionId>(
                variable.kind == Kind::Army ? now.chart->factionOf[thing] : thing);
            break;
        }
        return track;
    }
    return std::nullopt;
}

std::string textOfReading(const Whole& now, const rulebook::Attribute& attribute, int value) {
    using Form = rulebook::Attribute::Form;
    if (attribute.form == Form::Mark) return labelOf(attribute);
    return attribute.form == Form::Counter
               ? Say::tr("%1 %2", value, labelOf(attribute, value))
               : Say::tr("%1: %2", labelOf(attribute), spellValue(now, attribute, value));
}

void addPlaceReadings(Board& board, PlaceId place, const std::vector<Reading>& readings) {
    using Form = rulebook::Attribute::Form;
    for (const auto& [attribute, value, text] : readings) {
        if (attribute->form == Form::Link && attribute->linked == Kind::Place) {
            if (value != thingOf(place))
                board.leaps.push_back({place, static_cast<PlaceId>(value)});
        } else if (attribute->form != Form::Counter || value != 0) {
            board.tags.push_back({place, attribute->name, text});
        }
    }
}

void describeAttributes(const Whole& now, Json& status) {
    const World& world = now.state.world;
    Json& state = status["state"] = {{"war", Json::object()}};
    const std::array<const char*, 4> keys{"factions", "places", "armies", "units"};
    const auto entryFor = [&](Kind kind, int thing) -> Json& {
        return state[keys[static_cast<std::size_t>(kind)]]
                    [idOfThing(now.scenario(), world, kind, thing)];
    };
    const auto thingsOf = [&](Kind kind) {
        return kind == Kind::Unit ? now.units : WideGroup::upTo(world.countOf(kind));
    };
    for (const Kind kind : {Kind::Faction, Kind::Place, Kind::Army, Kind::Unit}) {
        state[keys[static_cast<std::size_t>(kind)]] = Json::object();
        for (const int thing : thingsOf(kind)) entryFor(kind, thing) = Json::object();
    }
    for (const int unit : now.units) {
        entryFor(Kind::Unit, unit)["army"] = at(now.scenario().armies, world.units[unit].army).id;
        entryFor(Kind::Unit, unit)["troop"] = now.scenario()[world.units[unit].troop].id;
    }
    for (int index = 0; const rulebook::Attribute& attribute : now.book().attributes) {
        const Table<int>& values = world.values[index++];
        for (const int thing : attribute.owner ? thingsOf(*attribute.owner) : WideGroup::of(0)) {
            const Json value = jsonOfValue(now.scenario(), world, attribute, values[thing]);
            (attribute.owner ? entryFor(*attribute.owner, thing) : state["war"])[attribute.name] =
                value;
            if (attribute.form != rulebook::Attribute::Form::Counter) continue;
            if (attribute.owner == Kind::Army)
                status["armies"][at(now.scenario().armies, thing).id].emplace(attribute.name,
                                                                              value);
            if (attribute.owner == Kind::Faction && attribute.name == "points")
                status["points"][at(now.scenario().factions, thing).id] = value;
        }
    }
}

} // namespace

Date War::date() const {
    return dateOf(m_machine.now);
}

std::string War::aim() const {
    if (!rulebook().aim.empty()) return spell(m_machine.now, rulebook().aim);
    std::string text;
    if (rulebook().uses(rulebook::Do::Win))
        text = Say::tr("The rules say when a side has won outright. ");
    const std::string& counted = rulebook().scoreNoun.many;
    const std::string best =
        counted.empty() ? Say::tr("the highest score") : Say::tr("the most %1", counted);
    if (const auto last = lastTurn())
        return text + Say::tr("After turn %1, the side with %2 wins.", *last, best);
    if (text.empty()) return Say::tr("When the war is ended, the side with %1 wins.", best);
    return text + Say::tr("If the war is ended before then, the side with %1 wins.", best);
}

Board War::board() const {
    const Whole& now = m_machine.now;
    const World& world = state().world;
    Board board;
    for (const int place : now.chart->places) {
        const int holder = world.holders[place];
        const int home = now.chart->homeOf[place];
        board.holdings.push_back(
            {idOf<FactionId>(holder),
             holder != kNone && world.factions[holder].standing == Standing::Neutral,
             holder != kNone && home != kNone && home != holder});
        addPlaceReadings(board, static_cast<PlaceId>(place), readingsOf(Kind::Place, place));
    }
    for (const ArmyId army : scenario().armies.ids()) {
        const ArmyState& each = world.armies[thingOf(army)];
        ArmyMarker& marker = board.markers.emplace_back(
            ArmyMarker{scenario()[army].faction, idOf<PlaceId>(each.place), each.removed});
        for (const Reading& reading : readingsOf(Kind::Army, thingOf(army)))
            if (reading.attribute->form == rulebook::Attribute::Form::Counter) {
                marker.count = reading.value;
                break;
            }
    }
    for (const Reading& reading : readingsOf(std::nullopt))
        if (reading.attribute->form == rulebook::Attribute::Form::Link
            && reading.attribute->linked == Kind::Place)
            board.landmarks.push_back(
                {static_cast<PlaceId>(reading.value), reading.attribute->label});
    if (outcome()) return board;
    board.track = trackOf(now);
    for (const auto& [clash, attack] : m_trappings.marches)
        if (state().clashes[clash].stage < Clash::Stage::Settling && !attack.approach.route.empty())
            board.attacks.push_back(attack);
    return board;
}

std::vector<FactionStanding> War::standings() const {
    const Table<FactionState>& all = state().world.factions;
    std::vector<FactionStanding> rows;
    for (const int faction : m_machine.now.chart->factions)
        rows.push_back({static_cast<FactionId>(faction), all[faction].standing,
                        idOf<FactionId>(all[faction].side), all[faction].since,
                        m_machine.now.held[faction].size()});
    std::ranges::stable_sort(rows, {}, [&](const FactionStanding& row) {
        return std::tuple(!row.side, row.side, row.standing == Standing::Out,
                          row.standing != Standing::Main,
                          row.side ? all[thingOf(row.faction)].joined : 0);
    });
    return rows;
}

std::vector<Reading> War::readingsOf(std::optional<Kind> kind, int thing) const {
    using Form = rulebook::Attribute::Form;
    std::vector<Reading> readings;
    for (int index = 0; index < std::ssize(rulebook().attributes); ++index) {
        const rulebook::Attribute& attribute = at(rulebook().attributes, index);
        // A place's marks, such as a capital, are part of the map.
        const bool isOnTheMap = kind == Kind::Place && attribute.form == Form::Mark;
        if (attribute.owner != kind || (!isShown(rulebook(), index) && !isOnTheMap)) continue;
        const int value = state().world.values[index][thing];
        if ((attribute.form != Form::Mark || value != 0)
            && (attribute.form != Form::Link || value != kNone))
            readings.push_back({&attribute, value, textOfReading(m_machine.now, attribute, value)});
    }
    return readings;
}

Consequences War::consequencesOf(int battle, std::optional<FactionId> winner) const {
    War trial = *this;
    FactLog log;
    const int index = clashNumbered(battle);
    try {
        if (index == kNone) {
            trial.finishRaid({battle, winner}, log);
            log.facts.erase(log.facts.begin());
            return {std::move(log.facts), {}};
        }
        const Clash& clash = state().clashes[index];
        State& imagined = trial.state();
        // It is taken to be the only battle, and to have been briefed.
        while (!imagined.frames.empty() && !imagined.frames.back().fighting)
            imagined.frames.pop_back();
        if (imagined.frames.empty() || outcome()) return {};
        for (Clash& other : imagined.clashes)
            if (other.isOpen() && other.stage != Clash::Stage::Declared)
                other.stage = Clash::Stage::Settled;
        trial.m_book.withdrawAll();
        trial.m_machine.stopsAfterTheFight = true;
        Narrator narrator(trial, log);
        trial.m_machine.answerResult(index,
                                     verdictFor(scenario(), winner,
                                                static_cast<FactionId>(clash.attackingSide),
                                                static_cast<FactionId>(clash.defendingSide)),
                                     Grade::Clear);
        return {std::move(log.facts), trial.question()};
    } catch (const Error&) {
        return {}; // the player is told of a limit if play really comes to it
    }
}

std::string War::obstacleTo(PlaceId place) const {
    if (m_machine.waits() != Waits::ForPick || m_book.isPreparing()) return {};
    const std::vector<Option> options = question()->options;
    if (std::ranges::none_of(options, [](const Option& each) { return each.approach.has_value(); })
        || std::ranges::any_of(options, [&](const Option& each) {
               return each.approach && each.approach->target() == place;
           }))
        return {};
    const Whole& now = m_machine.now;
    const rulebook::PickStep& pick = at(rulebook().picks, m_machine.step().n);
    for (const rulebook::Obstacle& obstacle : pick.obstacles) {
        now.its[obstacle.it] = thingOf(place);
        if (Evaluator(now).group(obstacle.places).contains(thingOf(place)))
            return spell(now, obstacle.reason);
    }
    return pick.kind == Kind::Army ? Say::tr("No army here can be picked.")
                                   : Say::tr("The rules do not offer it now.");
}

void War::describe(Json& status) const {
    const Codec codec(scenario());
    const World& world = state().world;
    status["holders"] = status["factions"] = status["armies"] = Json::object();
    for (const PlaceId place : scenario().places.ids())
        status["holders"][scenario()[place].id] =
            codec.encode(idOf<FactionId>(world.holders[thingOf(place)]));
    for (const FactionStanding& row : standings())
        status["factions"][scenario()[row.faction].id] = {{"standing", nameOf(row.standing)},
                                                          {"side", codec.encode(row.side)}};
    for (const ArmyId army : scenario().armies.ids())
        status["armies"][scenario()[army].id] = {
            {"place", codec.encode(idOf<PlaceId>(world.armies[thingOf(army)].place))},
            {"removed", world.armies[thingOf(army)].removed}};
    for (const Score& score : scores()) status["scores"][scenario()[score.side].id] = score.score;
    describeAttributes(m_machine.now, status);
}

} // namespace albilande
