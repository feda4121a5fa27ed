#pragma once

#include "battle/table_plan.h"
#include "render/table_orders.h"
#include "text/briefing.h"

#include <QPainter>

namespace albilande {

/// The plan of a battle's table, as large as fits in a box, with the defender's edge at the top.
class TablePainter {
public:
    TablePainter(const Scenario& scenario, const Briefing& briefing, const QRectF& box);

    /// The height that a plan of this width fills. A very deep table is drawn narrower.
    static double heightFor(const TableSize& table, double width);

    /// By position, from 1.
    QRectF square(int position) const;
    void paint(QPainter& painter, const MapStyle& style) const;

private:
    QPainterPath pathOf(const Thoroughfare& track) const;
    void paintShore(const Canvas& canvas, const Plot& shore) const;
    void paintGround(const Canvas& canvas, const TablePlan& plan) const;
    QRectF boxOf(const Thoroughfare& river, const RiverCrossing& crossing) const;
    void paintCrossing(const Canvas& canvas, const Thoroughfare& river,
                       const RiverCrossing& crossing) const;
    void nameGround(TableLabels& labels, const TablePlan& plan) const;
    void paintCaptions(const Canvas& canvas, const MissionTerms& terms,
                       const std::optional<TableOrders>& orders) const;

    const Scenario& m_scenario;
    const Briefing& m_briefing;
    TableFrame m_frame;
};

} // namespace albilande
