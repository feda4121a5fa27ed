#include "document/import/row_matcher.h"

#include "core/say.h"

namespace albilande {

namespace {

using Candidates = std::vector<const Candidate*>;
using BattleChoices = std::shared_ptr<const std::vector<RowPlan::Choice>>;

BattleChoices choicesAmong(const Candidates& candidates) {
    constexpr std::size_t kMostChoices = 60;
    std::vector<RowPlan::Choice> choices{{kSkipRow, Say::tr("Skip this row")}};
    for (const Candidate* each :
         std::span(candidates).last(std::min(candidates.size(), kMostChoices)))
        choices.push_back({each->ready.code, Say::tr("It is %1", each->name)});
    return std::make_shared<const std::vector<RowPlan::Choice>>(std::move(choices));
}

std::string whyAmbiguous(std::size_t rows, const Candidates& open) {
    std::string message =
        rows == 1 ? Say::tr("it could be ") : Say::tr("it is one of %1 rows that could be ", rows);
    for (const Candidate* each : open | std::views::take(6))
        message += (each == open.front() ? "" : Say::tr(", or ")) + each->name;
    return message + (open.size() > 6 ? Say::tr(", or others") : "") + Say::tr("; give its code");
}

class RowMatcher {
public:
    RowMatcher(std::vector<RowPlan>& rows, const BattleFinder& finder, const ImportAnswers& answers)
        : m_rows(rows), m_finder(finder), m_answers(answers), m_matches(rows.size()) {
        for (const Candidate& each : finder.all())
            if (!each.undone) m_all.push_back(&each);
        m_anyBattle = choicesAmong(m_all);
    }

    Candidates match() {
        const bool namesBattles = std::ranges::any_of(m_rows, namesItsBattle);
        std::map<BattleFinder::Description, std::vector<RowPlan*>> groups;
        for (RowPlan& row : m_rows) {
            if (!row.row.leftOutBecause.empty())
                row.conclude(RowPlan::Effect::Skip, row.row.leftOutBecause);
            else if (namesBattles && !namesItsBattle(row) && row.row[Column::Winner].isEmpty()
                     && row.row[Column::Loser].isEmpty())
                leaveOut(row);
            else if (const auto description = describe(row))
                groups[*description].push_back(&row);
        }
        for (auto& [description, group] : groups) match(std::move(group), description);
        return std::move(m_matches);
    }

private:
    static bool namesItsBattle(const RowPlan& row) {
        return std::ranges::any_of(row.row.cells, [](const ResultCell& cell) {
            return saysWhichBattle(cell.meaning.column);
        });
    }

    const Candidate*& matchOf(const RowPlan& row) {
        return m_matches[static_cast<std::size_t>(&row - m_rows.data())];
    }

    /// Whether the player has said what to do with it.
    bool isAnswered(RowPlan& row, const Candidates& among, const auto& choices) {
        const std::string answer = answerTo(row.key, m_answers);
        if (answer.empty()) return false;
        const Candidate* chosen = m_finder.withCode(QString::fromStdString(answer));
        if (answer != kSkipRow && std::ranges::count(among, chosen) == 0) return false;
        row.whichBattle = {row.key, choices(), answer};
        row.conclude(RowPlan::Effect::Skip, Say::tr("skipped, as you chose"));
        matchOf(row) = chosen;
        return true;
    }

    /// Sums under a column, or a line of the player's own.
    void leaveOut(RowPlan& row) {
        if (isAnswered(row, m_all, [&] { return m_anyBattle; })) return;
        row.whichBattle = {row.key, m_anyBattle, kSkipRow};
        row.conclude(RowPlan::Effect::Skip,
                     Say::tr("skipped, because it names no battle and no winner"));
    }

    std::optional<BattleFinder::Description> describe(RowPlan& row) {
        try {
            return m_finder.describe(row.row);
        } catch (const Error& error) {
            if (isAnswered(row, m_all, [&] { return m_anyBattle; })) return std::nullopt;
            row.fail(error.what());
            if (row.effect == RowPlan::Effect::Problem) row.whichBattle = {row.key, m_anyBattle};
            return std::nullopt;
        }
    }

    void match(std::vector<RowPlan*> group, const BattleFinder::Description& description) {
        const Candidates fitting = m_finder.find(description);
        BattleChoices made;
        const auto choices = [&] {
            if (!made) made = fitting.empty() ? m_anyBattle : choicesAmong(fitting);
            return made;
        };
        Candidates open = fitting;
        std::erase_if(group, [&](RowPlan* row) {
            if (!isAnswered(*row, fitting.empty() ? m_all : fitting, choices)) return false;
            std::erase(open, matchOf(*row));
            return true;
        });
        while (group.size() > open.size() && !group.back()->row.hasAnythingToRecord()) {
            group.back()->conclude(RowPlan::Effect::Skip, Say::tr("there is no such battle yet"));
            group.pop_back();
        }
        if (description.plainTitle && group.size() == 1
            && std::ranges::count(open, 0, &Candidate::earlierHere) > 0)
            std::erase_if(open, [](const Candidate* each) { return each->earlierHere > 0; });

        const auto undone = std::ranges::count(open, true, &Candidate::undone);
        const bool allUndone = undone > 0 && undone == std::ssize(open);
        const bool named = open.size() == 1 && description.namesOneBattle();
        for (std::size_t i = 0; i < group.size(); ++i) {
            RowPlan& row = *group[i];
            if (allUndone || named) {
                matchOf(row) = open.front();
            } else if (undone == 0 && group.size() == open.size()) {
                matchOf(row) = open[i];
            } else if (!row.row.hasAnythingToRecord()) {
                row.conclude(RowPlan::Effect::Nothing, Say::tr("not fought yet"));
            } else {
                row.whichBattle = {row.key, choices()};
                row.fail(whyUnmatched(description, fitting, open, group.size()));
            }
        }
    }

    std::string whyUnmatched(const BattleFinder::Description& description,
                             const Candidates& fitting, const Candidates& open,
                             std::size_t rows) const {
        if (!open.empty()) return whyAmbiguous(rows, open);
        if (!description.code || !fitting.empty())
            return Say::tr("no battle fits it, fought or waiting");
        return Say::tr("its other cells do not fit its code, which is that of %1",
                       m_finder.withCode(QString::fromStdString(*description.code))->name);
    }

    std::vector<RowPlan>& m_rows;
    const BattleFinder& m_finder;
    const ImportAnswers& m_answers;
    Candidates m_matches;
    Candidates m_all;
    BattleChoices m_anyBattle;
};

} // namespace

std::vector<const Candidate*> matchRows(std::vector<RowPlan>& rows, const BattleFinder& finder,
                                        const ImportAnswers& answers) {
    return RowMatcher(rows, finder, answers).match();
}

} // namespace albilande
