#include "ui/publish/picture_strip.h"

#include "render/pictures.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMimeData>
#include <QUrl>
#include <span>

namespace albilande {

namespace {

/// One over another, each a little lower and further right.
QImage pileOf(std::span<const QImage> thumbnails, qreal ratio) {
    QImage pile(PictureStrip::kThumbnail * ratio, QImage::Format_ARGB32_Premultiplied);
    pile.setDevicePixelRatio(ratio);
    pile.fill(Qt::transparent);
    QPainter painter(&pile);
    const QPointF step(13, 8);
    const QPointF spread = step * static_cast<double>(thumbnails.size() - 1);
    QRectF box = QRectF({}, PictureStrip::kThumbnail).adjusted(0, 0, -spread.x(), -spread.y());
    for (const QImage& thumbnail : thumbnails) {
        if (!thumbnail.isNull()) paintFitted(painter, box, thumbnail);
        box.translate(step);
    }
    return pile;
}

} // namespace

PictureStrip::PictureStrip() {
    setAccessibleName(tr("The post's pictures"));
    setViewMode(IconMode);
    setMovement(Static);
    setWrapping(false);
    setIconSize(kThumbnail);
    setGridSize(kThumbnail + QSize(16, 28));
    setFixedHeight(gridSize().height() + 12);
    setFrameShape(NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setDragDropMode(DragOnly);
    viewport()->setCursor(Qt::OpenHandCursor);
    connect(this, &QListWidget::itemClicked, this, &PictureStrip::copy);
}

void PictureStrip::addTile(const QImage& thumbnail, const QString& name, const QString& caption,
                           const QStringList& paths) {
    auto* tile = new QListWidgetItem(QPixmap::fromImage(thumbnail), name, this);
    tile->setData(Qt::UserRole, paths);
    tile->setToolTip("<p>" + caption.toHtmlEscaped());
}

void PictureStrip::setPictures(const std::vector<PostedPicture>& pictures,
                               const std::vector<QImage>& thumbnails) {
    clear();
    const std::span small(thumbnails);
    QStringList paths;
    for (const PostedPicture& picture : pictures) paths << picture.path;
    if (pictures.size() > 1)
        addTile(pileOf(small.first(std::min<std::size_t>(small.size(), 3)), devicePixelRatioF()),
                tr("All %1").arg(pictures.size()), tr("Every picture at once, in order"), paths);
    for (std::size_t index = 0; const auto& [path, caption] : pictures)
        addTile(pileOf(small.subspan(index++, 1), devicePixelRatioF()),
                QFileInfo(path).completeBaseName(), caption, {path});
}

QMimeData* PictureStrip::mimeData(const QList<QListWidgetItem*>& items) const {
    QList<QUrl> files;
    for (const QListWidgetItem* tile : items)
        for (const QString& path : tile->data(Qt::UserRole).toStringList())
            files << QUrl::fromLocalFile(path);
    auto* carried = new QMimeData;
    carried->setUrls(files);
    return carried;
}

void PictureStrip::copy(QListWidgetItem* tile) {
    const QStringList paths = tile->data(Qt::UserRole).toStringList();
    if (paths.size() > 1) {
        QGuiApplication::clipboard()->setMimeData(mimeData({tile}));
        emit copied(tr("All %1 pictures are on the clipboard, as files.").arg(paths.size()));
    } else if (const QImage picture(paths.front()); picture.isNull()) {
        emit copied(tr("%1 is no longer in the folder. Copy the story again.").arg(tile->text()));
    } else {
        QGuiApplication::clipboard()->setImage(picture);
        emit copied(tr("%1 is on the clipboard. Paste it in its place.").arg(tile->text()));
    }
}

void PictureStrip::keyPressEvent(QKeyEvent* event) {
    const bool copies = event->matches(QKeySequence::Copy) || event->key() == Qt::Key_Return
                        || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space;
    if (copies && currentItem())
        copy(currentItem());
    else
        QListWidget::keyPressEvent(event);
}

} // namespace albilande
