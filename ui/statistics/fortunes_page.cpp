#include "ui/statistics/fortunes_page.h"

#include "publish/statistics_graphs.h"
#include "ui/statistics/highlight_row.h"
#include "ui/widgets/parts.h"

#include <QTimer>

namespace albilande {

namespace {

class FortunesPage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(FortunesPage)

public:
    FortunesPage(const std::shared_ptr<const Statistics>& statistics, StatisticsDesk& desk,
                 const BattleChooser& choose)
        : m_statistics(statistics), m_desk(desk), m_stop(desk.stop.get_token()) {
        const StatisticsGraphs graphs(*statistics);
        QHBoxLayout* cards = rowOf({new GraphCard(statistics, graphs.fortunes(), choose)}, 10);
        if (!statistics->campaign.notebook().forecast.hidden) {
            Graph waiting = graphs.forecast({});
            waiting.note = tr("Imagining how the war might have gone…");
            m_forecast = new GraphCard(statistics, waiting, choose);
            cards->addWidget(m_forecast);
            QTimer::singleShot(20, this, [this] { foresee(0); });
        }
        QVBoxLayout* column = columnOf(
            {highlightRow(statistics, Highlights(*statistics).ofTheWar(), choose), cards}, 10);
        column->setStretch(1, 1);
        setLayout(column);
    }

private:
    /// Roughly at first, and then ever more closely.
    void foresee(std::size_t round) {
        static constexpr std::array kShares{0.1, 1.0, 4.0};
        m_desk.ask(
            this,
            [statistics = m_statistics, effort = ForecastEffort{kShares[round], 1, m_stop}] {
                try {
                    return StatisticsGraphs(*statistics)
                        .forecast(pastForecasts(*statistics, effort));
                } catch (const ForecastStopped&) {
                    return Graph();
                }
            },
            [this, round](const Graph& graph) {
                m_forecast->setGraph(graph);
                m_forecast->setVisible(!graph.isEmpty());
                if (round + 1 < kShares.size() && !m_stop.stop_requested()) foresee(round + 1);
            });
    }

    std::shared_ptr<const Statistics> m_statistics;
    StatisticsDesk& m_desk;
    std::stop_token m_stop;
    GraphCard* m_forecast = nullptr;
};

} // namespace

QWidget* fortunesPage(const std::shared_ptr<const Statistics>& statistics, StatisticsDesk& desk,
                      const BattleChooser& choose) {
    return new FortunesPage(statistics, desk, choose);
}

} // namespace albilande
