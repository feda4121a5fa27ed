#pragma once

#include "publish/paper.h"
#include "publish/publication.h"
#include "render/map_frame.h"

namespace albilande {

QImage mapImage(const MapPainter& map, const MapScene& scene);
QByteArray mapSvg(const MapPainter& map, const MapScene& scene);
void printMap(Paper& paper, const MapPainter& map, const MapScene& scene);

/// Paints many moments of one map quickly, by repainting only what changes.
class MapCameraman {
public:
    MapCameraman(const std::shared_ptr<const MapPainter>& map, int longestSide, double ratio = 1);

    /// Of each picture, which has `ratio` pixels to each of these.
    QSize size() const;
    QImage shoot(const MapScene& scene, double attackProgress = 1);

private:
    MapFrame m_frame;
};

/// The neighbourhood of an attack, at three pixels to each of `size`.
QImage insetMap(const MapPainter& map, Board board, const Attack& attack, QSize size);

} // namespace albilande
