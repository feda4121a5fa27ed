#include "core/codec.h"
#include "rules/attribute_values.h"
#include "rules/clash_json.h"
#include "rules/state_json.h"

namespace albilande {
namespace {

using rulebook::Block;
using rulebook::Do;
using rulebook::Hook;

/// The steps at which a block can stand while something else happens. A line has at most one.
bool canWait(const rulebook::Step& step) {
    constexpr std::array kWaiting{Do::Roll, Do::Pick, Do::ByHand, Do::Fight,
                                  Do::Call, Do::Win,  Do::Draw,   Do::End};
    return std::ranges::count(kWaiting, step.what) > 0;
}

class PositionCodec {
public:
    PositionCodec(const Scenario& scenario, const State& state)
        : m_scenario(scenario), m_state(state), m_book(*state.rules->book) {}

    Json encode(const Frame& frame) const {
        const rulebook::Step& step = at(m_book.steps, frame.step);
        Json saved{{"in", keyOf(at(m_book.blocks, step.block))}};
        if (canWait(step)) saved["line"] = step.line;
        if (frame.clash != kNone) saved["battle"] = frame.clash + 1;
        if (frame.fighting) saved["fighting"] = true;
        return saved;
    }

    /// As much of it as the frames use.
    Json encode(const Memory& memory, std::span<const Frame> frames) const {
        Json saved{{"roll", memory.roll},
                   {"faces", memory.faces},
                   {"variables", Json::object()},
                   {"loops", Json::object()}};
        if (memory.passed) saved["passed"] = true;
        if (memory.leaving) saved["leaving"] = true;
        if (memory.inHand != kNone) saved["battle"] = memory.inHand + 1;
        for (const Frame& frame : frames) {
            const Block& block = blockOf(frame);
            for (const rulebook::Variable& variable : block.variables) {
                const bool isGroup = variable.type == rulebook::Type::Group;
                if (isGroup ? !memory.groups[variable.slot].empty()
                            : memory.numbers[variable.slot] != 0)
                    saved["variables"][keyOf(block)][variable.name] =
                        isGroup ? idsOf(variable.kind, memory.groups[variable.slot])
                                : Json(memory.numbers[variable.slot]);
            }
        }
        for (int index = 0; index < std::ssize(m_book.loops); ++index) {
            const rulebook::Loop& loop = at(m_book.loops, index);
            if (!isInside(frames, loop) || loop.over == rulebook::Loop::Over::Ever) continue;
            const LoopState& progress = memory.loops[index];
            Json& entry = saved["loops"][keyOfLoop(m_book, index)] = {{"next", progress.next}};
            if (loop.over == rulebook::Loop::Over::Group)
                entry["members"] = idsOf(at(m_book.expressions, loop.a).kind, progress.members);
            else if (loop.over != rulebook::Loop::Over::List)
                entry["last"] = progress.last;
        }
        return saved;
    }

    Frame frameIn(const JsonCursor& saved) const {
        const int index = positionIn(m_book.blocks, saved["in"].text(),
                                     [](const Block& block) { return keyOf(block); });
        if (index == kNone) saved["in"].fail(Say::tr("is not in the rulebook"));
        const Block& block = at(m_book.blocks, index);
        Frame frame{block.entry, clashIn(saved), saved.find("fighting").has_value()};
        if (const auto line = saved.find("line")) {
            const int number = line->integer(0, INT_MAX);
            while (frame.step < block.end
                   && (!canWait(at(m_book.steps, frame.step))
                       || at(m_book.steps, frame.step).line != number))
                ++frame.step;
            if (frame.step == block.end)
                line->fail(Say::tr("is not a line at which the rules can wait"));
        }
        return frame;
    }

    Memory memoryIn(const JsonCursor& saved, std::span<const Frame> frames) const {
        Memory memory = blankMemory(m_book);
        memory.groups.resize(m_book.groupSlots);
        const Codec codec(m_scenario);
        if (const auto roll = saved.find("roll")) memory.roll = codec.read<int>(*roll);
        if (const auto faces = saved.find("faces")) memory.faces = codec.read<Faces>(*faces);
        memory.passed = saved.find("passed").has_value();
        memory.leaving = saved.find("leaving").has_value() && !frames.empty();
        memory.inHand = clashIn(saved);
        for (const Frame& frame : frames)
            if (const auto own = saved["variables"].find(keyOf(blockOf(frame))))
                readVariables(*own, blockOf(frame), memory);
        for (int index = 0; index < std::ssize(m_book.loops); ++index)
            if (const rulebook::Loop& loop = at(m_book.loops, index);
                isInside(frames, loop) && loop.over != rulebook::Loop::Over::Ever)
                memory.loops[index] = loopIn(saved["loops"][keyOfLoop(m_book, index)], loop);
        return memory;
    }

    /// Whether the rules could have come to the frame from the one beneath it.
    bool follows(const Frame& frame, const Frame* beneath, bool inInterruption,
                 bool startsInterruption) const {
        const int block = at(m_book.steps, frame.step).block;
        const auto is = [&](Hook hook) { return block == m_book.hook(hook); };
        const rulebook::Step* caller =
            beneath && !startsInterruption ? &at(m_book.steps, beneath->step) : nullptr;
        if (frame.fighting && at(m_book.steps, frame.step).what != Do::Fight) return false;
        if (is(Hook::BeforeBattle) || is(Hook::AfterBattle) || is(Hook::AfterBattles))
            return caller && beneath->fighting && (is(Hook::AfterBattles) || frame.clash != kNone);
        if (blockOf(frame).form == Block::Form::Rule && block != m_book.umpiresFight)
            return caller && caller->what == Do::Call && caller->n == block;
        if (is(Hook::Turn)) return !beneath && !inInterruption;
        return is(Hook::Start) || is(Hook::End) || inInterruption;
    }

private:
    const Block& blockOf(const Frame& frame) const {
        return at(m_book.blocks, at(m_book.steps, frame.step).block);
    }

    int clashIn(const JsonCursor& saved) const {
        const auto battle = saved.find("battle");
        return battle ? battle->integer(1, static_cast<int>(m_state.clashes.size())) - 1 : kNone;
    }

    Json idsOf(Kind kind, const std::vector<int>& things) const {
        Json ids = Json::array();
        for (const int thing : things)
            ids.push_back(idOfThing(m_scenario, m_state.world, kind, thing));
        return ids;
    }

    Table<int> thingsIn(const JsonCursor& ids, Kind kind) const {
        Table<int> things;
        for (const JsonCursor& id : ids.items()) {
            things.push_back(thingWithId(m_scenario, m_state.world, kind, id.text()));
            if (kind == Kind::Battle && things.back() >= std::ssize(m_state.clashes))
                id.fail(Say::tr("is not one of the turn's battles"));
        }
        return things;
    }

    void readVariables(const JsonCursor& saved, const Block& block, Memory& memory) const {
        for (const rulebook::Variable& variable : block.variables) {
            const auto value = saved.find(variable.name);
            if (value && variable.type == rulebook::Type::Group)
                memory.groups[variable.slot] = thingsIn(*value, variable.kind);
            else if (value && variable.type == rulebook::Type::Word)
                memory.numbers[variable.slot] =
                    value->integer(kNone, static_cast<int>(variable.words.size()));
            else if (value)
                memory.numbers[variable.slot] = Codec(m_scenario).read<int>(*value);
        }
    }

    LoopState loopIn(const JsonCursor& saved, const rulebook::Loop& loop) const {
        using enum rulebook::Loop::Over;
        if (loop.over != Group && loop.over != List)
            return {{},
                    saved["next"].integer(-limits::kLargestNumber, limits::kLargestNumber + 1),
                    Codec(m_scenario).read<int>(saved["last"])};
        LoopState progress;
        if (loop.over == Group)
            progress.members = thingsIn(saved["members"], at(m_book.expressions, loop.a).kind);
        const auto count =
            static_cast<int>(loop.over == Group ? progress.members.size()
                                                : m_state.rules->lists[loop.option].size());
        progress.next = saved["next"].integer(0, count);
        progress.last = count - 1;
        return progress;
    }

    const Scenario& m_scenario;
    const State& m_state;
    const Rulebook& m_book;
};

/// Those that ran under the memory of an interruption, or under today's if it is past the last.
std::span<const Frame> framesOf(const State& state, std::size_t level) {
    const std::size_t first = level == 0 ? 0 : state.interruptions[level - 1].depth;
    const std::size_t last = level == state.interruptions.size() ? state.frames.size()
                                                                 : state.interruptions[level].depth;
    return std::span(state.frames).subspan(first, last - first);
}

} // namespace

std::string keyOf(const Block& block) {
    constexpr std::array kPrefixes{"", "rule ", "action ", "ruling "};
    return kPrefixes[static_cast<std::size_t>(block.form)] + block.name;
}

std::string keyOfLoop(const Rulebook& rulebook, int loop) {
    const auto lineOf = [&](const rulebook::Loop& each) {
        return at(rulebook.steps, each.begin).line;
    };
    const rulebook::Loop& own = at(rulebook.loops, loop);
    const auto earlier = std::ranges::count_if(rulebook.loops, [&](const rulebook::Loop& each) {
        return each.begin < own.begin && lineOf(each) == lineOf(own);
    });
    return std::to_string(lineOf(own)) + (earlier == 0 ? "" : '.' + std::to_string(earlier + 1));
}

void storePosition(const Scenario& scenario, const State& state, Json& saved) {
    const PositionCodec position(scenario, state);
    const Codec codec(scenario);
    storeClashes(scenario, state, saved);
    Json& frames = saved["frames"] = Json::array();
    for (const Frame& frame : state.frames) frames.push_back(position.encode(frame));
    saved["memory"] = position.encode(state.memory, framesOf(state, state.interruptions.size()));
    for (std::size_t level = 0; const Interruption& each : state.interruptions) {
        Json entry{{"depth", each.depth},
                   {"memory", position.encode(each.memory, framesOf(state, level++))}};
        if (each.asked != kNone) entry["asked"] = at(scenario.factions, each.asked).id;
        if (each.isRuling) entry["ruling"] = true;
        if (each.outcome) entry["outcome"] = codec.encode(*each.outcome);
        saved["interruptions"].push_back(std::move(entry));
    }
}

void restorePosition(const Scenario& scenario, const JsonCursor& at, State& state) {
    const PositionCodec position(scenario, state);
    const Codec codec(scenario);
    restoreClashes(scenario, at, state);
    for (const JsonCursor& frame : at["frames"].items())
        state.frames.push_back(position.frameIn(frame));
    const auto interruptions = at.find("interruptions");
    for (const JsonCursor& entry :
         interruptions ? interruptions->items() : std::vector<JsonCursor>()) {
        const int least = state.interruptions.empty()
                              ? 0
                              : static_cast<int>(state.interruptions.back().depth) + 1;
        Interruption& each = state.interruptions.emplace_back();
        each.depth = static_cast<std::size_t>(
            entry["depth"].integer(least, static_cast<int>(state.frames.size()) - 1));
        each.memory =
            position.memoryIn(entry["memory"], framesOf(state, state.interruptions.size() - 1));
        if (const auto asked = entry.find("asked"))
            each.asked = thingOf(codec.read<FactionId>(*asked));
        if (const auto outcome = entry.find("outcome"))
            each.outcome = codec.read<Outcome>(*outcome);
        each.isRuling = entry.find("ruling").has_value();
    }
    state.memory = position.memoryIn(at["memory"], framesOf(state, state.interruptions.size()));
    for (std::size_t i = 0; i < state.frames.size(); ++i)
        if (!position.follows(state.frames[i], i == 0 ? nullptr : &state.frames[i - 1],
                              !state.interruptions.empty()
                                  && i >= state.interruptions.front().depth,
                              std::ranges::count(state.interruptions, i, &Interruption::depth) > 0))
            at["frames"].fail(Say::tr("the rules could not have come to stand there"));
}

} // namespace albilande
