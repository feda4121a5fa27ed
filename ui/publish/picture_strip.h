#pragma once

#include "publish/chronicle_pages.h"

#include <QListWidget>

namespace albilande {

/// A post's pictures in their order, after a tile for them all. Each is dragged out as a file, or
/// copied by a click.
class PictureStrip : public QListWidget {
    Q_OBJECT

public:
    static constexpr QSize kThumbnail{104, 68};

    PictureStrip();

    /// With a thumbnail for each.
    void setPictures(const std::vector<PostedPicture>& pictures,
                     const std::vector<QImage>& thumbnails);

signals:
    void copied(const QString& news);

protected:
    QStringList mimeTypes() const override { return {"text/uri-list"}; }
    QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::CopyAction; }
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addTile(const QImage& thumbnail, const QString& name, const QString& caption,
                 const QStringList& paths);
    void copy(QListWidgetItem* tile);
};

} // namespace albilande
