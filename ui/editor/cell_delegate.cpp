#include "ui/editor/cell_delegate.h"

#include "ui/editor/draft_model.h"
#include "ui/theme/theme.h"
#include "ui/widgets/form.h"

#include <QGuiApplication>
#include <QLineEdit>
#include <QPainter>
#include <QTimer>

namespace albilande {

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
    if (const QVariant choices = index.data(DraftModel::kChoicesRole); choices.isValid()) {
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
            [self, line, isProse = index.data(DraftModel::kIsProseRole).toBool()] {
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

} // namespace albilande
