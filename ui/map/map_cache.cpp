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
    prepare(shot, board);
    while (!m_frame || !canStandIn(m_frame->shot(), shot)) {
        collect();
        prepare(shot, board);
    }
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
