#pragma once

#include "document/picture_folder.h"

#include <QCache>
#include <QImage>
#include <QThreadPool>
#include <QWidget>

namespace albilande {

/// Paints photos that are read on another thread. Only those that are painted are read, and one at
/// a time, so that no queue has to be waited for.
class PhotoPainter : public QObject {
public:
    /// `canvas` is repainted as each arrives.
    PhotoPainter(QWidget* canvas, std::function<PictureFolder()> pictures, int longestSide);

    void paint(QPainter& painter, const QRectF& box, const std::string& name);

private:
    struct Loaded {
        QImage image;
        QString trouble{};
    };

    void load(const std::string& name);

    QWidget* m_canvas;
    std::function<PictureFolder()> m_pictures;
    int m_longestSide;
    QCache<QString, Loaded> m_loaded;
    bool m_busy = false;
    QThreadPool m_thread;
};

} // namespace albilande
