#include "publish/statistics_graphs.h"

#include "publish/paper.h"
#include "render/battlefield_map.h"
#include "render/fonts.h"
#include "render/lettering.h"
#include "text/forecast_words.h"
#include "text/typed_losses.h"

#include <cmath>
#include <set>

namespace albilande {

namespace {

constexpr int kGraphPictureWidth = 860;

void signGraphPicture(QPainter& painter, const QRectF& box, const Scenario& scenario,
                      const MapStyle& style) {
    Lettering{italicFont(17), style.selected}.line(painter, box, Words::of(scenario.title),
                                                   Qt::AlignRight);
}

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

QImage StatisticsGraphs::pictureOf(const Graph& graph) const {
    constexpr double kSignature = 300;
    const MapStyle style = MapStyle::light().suiting(scenario());
    const QRect box(0, 0, kGraphPictureWidth,
                    graph.bars.empty() ? 440 : 84 + 30 * static_cast<int>(graph.bars.size()));
    return imageOf(box.size(), 2, [&](QPainter& painter) {
        painter.fillRect(box, style.paper);
        paintGraph(painter, box, graph, scenario(), style, kSignature);
        signGraphPicture(painter, {box.width() - kSignature - 8, 12, kSignature - 10, 28},
                         scenario(), style);
    });
}

QImage StatisticsGraphs::pictureOf(const MapPainter& map) const {
    constexpr int kHeading = 68;
    const MapStyle style = MapStyle::light().suiting(scenario());
    const Bounds& sheet = map.atlas().ornaments.sheet;
    const int width = std::clamp(qRound(0.5 * sheet.width()), kGraphPictureWidth, 1600);
    const QSize size(width, std::clamp(qRound(width * sheet.height() / sheet.width()), width / 3,
                                       width * 5 / 4));
    const Viewport view = battlefieldView(map, size);
    const Graph words = battlefields();
    return imageOf(size + QSize(0, kHeading), width > 1100 ? 1.25 : 2, [&](QPainter& painter) {
        painter.fillRect(0, 0, width, kHeading, style.paper);
        Lettering{headingFont(21), style.text}.line(painter, QRectF(18, 12, 500, 28), words.title);
        Lettering{italicFont(15), style.text}.line(painter, QRectF(18, 39, 800, 20), words.note);
        signGraphPicture(painter, QRectF(width - 308, 12, 290, 28), scenario(), style);
        painter.translate(0, kHeading);
        painter.setClipRect(QRect({}, size));
        painter.scale(width / view.size.width(), width / view.size.width());
        paintBattlefields({painter, view, style}, map, m_statistics.places);
    });
}

} // namespace albilande
