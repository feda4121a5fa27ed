#include "ui/widgets/photo_painter.h"

#include "publish/photos.h"
#include "ui/theme/theme.h"
#include "ui/widgets/form.h"

#include <QFileInfo>

namespace albilande {

PhotoPainter::PhotoPainter(QWidget* canvas, std::function<PictureFolder()> pictures,
                           int longestSide)
    : QObject(canvas),
      m_canvas(canvas),
      m_pictures(std::move(pictures)),
      m_longestSide(longestSide),
      m_loaded(std::max(3, 12'000'000 / (longestSide * longestSide))) {}

void PhotoPainter::paint(QPainter& painter, const QRectF& box, const std::string& name) {
    const Loaded* loaded = m_loaded.object(QString::fromStdString(name));
    if (!loaded) {
        load(name);
    } else if (loaded->trouble.isEmpty()) {
        paintFitted(painter, box, loaded->image);
    } else {
        painter.setPen(Theme::current().soft);
        painter.drawText(box, Qt::AlignCenter | Qt::TextWordWrap, loaded->trouble);
    }
}

void PhotoPainter::load(const std::string& name) {
    if (std::exchange(m_busy, true)) return;
    m_thread.start([this, name, path = m_pictures().pathOf(name)] {
        Loaded loaded;
        try {
            loaded.image = readPicture(path, m_longestSide);
        } catch (const std::exception&) {
            loaded.trouble =
                QFileInfo::exists(path) ? Form::tr("Damaged picture") : Form::tr("Missing picture");
            loaded.trouble += '\n' + QString::fromStdString(name);
        }
        const auto arrive = [=, this] {
            m_loaded.insert(QString::fromStdString(name), new Loaded(loaded));
            m_busy = false;
            m_canvas->update();
        };
        QMetaObject::invokeMethod(this, arrive, Qt::QueuedConnection);
    });
}

} // namespace albilande
