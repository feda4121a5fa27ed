#pragma once

#include "render/map_style.h"
#include "text/briefing.h"

#include <QPainter>

namespace albilande {

/// The plan of a battle's table, as large as fits in a box, with the defender's edge at the top.
class TablePainter {
public:
    TablePainter(const Scenario& scenario, const Briefing& briefing, const QRectF& box);

    /// The height that a plan of this width fills.
    static double heightFor(const TableSize& table, double width);

    /// By position, from 1.
    QRectF square(int position) const;
    void paint(QPainter& painter, const MapStyle& style) const;

private:
    QPointF onTable(Point point) const;
    QPainterPath curveThrough(const Line& stops) const;
    void paintShore(QPainter& painter, const MapStyle& style) const;
    void paintWords(QPainter& painter, const MapStyle& style) const;

    const Scenario& m_scenario;
    const Briefing& m_briefing;
    QRectF m_table;
};

} // namespace albilande
