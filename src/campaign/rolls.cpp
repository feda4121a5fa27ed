#include "campaign/rolls.h"

#include "core/error.h"
#include "core/say.h"
#include "rules/attribute_values.h"
#include "rules/roll_readers.h"

#include <algorithm>
#include <ranges>

namespace albilande {
namespace {

/// A rulebook can ask for ever.
constexpr std::size_t kMostRollsAtOnce = 200;

bool waitsForRoll(const War& war) {
    return war.machine().waits() == Waits::ForRoll && !war.book().isPreparing();
}

/// The innermost loop that the rules are in, if it goes through units or armies.
const rulebook::Loop* loopOfTroops(const War& war) {
    const Rulebook& book = war.rulebook();
    for (const Frame& frame : war.machine().now.state.frames | std::views::reverse) {
        const rulebook::Loop* inner = nullptr;
        for (const rulebook::Loop& loop : book.loops)
            if (isInside({&frame, 1}, loop) && (!inner || loop.begin > inner->begin)) inner = &loop;
        if (!inner) continue;
        if (inner->over != rulebook::Loop::Over::Group) return nullptr;
        const Kind kind = at(book.expressions, inner->a).kind;
        return kind == Kind::Unit || kind == Kind::Army ? inner : nullptr;
    }
    return nullptr;
}

/// Where a series is asked for. Two that are equal are of the same series.
struct SeriesMark {
    rulebook::StepId step = 0;
    int turn = 0;
    friend bool operator==(const SeriesMark&, const SeriesMark&) = default;
};

std::optional<SeriesMark> seriesOf(const War& war) {
    if (!waitsForRoll(war) || !loopOfTroops(war)) return std::nullopt;
    return SeriesMark{war.machine().now.state.frames.back().step, war.turn()};
}

std::string nameInLoop(const War& war) {
    const rulebook::Loop& loop = *loopOfTroops(war);
    const auto& now = war.machine().now;
    const LoopState& progress =
        now.state.memory.loops[static_cast<int>(&loop - war.rulebook().loops.data())];
    if (progress.next < 1) return {};
    return nameOfThing(war.scenario(), now.state.world, at(war.rulebook().expressions, loop.a).kind,
                       progress.members[progress.next - 1]);
}

} // namespace

bool isForegone(const Roll& roll) {
    const std::int64_t lowest =
        roll.modifier() + std::int64_t{roll.dice.count} * roll.dice.lowestFace();
    const std::int64_t highest = roll.modifier() + std::int64_t{roll.dice.count} * roll.dice.sides;
    return lowest == highest || (roll.needs && (lowest >= *roll.needs || highest < *roll.needs));
}

bool isNeedless(const War& war, const Question& question) {
    return question.topic == Topic::Roll && isForegone(*question.roll)
           && (question.roll->dice.sides == 1
               || !readsNumberOf(war.rulebook(), war.machine().now.state.frames.back().step));
}

void playNeedlessRolls(Recorder& recorder) {
    const int turn = recorder.now().turn();
    for (std::size_t made = 0;
         made < kMostRollsAtOnce && recorder.question() && recorder.now().turn() <= turn + 1
         && isNeedless(recorder.now(), *recorder.question());
         ++made)
        recorder.playAuto();
}

std::vector<SeriesRoll> seriesAhead(const War& war) {
    std::vector<SeriesRoll> series;
    const std::optional<SeriesMark> mark = seriesOf(war);
    if (!mark) return series;
    try {
        for (War trial = war; series.size() < kMostRollsAtOnce && seriesOf(trial) == mark;) {
            series.push_back({nameInLoop(trial), *trial.question()->roll});
            const Dice dice = series.back().roll.dice;
            FactLog untold;
            trial.answer(Faces(static_cast<std::size_t>(dice.count), dice.sides), untold);
        }
    } catch (const Error&) {
        series.clear(); // one at a time, the player is told which roll the rules refuse
    }
    if (series.size() < 2) series.clear();
    return series;
}

void playSeries(Recorder& recorder) {
    const std::optional<SeriesMark> mark = seriesOf(recorder.now());
    recorder.playAuto();
    for (std::size_t made = 1; mark && made < kMostRollsAtOnce && seriesOf(recorder.now()) == mark;
         ++made)
        recorder.playAuto();
}

void playSeries(Recorder& recorder, const Faces& faces) {
    const std::optional<SeriesMark> mark = seriesOf(recorder.now());
    std::span<const int> rest = faces;
    do {
        if (seriesOf(recorder.now()) != mark)
            throw Error(Say::tr("that is %1 more than these rolls need", rest.size()));
        const auto wanted = static_cast<std::size_t>(recorder.question()->roll->dice.count);
        const std::span<const int> these = mark ? rest.first(std::min(wanted, rest.size())) : rest;
        recorder.play(Faces(these.begin(), these.end()));
        rest = rest.subspan(these.size());
    } while (!rest.empty());
}

} // namespace albilande
