#include "ui/editor/draft_model.h"

#include "ui/theme/theme.h"
#include "ui/widgets/arms_icon.h"

namespace albilande {

DraftModel::DraftModel(Drafting& drafting, std::function<Rows(const QModelIndex&)> alongside,
                       QObject* parent)
    : QAbstractTableModel(parent), m_drafting(drafting), m_alongside(std::move(alongside)) {
    connect(&drafting, &Drafting::changed, this, [this] { m_isCurrent = false; });
}

void DraftModel::show(DraftList list) {
    const bool reshaped = list.rows != m_list.rows || list.columns.size() != m_list.columns.size();
    if (reshaped) beginResetModel();
    m_list = std::move(list);
    m_isCurrent = true;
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
    if (!m_isCurrent) return {};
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
    return faction ? armsIcon(m_drafting.scenario(), *faction, 22) : QVariant();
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

} // namespace albilande
