#include "battle/regiments.h"
#include "core/flag.h"
#include "maker/editable.h"
#include "render/pictures.h"
#include "tests/support/script.h"
#include "tests/ui/editing.h"

#include <QClipboard>
#include <QLineEdit>
#include <QTabBar>
#include <gmock/gmock.h>

namespace albilande {

namespace {

class EditorPagesTest : public Editing {
protected:
    void select(const QString& title, QPoint first, QPoint last) {
        const QAbstractItemModel* model = table(title);
        auto* view = player.find<QTableView>(title);
        view->setFocus();
        view->setCurrentIndex(model->index(first.y(), first.x()));
        view->selectionModel()->select(
            {model->index(first.y(), first.x()), model->index(last.y(), last.x())},
            QItemSelectionModel::ClearAndSelect);
    }

    /// And then takes the change back.
    void expectItToOpenAgain() {
        player.window().grab();
        EXPECT_EQ(errorOf([&] { editableDraft(parseScenario(scenarioText(drafting().json()))); }),
                  "");
        drafting().undo();
    }

    void mistypeIn(QAbstractItemModel& model) {
        for (int column = 0; column < model.columnCount() && model.rowCount() > 0; ++column)
            for (const char* typed : {"", "-7"})
                if (model.flags(model.index(0, column)).testFlag(Qt::ItemIsEditable)
                    && model.setData(model.index(0, column), typed))
                    expectItToOpenAgain();
    }
};

TEST_F(EditorPagesTest, EveryPageOfEveryShippedScenarioOpensAndChangesNothing) {
    for (const QString& shipped : shippedScenarios()) {
        player.window().showStart();
        Player::settle();
        edit(shipped);
        const auto* tabs = player.find<QTabBar>("Parts of the scenario");
        for (int page = 0; page < tabs->count(); ++page)
            if (tabs->isTabVisible(page)) player.openTab(tabs->tabText(page));
        EXPECT_FALSE(drafting().canUndo()) << shipped.toStdString();
        EXPECT_LE(tabs->sizeHint().width(), 1354) << shipped.toStdString();
    }
}

TEST_F(EditorPagesTest, WhateverIsTypedTheDraftIsShownAndOpensAgain) {
    Json war = threeKingdoms("each faction has gold = 1 \"gold\"\neach turn\n  by hand \"Play\"");
    war["map"] = "regions";
    war["cards"] = Json::parse(R"([{"id": "fog", "title": "Fog"}])");
    war["terrain_cards"] = Json::parse(R"([{"id": "wood", "name": "Wood"}])");
    war["weather"] = Json::parse(R"([{"id": "rain", "name": "Rain"}])");
    edit(war);
    const auto* tabs = player.find<QTabBar>("Parts of the scenario");
    for (int page = 0; page < tabs->count(); ++page) {
        if (!tabs->isTabVisible(page)) continue;
        player.openTab(tabs->tabText(page));
        if (const auto* view = player.find<QTableView>()) mistypeIn(*view->model());
        for (QLineEdit* line : player.window().findChildren<QLineEdit*>())
            if (line->isVisible()) {
                line->selectAll();
                QTest::keyClicks(line, "-");
                expectItToOpenAgain();
            }
    }
}

TEST_F(EditorPagesTest, AChangeThatMeetsWordsForANumberIsRefused) {
    Json war = editableDraft(parseScenario(scenarioFileText("chou-china")));
    war["armies"][0]["units"] = {{"archers", "three"}, {"dagger-axes", 2}};
    edit(war);
    select("Troops", {0, 1}, {0, static_cast<int>(war["troops"].size()) - 1});
    player.click("Remove");
    EXPECT_TRUE(player.sees("Mend the problems first."));
    EXPECT_FALSE(drafting().canUndo());
}

TEST_F(EditorPagesTest, ANumberThatIsBeingTypedOutlastsPastingRows) {
    edit(QString("olde-albilande"));
    select("Troops", {2, 0}, {2, 0});
    player.type("9");
    QApplication::clipboard()->setText("Sappers");
    player.click("Paste rows");
    EXPECT_EQ(draft().troops.back().name, "Sappers");
    EXPECT_EQ(draft().troops.front().strength, 9);
}

TEST_F(EditorPagesTest, APastedPhraseDoesNotGiveItsWordsToAnother) {
    Json war = twoValleys();
    war["words"]["instead"] = {{"army", "host"}, {"battle", "fray"}};
    edit(war);
    player.openTab("Words");
    auto* view = player.find<QTableView>("Other words");
    view->setFocus();
    view->setCurrentIndex(view->model()->index(0, 0));
    QApplication::clipboard()->setText("unit\tband\n");
    player.press(Qt::Key_V, Qt::ControlModifier);
    EXPECT_EQ(drafting().json()["words"]["instead"], war["words"]["instead"]);
    EXPECT_TRUE(player.sees("one cell at a time"));
}

TEST_F(EditorPagesTest, SeveralRowsAreSetPastedAndRemovedAtOnce) {
    edit(QString("olde-albilande"));
    const auto marshes = [&] {
        return std::ranges::count(draft().places | std::views::take(6), Terrain::Marsh,
                                  &Place::terrain);
    };
    select("Places", {1, 0}, {1, 5});
    player.click("Set a column");
    player.select("Value", "marsh");
    player.click("Set");
    EXPECT_EQ(marshes(), 6);

    select("Places", {0, 1}, {0, 1});
    QApplication::clipboard()->setText("Kent\thilly\nEssex\ttown\n");
    player.press(Qt::Key_V, Qt::ControlModifier);
    EXPECT_EQ(draft().places.at(2).name, "Essex");
    EXPECT_EQ(marshes(), 4);
    QApplication::clipboard()->setText("Fine\topen\nWrong\tlumpy\n");
    player.press(Qt::Key_V, Qt::ControlModifier);
    EXPECT_TRUE(player.sees("In row 2, under Terrain"));
    EXPECT_EQ(draft().places.at(1).name, "Kent");

    select("Troops", {2, 0}, {2, 2});
    player.type("7\n");
    EXPECT_EQ(draft().troops.at(2).strength, 7);
    select("Troops", {1, 0}, {1, 1});
    player.type("horse\n");
    EXPECT_EQ(draft().troops.at(1).kind, TroopKind::Horse);
    table("Cards");
    player.find<QTableView>("Cards")->setFocus();
    player.press(Qt::Key_A, Qt::ControlModifier);
    player.press(Qt::Key_Delete);
    EXPECT_TRUE(draft().cards.empty());
    EXPECT_TRUE(player.sees("No problems"));
}

TEST_F(EditorPagesTest, ASideIsSpokenOfAsChosen) {
    edit(twoValleys());
    QAbstractItemModel* sides = table("Sides");
    EXPECT_EQ(sides->index(0, 2).data(), "North holds its ground");
    sides->setData(sides->index(0, 0), "Royalists");
    EXPECT_EQ(sides->index(0, 2).data(), "The Royalists hold their ground");
    sides->setData(sides->index(0, 0), "Eumenes");
    sides->setData(sides->index(0, 2), "Eumenes holds his ground");
    EXPECT_EQ(draft().factions.front().manner, (Manner{Pronoun::He, false}));
}

TEST_F(EditorPagesTest, NamesFlagsAndWordsAreTheSidesOwn) {
    edit(twoValleys());
    player.openTab("Names");
    player.select("Whose names", "South");
    player.fill("A unit's first word", "Rupert's");
    player.fill("Its second", "Bluecoats");
    player.fill("Commanders", "Prince Rupert");
    EXPECT_EQ(companyName(draft().factions.back(), TroopKind::Foot, 0), "Rupert's Bluecoats");
    EXPECT_THAT(draft().factions.back().commanderNames, testing::ElementsAre("Prince Rupert"));
    EXPECT_GT(draft().factions.front().commanderNames.size(), 1U);

    player.openTab("Flags");
    pick("Whose flag", "South");
    player.click("Use a picture");
    QImage arms(30, 20, QImage::Format_RGB32);
    arms.fill(Qt::green);
    player.giveFile(folder.write("arms.png", pngOf(arms)));
    EXPECT_TRUE(draft().pictures.contains(draft().factions.back().flag->picture));
    pick("Pattern", "Saltire");
    pick("Emblem", "Crown");
    player.click("Second colour: gold");
    const Flag& flag = *draft().factions.back().flag;
    EXPECT_EQ(flag.pattern, Pattern::Saltire);
    EXPECT_EQ(flag.emblem, Emblem::Crown);
    EXPECT_THAT(flag.colours, testing::ElementsAre(draft().factions.back().colour, 0xE8BC3AU));
    EXPECT_TRUE(draft().pictures.empty());

    player.openTab("Words");
    player.fill("A region is called", "glen");
    player.fill("Usual phrase", "Light cavalry");
    player.fill("Own phrase", "reivers");
    player.click("Add");
    EXPECT_EQ(draft().words.glossary.at("regions"), "glens");
    EXPECT_EQ(draft().words.glossary.at("light cavalry"), "reivers");
    EXPECT_TRUE(player.sees("No problems"));
}

TEST_F(EditorPagesTest, ThePeriodTheLookAndTheFormOfMapAreChosen) {
    edit(QString("olde-albilande"));
    player.openTab("Setting");
    player.select("Period", "Pike and shot");
    EXPECT_EQ(draft().deck, "PROVIDENCE");
    pick("Look", "Lace Wars");
    EXPECT_EQ(draft().look, "lace-wars");
    player.select("Form of map", "roads");
    player.openTab("Map");
    pickTool("River");
    player.openTab("Setting");
    player.select("Form of map", "No map");
    EXPECT_EQ(draft().form, MapForm::None);
    EXPECT_FALSE(player.find<QTabBar>("Parts of the scenario")->isTabVisible(0));
    EXPECT_TRUE(player.sees("No problems"));
}

TEST_F(EditorPagesTest, AProblemLeadsToItsCellOrItsLine) {
    edit(twoValleys());
    drafting().edit([](Json& war) {
        war["troops"][1].update({{"name", "Billmen"}, {"strength", 100}});
        war["battles"]["turn_limit"] = "long";
    });
    pick("Problems", "Billmen, strength");
    const QModelIndex cell = player.find<QTableView>("Troops")->currentIndex();
    EXPECT_EQ(cell.row(), 1);
    EXPECT_EQ(cell.data(), "100");
    pick("Problems", "Turns that a battle lasts");
    EXPECT_EQ(player.window().focusWidget(), player.find<QLineEdit>("Turns that a battle lasts"));
}

} // namespace

} // namespace albilande
