#pragma once

#include "storage/scenario_file.h"
#include "storage/scenario_writer.h"
#include "tests/support/files.h"
#include "tests/support/player.h"
#include "ui/editor/draft_canvas.h"
#include "ui/editor/editor_screen.h"

#include <QApplication>
#include <QListWidget>
#include <QTableView>
#include <gtest/gtest.h>

namespace albilande {

/// What the tests of the editor share.
class Editing : public testing::Test {
protected:
    void edit(const Json& scenario) {
        player.window().editScenario(folder.write("draft.json", scenarioText(scenario)));
    }
    void edit(const QString& shipped) { edit(parseScenario(scenarioFileText(shipped))); }

    Drafting& drafting() { return player.window().editorScreen()->drafting(); }
    const Scenario& draft() { return drafting().scenario(); }

    void pick(const QString& list, const QString& item) {
        auto* items = player.find<QListWidget>(list);
        if (!items) throw std::runtime_error("there is no list " + list.toStdString());
        const auto found = items->findItems(item, Qt::MatchStartsWith);
        if (found.empty()) throw std::runtime_error("there is no item " + item.toStdString());
        QTest::mouseClick(items->viewport(), Qt::LeftButton, {},
                          items->visualItemRect(found.front()).center());
    }
    void pickTool(const QString& name) { pick("Tools", name); }

    void stroke(const Line& points) {
        auto* canvas = player.find<DraftCanvas>();
        const auto at = [&](Point point) { return canvas->view().toScreen(point).toPoint(); };
        QTest::mousePress(canvas, Qt::LeftButton, {}, at(points.front()));
        for (const Point point : points | std::views::drop(1)) {
            QMouseEvent move(QEvent::MouseMove, at(point), at(point), Qt::NoButton, Qt::LeftButton,
                             {});
            QApplication::sendEvent(canvas, &move);
        }
        QTest::mouseRelease(canvas, Qt::LeftButton, {}, at(points.back()));
    }

    QAbstractItemModel* table(const QString& title) {
        player.openTab(title);
        return player.find<QTableView>(title)->model();
    }

    void playIt() {
        player.click("Play this");
        player.click("Begin the war");
    }

    Folder folder;
    Player player;
};

} // namespace albilande
