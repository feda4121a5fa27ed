#pragma once

#include "ui/editor/draft_list.h"
#include "ui/editor/drafting.h"

#include <QAbstractTableModel>

namespace albilande {

/// A list of the draft's, for a table.
class DraftModel : public QAbstractTableModel {
public:
    static constexpr int kChoicesRole = Qt::UserRole;
    static constexpr int kIsProseRole = Qt::UserRole + 1;

    /// `alongside` gives the rows that take whatever is put in a cell, with its own.
    DraftModel(Drafting& drafting, std::function<Rows(const QModelIndex&)> alongside,
               QObject* parent);

    void show(DraftList list);
    const DraftList& list() const { return m_list; }
    const DraftColumn& column(int index) const {
        return m_list.columns[static_cast<std::size_t>(index)];
    }

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    QVariant decoration(const DraftColumn& field, std::size_t row) const;

    Drafting& m_drafting;
    std::function<Rows(const QModelIndex&)> m_alongside;
    DraftList m_list;
    bool m_isCurrent = false; ///< the list is of the draft as it now is
};

} // namespace albilande
