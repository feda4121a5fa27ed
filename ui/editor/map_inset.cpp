#include "ui/editor/map_inset.h"

#include "render/map_painter.h"
#include "ui/editor/draft_board.h"
#include "ui/theme/theme.h"

#include <QtConcurrentRun>

namespace albilande {

MapInset::MapInset(Drafting& drafting) : m_drafting(drafting) {
    setFixedHeight(176);
    m_lull.setSingleShot(true);
    m_lull.setInterval(200);
    connect(&m_lull, &QTimer::timeout, this, &MapInset::draw);
    connect(&m_worker, &QFutureWatcherBase::finished, this, [this] {
        m_picture = m_worker.result();
        update();
    });
    connect(&drafting, &Drafting::changed, this, qOverload<>(&QWidget::update));
}

MapInset::~MapInset() {
    m_worker.waitForFinished();
}

MapInset::Subject MapInset::subject() const {
    return {m_drafting.snapshot(), Theme::current().map.night};
}

void MapInset::draw() {
    if (m_worker.isRunning()) return;
    m_drawn = subject();
    // Twice the size and then halved, since a map that small is drawn with no detail.
    m_worker.setFuture(QtConcurrent::run([scenario = m_drawn.first, style = Theme::current().map,
                                          pixels = size() * devicePixelRatioF()] {
        return MapPainter(scenario)
            .picture(boardAsDrafted(*scenario), style, 2 * pixels)
            .scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }));
}

void MapInset::paintEvent(QPaintEvent*) {
    if (m_drawn != subject()) m_lull.start();
    QBrush picture(m_picture);
    picture.setTransform(QTransform::fromScale(1 / devicePixelRatioF(), 1 / devicePixelRatioF()));
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Theme::current().rule);
    painter.setBrush(m_picture.isNull() ? QBrush(Theme::current().bar) : picture);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 4.5, -0.5, -0.5), 8, 8);
}

} // namespace albilande
