#include "ui/map/map_cache.h"

#include <QtConcurrentRun>

namespace albilande {
namespace {

bool canStandIn(const MapShot& drawn, const MapShot& wanted) {
    return drawn.map == wanted.map && drawn.style == wanted.style;
}

} // namespace

MapCache::MapCache() {
    connect(&m_worker, &QFutureWatcherBase::finished, this, &MapCache::collect);
    // Workers that woke in the middle of a repaint would take the processor from it, and from the
    // window system, whenever the forecast has the other.
    m_afterShowing.setSingleShot(true);
    m_afterShowing.setInterval(3);
    connect(&m_afterShowing, &QTimer::timeout, this, [this] { prepare(m_wanted, m_board); });
}

MapCache::~MapCache() {
    // A worker must not outlive the application's fonts. Once its result has been taken, though,
    // Qt would wait for ever.
    if (m_drawing) m_worker.waitForFinished();
}

void MapCache::prepare(const MapShot& shot, const Board& board) {
    m_wanted = shot;
    m_board = board;
    if (isSharpFor(shot, board) || std::exchange(m_drawing, true)) return;
    m_worker.setFuture(QtConcurrent::run([=] { return std::optional(MapFrame(shot, board)); }));
}

const MapFrame& MapCache::frameFor(const MapShot& shot, const Board& board) {
    m_wanted = shot;
    m_board = board;
    while (!m_frame || !canStandIn(m_frame->shot(), shot)) {
        prepare(shot, board);
        collect();
    }
    if (!isSharpFor(shot, board) && !m_afterShowing.isActive()) m_afterShowing.start();
    m_frame->setBoard(board);
    return *m_frame;
}

bool MapCache::isSharpFor(const MapShot& shot, const Board& board) const {
    return m_frame && m_frame->shot() == shot && m_frame->isFinishedFor(board);
}

void MapCache::collect() {
    if (!std::exchange(m_drawing, false)) return;
    std::optional<MapFrame> frame = m_worker.future().takeResult();
    if (!isSharpFor(m_wanted, m_board) && canStandIn(frame->shot(), m_wanted))
        m_frame = std::move(frame);
    emit frameDrawn();
}

} // namespace albilande
