// From an action in a real window to the end of the repaint that shows it.

#include "tests/bench/workload.h"
#include "tests/support/player.h"
#include "ui/campaign/campaign_screen.h"
#include "ui/campaign/map_pane.h"
#include "ui/campaign/prompt_card.h"

#include <QApplication>
#include <QDialog>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTableView>

namespace albilande {

namespace {

using Gesture = std::function<void(Player&, int)>;

MapView& mapIn(Player& player) {
    return player.window().campaignScreen()->mapPane().view();
}

void waitUntilSharp(Player& player) {
    while (mapIn(player).isVisible() && !mapIn(player).isSharp())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void playOn(Player& player, int) {
    if (const auto& question = player.game().question();
        question && (question->topic == Topic::Result || question->topic == Topic::ByHand))
        player.game().play([](Recorder& recorder) { recorder.playAuto(); });
    else
        player.window().campaignScreen()->prompt().pressPrimary();
}

void zoom(Player& player, int run) {
    if (run % 6 < 3)
        mapIn(player).zoomIn();
    else
        mapIn(player).zoomOut();
}

void pan(Player& player, int run) {
    const QPointF at(400 + run % 10 * 20, 300);
    QMouseEvent event(run == 0 ? QEvent::MouseButtonPress : QEvent::MouseMove, at, at,
                      Qt::LeftButton, Qt::LeftButton, {});
    QApplication::sendEvent(&mapIn(player), &event);
}

void scrub(Player& player, int run) {
    player.game().lookAt(player.game().campaign().present() * static_cast<std::size_t>(run * 7 % 40)
                         / 40);
}

void openOldBattle(Player& player, int run) {
    player.game().showSheet(run % 2 == 0 ? std::optional(1 + run / 2 % 2) : std::nullopt);
}

void search(Player& player, int run) {
    player.fill("Search the chronicle", QString("battle won").left(run + 1));
}

void note(Player& player, int run) {
    player.game().showSheet(1);
    player.openTab("Your record");
    player.find<QPlainTextEdit>("Notes")->insertPlainText(QString::number(run % 10));
}

void measure(benchmark::State& state, const Workload& load, const Gesture& gesture) {
    Player player(load.copy(), {1440, 900});
    player.window().campaignScreen()->mapPane().dismissNotice();
    int run = 0;
    for ([[maybe_unused]] const auto each : state) {
        QTest::qWait(60); // as between two quick clicks
        timeRun(state, [&] {
            gesture(player, run++);
            Player::settle();
        });
        if (auto* dialog = qobject_cast<QDialog*>(player.front())) dialog->reject();
    }
}

void measureRulebookKeys(benchmark::State& state) {
    Player player(workloads().front().copy(), {1440, 900});
    player.choose("The Rules");
    player.click("Change the rules");
    auto* pad = player.find<QPlainTextEdit>("The rulebook's text");
    pad->moveCursor(QTextCursor::End);
    const QString typed = "the war has gold = 10 # and so on";
    for (qsizetype key = 0; [[maybe_unused]] const auto each : state) {
        QTest::qWait(100);
        timeRun(state, [&] {
            QTest::keyClicks(pad, typed.mid(key++, 1));
            Player::settle();
        });
    }
}

/// Each page as it is first turned to, and then the list of battles sorted by each column.
void measureStatistics(benchmark::State& state, const Workload& load) {
    Player player(load.copy(), {1440, 900});
    player.choose("Statistics");
    QTest::qWait(500);
    auto* pages = player.find<QTabBar>("Pages");
    int run = 0;
    for ([[maybe_unused]] const auto each : state) {
        QTest::qWait(60);
        auto* list = player.find<QTableView>("Battles");
        timeRun(state, [&] {
            if (++run < pages->count())
                pages->setCurrentIndex(pages->count() - run);
            else
                list->sortByColumn(run % list->model()->columnCount(), Qt::DescendingOrder);
            Player::settle();
        });
    }
}

} // namespace

void addWindowBenchmarks() {
    const std::vector<std::tuple<std::string, int, Gesture>> gestures{
        {"click", 40, playOn},
        {"undo", 30, [](Player& player, int) { player.game().undo(); }},
        {"scrub", 40, scrub},
        {"pan", 30, pan},
        {"zoom", 30, zoom},
        {"sharp", 12,
         [](Player& player, int run) {
             zoom(player, run);
             waitUntilSharp(player);
         }},
        {"old_battle", 10, openOldBattle},
        {"search", 10, search},
        {"note", 20, note},
        {"statistics", 10, [](Player& player, int) { player.choose("Statistics"); }},
        {"copy_map", 3, [](Player& player, int) { player.choose("Copy the Map"); }}};
    for (const Workload& load : workloads())
        for (const auto& [name, runs, gesture] : gestures)
            addBenchmark(
                "window/" + load.name + '/' + name, runs,
                [&load, act = gesture](benchmark::State& state) { measure(state, load, act); });
    for (const Workload& load : shippedWorkloads())
        addBenchmark("window/shipped/" + load.name + "/click", 20,
                     [&load](benchmark::State& state) { measure(state, load, playOn); });
    addBenchmark("window/usual/rulebook_key", 20, measureRulebookKeys);
    for (const Workload& load : workloads())
        addBenchmark("window/" + load.name + "/statistics_click", 14,
                     [&load](benchmark::State& state) { measureStatistics(state, load); });
}

} // namespace albilande
