#include "ui/worksheet/import_table.h"

#include "text/words.h"
#include "ui/widgets/parts.h"
#include "ui/worksheet/import_columns.h"

#include <QApplication>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace albilande {

namespace {

class WatchedTableView : public QTableView {
public:
    explicit WatchedTableView(std::function<void()> exposed) : m_exposed(std::move(exposed)) {}

protected:
    void resizeEvent(QResizeEvent* event) override {
        QTableView::resizeEvent(event);
        m_exposed();
    }
    void showEvent(QShowEvent* event) override {
        QTableView::showEvent(event);
        m_exposed();
    }

private:
    std::function<void()> m_exposed;
};

} // namespace

ImportTable::ImportTable(ImportAnswers& answers, std::function<void()> changed)
    : m_answers(answers),
      m_changed(std::move(changed)),
      m_lines(new ImportLines(this)),
      m_view(new WatchedTableView([this] { dressVisibleLines(); })) {
    m_view->setAccessibleName(tr("Rows"));
    m_view->setModel(m_lines);
    m_view->setShowGrid(false);
    m_view->setTabKeyNavigation(false);
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    QHeaderView* header = m_view->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setDefaultSectionSize(170);
    header->resizeSection(ImportLines::Number, 52);
    header->setSectionResizeMode(ImportLines::What, QHeaderView::Stretch);
    connect(header, &QHeaderView::sectionResized, this, [this] { dressVisibleLines(); });
    connect(m_view->verticalScrollBar(), &QScrollBar::valueChanged, this,
            [this] { dressVisibleLines(); });
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this] { showWhole(); });

    QHBoxLayout* wholes = rowOf({});
    for (std::size_t side = 0; side < m_wholes.size(); ++side) {
        m_captions[side] = plainLabel({}, Tone::Soft);
        m_wholes[side] = new QPlainTextEdit;
        m_wholes[side]->setReadOnly(true);
        m_wholes[side]->setFixedHeight(fontMetrics().lineSpacing() * 4 + 14);
        wholes->addLayout(columnOf({m_captions[side], m_wholes[side]}, 2), 1);
    }
    QVBoxLayout* layout = columnOf({m_view, wholes}, 6);
    layout->setStretchFactor(m_view, 1);
    setLayout(layout);
}

void ImportTable::showPlan(std::shared_ptr<const ImportPlan> plan, ImportLines::Filter filter) {
    const int top = m_view->rowAt(0);
    const int current = m_view->currentIndex().row();
    const bool wasInSight =
        m_view->visualRect(m_view->currentIndex()).intersects(m_view->viewport()->rect());
    const bool hadKeyboard = m_view->isAncestorOf(QApplication::focusWidget());
    {
        const QScopedValueRollback busy(m_dressing, true);
        m_lines->setPlan(std::move(plan), filter);
        m_view->doItemsLayout();
        m_view->setCurrentIndex(m_lines->index(current, 0));
        m_view->scrollTo(m_lines->index(top, 0), QAbstractItemView::PositionAtTop);
    }
    dressVisibleLines();
    if (wasInSight) m_view->scrollTo(m_view->currentIndex());
    showWhole();
    if (!hadKeyboard) return;
    QWidget* boxes = m_view->indexWidget(m_lines->index(current, ImportLines::Answer));
    (boxes ? boxes : m_view)->setFocus();
}

void ImportTable::goToWhatMatters() {
    int chosen = -1;
    for (int index = 0; index < m_lines->rowCount(); ++index) {
        const ImportLines::Line& line = m_lines->line(index);
        if (line.row->effect == RowPlan::Effect::Problem) {
            chosen = index;
            break;
        }
        if (chosen < 0 && line.change && !line.change->key.empty()) chosen = index;
    }
    m_view->setCurrentIndex(m_lines->index(std::max(chosen, 0), 0));
    m_view->scrollTo(m_view->currentIndex(), QAbstractItemView::PositionAtCenter);
}

/// Only the lines in sight are measured and given boxes, so thousands cost no more than a few.
void ImportTable::dressVisibleLines() {
    if (m_dressing || !isVisible()) return;
    const QScopedValueRollback busy(m_dressing, true);
    const QScrollBar* bar = m_view->verticalScrollBar();
    const bool wasAtTheEnd = bar->value() > 0 && bar->value() == bar->maximum();
    const int mostInSight = m_view->height() / m_view->verticalHeader()->defaultSectionSize() + 2;
    const int count = m_lines->rowCount();
    const int first = std::max(0, wasAtTheEnd ? count - mostInSight : m_view->rowAt(0));
    for (int line = first; line < std::min(count, first + mostInSight); ++line) {
        if (!m_view->indexWidget(m_lines->index(line, ImportLines::Answer))) addBoxes(line);
        m_view->setRowHeight(line, heightFor(line));
    }
    m_view->doItemsLayout();
    if (wasAtTheEnd) m_view->scrollToBottom();
}

int ImportTable::heightFor(int line) const {
    const QWidget* boxes = m_view->indexWidget(m_lines->index(line, ImportLines::Answer));
    int height = boxes ? boxes->sizeHint().height() - 4 : fontMetrics().height();
    for (const auto part : {ImportLines::What, ImportLines::Before, ImportLines::After}) {
        const QModelIndex cell = m_lines->index(line, part);
        const QFontMetrics metrics(cell.data(Qt::FontRole).value<QFont>());
        const QRect room(0, 0, m_view->columnWidth(part) - 10, 0);
        height = std::max(
            height, metrics.boundingRect(room, Qt::TextWordWrap, cell.data().toString()).height());
    }
    return height + 8;
}

void ImportTable::addBoxes(int line) {
    const auto doubts = m_lines->line(line).doubts();
    if (doubts.empty()) return;
    auto* boxes = new QWidget;
    boxes->setLayout(columnOf({}, 2));
    boxes->layout()->setContentsMargins(2, 0, 4, 0);
    for (const auto& [name, doubt] : doubts) {
        QComboBox* box = steadyBox(name);
        if (!m_lines->line(line).change) box->addItem(tr("Choose…"), QString(""));
        for (const RowPlan::Choice& choice : *doubt.choices)
            box->addItem(Words::of(choice.label), Words::of(choice.answer));
        box->setCurrentIndex(std::max(0, box->findData(Words::of(doubt.answer))));
        connect(box, &QComboBox::activated, this, [this, box, line, key = doubt.key] {
            m_answers[key] = box->currentData().toString().toStdString();
            m_view->setCurrentIndex(m_lines->index(line, 0));
            m_changed();
        });
        boxes->layout()->addWidget(box);
        boxes->setFocusProxy(box);
    }
    m_view->setIndexWidget(m_lines->index(line, ImportLines::Answer), boxes);
}

void ImportTable::showWhole() {
    std::array captions{tr("The row says"), tr("What will happen")};
    std::array<QString, 2> texts;
    int shared = 0;
    if (const QModelIndex current = m_view->currentIndex(); current.isValid()) {
        const ImportLines::Line& line = m_lines->line(current.row());
        QStringList said;
        for (const ResultCell& cell : line.row->row.cells)
            said << cell.heading + ": " + cell.text.simplified();
        texts = {said.join(" · "), line.text(ImportLines::What)};
        shared = static_cast<int>(line.sharedStart());
        if (line.change) {
            const bool stays = line.change->answer == kKeepRecord;
            captions = {tr("Before"), stays ? tr("In the sheet, and not taken") : tr("After")};
            texts = {line.change->before, stays ? line.change->sheet : line.change->after};
        }
    }
    for (std::size_t side = 0; side < texts.size(); ++side) {
        m_captions[side]->setText(captions[side]);
        m_wholes[side]->setAccessibleName(captions[side]);
        m_wholes[side]->setPlainText(texts[side]);
        // Where they first differ is in sight.
        QTextCursor cursor = m_wholes[side]->textCursor();
        cursor.setPosition(std::min(shared, m_wholes[side]->document()->characterCount() - 1));
        m_wholes[side]->setTextCursor(cursor);
        m_wholes[side]->centerCursor();
    }
}

} // namespace albilande
