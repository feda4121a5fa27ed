#include "ui/start/map_emblems.h"

#include "ui/theme/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace albilande {

namespace {

/// On a grid of 50 by 46, about its middle.
class MapSketcher {
public:
    explicit MapSketcher(QPainter& painter)
        : m_painter(&painter),
          m_style(Theme::current().map),
          m_red(blend(m_style.paper, m_style.pigment(0xb5382c), 0.7)),
          m_blue(blend(m_style.paper, m_style.pigment(0x2f6cb3), 0.7)) {
        painter.setPen(QPen(m_style.ink, 1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }

    void sketch(MapEmblem emblem) const {
        using enum MapEmblem;
        const bool atSea =
            emblem == Island || emblem == Coastline || emblem == Hexagons || emblem == Squares;
        m_painter->fillRect(QRectF(-50, -50, 100, 100), atSea ? m_style.sea : m_style.land);
        switch (emblem) {
        case Island: island(m_red, m_blue); break;
        case Roads:
            road({{-15, 10}, {-11, -11}, {3, -1}, {-15, 10}, {5, 14}, {3, -1}, {15, -12}});
            break;
        case Row: road({{-17, 13}, {-9, 3}, {0, 3}, {8, -7}, {17, -13}}); break;
        case Hexagons: hexagons(); break;
        case Squares: squares(); break;
        case None: shields(); break;
        case Picture:
            m_painter->rotate(-7);
            patch(QRectF(-20, -17, 40, 34), m_style.paper);
            m_painter->scale(0.75, 0.75);
            island(m_style.paper, m_style.paper);
            break;
        case Coastline:
            for (const double at : {-15.0, 0.0, 15.0})
                m_painter->drawLines({QLineF(at, -25, at, 25), QLineF(-25, at, 25, at)});
            island(m_style.paper, m_style.paper);
            break;
        case Pencil: pencil(); break;
        case Page:
            patch(QRectF(-13, -16, 26, 32), m_style.paper);
            for (int line = 0; line < 5; ++line)
                m_painter->drawLine(line % 3 == 0 ? -9 : -5, 5 * line - 10, 9, 5 * line - 10);
            break;
        }
    }

private:
    void patch(const QPolygonF& outline, const QColor& colour) const {
        m_painter->setBrush(colour);
        m_painter->drawPolygon(outline);
    }

    void island(const QColor& west, const QColor& east) const {
        patch({{{-19, -3}, {-14, -13}, {-6, -12}, {1, -17}, {2, -7}, {-2, 0}, {-11, 2}}}, west);
        patch({{{-19, -3}, {-11, 2}, {-2, 0}, {1, 8}, {-2, 16}, {-9, 12}, {-17, 13}, {-14, 6}}},
              west);
        patch({{{1, -17}, {10, -14}, {12, -8}, {19, -4}, {9, 1}, {-2, 0}, {2, -7}}}, east);
        patch({{{19, -4}, {16, 5}, {18, 12}, {8, 13}, {-2, 16}, {1, 8}, {-2, 0}, {9, 1}}}, east);
    }

    void road(const QList<QPointF>& towns) const {
        m_painter->drawPolyline(QPolygonF(towns));
        for (const QPointF& town : towns) {
            m_painter->setBrush(m_style.paper);
            if (town == towns.front()) m_painter->setBrush(m_red);
            if (town == towns.back()) m_painter->setBrush(m_blue);
            m_painter->drawEllipse(town, 3.6, 3.6);
        }
    }

    void hexagons() const {
        const QPolygonF cell(
            {{0, -7.5}, {6.5, -3.75}, {6.5, 3.75}, {0, 7.5}, {-6.5, 3.75}, {-6.5, -3.75}});
        for (const QPointF at :
             {QPointF(-6.5, -11.25), QPointF(6.5, -11.25), QPointF(-13, 0), QPointF(0, 0),
              QPointF(13, 0), QPointF(-6.5, 11.25), QPointF(6.5, 11.25)})
            patch(cell.translated(at), at.x() > 0 ? m_blue : m_red);
    }

    void squares() const {
        for (int row = 0; row < 3; ++row)
            for (int column = 0; column < 4; ++column)
                patch(QRectF(9.5 * column - 19, 9.5 * row - 14.25, 9.5, 9.5),
                      row + column > 2 ? m_blue : m_red);
    }

    void shields() const {
        QPainterPath shield({-8, -11});
        shield.lineTo(8, -11);
        shield.cubicTo(8, 2, 7, 7, 0, 11);
        shield.cubicTo(-7, 7, -8, 2, -8, -11);
        m_painter->setBrush(m_red);
        m_painter->drawPath(shield.translated(-10, 0));
        m_painter->setBrush(m_blue);
        m_painter->drawPath(shield.translated(10, 0));
    }

    void pencil() const {
        m_painter->drawPolyline(
            QPolygonF({{-6, -12}, {-15, -10}, {-18, -1}, {-14, 5}, {-15, 12}, {-3, 12}}));
        patch({{{0, 1}, {14, -17}, {20, -12}, {6, 6}}}, m_red);
        patch({{{0, 1}, {6, 6}, {-3, 12}}}, m_style.paper);
    }

    QPainter* m_painter;
    MapStyle m_style;
    QColor m_red;
    QColor m_blue;
};

} // namespace

Button::Emblem sketchOf(MapEmblem emblem) {
    return [emblem](QPainter& painter, const QRectF& box) {
        painter.translate(box.center());
        MapSketcher(painter).sketch(emblem);
    };
}

} // namespace albilande
