#pragma once

#include "battle/mission_terms.h"
#include "render/table_labels.h"
#include "text/briefing.h"

namespace albilande {

/// A mission on its table plan: zones, objectives, arrivals and the exit. So that the sides can be
/// told apart without colour, the defender's zones are hatched and have broken outlines.
class TableOrders {
public:
    TableOrders(const Canvas& canvas, const TableFrame& frame, const MissionTerms& terms,
                const Scenario& scenario, const Briefing& briefing);

    /// These go under the terrain.
    void paintZones() const;
    void paintMarks(TableLabels& labels);
    void writeLabels(TableLabels& labels) const;
    /// The corners of zones, the ends of gates and the objectives, for the rulers.
    std::vector<Point> measures() const;
    /// A sample of a side's zones.
    void paintKey(const QRectF& box, std::size_t side) const;

private:
    struct Arrow {
        QRectF box;
        QString name;
        QString detail;
    };

    QColor colourOf(std::size_t side) const;
    void fillZone(const QPainterPath& outline, std::size_t side) const;
    void strokeZone(const QPainterPath& outline, std::size_t side) const;
    void paintObjectives(TableLabels& labels) const;
    /// `share` is how far along the gate the arrow stands.
    QRectF paintGate(const Gate& gate, std::size_t side, double share, bool isExit) const;

    const Canvas& m_canvas;
    const TableFrame& m_frame;
    const MissionTerms& m_terms;
    const Scenario& m_scenario;
    const Briefing& m_briefing;
    std::vector<Posting> m_postings;
    std::vector<Arrow> m_arrows;
};

} // namespace albilande
