#pragma once

#include "render/map_painter.h"

namespace albilande {

/// All that a frame's pixels depend on, bar the board.
struct MapShot {
    std::shared_ptr<const MapPainter> map;
    MapStyle style;
    Viewport view;
    qreal pixelRatio = 1;
    friend bool operator==(const MapShot&, const MapShot&) = default;
};

/// One view of the map, ready drawn in layers so that a change of holder costs almost nothing.
class MapFrame {
public:
    /// Slow, and safe on a worker thread.
    MapFrame(MapShot shot, Board board);

    const MapShot& shot() const { return m_shot; }

    /// Whether it would show this board in full detail.
    bool isFinishedFor(const Board& board) const;

    /// Repaints only the regions that differ, and merely sketches them if there are many.
    void setBoard(const Board& board, bool maySketch = true);
    /// Moved and stretched, if the canvas shows another view than the one that was drawn.
    void paint(const Canvas& canvas) const;

private:
    QImage blankImage(QSizeF size, QImage::Format format) const;
    std::vector<PlaceId> changesTo(const Board& board) const;
    void drawShields();
    void sketchOutside(const Canvas& canvas, const QRectF& covered) const;
    void paintLayers(QPainter& painter) const;

    MapShot m_shot;
    Board m_board;
    bool m_sketchy = false;
    std::vector<MapLabel> m_labels;
    QImage m_ground; ///< the sea, and the holders' colours
    QImage m_ink;
    IdVector<FactionId, QImage> m_shields;
};

} // namespace albilande
