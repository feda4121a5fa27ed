#include "ui/editor/draft_table.h"

#include "core/limits.h"
#include "storage/spreadsheet.h"
#include "ui/widgets/form.h"

#include <QClipboard>
#include <QColorDialog>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QStyledItemDelegate>
#include <QTableView>

namespace albilande {

constexpr int kChoicesRole = Qt::UserRole;
constexpr int kTakesAnyTextRole = Qt::UserRole + 1;

class DraftTable::Model : public QAbstractTableModel {
public:
    Model(Drafting& drafting, const DraftList& list, QObject* parent)
        : QAbstractTableModel(parent), m_drafting(drafting), m_list(list) {
        connect(&drafting, &Drafting::changed, this, [this] { refresh(); });
        refresh();
    }

    const DraftColumn& column(int index) const {
        return m_columns[static_cast<std::size_t>(index)];
    }
    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role != Qt::DisplayRole) return {};
        return orientation == Qt::Horizontal ? QVariant(column(section).title)
                                             : QVariant(section + 1);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const DraftColumn& field = column(index.column());
        if (role == kChoicesRole && field.choices) return field.choices(m_drafting.json());
        if (role == kTakesAnyTextRole) return field.takesAnyText;
        if (role != Qt::DisplayRole && role != Qt::EditRole
            && (role != Qt::DecorationRole || !field.isColour))
            return {};
        const QString text = field.get(m_drafting.json(), static_cast<std::size_t>(index.row()));
        return role == Qt::DecorationRole ? QVariant(QColor(text)) : QVariant(text);
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable,
                                                         column(index.column()).set != nullptr);
    }

    bool setData(const QModelIndex& index, const QVariant& value, int) override {
        const QString cell =
            QString("%1 %2 %3").arg(m_list.title).arg(index.row()).arg(index.column());
        return value == data(index, Qt::EditRole) || m_drafting.type(cell, [&](Json& draft) {
            column(index.column())
                .set(draft, static_cast<std::size_t>(index.row()), value.toString().trimmed());
        });
    }

private:
    void refresh() {
        std::vector<DraftColumn> columns = m_list.columns(m_drafting.json());
        const auto rows = static_cast<int>(
            m_drafting.json().contains(m_list.key) ? m_drafting.json()[m_list.key].size() : 0);
        const bool reshaped = rows != m_rows || columns.size() != m_columns.size();
        if (reshaped) beginResetModel();
        m_columns = std::move(columns);
        m_rows = rows;
        if (reshaped)
            endResetModel();
        else if (rows > 0)
            emit dataChanged(index(0, 0), index(rows - 1, columnCount({}) - 1));
        emit headerDataChanged(Qt::Horizontal, 0, columnCount({}) - 1);
    }

    Drafting& m_drafting;
    const DraftList& m_list;
    std::vector<DraftColumn> m_columns;
    int m_rows = 0;
};

namespace {

class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override {
        if (const QVariant choices = index.data(kChoicesRole); choices.isValid()) {
            QComboBox* box = choiceBox(choices.toStringList());
            box->setParent(parent);
            return box;
        }
        QWidget* editor = QStyledItemDelegate::createEditor(parent, option, index);
        if (auto* line = qobject_cast<QLineEdit*>(editor);
            line && index.data(kTakesAnyTextRole).toBool())
            connect(
                line, &QLineEdit::textEdited, this,
                [self = const_cast<CellDelegate*>(this), line] { emit self->commitData(line); });
        return editor;
    }

    /// What is being typed is not put back into its field, which would move the cursor.
    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        const auto* line = qobject_cast<QLineEdit*>(editor);
        if (!line || line->text().trimmed() != index.data(Qt::EditRole).toString())
            QStyledItemDelegate::setEditorData(editor, index);
    }
};

/// For each cell of a pasted row, the column that it goes to, if any.
std::vector<const DraftColumn*> columnsFor(const QStringList& header,
                                           const std::vector<DraftColumn>& columns) {
    std::vector<const DraftColumn*> found;
    for (const QString& cell : header) {
        const auto column = std::ranges::find_if(columns, [&](const DraftColumn& each) {
            return each.set && folded(each.title) == folded(cell);
        });
        found.push_back(column == columns.end() ? nullptr : &*column);
    }
    return found;
}

} // namespace

DraftTable::DraftTable(Drafting& drafting, DraftList list)
    : m_drafting(drafting),
      m_list(std::move(list)),
      m_model(new Model(drafting, m_list, this)),
      m_view(new QTableView),
      m_buttons(rowOf({Stretch()}, 4)) {
    m_view->setModel(m_model);
    m_view->setItemDelegate(new CellDelegate(m_view));
    m_view->setAccessibleName(m_list.title);
    m_view->setTabKeyNavigation(false);
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->setEditTriggers(QAbstractItemView::AllEditTriggers ^ QAbstractItemView::CurrentChanged);
    m_view->setWordWrap(false);
    const auto fitColumns = [this] {
        for (int column = 0; column < m_model->columnCount({}); ++column)
            m_view->setColumnWidth(column,
                                   std::max(m_model->column(column).width,
                                            m_view->horizontalHeader()->sectionSizeHint(column)));
    };
    connect(m_model, &QAbstractItemModel::modelReset, this, fitColumns);
    fitColumns();
    connect(m_view, &QTableView::doubleClicked, this, [this](const QModelIndex& cell) {
        if (!m_model->column(cell.column()).isColour) return;
        auto* picker = new QColorDialog(QColor(cell.data().toString()), this);
        picker->setAttribute(Qt::WA_DeleteOnClose);
        connect(picker, &QColorDialog::colorSelected, this, [this, cell](const QColor& colour) {
            m_model->setData(cell, colour.name(), Qt::EditRole);
        });
        picker->open();
    });
    if (m_list.add) {
        addButton(new Button(tr("Add"), [this] {
            if (m_drafting.edit([&](Json& draft) { m_list.add(draft, tr("New").toStdString()); }))
                showRow(m_drafting.json()[key()].size() - 1);
        }));
        addButton(new Button(tr("Remove"), [this] {
            if (const auto row = currentRow())
                m_drafting.edit([&](Json& draft) { removeEntry(draft, key(), *row); });
        }));
        addButton(
            new Button(tr("Paste rows"), [this] { paste(QGuiApplication::clipboard()->text()); }));
    }
    setLayout(columnOf({plainLabel(m_list.help, Tone::Soft), m_view, m_buttons}));
    layout()->setContentsMargins(12, 8, 12, 8);
}

std::optional<std::size_t> DraftTable::currentRow() const {
    return m_view->currentIndex().isValid()
               ? std::optional(static_cast<std::size_t>(m_view->currentIndex().row()))
               : std::nullopt;
}

void DraftTable::showRow(std::size_t row) {
    m_view->setCurrentIndex(m_model->index(static_cast<int>(row), 0));
    m_view->setFocus();
}

void DraftTable::addButton(QWidget* button) {
    m_buttons->insertWidget(m_buttons->count() - 1, button);
}

void DraftTable::paste(const QString& rows) {
    m_drafting.edit([&](Json& draft) {
        Spreadsheet sheet = parseCopiedRows(rows);
        std::erase_if(sheet, [](const QStringList& row) { return row.join("").isEmpty(); });
        if (sheet.empty())
            throw Error(tr("Copy some rows from a spreadsheet first.").toStdString());
        const std::vector<DraftColumn> columns = m_list.columns(draft);
        std::vector<const DraftColumn*> targets = columnsFor(sheet.front(), columns);
        if (std::ranges::count(targets, nullptr) < std::ssize(targets)) {
            sheet.erase(sheet.begin());
        } else {
            targets.clear();
            for (const DraftColumn& column : columns)
                if (column.set) targets.push_back(&column);
        }
        for (const QStringList& row : sheet | std::views::take(limits::kCards + 1)) {
            m_list.add(draft, row.front().simplified().left(30).toStdString());
            for (qsizetype i = 0; i < std::min<qsizetype>(row.size(), std::ssize(targets)); ++i)
                if (const DraftColumn* column = targets[static_cast<std::size_t>(i)];
                    column && !row[i].isEmpty())
                    column->set(draft, draft[key()].size() - 1, row[i]);
        }
    });
}

} // namespace albilande
