#pragma once

#include "render/map_painter.h"

#include <QVariantAnimation>

namespace albilande {

/// The moment after the board changes. It is painted over the new board, which is never held up.
class MapTransition : public QVariantAnimation {
public:
    MapTransition();

    void begin(const Board& from, const Board& to);
    /// The last holders' colours, fading.
    void paintFading(const Canvas& canvas, const MapPainter& map) const;
    /// The new ones as far as they have got, and the rest whole.
    void paintAttacks(const Canvas& canvas, const MapPainter& map, const Board& board) const;

    /// Where each army that has moved has got to.
    std::map<ArmyId, Point> marching(const MapPainter& map, const Board& board) const;

private:
    double progress() const { return state() == Running ? currentValue().toDouble() : 1; }

    std::vector<std::pair<PlaceId, Holding>> m_lost;
    Board m_before;
};

} // namespace albilande
