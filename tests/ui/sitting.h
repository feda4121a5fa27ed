#pragma once

#include "campaign/status.h"
#include "storage/save_file.h"
#include "storage/scenario_file.h"
#include "tests/support/eventually.h"
#include "tests/support/files.h"
#include "tests/support/player.h"
#include "tests/support/script.h"
#include "ui/map/map_view.h"
#include "ui/theme/theme.h"
#include "ui/your_game/kept_game.h"

#include <QApplication>
#include <QListWidget>
#include <gtest/gtest.h>

namespace albilande {

/// What the tests of a campaign's window share.
class Sitting : public testing::Test {
protected:
    /// A game that one test keeps must not be the next one's.
    void TearDown() override {
        settings().remove("your_game");
        noteAskedForGame();
    }

    QString saved(const Script& war) const {
        return folder.write("war.albilande", SaveWriter().bytesOf(Snapshot(war.campaign)));
    }
    QString saved(std::string_view lines) const { return saved(Script().play(lines)); }
    static Json status(const Player& player) { return statusOf(player.game().campaign()); }

    static Script china(std::initializer_list<std::string_view> rules = {}) {
        return Script(rules, loadScenario("chou-china"));
    }
    static QString scenarioFor(const QString& rulebook) {
        return ALBILANDE_SOURCE_DIR "/tests/scenarios/" + rulebook + ".json";
    }
    static Script under(const QString& rulebook) {
        return Script({}, loadScenario(scenarioFor(rulebook)));
    }

    static void drag(Player& player, const std::string& from, const std::string& to) {
        auto* map = player.find<MapView>();
        const auto at = [&](const std::string& id) {
            return map->positionOf(*findId<PlaceId>(player.game().scenario(), id));
        };
        QTest::mousePress(map, Qt::LeftButton, {}, at(from));
        QMouseEvent move(QEvent::MouseMove, at(to), at(to), Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(map, &move);
        QTest::mouseRelease(map, Qt::LeftButton, {}, at(to));
    }

    /// By dice, to the end of the "Turn", the "Year" or the "War".
    static void playOn(Player& player, const QString& span) {
        const std::size_t before = player.game().campaign().present();
        player.choose("To the End of the " + span);
        ASSERT_TRUE(eventually([&] { return player.game().campaign().present() != before; }));
    }

    /// In the umpire's dialog.
    static void turnTo(Player& player, const QString& ruling) {
        auto* list = player.find<QListWidget>("Ruling");
        const auto found = list->findItems(ruling, Qt::MatchStartsWith);
        if (found.empty()) throw std::runtime_error("there is no ruling " + ruling.toStdString());
        list->setCurrentItem(found.front());
    }

    Folder folder;
};

} // namespace albilande
