#include "publish/statistics_graphs.h"

#include "text/forecast_words.h"

#include <cmath>
#include <set>

namespace albilande {

Graph StatisticsGraphs::overTurns(Graph::Form form, const QString& title,
                                  const QString& note) const {
    Graph graph{form, title, note, m_statistics.turns()};
    const auto dateOf = [&](int turn) {
        return m_statistics.fortunes[static_cast<std::size_t>(turn)].date;
    };
    // A turn runs from the tick before it. A war within one year is marked by its turns.
    const bool byYear = dateOf(1).year != dateOf(graph.turns).year;
    std::vector<int> firsts;
    for (int turn = 1; turn <= graph.turns; ++turn)
        if (turn == 1 || !byYear || dateOf(turn).year != dateOf(turn - 1).year)
            firsts.push_back(turn);
    std::size_t stride = 1;
    for (std::size_t step = 0; firsts.size() > 12 * stride; ++step)
        stride = step % 3 == 1 ? stride * 5 / 2 : stride * 2;
    for (std::size_t i = 0; i < firsts.size(); i += stride)
        graph.ticks.push_back(
            {firsts[i] - 1, byYear ? yearOf(dateOf(firsts[i])) : of(dateOf(firsts[i]))});
    return graph;
}

Graph StatisticsGraphs::fortunes() const {
    Graph graph = overTurns(Graph::Form::Lines, tr("The fortunes of war"),
                            capitalised(fill(tr("%1 at the end of each turn"), scoreNoun())));
    std::map<FactionId, QPolygonF> lines;
    for (double turn = 0; const Fortune& fortune : m_statistics.fortunes) {
        for (const Score& score : fortune.scores) lines[score.side] << QPointF(turn, score.score);
        ++turn;
    }
    for (const auto& [side, line] : lines)
        graph.series.push_back(
            {side, line,
             line.back().x() < graph.turns ? tr("out") : figureOf(graph, line.back().y(), true)});
    for (const BattleRecord* battle : m_statistics.battles)
        graph.pips.push_back({std::min(battle->turn, graph.turns), battle->winner()});
    if (graph.isEmpty()) graph.note = tr("There are no sides in this war.");
    return graph;
}

bool StatisticsGraphs::isCertainAt(double turn) const {
    return turn == m_statistics.turns() && m_statistics.campaign.now().outcome();
}

QString StatisticsGraphs::figureOf(const Graph& graph, double value, bool isCertain) {
    if (graph.form != Graph::Form::Shares) return QString::number(value, 'f', 0);
    if (!isCertain) return ForecastWords::percent(value / 100);
    return value > 50 ? tr("won") : QString();
}

Graph StatisticsGraphs::forecast(const std::vector<PastForecast>& forecasts) const {
    Graph graph = overTurns(Graph::Form::Shares, tr("Who was going to win"),
                            tr("Nobody won any imagined war, so there is no forecast."));
    const auto hasAWinner = [](const PastForecast& each) {
        return each.tally.draws + each.tally.unfinished < each.tally.runs;
    };
    if (forecasts.size() < 2 || std::ranges::none_of(forecasts, hasAWinner)) return graph;
    std::set<FactionId> sides;
    for (const PastForecast& each : forecasts)
        for (const FactionId side : each.tally.contenders()) sides.insert(side);
    for (const FactionId side : sides) {
        QPolygonF line;
        for (const auto& [turn, tally] : forecasts)
            line << QPointF(turn, indexOf(side) < tally.wins.size()
                                      ? 100 * tally.shareOf(tally.wins[side])
                                      : 0);
        graph.series.push_back(
            {side, line, figureOf(graph, line.back().y(), isCertainAt(line.back().x()))});
    }
    const ForecastTally& first = forecasts.front().tally;
    graph.note = tr("Each side's chance as the forecast saw it then, to within %1 in 100")
                     .arg(std::ceil(100 * first.marginOf(first.runs / 2)));
    return graph;
}

Graph StatisticsGraphs::records() const {
    Graph graph{Graph::Form::Bars, tr("Battles won and lost"),
                tr("Victories in full colour, then draws, then defeats")};
    for (const FactionId faction : m_statistics.factions.ids()) {
        const FactionRecord& record = m_statistics.factions[faction];
        const int won = record.attacking.won + record.defending.won;
        const int drawn = record.attacking.drawn + record.defending.drawn;
        const int lost = record.attacking.lost + record.defending.lost;
        if (won + drawn + lost == 0) continue;
        graph.bars.push_back({of(faction),
                              faction,
                              {{faction, won}, {std::nullopt, drawn}, {faction, lost, true}},
                              drawn == 0
                                  ? tr("won %1, lost %2").arg(won).arg(lost)
                                  : tr("won %1, drew %2, lost %3").arg(won).arg(drawn).arg(lost)});
    }
    std::ranges::stable_sort(graph.bars, std::greater(),
                             [](const Graph::Bar& bar) { return bar.parts.front().count; });
    if (graph.isEmpty()) graph.note = tr("No battle has been fought.");
    return graph;
}

Graph StatisticsGraphs::battlefields() const {
    Graph graph{Graph::Form::Bars, tr("Where the war was fought"),
                tr("The battles at each field, in the colours of those who won them")};
    for (const PlaceRecord& record : m_statistics.places | std::views::take(20)) {
        auto drawn = static_cast<int>(record.battles.size());
        Graph::Bar& bar = graph.bars.emplace_back(Graph::Bar{of(record.place), {}, {}, of(drawn)});
        for (const auto& [side, wins] : record.wins) {
            bar.parts.push_back({side, wins});
            drawn -= wins;
        }
        bar.parts.push_back({std::nullopt, drawn});
    }
    if (graph.isEmpty()) graph.note = tr("No battle has been fought at any of them.");
    return graph;
}

std::pair<int, QStringList> StatisticsGraphs::readingOf(const Graph& graph, double turn) const {
    double nearest = graph.turns;
    for (const Graph::Series& series : graph.series)
        for (const QPointF point : series.points)
            if (std::abs(point.x() - turn) < std::abs(nearest - turn)) nearest = point.x();
    QStringList lines{nearest == 0
                          ? tr("The eve of war")
                          : of(m_statistics.fortunes[static_cast<std::size_t>(nearest)].date)};
    double rest = 100;
    for (const Graph::Series& series : graph.series) {
        const auto point = std::ranges::find(series.points, nearest, &QPointF::x);
        if (point == series.points.end()) continue;
        rest -= point->y();
        if (const QString figure = figureOf(graph, point->y(), isCertainAt(nearest));
            !figure.isEmpty())
            lines << tr("%1: %2").arg(of(series.side), figure);
    }
    if (graph.form == Graph::Form::Shares && rest >= 0.5)
        lines << (isCertainAt(nearest)
                      ? tr("A draw")
                      : tr("A draw, or no end: %1").arg(ForecastWords::percent(rest / 100)));
    return {qRound(nearest), lines};
}

} // namespace albilande
