#include "ui/editor/draft_model.h"

#include "render/shield.h"
#include "ui/theme/theme.h"
#include "ui/widgets/form.h"

#include <QGuiApplication>
#include <QLineEdit>
#include <QPainter>
#include <QPixmapCache>
#include <QTimer>

namespace albilande {

constexpr int kChoicesRole = Qt::UserRole;
constexpr int kIsProseRole = Qt::UserRole + 1;

DraftModel::DraftModel(Drafting& drafting, std::function<Rows(const QModelIndex&)> alongside,
                       QObject* parent)
    : QAbstractTableModel(parent), m_drafting(drafting), m_alongside(std::move(alongside)) {
    connect(&drafting, &Drafting::changed, this, [this] { m_shown = nullptr; });
}

void DraftModel::show(DraftList list) {
    const bool reshaped = list.rows != m_list.rows || list.columns.size() != m_list.columns.size();
    if (reshaped) beginResetModel();
    m_list = std::move(list);
    m_shown = &m_drafting.scenario();
    if (reshaped)
        endResetModel();
    else if (m_list.rows > 0)
        emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
    emit headerDataChanged(Qt::Horizontal, 0, columnCount({}) - 1);
}

int DraftModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_list.rows);
}

int DraftModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_list.columns.size());
}

QVariant DraftModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::TextAlignmentRole
        && (orientation == Qt::Vertical || column(section).look == DraftColumn::Look::Number))
        return Qt::AlignCenter;
    if (role != Qt::DisplayRole) return {};
    return orientation == Qt::Horizontal ? QVariant(column(section).title) : QVariant(section + 1);
}

QVariant DraftModel::data(const QModelIndex& index, int role) const {
    using enum DraftColumn::Look;
    if (m_shown != &m_drafting.scenario()) return {};
    const DraftColumn& field = column(index.column());
    const auto row = static_cast<std::size_t>(index.row());
    const auto text = [&] { return field.get(m_drafting.json(), row); };
    switch (role) {
    case Qt::EditRole: return text();
    case Qt::DisplayRole:
        if (field.look == Tick) return {};
        return text().isEmpty() ? field.usual : text().simplified();
    case Qt::ForegroundRole:
        return !field.set || text().isEmpty() ? Theme::current().soft : QVariant();
    case Qt::CheckStateRole:
        if (field.look != Tick) return {};
        return text().isEmpty() ? Qt::Unchecked : Qt::Checked;
    case Qt::TextAlignmentRole: return field.look == Number ? Qt::AlignCenter : QVariant();
    case Qt::DecorationRole: return decoration(field, row);
    case kChoicesRole: return field.choices ? field.choices(m_drafting.json(), row) : QVariant();
    case kIsProseRole: return field.look == Prose;
    default: return {};
    }
}

QVariant DraftModel::decoration(const DraftColumn& field, std::size_t row) const {
    if (field.look == DraftColumn::Look::Colour) return QColor(field.get(m_drafting.json(), row));
    const auto faction = field.arms ? field.arms(m_drafting.scenario(), row) : std::nullopt;
    return faction ? armsOf(m_drafting.scenario(), *faction, 22) : QVariant();
}

Qt::ItemFlags DraftModel::flags(const QModelIndex& index) const {
    const DraftColumn& field = column(index.column());
    return QAbstractTableModel::flags(index).setFlag(
        field.look == DraftColumn::Look::Tick ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable,
        field.set != nullptr);
}

bool DraftModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    QString text = value.toString().trimmed();
    if (role == Qt::CheckStateRole) text = value == Qt::Checked ? "yes" : "";
    const Rows rows = m_alongside(index);
    const QString cell = QString("%1 %2 %3").arg(m_list.title).arg(index.row()).arg(index.column());
    if (rows.size() == 1 && text == data(index, Qt::EditRole)) return true;
    return m_drafting.type(cell, [&](Json& draft) {
        fillColumn(draft, column(index.column()), rows, static_cast<std::size_t>(index.row()),
                   text);
    });
}

/// The style's own outline of a tick box is lost on a dark page.
void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
    QStyledItemDelegate::paint(painter, option, index);
    if (!index.data(Qt::CheckStateRole).isValid()) return;
    QStyleOptionViewItem cell = option;
    initStyleOption(&cell, index);
    painter->setPen(Theme::current().soft);
    painter->drawRect(
        option.widget->style()
            ->subElementRect(QStyle::SE_ItemViewItemCheckIndicator, &cell, option.widget)
            .adjusted(0, 0, -1, -1));
}

QWidget* CellDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem&,
                                    const QModelIndex& index) const {
    auto* self = const_cast<CellDelegate*>(this);
    if (const QVariant choices = index.data(kChoicesRole); choices.isValid()) {
        QComboBox* box = choiceBox(choices.toStringList());
        box->setParent(parent);
        connect(box, &QComboBox::activated, self, [self, box] {
            box->setProperty("touched", true);
            emit self->commitData(box); // it stays open, since a word may be half typed
        });
        if (QGuiApplication::mouseButtons() != Qt::NoButton)
            QTimer::singleShot(0, box, &QComboBox::showPopup);
        return box;
    }
    auto* line = new QLineEdit(parent);
    line->setFrame(false);
    connect(line, &QLineEdit::textEdited, self,
            [self, line, isProse = index.data(kIsProseRole).toBool()] {
                line->setProperty("touched", true);
                if (isProse) emit self->commitData(line);
            });
    return line;
}

/// What is being typed is not put back into its field, which would move the cursor.
void CellDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
    const auto* line = qobject_cast<QLineEdit*>(editor);
    if (index.data(Qt::EditRole).isValid()
        && (!line || line->text().trimmed() != index.data(Qt::EditRole).toString()))
        QStyledItemDelegate::setEditorData(editor, index);
}

/// Merely opening a cell must not copy it to the other rows that are selected.
void CellDelegate::setModelData(QWidget* editor, QAbstractItemModel* model,
                                const QModelIndex& index) const {
    if (editor->property("touched").toBool())
        QStyledItemDelegate::setModelData(editor, model, index);
}

QPixmap armsOf(const Scenario& scenario, FactionId faction, int side) {
    const double ratio = qGuiApp->devicePixelRatio();
    const QString key = QString("arms %1 %2 ").arg(side).arg(ratio) + armsKeyOf(scenario, faction);
    QPixmap arms;
    if (QPixmapCache::find(key, &arms)) return arms;
    arms = QPixmap(QSize(side, side) * ratio);
    arms.setDevicePixelRatio(ratio);
    arms.fill(Qt::transparent);
    QPainter painter(&arms);
    paintShield(painter, QRectF(0, 0, side, side), scenario, faction);
    painter.end();
    QPixmapCache::insert(key, arms);
    return arms;
}

} // namespace albilande
