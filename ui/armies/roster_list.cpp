#include "ui/armies/roster_list.h"

#include "render/paths.h"
#include "ui/theme/theme.h"
#include "ui/widgets/form.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QResizeEvent>
#include <QStyledItemDelegate>

namespace albilande {

namespace {

constexpr int kPencilSide = 19;

void paintPencil(QPainter& painter, const QRectF& box) {
    const Theme& theme = Theme::current();
    painter.setPen(theme.rule);
    painter.setBrush(theme.card);
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.translate(box.center());
    painter.rotate(45);
    painter.fillRect(QRectF(-1.8, -7, 3.6, 2), theme.accent);
    painter.fillPath(through({{-1.8, -4.2}, {1.8, -4.2}, {1.8, 3.5}, {0, 7.5}, {-1.8, 3.5}}),
                     theme.accent);
}

} // namespace

class RosterList::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(RosterList* list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override {
        return {1,
                m_list->m_style.heightOf(m_list->lineAt(index.row()), m_list->viewport()->width())};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = Theme::current();
        const RosterLine& line = m_list->lineAt(index.row());
        const bool isLive = line.tickable || line.renamable || m_list->m_extent != Extent::Whole;
        const bool isPointedAt = isLive && option.state.testFlag(QStyle::State_MouseOver);
        const bool hasKeys = option.state.testFlag(QStyle::State_HasFocus);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(hasKeys ? QPen(theme.soft, 1) : QPen(Qt::NoPen));
        painter->setBrush(option.state.testFlag(QStyle::State_Selected)
                              ? theme.highlight
                              : faded(theme.text, isPointedAt ? 0.06 : 0));
        if (line.form != RosterLine::Form::Heading)
            painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        const bool hasPencil = line.renamable && isPointedAt;
        // A condition such as "shaken" stands where the pencil goes, and makes way for it.
        const int inset = hasPencil && !line.condition.isEmpty() ? kPencilSide + 2 : 0;
        m_list->m_style.paint(*painter, option.rect.adjusted(0, 0, -inset, 0),
                              m_list->m_game.scenario(), line);
        if (hasPencil) paintPencil(*painter, m_list->pencilOf(index.row()));
        painter->restore();
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&,
                          const QModelIndex& index) const override {
        const RosterLine& line = m_list->lineAt(index.row());
        auto* field = new QLineEdit(line.name, parent);
        field->setAccessibleName(RosterList::tr("New name"));
        // The list may turn to another army while the name is being typed.
        field->setProperty("whose", QString::fromStdString(line.id));
        return field;
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex&) const override {
        editor->setGeometry(option.rect.adjusted(0, 0, 0, std::min(0, 26 - option.rect.height())));
    }

    void setEditorData(QWidget*, const QModelIndex&) const override {}

    void setModelData(QWidget* editor, QAbstractItemModel*, const QModelIndex&) const override {
        auto* field = static_cast<QLineEdit*>(editor);
        if (!field->isModified() || field->text().trimmed().isEmpty()) return;
        field->setModified(false);
        const Rename rename{field->property("whose").toString().toStdString(),
                            field->text().toStdString()};
        attempt(m_list, RosterList::tr("Rename"), [&] {
            m_list->m_game.document().act([&](Recorder& recorder) { recorder.play(rename); });
        });
    }

protected:
    /// A tick is the campaign's to make, and not the item's.
    bool editorEvent(QEvent*, QAbstractItemModel*, const QStyleOptionViewItem&,
                     const QModelIndex&) override {
        return false;
    }

private:
    RosterList* m_list;
};

RosterList::RosterList(Game& game, const QString& name, Extent extent)
    : m_game(game), m_extent(extent) {
    setAccessibleName(name);
    setItemDelegate(new Delegate(this));
    setFrameShape(QFrame::NoFrame);
    setEditTriggers(EditKeyPressed);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setAutoFillBackground(false);
    if (extent == Extent::Scrolling) return;
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSelectionMode(NoSelection);
    // A click leaves the focus where it was, so that Space goes on meaning "next".
    setFocusPolicy(Qt::TabFocus);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void RosterList::setLines(std::vector<RosterLine> lines, bool roomy) {
    if (lines == m_lines && roomy == m_style.roomy) return;
    const auto wanted = static_cast<int>(lines.size());
    while (count() > wanted) delete takeItem(count() - 1);
    const std::vector<RosterLine> before = std::exchange(m_lines, std::move(lines));
    m_style = {roomy, std::ranges::any_of(m_lines, [](const RosterLine& line) {
                   return line.tickable || line.lost;
               })};
    const int kept = count();
    while (count() < wanted) addItem(new QListWidgetItem);
    for (int row = 0; row < wanted; ++row)
        if (row >= kept || before[static_cast<std::size_t>(row)] != lineAt(row)) describe(row);
    scheduleDelayedItemsLayout();
    updateGeometry();
}

void RosterList::describe(int row) {
    const RosterLine& line = lineAt(row);
    Qt::ItemFlags flags;
    if (line.form != RosterLine::Form::Heading) flags = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    flags.setFlag(Qt::ItemIsEditable, line.renamable);
    flags.setFlag(Qt::ItemIsUserCheckable, line.tickable);
    item(row)->setFlags(flags);
    item(row)->setText(line.words().join(". "));
    item(row)->setToolTip(Qt::convertFromPlainText(line.words().join('\n'), Qt::WhiteSpaceNormal));
    const QVariant tick = line.lost ? Qt::Checked : Qt::Unchecked;
    item(row)->setData(Qt::CheckStateRole, line.tickable || line.lost ? tick : QVariant());
}

const RosterLine* RosterList::currentLine() const {
    return currentRow() < 0 ? nullptr : &lineAt(currentRow());
}

void RosterList::rename(int row) {
    setCurrentRow(row);
    editItem(item(row));
}

QRect RosterList::pencilOf(int row) const {
    return {visualItemRect(item(row)).topRight() - QPoint(kPencilSide, 0),
            QSize(kPencilSide, kPencilSide)};
}

/// A list lays itself out again only for a new height, but these lines wrap.
void RosterList::resizeEvent(QResizeEvent* event) {
    QListView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) scheduleDelayedItemsLayout();
}

int RosterList::heightForWidth(int width) const {
    return m_style.heightOf(m_lines, width);
}

QSize RosterList::sizeHint() const {
    return m_extent == Extent::Whole ? QSize(0, 0) : QListWidget::sizeHint();
}

bool RosterList::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride
        && static_cast<QKeyEvent*>(event)->keyCombination() == QKeyCombination(Qt::Key_Space)) {
        event->accept();
        return true;
    }
    return QListWidget::event(event);
}

void RosterList::keyPressEvent(QKeyEvent* event) {
    const bool presses = event->key() == Qt::Key_Space || event->key() == Qt::Key_Return
                         || event->key() == Qt::Key_Enter;
    if (presses && state() != EditingState && currentLine())
        emit linePressed(currentRow());
    else
        QListWidget::keyPressEvent(event);
}

void RosterList::mouseReleaseEvent(QMouseEvent* event) {
    QListWidget::mouseReleaseEvent(event);
    const int row = indexAt(event->pos()).row();
    if (event->button() != Qt::LeftButton || row < 0 || row != currentRow()) return;
    if (lineAt(row).renamable && pencilOf(row).contains(event->pos()))
        rename(row);
    else
        emit linePressed(row);
}

void RosterList::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void RosterList::contextMenuEvent(QContextMenuEvent* event) {
    const int row =
        event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()).row() : currentRow();
    if (row < 0 || !lineAt(row).renamable) return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Rename"), Qt::Key_F2, this, [this, row] { rename(row); });
    menu->popup(event->globalPos());
}

} // namespace albilande
