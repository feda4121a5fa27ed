#include "ui/editor/problem_list.h"

#include "render/lettering.h"
#include "render/paths.h"
#include "ui/theme/theme.h"

#include <QStyledItemDelegate>

namespace albilande {

namespace {

constexpr int kStopsPlayRole = Qt::UserRole;
const QMarginsF kProblemMargins(24, 8, 22, 9);

class ProblemDelegate : public QStyledItemDelegate {
public:
    explicit ProblemDelegate(QListWidget* list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int width = m_list->viewport()->width();
        const double text = Lettering{option.font, {}}.heightOf(
            index.data().toString(), width - kProblemMargins.left() - kProblemMargins.right());
        return {width, qRound(text + kProblemMargins.top() + kProblemMargins.bottom())};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = Theme::current();
        const QRectF box = option.rect;
        const bool isPointedAt =
            option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus);
        const bool stopsPlay = index.data(kStopsPlayRole).toBool();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(theme.rule);
        painter->setBrush(isPointedAt ? theme.highlight : theme.card);
        painter->drawRoundedRect(box.adjusted(0.5, 1.5, -0.5, -2.5), 7, 7);
        painter->setPen(QPen(theme.accent, 1.5));
        painter->setBrush(stopsPlay ? QBrush(theme.accent) : QBrush());
        painter->drawEllipse(
            box.topLeft() + QPointF(13, kProblemMargins.top() + option.fontMetrics.height() / 2.0),
            3.5, 3.5);
        painter->strokePath(
            through({{-3, -4}, {1, 0}, {-3, 4}}).translated(box.right() - 11, box.center().y()),
            QPen(theme.soft, 1.5));
        Lettering{option.font, theme.text}.write(*painter, box - kProblemMargins,
                                                 index.data().toString());
        painter->restore();
    }

private:
    QListWidget* m_list;
};

} // namespace

ProblemList::ProblemList(const std::function<void(const DraftProblem&)>& lead) {
    setAccessibleName(tr("Problems"));
    setItemDelegate(new ProblemDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    const auto follow = [this, lead](const QListWidgetItem* item) {
        lead(DraftProblem(m_problems.at(static_cast<std::size_t>(row(item)))));
    };
    connect(this, &QListWidget::itemClicked, this, follow);
    connect(this, &QListWidget::itemActivated, this, follow);
}

void ProblemList::setProblems(std::vector<DraftProblem> problems) {
    const auto gist = [](const DraftProblem& each) { return std::tie(each.text, each.stopsPlay); };
    const bool isSame = std::ranges::equal(problems, m_problems, {}, gist, gist);
    m_problems = std::move(problems);
    if (isSame) return;
    clear();
    for (const DraftProblem& problem : m_problems)
        (new QListWidgetItem(problem.text, this))->setData(kStopsPlayRole, problem.stopsPlay);
}

} // namespace albilande
