#include "document/import/row_planner.h"

#include "core/say.h"
#include "document/import/row_matcher.h"
#include "document/import/row_texts.h"
#include "document/import/typed_result.h"

namespace albilande {

namespace {

using RowEffect = RowPlan::Effect;

/// Is remembered beside the player's answers, for a battle whose winner a sheet has corrected.
std::string correctionMarkFor(const BattleReady& battle) {
    return battle.code + "|corrected";
}

class RowPlanner {
public:
    RowPlanner(ImportPlan& plan, const Campaign& campaign, const SheetContext& context,
               const ImportChoices& choices)
        : m_plan(plan),
          m_campaign(campaign),
          m_context(context),
          m_choices(choices),
          m_exported(campaign) {}

    void plan(std::vector<ResultRow> rows) {
        m_plan.rows.reserve(rows.size());
        for (ResultRow& row : rows) {
            std::string key = keyOf(row);
            m_plan.rows.push_back({std::move(row), std::move(key)});
        }
        const auto matches = matchRows(m_plan.rows, m_context.finder, m_plan.answers);
        for (std::size_t i = 0; i < matches.size(); ++i)
            if (matches[i]) settle(m_plan.rows[i], *matches[i]);
        const NotesMerger merger(m_campaign, m_exported, m_plan.answers, m_choices.replaceNotes);
        for (const auto& [code, gathered] : m_texts) mergeTexts(code, gathered, merger);
        // These are done once the import is, and must not be done again unasked.
        std::erase_if(m_plan.answers, [](const auto& entry) {
            return entry.second.empty() || entry.second == kTakeCell || entry.second == kKeepBoth;
        });
    }

private:
    /// All that the sheet says of one battle, and the row that each cell is from.
    struct Gathered {
        const Candidate* battle = nullptr;
        RowTexts texts;
        std::array<std::vector<RowPlan*>, kTextColumns.size()> rows{};
        bool isNewer = false;
    };

    std::string keyOf(const ResultRow& row) {
        QString key;
        for (const Column column : {Column::Code, Column::Battle, Column::Turn, Column::Region,
                                    Column::Attacker, Column::Winner})
            key += folded(row[column].left(300)) + '|';
        if (row[Column::Winner].isEmpty() && !row[Column::Loser].isEmpty())
            key += folded(row[Column::Loser].left(300)) + '|';
        return (key + QString::number(++m_repeats[key])).toStdString();
    }

    void settle(RowPlan& row, const Candidate& candidate) {
        if (candidate.undone) {
            row.conclude(RowEffect::Skip, Say::tr("skipped, because it is for %1", candidate.name));
            return;
        }
        const BattleReady& battle = candidate.ready;
        const BattleRecord& record = *m_campaign.annals().battle(battle.battle);
        row.battle = battle.battle;
        row.conclude(RowEffect::Nothing, record.fought
                                             ? Say::tr("%1: nothing new", candidate.name)
                                             : Say::tr("%1 is not fought yet", candidate.name));
        try {
            row.toll = tollOf(row.row, m_campaign, record);
            if (readWinner(row, battle)) settleWinner(row, candidate, record);
        } catch (const Error& error) {
            refuse(row, error.what());
        }
        if (row.effect == RowEffect::Skip || row.effect == RowEffect::Problem) return;

        Gathered& gathered = m_texts[battle.code];
        gathered.battle = &candidate;
        // A result that was exported, for a battle that waits: this is a backup being caught up.
        gathered.isNewer =
            gathered.isNewer || (row.effect == RowEffect::Record && isAsExported(row, battle));
        ResultRow words = row.row;
        std::erase_if(words.cells, [&](const ResultCell& cell) {
            const Column column = cell.meaning.column;
            return (column == Column::Grade || column == Column::LostUnits)
                   && !row.toll.asWords.contains(column);
        });
        const RowTexts texts =
            textsOf(words, battle, row.winner ? row.winner : record.winner(), m_context.names);
        for (std::size_t field = 0; field < texts.size(); ++field) {
            gathered.texts[field] << texts[field];
            gathered.rows[field].resize(static_cast<std::size_t>(gathered.texts[field].size()),
                                        &row);
        }
    }

    void refuse(RowPlan& row, const std::string& why) {
        const std::string key = row.key + "|unread";
        row.whichWinner = {key, m_onlySkip, answerTo(key, m_plan.answers)};
        if (row.whichWinner->answer == kSkipRow)
            row.conclude(RowEffect::Skip, Say::tr("skipped, as you chose"));
        else
            row.fail(why);
    }

    /// False if it names none. Beside a winner, a cell that is not understood tells of the margin.
    bool readWinner(RowPlan& row, const BattleReady& battle) const {
        std::optional<TypedResult> unknown;
        bool isRead = false;
        for (const ResultCell& cell : row.row.cells) {
            if (!saysWhoWon(cell.meaning.column)) continue;
            TypedResult said = readResult(cell.text, m_context.names);
            if (!said.known) {
                if (!unknown) unknown = said;
                continue;
            }
            said.lost = said.lost || cell.meaning.column == Column::Loser;
            const auto winner = winnerOf(said, battle, m_context.names);
            if (isRead && winner != row.winner)
                throw Error(Say::tr("one of its cells says %1, and another says %2",
                                    resultOf(row.winner), resultOf(winner)));
            row.winner = winner;
            isRead = true;
        }
        row.hasUnknownName = unknown && !isRead;
        if (row.hasUnknownName) throw Error(m_context.names.whyUnknown<FactionId>(unknown->name));
        return isRead;
    }

    std::string resultOf(std::optional<FactionId> winner) const {
        return winner ? Say::tr("%1 won", m_campaign.scenario()[*winner].name) : Say::tr("a draw");
    }

    bool isAsExported(const RowPlan& row, const BattleReady& battle) const {
        return !row.row[Column::Code].isEmpty() && !row.row[Column::Defender].isEmpty()
               && m_exported.has(battle.code, Column::Winner, row.row[Column::Winner]);
    }

    void settleWinner(RowPlan& row, const Candidate& battle, const BattleRecord& record) {
        const std::string said = resultOf(row.winner);
        if (const auto earlier = m_decided.find(*row.battle); earlier != m_decided.end()) {
            if (earlier->second->winner != row.winner)
                throw Error(Say::tr("it says %1 for %2, but row %3 says %4", said, battle.name,
                                    earlier->second->row.number,
                                    resultOf(earlier->second->winner)));
            row.conclude(RowEffect::Nothing,
                         Say::tr("the same as row %1", earlier->second->row.number));
            return;
        }
        if (record.fought && record.winner() == row.winner) {
            row.conclude(RowEffect::Nothing,
                         Say::tr("%1: %2, as recorded already", battle.name, said));
        } else {
            row.resultBefore = record.fought ? resultOf(record.winner()) : Say::tr("not fought");
            row.resultAfter = said;
            if (!row.winner) row.toll.grade.reset();
            const std::string toll = row.toll.inWords();
            row.conclude(RowEffect::Record,
                         battle.name + ": " + said + (toll.empty() ? "" : " (" + toll + ')'));
            if (record.fought) contradict(row, battle);
            if (row.effect == RowEffect::Correct && row.toll.grade) row.toll.takeGrade();
        }
        if (!row.whichWinner || row.effect == RowEffect::Correct) m_decided[*row.battle] = &row;
    }

    void contradict(RowPlan& row, const Candidate& battle) {
        const std::string& name = battle.name;
        const std::string recorded = row.resultBefore;
        const std::string said = row.resultAfter;
        const std::string key = row.key + '|' + battle.ready.code;
        const std::string mark = correctionMarkFor(battle.ready);
        std::string answer = answerTo(key, m_plan.answers);
        const bool isStale = isAsExported(row, battle.ready) && !m_plan.answers.contains(mark);
        if (isStale && answer.empty()) answer = kKeepRecord;
        if (!isStale && m_choices.correct) answer = kTakeCell;
        row.whichWinner = {
            key,
            std::make_shared<const std::vector<RowPlan::Choice>>(
                std::vector<RowPlan::Choice>{{kKeepRecord, Say::tr("Keep: %1", recorded)},
                                             {kTakeCell, Say::tr("Correct: %1", said)},
                                             {kSkipRow, Say::tr("Skip this row")}}),
            answer};
        if (answer == kTakeCell) {
            row.conclude(RowEffect::Correct,
                         Say::tr("%1: corrected from %2 to %3", name, recorded, said));
            m_plan.answers[mark] = "yes";
        } else if (answer == kKeepRecord) {
            row.conclude(
                RowEffect::Nothing,
                isStale
                    ? Say::tr("%1: kept as %2, since it was corrected after the sheet was saved",
                              name, recorded)
                    : Say::tr("%1: kept as %2, as you chose", name, recorded));
        } else if (answer == kSkipRow) {
            row.conclude(RowEffect::Skip, Say::tr("skipped, as you chose"));
        } else {
            row.fail(Say::tr("it says %1 for %2, but the record says %3", said, name, recorded));
        }
        if (!answer.empty() && answer != kTakeCell) row.resultAfter = recorded;
    }

    /// A change is shown with the first of the rows that speak of its text.
    static void report(const TextChange& change, const QStringList& cells,
                       const std::vector<RowPlan*>& rows, const std::string& battle) {
        RowPlan& first = *rows.front();
        first.changes.push_back(change);
        if (change.after == change.before) return;
        if (first.effect == RowEffect::Nothing)
            first.conclude(RowEffect::Notes,
                           first.toll.isTooLate
                               ? Say::tr("%1: its result is in already, so the grade and losses "
                                         "here go only into its notes",
                                         battle)
                               : Say::tr("%1: its notes change", battle));
        QSet<QString> seen;
        for (qsizetype index = 0; RowPlan * row : rows) {
            const QString& cell = cells[index++];
            if (row->effect == RowEffect::Nothing && !seen.contains(cell)
                && !change.before.contains(cell))
                row->conclude(RowEffect::Notes, Say::tr("%1: its notes join those of row %2",
                                                        battle, first.row.number));
            seen << cell;
        }
    }

    void mergeTexts(const std::string& code, const Gathered& gathered, const NotesMerger& merger) {
        const BattleNotes before = m_campaign.notebook().notesOn(code);
        BattleNotes notes = before;
        for (std::size_t field = 0; field < gathered.texts.size(); ++field) {
            if (gathered.texts[field].isEmpty()) continue;
            const auto change = merger.merge(code, field, gathered.texts[field], gathered.isNewer);
            if (!change) continue;
            notes.*BattleNotes::kTexts[field] = change->after.toStdString();
            report(*change, gathered.texts[field], gathered.rows[field], gathered.battle->name);
        }
        if (notes != before) m_plan.notes[code] = notes;
    }

    ImportPlan& m_plan;
    const Campaign& m_campaign;
    const SheetContext& m_context;
    const ImportChoices& m_choices;
    ExportedCells m_exported;
    QHash<QString, int> m_repeats;
    std::map<int, const RowPlan*> m_decided;
    std::map<std::string, Gathered> m_texts;
    std::shared_ptr<const std::vector<RowPlan::Choice>> m_onlySkip =
        std::make_shared<const std::vector<RowPlan::Choice>>(
            1, RowPlan::Choice{kSkipRow, Say::tr("Skip this row")});
};

} // namespace

void planRows(ImportPlan& plan, std::vector<ResultRow> rows, const Campaign& campaign,
              const SheetContext& context, const ImportChoices& choices) {
    RowPlanner(plan, campaign, context, choices).plan(std::move(rows));
}

} // namespace albilande
