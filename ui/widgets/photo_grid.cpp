#include "ui/widgets/photo_grid.h"

#include "render/lettering.h"
#include "ui/theme/theme.h"
#include "ui/widgets/form.h"
#include "ui/widgets/photo_painter.h"

#include <QKeyEvent>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace albilande {

namespace {

constexpr QSize kPhotoTile(136, 122);
constexpr int kPhotoFileRole = Qt::UserRole;

class PhotoTile : public QStyledItemDelegate {
public:
    PhotoTile(QAbstractItemView* view, std::function<PictureFolder()> pictures)
        : QStyledItemDelegate(view),
          m_photos(
              new PhotoPainter(view->viewport(), std::move(pictures), 2 * kPhotoTile.width())) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override {
        return kPhotoTile;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = Theme::current();
        const bool chosen = option.state.testFlag(QStyle::State_Selected);
        const QRectF card = QRectF(option.rect).adjusted(1.5, 1.5, -4.5, -4.5);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus)
                            ? QPen(theme.text, 2)
                            : QPen(chosen ? theme.accent : theme.rule, 1));
        painter->setBrush(chosen ? theme.highlight : theme.card);
        painter->drawRoundedRect(card, 6, 6);
        QFont small = option.font;
        small.setPointSizeF(small.pointSizeF() * 0.85);
        painter->setFont(small);
        m_photos->paint(*painter, card.adjusted(5, 5, -5, -22),
                        index.data(kPhotoFileRole).toString().toStdString());
        // With its number, by which the text places it.
        const QString caption = index.data().toString();
        const QString label = caption.isEmpty() ? Form::tr("Photo %1").arg(index.row() + 1)
                                                : QString::number(index.row() + 1) + ". " + caption;
        const QRectF line(card.left() + 6, card.bottom() - 21, card.width() - 12, 20);
        Lettering{small, caption.isEmpty() ? theme.soft : theme.text}.line(
            *painter, line, QFontMetricsF(small).elidedText(label, Qt::ElideRight, line.width()),
            Qt::AlignHCenter);
        painter->restore();
    }

private:
    PhotoPainter* m_photos;
};

} // namespace

PhotoGrid::PhotoGrid(std::function<PictureFolder()> pictures) {
    setAccessibleName(Form::tr("Photos"));
    setItemDelegate(new PhotoTile(this, std::move(pictures)));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setDragDropMode(InternalMove);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAutoFillBackground(false);
}

Photo PhotoGrid::photoAt(int row) const {
    return {item(row)->data(kPhotoFileRole).toString().toStdString(),
            item(row)->text().toStdString()};
}

void PhotoGrid::insertPhoto(int row, const Photo& photo) {
    auto* tile = new QListWidgetItem(QString::fromStdString(photo.caption));
    tile->setData(kPhotoFileRole, QString::fromStdString(photo.file));
    insertItem(row, tile);
}

void PhotoGrid::bind(const QKeySequence& key, std::function<void()> press) {
    m_keys[key] = std::move(press);
}

void PhotoGrid::fitHeight() {
    const int across =
        std::max(1, (width() - verticalScrollBar()->sizeHint().width() - 2) / kPhotoTile.width());
    const int rows = (count() + across - 1) / across;
    // The top of another row shows that there are more.
    const auto heightFor = [&](int most) {
        return std::min(rows, most) * kPhotoTile.height() + (rows > most ? 24 : 2);
    };
    setMinimumHeight(heightFor(1));
    setMaximumHeight(heightFor(2));
}

bool PhotoGrid::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return QListWidget::event(event);
    const auto* key = static_cast<QKeyEvent*>(event);
    const auto modifiers = key->modifiers() & ~Qt::KeypadModifier;
    const auto bound = m_keys.find(QKeyCombination(modifiers, static_cast<Qt::Key>(key->key())));
    const bool steers = !modifiers && key->key() >= Qt::Key_Home && key->key() <= Qt::Key_PageDown;
    if (event->type() == QEvent::KeyPress && bound != m_keys.end())
        bound->second();
    else if (event->type() == QEvent::KeyPress || (bound == m_keys.end() && !steers))
        return QListWidget::event(event);
    event->accept();
    return true;
}

void PhotoGrid::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    fitHeight();
}

} // namespace albilande
