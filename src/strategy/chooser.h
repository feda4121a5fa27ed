#pragma once

#include "strategy/leanings.h"
#include "strategy/step_kinds.h"

namespace albilande {

/// Chooses among the options of a pick, by a style's `prefers` lines or else by its leanings.
template <class G>
class Chooser {
public:
    /// Gives a place among the machine's choices. It disturbs only the pick's own variables.
    int choose(Machine<G>& machine, PlayStyle style, QuickDice& dice) {
        const auto count = static_cast<int>(machine.choices().size());
        if (count == 1) return 0;
        const rulebook::PickStep& pick = at(machine.now.book().picks, machine.step().n);
        if (m_book != &machine.now.book()) study(machine.now.book());
        Lines& lines = m_lines[machine.step().n][static_cast<std::size_t>(style)];
        const bool byLines = style == PlayStyle::Random || !lines.all.empty();
        if (byLines && !lines.lookAtThings
            && (lines.all.empty() || haveOneWord(pick, machine.choices())))
            return dice.below(count);
        m_weights.assign(machine.choices().size(), 0);
        double whim = byLines ? weighByLines(machine, pick, lines.all)
                              : m_leanings.weigh(machine, style, dice, m_weights);
        if (style == PlayStyle::Random) whim = 0;
        const double highest = std::ranges::max(m_weights);
        m_front.clear();
        for (int option = 0; option < count; ++option)
            if (m_weights[option] >= highest - whim) m_front.push_back(option);
        if (m_front.size() == 1) return m_front[0];
        if (whim == 0) return m_front[dice.below(static_cast<int>(m_front.size()))];
        for (const int option : m_front) m_weights[option] += whim * dice.share();
        return std::ranges::max(m_front, {}, [&](int option) { return m_weights[option]; });
    }

    /// What a line gives the option that has been assumed.
    static int weightOf(const Evaluator<G>& value, const rulebook::Preference& line) {
        return value.holds(line.condition) ? value.number(line.weight) : 0;
    }

    const Leanings<G>& leanings() const { return m_leanings; }

private:
    /// The range of what a line gives the options.
    struct Spread {
        const rulebook::Preference* line = nullptr;
        /// If the line only asks whether the option is in a group that is the same for them all.
        rulebook::ExpressionId among = rulebook::kAbsent;
        G members{}; ///< of that group
        int lowest = INT_MAX;
        int highest = INT_MIN;
    };

    struct Lines {
        std::vector<Spread> all;
        bool lookAtThings = false; ///< rather than only at an option's word
    };

    void study(const Rulebook& book) {
        m_book = &book;
        m_lines.clear();
        for (const rulebook::PickStep& pick : book.picks)
            for (std::uint8_t style = 0; Lines & lines : m_lines.emplace_back()) {
                for (const rulebook::Preference& line : pick.preferences) {
                    if (!line.isFor(static_cast<PlayStyle>(style))) continue;
                    lines.all.push_back({&line, groupAskedAbout(pick, line.condition)});
                    if (readsOption(pick, line.condition) || readsOption(pick, line.weight))
                        lines.lookAtThings = true;
                }
                ++style;
            }
    }

    bool readsOption(const rulebook::PickStep& pick, rulebook::ExpressionId id) const {
        using enum rulebook::Op;
        return reads(*m_book, id, It, pick.it)
               || reads(*m_book, id, pick.ofNumber ? NumberVariable : GroupVariable, pick.slot);
    }

    rulebook::ExpressionId groupAskedAbout(const rulebook::PickStep& pick,
                                           rulebook::ExpressionId condition) const {
        using enum rulebook::Op;
        if (condition == rulebook::kAbsent) return rulebook::kAbsent;
        const rulebook::Expression& test = at(m_book->expressions, condition);
        if (test.op != AllIn) return rulebook::kAbsent;
        const rulebook::Expression& thing = at(m_book->expressions, test.a);
        const bool isOfOption = thing.op == It && thing.n == pick.it;
        const bool varies =
            readsOption(pick, test.b) || reads(*m_book, test.b, NumberVariable, pick.wordSlot);
        return isOfOption && !varies ? test.b : rulebook::kAbsent;
    }

    static bool haveOneWord(const rulebook::PickStep& pick, const std::vector<Choice>& choices) {
        for (int line = choices.front().line; line < choices.back().line; ++line)
            if (at(pick.options, line).wordIndex != at(pick.options, line + 1).wordIndex)
                return false;
        return true;
    }

    /// Gives the size of the whim: a quarter of the least difference that a line makes between
    /// the options, and nothing unless several lines make one.
    double weighByLines(Machine<G>& machine, const rulebook::PickStep& pick,
                        std::vector<Spread>& lines) {
        const Evaluator value(machine.now);
        for (Spread& spread : lines)
            spread = {spread.line, spread.among,
                      spread.among == rulebook::kAbsent ? G() : value.group(spread.among)};
        for (int option = 0; const Choice choice : machine.choices()) {
            assume(machine.now, pick, choice);
            const int thing = machine.now.its[pick.it];
            for (auto& [line, among, members, lowest, highest] : lines) {
                const bool holds = among == rulebook::kAbsent ? value.holds(line->condition)
                                                              : members.contains(thing);
                const int weight = holds ? value.number(line->weight) : 0;
                m_weights[option] += weight;
                lowest = std::min(lowest, weight);
                highest = std::max(highest, weight);
            }
            ++option;
        }
        int telling = 0;
        int least = INT_MAX;
        for (const Spread& spread : lines)
            if (spread.lowest < spread.highest) {
                ++telling;
                least = std::min(least, spread.highest - spread.lowest);
            }
        return telling > 1 ? least / 4.0 : 0;
    }

    Leanings<G> m_leanings;
    Table<double> m_weights;
    Table<int> m_front;               ///< the options that a whim could put first
    const Rulebook* m_book = nullptr; ///< that has been studied
    Table<std::array<Lines, namesOf(PlayStyle{}).size()>> m_lines; ///< by pick and style
};

} // namespace albilande
