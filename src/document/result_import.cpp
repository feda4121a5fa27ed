#include "document/result_import.h"

#include "core/say.h"
#include "document/battle_finder.h"
#include "storage/spreadsheet.h"
#include "storage/typed_date.h"

namespace albilande {

namespace {

using RowEffect = RowPlan::Effect;

constexpr std::array kNoteColumns{Column::Date, Column::Margin, Column::AttackerLosses,
                                  Column::DefenderLosses, Column::Notes};
constexpr std::size_t kMostChoices = 60;

bool hasNothingToRecord(const ResultRow& row) {
    return row[Column::Winner].isEmpty() && std::ranges::all_of(kNoteColumns, [&](Column column) {
               return row[column].isEmpty();
           });
}

void conclude(RowPlan& plan, RowEffect effect, std::string message) {
    plan.effect = effect;
    plan.message = std::move(message);
}

class ImportPlanner {
public:
    ImportPlanner(const Campaign& campaign, const ImportAnswers& answers, bool correct)
        : m_campaign(campaign), m_finder(campaign), m_correct(correct) {
        m_plan.answers = answers;
        m_plan.answers.insert(campaign.notebook().importAnswers.begin(),
                              campaign.notebook().importAnswers.end());
        for (const auto& action :
             campaign.history().actions() | std::views::take(campaign.history().cursor()))
            for (const NotesChange& change : action->notes)
                for (const auto text : BattleNotes::kTexts)
                    if (change.before.*text != change.after.*text)
                        m_lastImported[change.code].*text = change.after.*text;
    }

    ImportPlan plan(std::vector<ResultRow> rows) {
        for (ResultRow& row : rows) m_plan.rows.push_back({std::move(row)});
        std::map<BattleFinder::Description, std::vector<RowPlan*>> groups;
        for (RowPlan& row : m_plan.rows) {
            m_keys[&row] = keyOf(row.row);
            attempt(row, [&] { groups[m_finder.describe(row.row)].push_back(&row); });
        }
        for (auto& [description, group] : groups) match(std::move(group), description);
        for (RowPlan& row : m_plan.rows)
            if (const auto found = m_matches.find(&row); found != m_matches.end())
                attempt(row, [&] { settle(row, *found->second); });
        std::erase_if(m_plan.answers, [](const auto& entry) {
            return entry.second.empty() || entry.second == kCorrectResult;
        });
        return std::move(m_plan);
    }

private:
    /// A row that would record nothing cannot be wrong: it may be a game that is only planned.
    static void attempt(RowPlan& row, const auto& work) {
        try {
            work();
        } catch (const Error& error) {
            conclude(row, hasNothingToRecord(row.row) ? RowEffect::Skip : RowEffect::Problem,
                     error.what());
        }
    }

    /// What the row says of the battle and its winner, and how many rows above it say the same.
    std::string keyOf(const ResultRow& row) {
        QString key;
        for (const Column column : {Column::Code, Column::Battle, Column::Turn, Column::Region,
                                    Column::Attacker, Column::Winner})
            key += folded(row[column]) + '|';
        return (key + QString::number(++m_repeats[key])).toStdString();
    }

    std::string answerTo(const std::string& key) const {
        const auto found = m_plan.answers.find(key);
        return found == m_plan.answers.end() ? std::string() : found->second;
    }

    void offerBattles(RowPlan& row, const std::vector<const Candidate*>& candidates) {
        row.whichBattle = {m_keys[&row], {{kSkipRow, Say::tr("Skip this row")}}};
        for (const Candidate* each :
             std::span(candidates).last(std::min(candidates.size(), kMostChoices)))
            row.whichBattle->choices.push_back(
                {each->ready.code, Say::tr("It is %1", m_finder.nameOf(*each))});
    }

    /// Takes out the rows that the player has answered for, and their battles.
    void applyAnswers(std::vector<RowPlan*>& group, std::vector<const Candidate*>& open,
                      const std::vector<const Candidate*>& all) {
        std::erase_if(group, [&](RowPlan* row) {
            const std::string answer = answerTo(m_keys[row]);
            const Candidate* chosen = m_finder.withCode(answer);
            if (answer != kSkipRow && std::ranges::count(all, chosen) == 0) return false;
            offerBattles(*row, all);
            conclude(*row, RowEffect::Skip, Say::tr("skipped, as you chose"));
            if (chosen) m_matches[row] = chosen;
            std::erase(open, chosen);
            return true;
        });
    }

    void match(std::vector<RowPlan*> group, const BattleFinder::Description& description) {
        const std::vector<const Candidate*> all = m_finder.find(description);
        std::vector<const Candidate*> open = all;
        applyAnswers(group, open, all);
        while (group.size() > open.size() && hasNothingToRecord(group.back()->row)) {
            conclude(*group.back(), RowEffect::Skip, Say::tr("there is no such battle yet"));
            group.pop_back();
        }
        const auto undone = std::ranges::count(open, true, &Candidate::undone);
        const bool allUndone = undone > 0 && undone == std::ssize(open);
        const bool named = open.size() == 1 && (description.code || description.battle);
        for (std::size_t i = 0; i < group.size(); ++i) {
            if (allUndone || named)
                m_matches[group[i]] = open.front();
            else if (undone == 0 && group.size() == open.size())
                m_matches[group[i]] = open[i];
            else
                refuse(*group[i], group.size(), open, all, description);
        }
    }

    void refuse(RowPlan& row, std::size_t rows, const std::vector<const Candidate*>& open,
                const std::vector<const Candidate*>& all,
                const BattleFinder::Description& description) {
        if (hasNothingToRecord(row.row)) {
            conclude(row, RowEffect::Nothing, Say::tr("not fought yet"));
            return;
        }
        offerBattles(row, all);
        std::string message = Say::tr("no battle fits it, fought or waiting");
        if (description.code && all.empty())
            message = Say::tr("its other cells do not fit its code, which is that of %1",
                              m_finder.nameOf(*m_finder.withCode(*description.code)));
        if (!open.empty()) {
            message = rows == 1 ? Say::tr("it could be ")
                                : Say::tr("it is one of %1 rows that could be ", rows);
            for (const Candidate* each : open | std::views::take(6))
                message += (each == open.front() ? "" : Say::tr(", or ")) + m_finder.nameOf(*each);
            message += (open.size() > 6 ? Say::tr(", or others") : "") + Say::tr("; give its code");
        }
        conclude(row, RowEffect::Problem, message);
    }

    void settle(RowPlan& row, const Candidate& candidate) {
        const std::string name = m_finder.nameOf(candidate);
        if (candidate.undone) {
            conclude(row, RowEffect::Skip, Say::tr("skipped, because it is for %1", name));
            return;
        }
        row.battle = candidate.ready.battle;
        conclude(row, RowEffect::Nothing, Say::tr("%1 is not fought yet", name));
        if (!row.row[Column::Winner].isEmpty()) settleWinner(row, candidate.ready, name);
        if (row.effect == RowEffect::Skip || row.effect == RowEffect::Problem) return;
        if (takeNotes(row.row, candidate.ready.code) && row.effect == RowEffect::Nothing)
            conclude(row, RowEffect::Notes, Say::tr("%1: its notes change", name));
    }

    std::string resultOf(std::optional<FactionId> winner) const {
        return winner ? Say::tr("%1 won", m_campaign.scenario()[*winner].name) : Say::tr("a draw");
    }

    void settleWinner(RowPlan& row, const BattleReady& battle, const std::string& name) {
        const BattleRecord& record = *m_campaign.annals().battle(battle.battle);
        row.winner = m_finder.winnerOf(row.row[Column::Winner], battle);
        const std::string said = resultOf(row.winner);
        if (const auto earlier = m_decided.find(battle.battle); earlier != m_decided.end()) {
            if (earlier->second->winner != row.winner)
                throw Error(Say::tr("it says %1 for %2, but row %3 says %4", said, name,
                                    earlier->second->row.number,
                                    resultOf(earlier->second->winner)));
            conclude(row, RowEffect::Nothing,
                     Say::tr("the same as row %1", earlier->second->row.number));
            return;
        }
        if (!record.fought)
            conclude(row, RowEffect::Record, name + ": " + said);
        else if (record.winner() == row.winner)
            conclude(row, RowEffect::Nothing, Say::tr("%1: %2, as recorded already", name, said));
        else
            contradict(row, name, said, resultOf(record.winner()), battle.code);
        if (!row.whichWinner || row.effect == RowEffect::Correct) m_decided[battle.battle] = &row;
    }

    void contradict(RowPlan& row, const std::string& name, const std::string& said,
                    const std::string& recorded, const std::string& code) {
        row.whichWinner = {m_keys[&row] + '|' + code,
                           {{kKeepResult, Say::tr("Keep: %1", recorded)},
                            {kCorrectResult, Say::tr("Correct: %1", said)},
                            {kSkipRow, Say::tr("Skip this row")}}};
        const std::string answer = m_correct ? kCorrectResult : answerTo(row.whichWinner->key);
        if (answer == kCorrectResult)
            conclude(row, RowEffect::Correct,
                     Say::tr("%1: corrected from %2 to %3", name, recorded, said));
        else if (answer == kKeepResult)
            conclude(row, RowEffect::Nothing,
                     Say::tr("%1: kept as %2, as you chose", name, recorded));
        else if (answer == kSkipRow)
            conclude(row, RowEffect::Skip, Say::tr("skipped, as you chose"));
        else
            conclude(row, RowEffect::Problem,
                     Say::tr("it says %1 for %2, but the record says %3", said, name, recorded));
    }

    /// A cell that is as it was at the last import does not undo an edit made in the window since.
    bool takeNotes(const ResultRow& row, const std::string& code) {
        const BattleNotes before =
            m_plan.notes.contains(code) ? m_plan.notes[code] : m_campaign.notebook().notesOn(code);
        BattleNotes notes = before;
        for (std::size_t i = 0; i < kNoteColumns.size(); ++i) {
            const auto text = BattleNotes::kTexts[i];
            const auto tidied = [&](const QString& cell) {
                return (kNoteColumns[i] == Column::Date
                            ? tidiedDate(cell)
                            : cell.normalized(QString::NormalizationForm_C))
                    .toStdString();
            };
            const std::string cell = tidied(row[kNoteColumns[i]]);
            if (!cell.empty() && cell != m_lastImported[code].*text
                && cell != tidied(QString::fromStdString(notes.*text).trimmed()))
                notes.*text = cell;
        }
        if (notes != before) m_plan.notes[code] = notes;
        return notes != before;
    }

    const Campaign& m_campaign;
    BattleFinder m_finder;
    bool m_correct;
    ImportPlan m_plan;
    std::map<QString, int> m_repeats;
    std::map<const RowPlan*, std::string> m_keys;
    std::map<const RowPlan*, const Candidate*> m_matches;
    std::map<int, const RowPlan*> m_decided;
    std::map<std::string, BattleNotes> m_lastImported;
};

} // namespace

int ImportPlan::count(RowPlan::Effect effect) const {
    return static_cast<int>(std::ranges::count(rows, effect, &RowPlan::effect));
}

void ImportPlan::check() const {
    constexpr int kMostShown = 30;
    std::string lines;
    int shown = 0;
    for (const RowPlan& row : rows)
        if (row.effect == RowEffect::Problem && ++shown <= kMostShown)
            lines +=
                Say::tr("row %1: %2%3", row.row.number, row.message,
                        row.whichWinner ? Say::tr("; mend the row, or give --correct\n") : "\n");
    if (shown > kMostShown)
        lines += Say::tr("and %1 more rows have problems\n", shown - kMostShown);
    if (shown > 0) throw Error(lines + Say::tr("nothing has been imported"));
}

ImportPlan planImport(const Campaign& campaign, std::vector<ResultRow> rows,
                      const ImportAnswers& answers, bool correct) {
    return ImportPlanner(campaign, answers, correct).plan(std::move(rows));
}

void carryOut(const ImportPlan& plan, Document& document) {
    plan.check();
    std::map<int, std::optional<FactionId>> corrections;
    std::map<int, std::optional<FactionId>> results;
    for (const RowPlan& row : plan.rows) {
        if (row.effect == RowEffect::Correct) corrections[*row.battle] = row.winner;
        if (row.effect == RowEffect::Record) results[*row.battle] = row.winner;
    }
    document.act([&](Recorder& recorder) {
        for (const auto& [battle, winner] : corrections)
            recorder.play(CorrectResult{battle, winner});
        // A raid has a later number than its battle, and must be recorded before it.
        for (const auto& [battle, winner] : results | std::views::reverse)
            recorder.play(RecordResult{battle, winner});
        for (const auto& [code, notes] : plan.notes) recorder.changeNotes(code, notes);
    });
    if (plan.answers != document.campaign().notebook().importAnswers)
        document.annotate([&](Notebook& notebook) { notebook.importAnswers = plan.answers; });
}

} // namespace albilande
