// The charts of what the war has cost.

#include "publish/statistics_graphs.h"
#include "text/typed_losses.h"

namespace albilande {

namespace {

Graph::Series runningTotalOf(FactionId side, const auto& byTurn, int turns) {
    QPolygonF line;
    double sum = 0;
    for (int turn = 0; turn <= turns; ++turn) {
        if (const auto more = byTurn.find(turn); more != byTurn.end())
            sum += static_cast<double>(more->second);
        line << QPointF(turn, sum);
    }
    return {side, line, QString::number(sum, 'f', 0)};
}

} // namespace

Graph StatisticsGraphs::losses() const {
    Graph graph = overTurns(Graph::Form::Lines, tr("The butcher's bill"),
                            tr("Units lost in battle since the war began"));
    if (std::ranges::none_of(m_statistics.casualties,
                             [](const auto& each) { return each.second.lost > 0; })) {
        graph.note = tr("No losses are on record. Tick the units that are lost before you give a "
                        "battle's result, or type a number of losses in your record of it.");
        return graph;
    }
    for (const auto& [side, toll] : m_statistics.casualties)
        graph.series.push_back(runningTotalOf(side, toll.lostByTurn, graph.turns));
    return graph;
}

Graph StatisticsGraphs::typedLosses() const {
    const TypedLosses typed(m_statistics);
    const TypedLosses::Measure* measure = typed.commonest();
    if (!measure) return {};
    Graph graph =
        overTurns(Graph::Form::Lines, tr("Losses, by your own record"),
                  measure->noun.isEmpty() ? tr("The sum of the numbers that you typed")
                                          : tr("In %1, since the war began").arg(measure->noun));
    for (const auto& [side, byTurn] : measure->byTurn)
        graph.series.push_back(runningTotalOf(side, byTurn, graph.turns));
    return graph;
}

std::vector<Graph> StatisticsGraphs::casualties(const RollOfHonour& roll) const {
    std::vector<Graph> graphs{losses(), typedLosses(), lossesByTroop(roll)};
    const Graph none = graphs.front();
    std::erase_if(graphs, std::mem_fn(&Graph::isEmpty));
    return graphs.empty() ? std::vector{none} : graphs;
}

Graph StatisticsGraphs::lossesByTroop(const RollOfHonour& roll) const {
    std::map<TroopId, std::map<FactionId, int>> losses;
    for (const Veteran& regiment : roll.regiments)
        for (const Tour& tour : regiment.tours)
            if (tour.wasLost) ++losses[*regiment.troop][sideIn(*tour.battle, tour.attacked)];
    std::multimap<int, Graph::Bar, std::greater<>> bars;
    for (const auto& [troop, bySide] : losses) {
        std::vector<Graph::Part> parts;
        int sum = 0;
        for (const auto& [side, lost] : bySide) {
            parts.push_back({side, lost});
            sum += lost;
        }
        bars.emplace(sum, Graph::Bar{of(troop), {}, parts, of(sum)});
    }
    Graph graph{Graph::Form::Bars, tr("Who bore the brunt"),
                tr("Units lost of each type, in the colours of their sides")};
    for (const auto& [sum, bar] : bars | std::views::take(20)) graph.bars.push_back(bar);
    return graph;
}

} // namespace albilande
