#pragma once

#include "campaign/past_forecasts.h"
#include "campaign/roll_of_honour.h"
#include "render/graph.h"
#include "text/words.h"

namespace albilande {

class StatisticsGraphs : Words {
    Q_DECLARE_TR_FUNCTIONS(StatisticsGraphs)

public:
    explicit StatisticsGraphs(const Statistics& statistics)
        : Words(statistics.scenario()), m_statistics(statistics) {}

    Graph fortunes() const;
    Graph forecast(const std::vector<PastForecast>& forecasts) const;
    /// Each faction's victories, draws and defeats.
    Graph records() const;
    Graph battlefields() const;
    /// Those that have anything to show, or else one that says why none has.
    std::vector<Graph> casualties(const RollOfHonour& roll) const;

    /// The date, and then each side's value, at the nearest turn that the graph has a value for.
    std::pair<int, QStringList> readingOf(const Graph& graph, double turn) const;

private:
    Graph losses() const;
    Graph typedLosses() const;
    Graph lossesByTroop(const RollOfHonour& roll) const;
    Graph overTurns(Graph::Form form, const QString& title, const QString& note) const;
    static QString figureOf(const Graph& graph, double value, bool isCertain);
    bool isCertainAt(double turn) const;

    const Statistics& m_statistics;
};

} // namespace albilande
