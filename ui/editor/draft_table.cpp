#include "ui/editor/draft_table.h"

#include "ui/editor/cell_delegate.h"
#include "ui/theme/theme.h"
#include "ui/widgets/form.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QTableView>

namespace albilande {

namespace {

/// Flat, in the window's own colours.
class CellHeader : public QHeaderView {
public:
    explicit CellHeader(Qt::Orientation way) : QHeaderView(way) { setSectionsClickable(true); }

protected:
    QSize sectionSizeFromContents(int section) const override {
        return QHeaderView::sectionSizeFromContents(section) + QSize(6, 6);
    }

    void paintSection(QPainter* painter, const QRect& box, int section) const override {
        const Theme& theme = Theme::current();
        const bool isCentred =
            model()->headerData(section, orientation(), Qt::TextAlignmentRole).isValid();
        painter->fillRect(box, theme.rule);
        painter->fillRect(box.adjusted(0, 0, -1, -1), theme.bar);
        painter->setPen(theme.soft);
        painter->drawText(box.adjusted(4, 0, -4, 0),
                          static_cast<int>(isCentred ? Qt::AlignCenter : Qt::AlignVCenter),
                          model()->headerData(section, orientation()).toString());
    }
};

class CellView : public QTableView {
protected:
    /// Enter goes on down the column, so that a list of names can be typed straight through.
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override {
        QTableView::closeEditor(editor, hint);
        const QModelIndex below = currentIndex().siblingAtRow(currentIndex().row() + 1);
        if (hint == QAbstractItemDelegate::SubmitModelCache && below.isValid()
            && selectedIndexes().size() <= 1)
            setCurrentIndex(below);
    }
};

} // namespace

DraftTable::DraftTable(Drafting& drafting, ListMaker makeList)
    : m_drafting(drafting),
      m_makeList(std::move(makeList)),
      m_model(new DraftModel(
          drafting,
          [this](const QModelIndex& cell) {
              return m_view->selectionModel()->isSelected(cell)
                         ? selectedRows()
                         : Rows{static_cast<std::size_t>(cell.row())};
          },
          this)),
      m_view(new CellView),
      m_help(plainLabel({}, Tone::Soft)),
      m_note(plainLabel()),
      m_add(new Button(tr("Add"), [this] { add(); })),
      m_remove(new Button(tr("Remove"), [this] { remove(); })),
      m_fill(new Button(tr("Set a column…"), [this] { askToFill(); })),
      m_append(new Button(tr("Paste rows"), [this] { append(); })),
      m_buttons(rowOf({m_add, m_remove, m_fill, m_append, Stretch()}, 4)) {
    dressView();
    setLayout(padded(columnOf({m_help, m_view, m_note, m_buttons})));
    setFocusProxy(m_view);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &DraftTable::showSelection);
    connect(m_view, &QTableView::doubleClicked, this, &DraftTable::pickColour);
    follow(drafting, this, [this] { refresh(); });
}

void DraftTable::dressView() {
    m_view->setHorizontalHeader(new CellHeader(Qt::Horizontal));
    m_view->setVerticalHeader(new CellHeader(Qt::Vertical));
    m_view->setModel(m_model);
    m_view->setItemDelegate(new CellDelegate(m_view));
    m_view->setTabKeyNavigation(false);
    m_view->setEditTriggers(QAbstractItemView::AllEditTriggers ^ QAbstractItemView::CurrentChanged);
    m_view->setWordWrap(false);
    m_view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 14);

    m_view->verticalHeader()->setMinimumWidth(32);

    m_view->installEventFilter(this);
    connect(m_model, &QAbstractItemModel::modelReset, this, [this] {
        QHeaderView* header = m_view->horizontalHeader();
        for (int column = 0; column < m_model->columnCount({}); ++column) {
            const int width = m_model->column(column).width;
            header->setSectionResizeMode(column, width == 0 ? QHeaderView::Stretch
                                                            : QHeaderView::Interactive);
            header->resizeSection(column, std::max(width, header->sectionSizeHint(column)));
        }
    });
}

void DraftTable::refresh() {
    m_model->show(m_makeList(m_drafting.scenario(), m_drafting.json()));
    const DraftList& list = m_model->list();
    m_view->setAccessibleName(list.title);
    showText(m_help, list.help);
    m_note->hide();
    m_add->setHidden(!list.add);
    m_append->setHidden(!list.add);
    m_remove->setHidden(!list.remove);
    showSelection();
}

void DraftTable::showSelection() {
    const std::size_t count = selectedRows().size();
    m_remove->setEnabled(count > 0);
    m_remove->setLabel(count > 1 ? tr("Remove these %1").arg(count) : tr("Remove"));
    m_fill->setEnabled(m_model->list().rows > 0);
}

Rows DraftTable::selectedRows() const {
    std::set<std::size_t> rows;
    for (const QItemSelectionRange& range : m_view->selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.insert(static_cast<std::size_t>(row));
    return {rows.begin(), rows.end()};
}

std::optional<std::size_t> DraftTable::currentRow() const {
    return m_view->currentIndex().isValid()
               ? std::optional(static_cast<std::size_t>(m_view->currentIndex().row()))
               : std::nullopt;
}

void DraftTable::goTo(std::size_t row, int column) {
    m_view->setCurrentIndex(m_model->index(static_cast<int>(row), column));
    m_view->setFocus();
}

void DraftTable::leadTo(const DraftProblem& problem) {
    const std::vector<DraftColumn>& columns = m_model->list().columns;
    const auto column = std::ranges::find(columns, problem.field, &DraftColumn::field);
    const bool isKnown = column != columns.end() && !problem.field.empty();
    goTo(problem.row.value_or(0), isKnown ? static_cast<int>(column - columns.begin()) : 0);
}

void DraftTable::addButton(QWidget* button) {
    m_buttons->insertWidget(m_buttons->count() - 1, button);
}

bool DraftTable::eventFilter(QObject*, QEvent* event) {
    return event->type() == QEvent::KeyPress && obey(*static_cast<QKeyEvent*>(event));
}

bool DraftTable::obey(const QKeyEvent& key) {
    const bool wholeRows = !m_view->selectionModel()->selectedRows().empty();
    if (key.matches(QKeySequence::Copy))
        copy();
    else if (key.matches(QKeySequence::Paste))
        paste();
    else if (key.matches(QKeySequence::Delete) && wholeRows && m_model->list().remove)
        remove();
    else if (key.matches(QKeySequence::Delete))
        clear();
    else if (key.key() == Qt::Key_Insert && m_model->list().add)
        add();
    else
        return false;
    return true;
}

void DraftTable::add() {
    finishTyping(*this);
    if (!m_drafting.edit(
            [this](Json& draft) { m_model->list().add(draft, tr("New").toStdString()); }))
        return;
    goTo(m_model->list().rows - 1, 0);
    m_view->edit(m_view->currentIndex());
}

void DraftTable::remove() {
    finishTyping(*this);
    const Rows rows = selectedRows();
    QString mended;
    if (!m_drafting.edit([&](Json& draft) { mended = m_model->list().remove(draft, rows); }))
        return;
    showText(m_note, mended);
    if (!rows.empty() && m_model->list().rows > 0)
        goTo(std::min(rows.front(), m_model->list().rows - 1), 0);
}

} // namespace albilande
