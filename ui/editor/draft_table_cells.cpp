// What DraftTable does to many cells at once.

#include "ui/editor/draft_table.h"
#include "ui/widgets/colour_dialog.h"
#include "ui/widgets/form.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTableView>

namespace albilande {

namespace {

QString cellForClipboard(QString text) {
    const bool needsQuotes = text.contains('\n') || text.contains('\t');
    return needsQuotes ? '"' + text.replace('"', "\"\"") + '"' : text;
}

void putInCells(Json& draft, const DraftModel& model, const QModelIndexList& cells,
                const QString& text) {
    for (const QModelIndex& cell : cells)
        if (const DraftColumn& column = model.column(cell.column()); column.set)
            column.set(draft, static_cast<std::size_t>(cell.row()), text);
}

} // namespace

void DraftTable::clear() {
    m_drafting.edit([this](Json& draft) {
        putInCells(draft, *m_model, m_view->selectionModel()->selectedIndexes(), {});
    });
}

void DraftTable::copy() const {
    QModelIndexList cells = m_view->selectionModel()->selectedIndexes();
    std::ranges::sort(cells, std::less());
    std::map<int, QStringList> rows;
    for (const QModelIndex& cell : cells)
        rows[cell.row()] << cellForClipboard(cell.data(Qt::EditRole).toString());
    QString text;
    for (const auto& [row, each] : rows) text += each.join('\t') + '\n';
    QGuiApplication::clipboard()->setText(text);
}

void DraftTable::paste() {
    const QModelIndexList cells = m_view->selectionModel()->selectedIndexes();
    m_drafting.edit([&](Json& draft) {
        const QString text = QGuiApplication::clipboard()->text();
        Spreadsheet sheet = parseCopiedRows(text);
        if (cells.empty() || text.trimmed().isEmpty()) {
            appendRows(draft, m_model->list(), std::move(sheet));
        } else if (!text.trimmed().contains('\n') && sheet.front().size() == 1) {
            putInCells(draft, *m_model, cells, sheet.front().front());
        } else {
            const QModelIndex corner = std::ranges::min(cells, std::less());
            pasteCells(draft, m_model->list(), std::move(sheet),
                       static_cast<std::size_t>(corner.row()),
                       static_cast<std::size_t>(corner.column()));
        }
    });
}

void DraftTable::append() {
    finishTyping(*this);
    m_drafting.edit([this](Json& draft) {
        appendRows(draft, m_model->list(), parseCopiedRows(QGuiApplication::clipboard()->text()));
    });
}

void DraftTable::askToFill() {
    finishTyping(*this);
    if (selectedRows().size() < 2) m_view->selectAll();
    const Rows rows = selectedRows();
    std::vector<DraftColumn> columns = m_model->list().columns;
    std::erase_if(columns, [](const DraftColumn& column) { return !column.set; });
    if (rows.empty() || columns.empty()) return;

    auto* form = new Form(this, tr("Set a column"),
                          rows.size() == m_model->list().rows
                              ? tr("For every row. Select some rows first to set only those.")
                              : tr("For the %1 rows that are selected.").arg(rows.size()));
    QComboBox* which = form->addField(tr("Column"), choiceBox({}));
    QComboBox* value = form->addField(tr("Value"), choiceBox({}));
    const auto chosen = [=] { return columns.at(static_cast<std::size_t>(which->currentIndex())); };
    connect(which, &QComboBox::currentIndexChanged, form, [=, this] {
        const DraftColumn column = chosen();
        value->clear();
        value->setEditable(!column.choices);
        if (column.choices) value->addItems(column.choices(m_drafting.json(), rows.front()));
        value->setCurrentText(column.get(m_drafting.json(), rows.front()));
    });
    for (const DraftColumn& column : columns) which->addItem(column.title.simplified());
    const int current = std::max(1, m_view->currentIndex().column());
    which->setCurrentIndex(std::max(
        0,
        which->findText(
            m_model->column(std::min(current, m_model->columnCount({}) - 1)).title.simplified())));
    form->addButton(tr("Set"), [=, this] {
        Json filled = m_drafting.json();
        fillColumn(filled, chosen(), rows, rows.front(), value->currentText().trimmed());
        m_drafting.edit([&](Json& draft) { draft = std::move(filled); });
    });
    form->open();
}

void DraftTable::pickColour(const QModelIndex& cell) {
    if (m_model->column(cell.column()).look != DraftColumn::Look::Colour) return;
    askForColour(this, QColor(cell.data().toString()), [this, cell](const QColor& colour) {
        m_model->setData(cell, colour.name(), Qt::EditRole);
    });
}

} // namespace albilande
