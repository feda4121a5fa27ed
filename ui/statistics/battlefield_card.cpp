#include "ui/statistics/battlefield_card.h"

#include "publish/paper.h"
#include "publish/statistics_graphs.h"
#include "publish/statistics_pictures.h"
#include "render/battlefield_map.h"
#include "render/fonts.h"
#include "render/lettering.h"
#include "text/highlights.h"

#include <QMouseEvent>

namespace albilande {

BattlefieldCard::BattlefieldCard(std::shared_ptr<const Statistics> statistics, Game& game,
                                 BattleChooser choose)
    : PictureCard(std::move(statistics)),
      m_map(game.map()),
      m_desk(StatisticsDesk::of(game)),
      m_choose(std::move(choose)) {
    const Graph words = StatisticsGraphs(*this->statistics()).battlefields();
    setTitle(words.title);
    setAccessibleDescription(words.note);
    offer([figures = this->statistics(), map = m_map] {
        return battlefieldsPicture(*figures, *map);
    });
}

void BattlefieldCard::draw(const Shot& shot) {
    m_drawing = true;
    m_shot = shot;
    m_desk.ask(
        this,
        [figures = statistics(), map = m_map, shot] {
            const Viewport view = battlefieldView(*map, shot.size);
            // Drawn at twice the size and shrunk, as its washes have hard edges.
            const double shrunk = shot.size.width() / view.size.width();
            return imageOf(view.size.toSize(), 2 * shrunk * shot.ratio,
                           [&](QPainter& painter) {
                               paintBattlefields({painter, view, shot.style}, *map,
                                                 figures->places);
                           })
                .scaled(shot.size * shot.ratio, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        },
        [this](const QImage& picture) {
            m_drawing = false;
            m_picture = picture;
            update();
        });
}

void BattlefieldCard::paintEvent(QPaintEvent*) {
    const Shot wanted{mapBox().size(), devicePixelRatioF(), mapStyle()};
    if (!m_drawing && wanted != m_shot) draw(wanted);
    const MapStyle& style = wanted.style;
    QPainter painter(this);
    paintPaper(painter);
    Lettering{headingFont(21), style.text}.line(
        painter, QRectF(18, 12, width() - 34 - cornerWidth(), 28), accessibleName());
    Lettering{italicFont(15), blend(style.paper, style.text, 0.72)}.line(
        painter, QRectF(18, 39, width() - 34, 20), accessibleDescription());
    QPainterPath inside;
    inside.addRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 8, 8);
    painter.setClipPath(inside);
    if (isDrawn())
        painter.drawImage(mapBox(), m_picture);
    else
        painter.fillRect(mapBox(), style.sea);
    painter.setClipping(false);
    if (!m_pointedAt) return;
    const Words words(statistics()->scenario());
    QStringList lines{words.of(m_pointedAt->place),
                      Highlights::battles(static_cast<int>(m_pointedAt->battles.size()))};
    for (const auto& [side, wins] : m_pointedAt->wins)
        lines << words.fill(tr("%1 won %2"), side, wins);
    paintReading(painter, positionOf(m_pointedAt->place), lines);
}

QPointF BattlefieldCard::positionOf(PlaceId place) const {
    const Viewport view = battlefieldView(*m_map, mapBox().size());
    return mapBox().topLeft()
           + view.toScreen(m_map->labeller().pointOf(place)) * mapBox().width() / view.size.width();
}

void BattlefieldCard::pointAt(QPointF position) {
    const PlaceRecord* under = nullptr;
    if (isDrawn() && mapBox().contains(position.toPoint())) {
        const Viewport view = battlefieldView(*m_map, mapBox().size());
        under =
            battlefieldAt(view, *m_map, statistics()->places,
                          (position - mapBox().topLeft()) * view.size.width() / mapBox().width());
    }
    if (std::exchange(m_pointedAt, under) == under) return;
    setCursor(under ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void BattlefieldCard::mouseMoveEvent(QMouseEvent* event) {
    pointAt(event->position());
}

void BattlefieldCard::mouseReleaseEvent(QMouseEvent* event) {
    pointAt(event->position());
    if (const PlaceRecord* record = m_pointedAt)
        m_choose(Words(statistics()->scenario()).of(record->place), record->battles);
}

void BattlefieldCard::leaveEvent(QEvent*) {
    pointAt({-1, -1});
}

} // namespace albilande
