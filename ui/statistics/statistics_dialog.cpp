#include "ui/statistics/statistics_dialog.h"

#include "publish/statistics_graphs.h"
#include "render/fonts.h"
#include "ui/publish/publishing.h"
#include "ui/statistics/battle_list.h"
#include "ui/statistics/battlefield_card.h"
#include "ui/statistics/fortunes_page.h"
#include "ui/statistics/graph_card.h"
#include "ui/statistics/highlight_row.h"
#include "ui/statistics/reckoning.h"
#include "ui/widgets/form.h"
#include "ui/widgets/popup.h"

#include <QStackedWidget>
#include <QTabBar>
#include <QTimer>

namespace albilande {

namespace {

class StatisticsDialog : public Form {
    Q_DECLARE_TR_FUNCTIONS(StatisticsDialog)

public:
    StatisticsDialog(QWidget* parent, Game& game, std::shared_ptr<const Statistics> statistics)
        : Form(parent, tr("Statistics")),
          m_game(game),
          m_desk(StatisticsDesk::of(game)),
          m_statistics(std::move(statistics)),
          m_graphs(*m_statistics) {
        m_desk.stop = m_stop;
        m_tabs->setFont(headingFont(18));
        m_tabs->setDrawBase(false);
        m_tabs->setExpanding(false);
        m_tabs->setAccessibleName(tr("Pages"));
        for (const QString& name :
             {tr("Fortunes"), tr("Battles"), tr("Battlefields"),
              withoutShortcut(Words::capitalised(Words(game.scenario()).factionNoun(2))),
              tr("Casualties"), tr("Roll of honour")}) {
            m_tabs->addTab(name);
            m_stack->addWidget(new QWidget);
        }
        m_tabs->setTabVisible(Battlefields, !game.scenario().places.empty());
        m_tabs->setCurrentIndex(m_desk.page);
        body()->addWidget(m_tabs);
        body()->addWidget(m_stack, 1);
        setDismissal(tr("Close"));
        addAside(new Button(tr("Export…"), [this] {
            askWhereToExport(this, m_game, {.what = Exported::Statistics});
        }));
        addAside(m_hint);
        m_hint->setWordWrap(false);
        connect(m_tabs, &QTabBar::currentChanged, this, [this] { showPage(); });
        connect(&game, &Game::announced, m_hint, &QLabel::setText);
        connect(this, &QDialog::finished, this, [this] { m_stop.request_stop(); });
        showPage();
        // The first painting has the processors first.
        QTimer::singleShot(m_desk.page == Fortunes ? 20 : 0, this, [this] { reckon(); });
    }

private:
    enum Page : std::uint8_t { Fortunes, Battles, Battlefields, Factions, Tolls, Honours };

    void reckon() {
        m_desk.ask(
            this, [statistics = m_statistics] { return reckoningOf(*statistics); },
            [this](const std::shared_ptr<const Reckoning>& reckoning) {
                m_reckoning = reckoning;
                showPage();
            });
    }

    void showPage() {
        const auto page = static_cast<Page>(m_desk.page = m_tabs->currentIndex());
        QWidget* sheet = m_stack->widget(page);
        if (!sheet->layout() && (page == Fortunes || m_reckoning)) sheet->setLayout(layoutOf(page));
        m_stack->setCurrentWidget(sheet);
        if (page == Battles && m_list && m_chosen) {
            m_list->showOnly(m_chosen->first, m_chosen->second);
            m_list->setFocus();
            m_chosen.reset();
        }
        const std::array hints{
            tr("Point at a chart to read it, and click for that turn's battles."),
            tr("Click a heading to sort, and double-click a battle to open it."),
            tr("Double-click a row for its battles.")};
        m_hint->setText(sheet->layout() ? hints[std::min<std::size_t>(page, 2)] : tr("Counting…"));
    }

    QLayout* layoutOf(Page page) {
        if (page == Fortunes) return columnOf({fortunesPage(m_statistics, m_desk, m_choose)});
        if (page != Factions && m_reckoning->battles->rows.empty())
            return notice(tr("No battle has been fought."));
        switch (page) {
        case Battles:
            m_list = new BattleList(m_reckoning->battles, m_game, [this](int number) {
                m_game.showSheet(m_desk.battle = number);
                accept();
            });
            return columnOf({m_list});
        case Battlefields: return battlefields();
        case Factions: return overTable(rowOf({cardOf(m_graphs.records())}), m_reckoning->factions);
        case Tolls: return casualties();
        default: return honours();
        }
    }

    static QLayout* notice(const QString& text) {
        QLabel* label = plainLabel(text, Tone::Soft);
        label->setFont(italicFont(19));
        label->setAlignment(Qt::AlignCenter);
        return columnOf({label});
    }

    GraphCard* cardOf(Graph graph) const {
        return new GraphCard(m_statistics, std::move(graph), m_choose);
    }

    DataTableView* viewOf(const Reckoning::Table& table) const {
        return new DataTableView(table, m_statistics->campaign.sharedScenario(),
                                 [this](const DataTable::Row& row) {
                                     if (!row.battles.empty())
                                         m_choose(row.cells[0].text, row.battles);
                                 });
    }

    QLayout* overTable(QLayout* graphs, const Reckoning::Table& table) const {
        DataTableView* view = viewOf(table);
        view->fitRows(7);
        QVBoxLayout* column = columnOf({graphs, view}, 10);
        column->setStretch(0, 1);
        return column;
    }

    QLayout* battlefields() const {
        if (m_statistics->places.empty()) return notice(m_graphs.battlefields().note);
        QHBoxLayout* row = rowOf({}, 14);
        if (m_game.map()->hasMap())
            row->addWidget(new BattlefieldCard(m_statistics, m_game, m_choose), 2);
        else
            row->addWidget(cardOf(m_graphs.battlefields()), 2);
        DataTableView* view = viewOf(m_reckoning->places);
        view->setMinimumWidth(460);
        row->addWidget(view, 1);
        return row;
    }

    QLayout* casualties() const {
        QHBoxLayout* graphs = rowOf({}, 10);
        for (const Graph& graph : m_reckoning->losses) graphs->addWidget(cardOf(graph), 1);
        return overTable(graphs, m_reckoning->casualties);
    }

    QLayout* honours() const {
        if (!m_reckoning->failure.isEmpty()) return notice(m_reckoning->failure);
        auto* tabs = new QTabBar;
        auto* stack = new QStackedWidget;
        tabs->setFont(italicFont(17));
        tabs->setDrawBase(false);
        tabs->setExpanding(false);
        tabs->setAccessibleName(tr("Roll of honour"));
        for (const auto& [table, best] :
             {std::tie(m_reckoning->regiments, m_reckoning->bestRegiments),
              std::tie(m_reckoning->commanders, m_reckoning->bestCommanders)}) {
            auto* roll = new QWidget;
            roll->setLayout(columnOf({highlightRow(m_statistics, best, m_choose), viewOf(table)}));
            tabs->addTab(table->title);
            stack->addWidget(roll);
        }
        connect(tabs, &QTabBar::currentChanged, stack, &QStackedWidget::setCurrentIndex);
        return columnOf({tabs, stack}, 4);
    }

    Game& m_game;
    StatisticsDesk& m_desk;
    std::shared_ptr<const Statistics> m_statistics;
    StatisticsGraphs m_graphs;
    std::shared_ptr<const Reckoning> m_reckoning; ///< null until it is ready
    std::stop_source m_stop;
    QTabBar* m_tabs = new QTabBar;
    QStackedWidget* m_stack = new QStackedWidget; ///< each page is filled when it is turned to
    QLabel* m_hint = plainLabel({}, Tone::Soft);
    BattleList* m_list = nullptr;
    std::optional<std::pair<QString, std::vector<int>>> m_chosen; ///< for the list to show next
    BattleChooser m_choose = [this](const QString& name, const std::vector<int>& battles) {
        m_chosen.emplace(name, battles);
        m_tabs->setCurrentIndex(Battles);
    };
};

} // namespace

void showStatistics(QWidget* parent, Game& game) {
    attempt(parent, StatisticsDialog::tr("Statistics"), [&] {
        auto* dialog = new StatisticsDialog(
            parent, game,
            std::make_shared<const Statistics>(game.campaign(), game.name().toStdString()));
        dialog->resize((parent->window()->size() - QSize(40, 30)).boundedTo({1320, 800}));
        dialog->open();
    });
}

} // namespace albilande
