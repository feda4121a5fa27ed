#include "ui/editor/picture_grid.h"

#include "render/fonts.h"
#include "render/lettering.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace albilande {

namespace {

class GridDelegate : public QStyledItemDelegate {
public:
    GridDelegate(PictureGrid* grid, QSize picture)
        : QStyledItemDelegate(grid), m_grid(grid), m_picture(picture) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override {
        return m_grid->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = Theme::current();
        const bool isChosen = index.row() == m_grid->currentRow();
        const QRectF cell = option.rect;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (isChosen || option.state.testFlag(QStyle::State_MouseOver)) {
            painter->setPen(isChosen ? QPen(m_grid->hasFocus() ? theme.text : theme.accent)
                                     : QPen(Qt::NoPen));
            painter->setBrush(isChosen ? theme.highlight : theme.bar);
            painter->drawRoundedRect(cell.adjusted(1.5, 1.5, -1.5, -1.5), 7, 7);
        }
        const SwatchItem& choice = m_grid->choice(index.row());
        const QRectF picture(
            QPointF(std::round(cell.center().x() - m_picture.width() / 2.0), cell.top() + 7),
            m_picture);
        Lettering{bodyFont(12), theme.text}.line(
            *painter, {cell.left() + 3, picture.bottom() + 1, cell.width() - 6, 19}, choice.name,
            Qt::AlignHCenter);
        choice.paint(*painter, picture);
        painter->restore();
    }

private:
    PictureGrid* m_grid;
    QSize m_picture;
};

} // namespace

PictureGrid::PictureGrid(const QString& name, QSize picture, std::function<void(int)> pick) {
    setAccessibleName(name);
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setGridSize({std::max(72, picture.width() + 14), picture.height() + 31});
    setItemDelegate(new GridDelegate(this, picture));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::TabFocus);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setCursor(Qt::PointingHandCursor);
    // Not the current row, which merely taking the focus would set.
    connect(this, &QListWidget::itemSelectionChanged, this, [this, pick = std::move(pick)] {
        if (!selectedItems().empty()) pick(row(selectedItems().front()));
    });
}

void PictureGrid::setChoices(std::vector<SwatchItem> choices, int chosen) {
    const QSignalBlocker quiet(this);
    m_choices = std::move(choices);
    if (std::ssize(m_choices) != count()) {
        clear();
        for (const SwatchItem& each : m_choices) addItem(each.name);
        fitHeight();
    }
    clearSelection();
    setCurrentRow(chosen);
    viewport()->update();
}

void PictureGrid::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    fitHeight();
}

void PictureGrid::fitHeight() {
    const int across = std::max(1, (width() - 1) / gridSize().width());
    setFixedHeight((count() + across - 1) / across * gridSize().height() + 2);
}

} // namespace albilande
