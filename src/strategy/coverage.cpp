#include "strategy/coverage.h"

#include "strategy/chooser.h"
#include "strategy/imagined_table.h"

#include <bit>
#include <set>

namespace albilande {
namespace {

/// A rulebook in which each step of the text first sets a number slot of its own.
struct MarkedRulebook {
    struct Probe {
        int line = 0;
        int block = 0;
        bool onlyLeaves = false; ///< as the `done` of a guard does, which is no loss if it is idle
    };

    explicit MarkedRulebook(const Rulebook& plain)
        : firstSlot(static_cast<int>(plain.numberSlots)) {
        using rulebook::Do;
        Rulebook marked = plain;
        const auto one = static_cast<int>(marked.expressions.size());
        marked.expressions.push_back({.op = rulebook::Op::Constant, .n = 1});
        marked.steps.clear();
        Table<rulebook::StepId> moved;
        for (const rulebook::Step& step : plain.steps) {
            moved.push_back(static_cast<int>(marked.steps.size()));
            if (step.counts && step.line > 0) {
                marked.steps.push_back({.what = Do::LetNumber,
                                        .n = static_cast<int>(marked.numberSlots++),
                                        .a = one,
                                        .block = step.block,
                                        .line = step.line});
                const bool sharesLine = !probes.empty() && probes.back().line == step.line;
                probes.push_back(
                    {step.line, step.block,
                     sharesLine && (step.what == Do::Return || step.what == Do::Jump)});
            }
            marked.steps.push_back(step);
        }
        moved.push_back(static_cast<int>(marked.steps.size()));
        redirect(marked, moved);
        book = std::make_shared<const Rulebook>(std::move(marked));
    }

    /// Loops and lead-ins are left as they were, since only the umpire goes by their steps.
    static void redirect(Rulebook& marked, const Table<rulebook::StepId>& moved) {
        for (rulebook::Step& step : marked.steps)
            if (step.to != rulebook::kAbsent) step.to = moved[step.to];
        for (rulebook::PickStep& pick : marked.picks)
            for (rulebook::OptionLine& option : pick.options) option.block = moved[option.block];
        for (rulebook::Block& block : marked.blocks) {
            block.entry = moved[block.entry];
            block.end = moved[block.end];
        }
    }

    std::shared_ptr<const Rulebook> book;
    int firstSlot;
    Table<Probe> probes;
};

/// Those that play comes to with no help from the player.
std::set<int> blocksInPlay(const Rulebook& book) {
    using enum rulebook::Hook;
    std::set<int> blocks;
    if (book.uses(rulebook::Do::ByHand)) return blocks;
    for (const auto hook : {Start, Turn, End, BeforeBattle, AfterBattle, AfterBattles})
        blocks.insert(book.hook(hook));
    for (std::size_t known = 0; std::exchange(known, blocks.size()) != blocks.size();)
        for (const rulebook::Step& step : book.steps)
            if (step.what == rulebook::Do::Call && blocks.contains(step.block))
                blocks.insert(step.n);
    return blocks;
}

class LineWatch {
public:
    LineWatch(const War& war, const Assumptions& assumptions)
        : m_war(war),
          m_assumptions(assumptions),
          m_marked(war.nextRulebook()),
          m_judged(blocksInPlay(war.nextRulebook())),
          m_chart(std::make_shared<const Chart<WideGroup>>(war.scenario())),
          m_table(war, assumptions),
          m_hasRun(m_marked.probes.size()) {}

    const Coverage& coverage() const { return m_coverage; }
    std::int64_t work() const { return m_work; }

    void playWar() {
        constexpr int kPastRealBattles = 1'000'000; // or the table would take them for its own
        QuickDice dice(m_assumptions.seed, static_cast<std::uint64_t>(m_coverage.wars));
        State state = stateAtTheStart(
            m_war.scenario(),
            std::make_shared<const BoundRules>(m_war.scenario(), m_marked.book, houseRules(dice)));
        state.battlesCalled = kPastRealBattles;
        Machine<WideGroup> machine(m_chart, std::move(state));
        m_table.reset();
        try {
            machine.begin();
            playOut(machine, dice);
        } catch (const Error& error) {
            if (m_coverage.trouble.empty() && hasOwnRules()) m_coverage.trouble = error.what();
            m_work += limits::kStepsWithNoQuestion / 10;
        }
        ++m_coverage.wars;
        takeNote(machine.now.state.memory);
    }

private:
    bool hasOwnRules() const { return m_coverage.wars % 2 == 0; }

    /// A line that a house rule has switched off is not idle.
    RuleValues houseRules(QuickDice& dice) const {
        RuleValues values = m_war.rules();
        for (const HouseRule& option : m_marked.book->options)
            if (!hasOwnRules() && !option.choices.empty())
                values[option.key] =
                    at(option.choices, dice.below(static_cast<int>(option.choices.size())));
        return values;
    }

    void playOut(Machine<WideGroup>& machine, QuickDice& dice) {
        constexpr int kMostQuestions = 5000;
        const int weight = 1 + static_cast<int>(m_war.scenario().places.size() / 100);
        const bool isWilful = m_coverage.wars % 4 >= 2;
        for (int asked = 0; asked < kMostQuestions && machine.waits() != Waits::ForNothing;
             ++asked, m_work += weight) {
            if (m_assumptions.stop.stop_requested()) throw ForecastStopped();
            if (machine.waits() == Waits::ForResults)
                settle(machine, dice);
            else if (!answerWithoutThought(machine, dice))
                machine.answerPick(at(machine.choices(), choose(machine, isWilful, dice)));
        }
        m_work += weight;
    }

    void settle(Machine<WideGroup>& machine, QuickDice& dice) {
        constexpr int kBattlesToADraw = 8;
        if (dice.below(kBattlesToADraw) > 0)
            m_table.fight(machine, dice);
        else
            machine.answerResult(
                positionIn(machine.now.state.clashes, Clash::Stage::Waiting, &Clash::stage),
                Verdict::Drawn, Grade{});
    }

    int choose(Machine<WideGroup>& machine, bool isWilful, QuickDice& dice) {
        // Without lines to go by, a style would look ahead, which is slow on wide groups.
        const rulebook::PickStep& pick = at(m_marked.book->picks, machine.step().n);
        if (isWilful || pick.preferences.empty())
            return dice.below(static_cast<int>(machine.choices().size()));
        const rulebook::Preference& line =
            at(pick.preferences, dice.below(static_cast<int>(pick.preferences.size())));
        return m_chooser.choose(machine, static_cast<PlayStyle>(std::countr_zero(line.styles)),
                                dice);
    }

    void takeNote(const Memory& memory) {
        std::set<int> idle;
        std::set<int> run;
        for (int index = 0; const MarkedRulebook::Probe& probe : m_marked.probes) {
            int& hasRun = m_hasRun[index];
            hasRun |= memory.numbers[m_marked.firstSlot + index++];
            if (hasRun == 0 && !probe.onlyLeaves) idle.insert(probe.line);
        }
        std::set<int> judged;
        for (const MarkedRulebook::Probe& probe : m_marked.probes)
            if (!idle.contains(probe.line))
                run.insert(probe.line);
            else if (m_judged.contains(probe.block))
                judged.insert(probe.line);
        m_coverage.idleLines.assign(judged.begin(), judged.end());
        m_coverage.linesRun.assign(run.begin(), run.end());
    }

    const War& m_war;
    const Assumptions& m_assumptions;
    MarkedRulebook m_marked;
    std::set<int> m_judged;
    std::shared_ptr<const Chart<WideGroup>> m_chart;
    ImaginedTable m_table;
    Chooser<WideGroup> m_chooser;
    Table<int> m_hasRun; ///< by probe
    Coverage m_coverage;
    std::int64_t m_work = 0;
};

} // namespace

Coverage coverageOf(const War& war, const Assumptions& assumptions,
                    const std::function<bool(const Coverage&)>& isEnough) {
    constexpr std::int64_t kFewestWars = 8; // so that some trouble has a chance to show
    constexpr std::int64_t kMostWars = 1000;
    constexpr std::int64_t kMostWork = 150'000;
    LineWatch watch(war, assumptions);
    const Coverage& coverage = watch.coverage();
    const auto isDone = [&] {
        return isEnough ? isEnough(coverage)
                        : coverage.idleLines.empty() && coverage.wars >= kFewestWars;
    };
    do {
        watch.playWar();
    } while (!isDone() && coverage.wars < kMostWars && watch.work() < kMostWork);
    return coverage;
}

} // namespace albilande
