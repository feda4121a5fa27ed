#include "ui/worksheet/import_lines.h"

#include "text/words.h"
#include "ui/theme/theme.h"

#include <QFont>

namespace albilande {

namespace {

using LineEffect = RowPlan::Effect;

bool isIdle(const ImportLines::Line& line) {
    return line.change
               ? line.change->after == line.change->before
               : line.row->effect == LineEffect::Nothing || line.row->effect == LineEffect::Skip;
}

/// What is added comes last, so a long text loses its middle.
QString bothEndsOf(const QString& text, qsizetype most) {
    if (text.size() <= most) return text.simplified();
    const QString start = text.left(most / 2).simplified();
    const QString end = text.right(most / 2).simplified();
    return start.left(start.lastIndexOf(' ')) + " … " + end.mid(end.indexOf(' ') + 1);
}

/// Long texts that begin alike are shown from just before they differ.
QString shortTextOf(const ImportLines::Line& line, ImportLines::Part part) {
    constexpr qsizetype kMost = 60;
    constexpr qsizetype kLead = 12;
    const QString text = line.text(part);
    if (part == ImportLines::What) return bothEndsOf(text, 4 * kMost);
    const qsizetype shared = line.sharedStart();
    if (text.isEmpty() || shared <= kLead
        || std::max(line.change->before.size(), line.change->after.size()) <= kMost)
        return bothEndsOf(text, kMost);
    qsizetype from = shared - kLead;
    while (from < shared && !text[from - 1].isSpace()) ++from;
    if (from == shared) from -= kLead;
    return "… " + bothEndsOf(text.mid(from), kMost);
}

QString fateOf(const TextChange& change) {
    QString label = Words::of(labelOf(change.column));
    if (change.answer == kKeepBoth) return ImportLines::tr("%1: both are kept").arg(label);
    if (change.answer == kKeepRecord)
        return (change.isStale ? ImportLines::tr("%1: no change, as the sheet’s is older")
                               : ImportLines::tr("%1: no change, as you chose"))
            .arg(label);
    return label;
}

} // namespace

QString ImportLines::Line::text(Part part) const {
    switch (part) {
    case Number: return change ? QString() : QString::number(row->row.number);
    case What: return change ? fateOf(*change) : Words::capitalised(Words::of(row->message));
    case Before: return change ? change->before : Words::capitalised(Words::of(row->resultBefore));
    case After: return change ? change->after : Words::capitalised(Words::of(row->resultAfter));
    default: return {};
    }
}

qsizetype ImportLines::Line::sharedStart() const {
    if (!change || change->before == change->after) return 0;
    return std::ranges::mismatch(change->before, change->after).in1 - change->before.begin();
}

std::vector<std::pair<QString, RowPlan::Doubt>> ImportLines::Line::doubts() const {
    std::vector<std::pair<QString, RowPlan::Doubt>> all;
    const QString number = QString::number(row->row.number);
    if (!change) {
        for (const auto& doubt : {row->whichBattle, row->whichWinner})
            if (doubt) all.emplace_back(tr("Answer for row %1").arg(number), *doubt);
    } else if (!change->key.empty()) {
        const std::vector<RowPlan::Choice> choices{
            {kKeepBoth, tr("Keep both").toStdString()},
            {kTakeCell, tr("Take the sheet’s").toStdString()},
            {kKeepRecord, tr("Leave as it is").toStdString()}};
        all.emplace_back(
            tr("%1 in row %2").arg(Words::of(labelOf(change->column)), number),
            RowPlan::Doubt{change->key,
                           std::make_shared<const std::vector<RowPlan::Choice>>(choices),
                           change->answer});
    }
    return all;
}

void ImportLines::setPlan(std::shared_ptr<const ImportPlan> plan, Filter filter) {
    beginResetModel();
    m_plan = std::move(plan);
    m_lines.clear();
    for (const RowPlan& row : m_plan->rows) {
        const bool isQuiet = row.effect == LineEffect::Nothing && row.changes.empty()
                             && !row.whichBattle && !row.whichWinner;
        if ((filter == Filter::Changes && isQuiet)
            || (filter == Filter::Problems && row.effect != LineEffect::Problem))
            continue;
        m_lines.push_back({&row});
        for (const TextChange& change : row.changes) m_lines.push_back({&row, &change});
    }
    endResetModel();
}

int ImportLines::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_lines.size());
}

int ImportLines::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : Answer + 1;
}

QVariant ImportLines::data(const QModelIndex& index, int role) const {
    const Line& shown = line(index.row());
    const auto part = static_cast<Part>(index.column());
    const Theme& theme = Theme::current();
    if (role == Qt::DisplayRole) return shortTextOf(shown, part);
    if (role == Qt::ForegroundRole && shown.row->effect == LineEffect::Problem) return theme.accent;
    if (role == Qt::ForegroundRole && (isIdle(shown) || part == Before || part == Number))
        return theme.soft;
    if (role == Qt::BackgroundRole && !shown.change) return theme.window;
    if (role == Qt::FontRole && part == After && !shown.change && !isIdle(shown)) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    return {};
}

QVariant ImportLines::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) return {};
    return QStringList{tr("Row"), tr("What will happen"), tr("Before"), tr("After"),
                       tr("Your answer")}
        .value(section);
}

} // namespace albilande
