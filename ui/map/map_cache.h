#pragma once

#include "render/map_frame.h"

#include <QFutureWatcher>
#include <QTimer>

namespace albilande {

/// Keeps the latest frame, and has a worker draw a new one whenever the view has moved on.
class MapCache : public QObject {
    Q_OBJECT

public:
    MapCache();
    ~MapCache() override;

    /// The best frame there is for a shot. Only a new map or style is worth waiting for.
    const MapFrame& frameFor(const MapShot& shot, const Board& board);
    /// Has the worker start on it, if it is free and the frame in hand will not do.
    void prepare(const MapShot& shot, const Board& board);
    bool isSharpFor(const MapShot& shot, const Board& board) const;

signals:
    void frameDrawn();

private:
    void collect();

    MapShot m_wanted;
    Board m_board;
    std::optional<MapFrame> m_frame;
    QFutureWatcher<std::optional<MapFrame>> m_worker;
    QTimer m_afterShowing;
    bool m_drawing = false;
};

} // namespace albilande
