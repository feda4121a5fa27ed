#include "campaign/autoplay.h"
#include "render/lettering.h"
#include "tests/support/eventually.h"
#include "tests/ui/sitting.h"
#include "ui/statistics/battlefield_card.h"
#include "ui/statistics/data_table_view.h"
#include "ui/statistics/graph_card.h"

#include <QClipboard>
#include <QFile>
#include <QHeaderView>

namespace albilande {

namespace {

class StatisticsWindowTest : public Sitting {
protected:
    template <class Widget>
    static Widget& awaited(Player& player, const QString& name) {
        if (!eventually([&] { return player.find<Widget>(name) != nullptr; }))
            throw std::runtime_error("there is no " + name.toStdString());
        return *player.find<Widget>(name);
    }

    static std::vector<int> listed(Player& player) {
        const DataTableModel& model = awaited<DataTableView>(player, "Battles").figures();
        std::vector<int> numbers(static_cast<std::size_t>(model.rowCount()));
        for (int row = 0; int& number : numbers) number = model.rowAt(row++).battles.front();
        return numbers;
    }

    QString threeBattles() const {
        return saved(Script({}, scenarioFrom(twoValleys()))
                         .play("4; dale; north; 4; dale; north; 4; mire; south"));
    }
};

TEST_F(StatisticsWindowTest, TheListSortsSearchesAndLeadsToABattle) {
    Player player(threeBattles());
    player.choose("Statistics");
    player.openTab("Battles");
    player.fill(awaited<QWidget>(player, "Search").accessibleName(), "mire");
    EXPECT_EQ(listed(player), std::vector{3});
    player.click("Show all");
    QWidget* headings = awaited<DataTableView>(player, "Battles").horizontalHeader()->viewport();
    for (int click = 0; click < 2; ++click)
        QTest::mouseClick(headings, Qt::LeftButton, {}, {20, 9});
    EXPECT_EQ(listed(player), (std::vector{3, 2, 1}));
    awaited<DataTableView>(player, "Battles").selectRow(1);
    player.click("Open the battle");
    EXPECT_EQ(player.front(), &player.window());
    EXPECT_EQ(player.game().sheet(), 2);

    player.choose("Statistics");
    EXPECT_EQ(listed(player), (std::vector{3, 2, 1}));
    EXPECT_EQ(awaited<DataTableView>(player, "Battles").currentIndex().row(), 1);
}

TEST_F(StatisticsWindowTest, NamesAndLossesAreWholeInASmallWindow) {
    Script war;
    for (int year = 0; year < 2; ++year)
        war.campaign.act([](Recorder& recorder) { playUntil(recorder, Until::Year); });
    Player player(saved(war));
    player.game().document().annotate([&](Notebook& notebook) {
        for (const BattleRecord& battle : player.game().campaign().annals().battles)
            notebook.setNotes(battle.ready->code,
                              {.attackerLosses = "3 units of pike, 2 of musket and the steam tank",
                               .defenderLosses = "all the guns and most of the baggage"});
    });
    player.choose("Statistics");
    player.openTab("Battles");
    auto& view = awaited<DataTableView>(player, "Battles");
    const Lettering lettering{view.font(), {}};
    const auto expectWhole = [&](int row) {
        for (int column = 0; const DataTable::Cell& cell : view.figures().rowAt(row).cells) {
            const int room = view.columnWidth(column++) - (cell.arms ? 40 : 16);
            EXPECT_LE(lettering.heightOf(cell.text, room), view.rowHeight(row));
            for (const QString& word : cell.text.split(' '))
                EXPECT_LE(lettering.widthOf(word), room) << word.toStdString();
        }
    };
    ASSERT_TRUE(view.figures().rowAt(0).cells.back().text.endsWith("baggage"));
    expectWhole(0);
    view.setFocus();
    const int last = view.figures().rowCount() - 1;
    while (view.currentIndex().row() < last) {
        player.press(Qt::Key_PageDown);
        expectWhole(view.currentIndex().row());
    }
    EXPECT_LE(view.rowViewportPosition(last) + view.rowHeight(last), view.viewport()->height());
}

TEST_F(StatisticsWindowTest, APlaceOnTheMapLeadsToItsBattles) {
    Player player(threeBattles());
    player.choose("Statistics");
    player.openTab("Battlefields");
    auto& map = dynamic_cast<BattlefieldCard&>(awaited<QWidget>(player, "Where the war"));
    ASSERT_TRUE(eventually([&] { return map.isDrawn(); }));
    QTest::mouseClick(&map, Qt::LeftButton, {},
                      map.positionOf(*findId<PlaceId>(player.game().scenario(), "dale")).toPoint());
    EXPECT_EQ(listed(player), (std::vector{1, 2}));
    EXPECT_TRUE(player.sees("Dale: 2 battles"));
}

TEST_F(StatisticsWindowTest, TheForecastComesBehindUnlessItIsHidden) {
    Player player(threeBattles());
    player.choose("Statistics");
    const auto& card = dynamic_cast<GraphCard&>(awaited<QWidget>(player, "Who was going to win"));
    ASSERT_TRUE(eventually([&] { return card.graph().series.size() == 2; }));
    player.click("Close");
    player.choose("Show or Hide the Forecast");
    player.choose("Statistics");
    EXPECT_TRUE(player.find("The fortunes of war"));
    EXPECT_FALSE(player.find("Who was going to win"));
}

TEST_F(StatisticsWindowTest, AChartIsCopiedAndSavedAndTheWholeExported) {
    Player player(threeBattles());
    player.choose("Show or Hide the Forecast");
    player.choose("Statistics");
    QGuiApplication::clipboard()->clear();
    player.click("Copy the picture: The fortunes");
    ASSERT_TRUE(eventually([] { return !QGuiApplication::clipboard()->image().isNull(); }));
    for (const auto& [button, name] :
         {std::pair("Save the picture", "chart.png"), std::pair("Export", "figures.csv")}) {
        const QString path = folder.path(name);
        player.click(button);
        player.giveFile(path);
        ASSERT_TRUE(eventually(
            [&] { return QFile::exists(path) && player.front()->windowTitle() == "Statistics"; }));
    }
    EXPECT_EQ(QImage(folder.path("chart.png")).size(),
              QGuiApplication::clipboard()->image().size());
    EXPECT_TRUE(folder.read("figures.csv").contains("The Second Battle of Dale"));
}

} // namespace

} // namespace albilande
