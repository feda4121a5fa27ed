#include "ui/editor/preview_stage.h"

#include "ui/editor/draft_board.h"
#include "ui/editor/page.h"
#include "ui/map/map_view.h"
#include "ui/theme/theme.h"

#include <QEvent>
#include <QtConcurrentRun>

namespace albilande {

PreviewStage::PreviewStage(Drafting& drafting, QWidget* canvas)
    : m_drafting(drafting), m_canvas(canvas), m_view(new MapView(this)) {
    canvas->setParent(this);
    m_view->hide();
    setMinimumSize(m_view->minimumSize());
    setSizePolicy(m_view->sizePolicy());
    connect(&m_worker, &QFutureWatcherBase::finished, this, &PreviewStage::showOpening);
    connect(m_view, &MapView::sharpened, this, [this] {
        if (m_view->isVisible()) m_view->raise();
    });
    follow(drafting, this, [this] { start(); });
}

PreviewStage::~PreviewStage() {
    m_worker.waitForFinished();
}

void PreviewStage::setPreviewing(bool on) {
    if (std::exchange(m_isPreviewing, on) != on) start();
}

void PreviewStage::start() {
    m_view->hide();
    if (!m_isPreviewing || m_drafting.scenario().places.empty() || std::exchange(m_isWorking, true))
        return;
    m_worker.setFuture(QtConcurrent::run(
        [scenario = m_drafting.snapshot(), isPlayable = m_drafting.playable() != nullptr] {
            Opening opening{std::make_shared<const MapPainter>(scenario),
                            openingBoard(scenario, isPlayable)};
            opening.map->atlas(); // waited for here, and not by the window
            return opening;
        }));
}

void PreviewStage::showOpening() {
    m_isWorking = false;
    const Opening opening = m_worker.result();
    if (!m_isPreviewing || &opening.map->scenario() != &m_drafting.scenario()) {
        start();
        return;
    }
    m_view->setMapStyle(Theme::current().map);
    m_view->setMap(opening.map);
    m_view->setBoard(opening.board);
    // Under the canvas it is not painted, and so holds nothing up until it is ready.
    m_view->lower();
    m_view->show();
}

void PreviewStage::resizeEvent(QResizeEvent*) {
    m_canvas->setGeometry(rect());
    m_view->setGeometry(rect());
    if (m_view->isVisible()) m_view->raise();
}

void PreviewStage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) m_view->setMapStyle(Theme::current().map);
}

} // namespace albilande
