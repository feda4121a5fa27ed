#pragma once

#include "ui/statistics/desk.h"
#include "ui/statistics/picture_card.h"

namespace albilande {

/// The most fought-over places on the map, which is drawn behind. A click leads to their battles.
class BattlefieldCard : public PictureCard {
public:
    BattlefieldCard(std::shared_ptr<const Statistics> statistics, Game& game, BattleChooser choose);

    bool isDrawn() const { return !m_picture.isNull(); }
    QPointF positionOf(PlaceId place) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    /// All that the picture depends on.
    struct Shot {
        QSize size;
        double ratio = 1;
        MapStyle style;
        friend bool operator==(const Shot&, const Shot&) = default;
    };

    QRect mapBox() const { return rect().adjusted(1, 64, -1, -1); }
    void draw(const Shot& shot);
    void pointAt(QPointF position);

    std::shared_ptr<const MapPainter> m_map;
    StatisticsDesk& m_desk;
    BattleChooser m_choose;
    Shot m_shot;
    bool m_drawing = false;
    QImage m_picture;
    const PlaceRecord* m_pointedAt = nullptr;
};

} // namespace albilande
