#pragma once

#include "battle/table_plan.h"
#include "text/words.h"

namespace albilande {

/// Lengths, places and terrain, as the player measures them.
class TableWords : Words {
    Q_DECLARE_TR_FUNCTIONS(TableWords)

public:
    TableWords(const Scenario& scenario, const PlayersGame& game)
        : Words(scenario), m_ruler(game), m_metric(game.table.metric) {}

    /// "6 inches", "1 hex"
    QString length(double measures) const;
    /// "36 across, 14 down", "F3"
    QString spot(Point at) const;
    /// "within 12 inches of the top edge", "in C2 to J4"
    QString zone(const Plot& plot) const;
    /// "the left edge (4 to 28 down)"
    QString gate(const Gate& gate) const;
    /// How the places in the other words are to be read.
    QString howToMeasure() const;

    QString nameOf(const Scenery& piece) const;
    /// A line for each kind of terrain: where it goes, and what it does.
    QStringList terrain(const TablePlan& plan) const;

    /// A for 0, and AA for 26: of a column, or of an objective.
    static QString letterOf(int index);

private:
    QString cells(const Plot& plot) const;
    QString stretch(double from, double to, bool down) const;
    QString placed(const Scenery& piece) const;
    QString course(const Thoroughfare& track) const;
    QString river(const TablePlan& plan) const;
    static QString nameOf(Feature feature);

    TableRuler m_ruler;
    bool m_metric;
};

} // namespace albilande
