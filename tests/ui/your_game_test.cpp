#include "tests/ui/sitting.h"

#include <QSpinBox>
#include <QTableWidget>

namespace albilande {
namespace {

class YourGameTest : public Sitting {
protected:
    void SetUp() override { settings().remove("your_game"); }

    static const BattleBook& book(const Player& player) {
        return player.game().campaign().now().book();
    }
    static void beginWar(Player& player) {
        player.choose("New");
        player.click("Begin the war");
    }
    /// With a troop type of each of these arms.
    static Scenario withArms(std::initializer_list<TroopKind> arms) {
        Scenario scenario;
        for (const TroopKind arm : arms) scenario.troops.push_back({"id", "Name", arm});
        return scenario;
    }
};

TEST_F(YourGameTest, IsAskedAtTheFirstCampaignAndKeptForTheNext) {
    EXPECT_TRUE(settings().fileName().startsWith(qEnvironmentVariable("XDG_RUNTIME_DIR")));
    Player player;
    beginWar(player);
    EXPECT_LE(player.front()->height(), 700);
    player.click("Six a side");
    player.select("Measured in", "centimetres");
    player.select("Grid", "Hexes");
    player.select("Battles", "Plain");
    player.fill("Foot owned", "8");
    player.fill("Horse owned", "2");
    EXPECT_TRUE(player.sees("enough for about 5 units a side"));
    player.click("Keep");
    for (int campaign = 0; campaign < 2; ++campaign) {
        ASSERT_EQ(player.front(), &player.window());
        EXPECT_EQ(book(player).game(),
                  (PlayersGame{6, 15, {90, 90, true}, Grid::Hex, 12, false, true}));
        EXPECT_EQ(book(player).collection().stock,
                  (std::vector<Stock>{{.units = 8, .kind = TroopKind::Foot},
                                      {.units = 2, .kind = TroopKind::Horse}}));
        EXPECT_FALSE(player.game().campaign().canUndo());
        EXPECT_EQ(player.game().campaign().annals().entries.size(),
                  Script().campaign.annals().entries.size());
        beginWar(player);
    }
    player.choose("New");
    EXPECT_TRUE(player.sees("6 units a side on 90 by 90 cm, from a box of 10 units"));
}

TEST_F(YourGameTest, IsSkippedWithOneClickAndNotAskedAgain) {
    Player player;
    beginWar(player);
    player.click("Six a side");
    player.click("Skip this");
    EXPECT_EQ(book(player).game(), PlayersGame());
    beginWar(player);
    EXPECT_EQ(player.front(), &player.window());
    EXPECT_EQ(book(player).game(), PlayersGame());
}

TEST_F(YourGameTest, IsAskedAtTheFirstBattleOfAnOldCampaignAsOneUndo) {
    Player player(saved("4; whiffy; prepare"));
    EXPECT_EQ(player.front(), &player.window());
    player.click("Show the briefing");
    player.press(Qt::Key_Space);
    EXPECT_EQ(player.find<QSpinBox>("Units a side")->value(), 0);
    player.click("Six a side");
    player.click("Keep");
    const Battle& battle = *player.game().battleInHand();
    EXPECT_EQ(std::max(battle.attacker.unitsPresent(), battle.defender.unitsPresent()), 6);
    player.choose("Undo");
    EXPECT_EQ(book(player).game(), PlayersGame());
    EXPECT_EQ(player.front(), &player.window());

    player.choose("Your Game");
    player.click("Use my usual game");
    player.click("Keep");
    EXPECT_EQ(book(player).game().hits, 15);
}

TEST_F(YourGameTest, AScaleAndACollectionByTypeShowAndSurvive) {
    Player player(saved(R"(collection {"scale": 80, "stock": [{"troop": "pike", "units": 6},)"
                        R"( {"kind": "horse", "owner": "crivenshire", "units": 3}]})"));
    const Collection before = book(player).collection();
    player.choose("Your Game");
    EXPECT_EQ(player.find<QSpinBox>("Share of the armies")->value(), 80);
    EXPECT_TRUE(player.sees("And by type: 6 Pike"));
    player.click("By type and faction");
    player.click("Keep");
    player.fill("Hit boxes", "9");
    player.click("Keep");
    EXPECT_EQ(book(player).game().hits, 9);
    EXPECT_EQ(book(player).collection(), before);

    player.choose("Your Game");
    player.fill("Guns owned", "2");
    player.click("By type and faction");
    player.find<QTableWidget>()->setItem(1, 1, new QTableWidgetItem("4"));
    player.click("Keep");
    player.click("Keep");
    EXPECT_EQ(book(player).collection().scale, 80);
    EXPECT_EQ(book(player).collection().stock.size(), 4U);
    player.choose("Undo");
    EXPECT_EQ(book(player).collection(), before);
}

TEST_F(YourGameTest, EachPeriodHasItsOwnBoxOfFigures) {
    using enum TroopKind;
    const Scenario lances = withArms({Foot, Foot, Horse, Horse});
    const Scenario withAGun = withArms({Foot, Foot, Horse, Horse, Guns});
    const Scenario engines = withArms({Foot, Guns, Wonder});
    const Collection box{.stock = {{.units = 8, .kind = Foot}, {.units = 4, .kind = Horse}}};
    const Collection other{.stock = {{.units = 3, .kind = Foot}, {.units = 5, .kind = Wonder}}};
    keepOutfit(lances, {{.units = 6}, box});
    EXPECT_EQ(keptOutfit(withAGun).collection, box);
    EXPECT_EQ(keptOutfit(engines), Outfit{{.units = 6}});
    keepOutfit(engines, {{.units = 6}, other});
    EXPECT_EQ(keptOutfit(engines).collection, other);
    EXPECT_EQ(keptOutfit(lances).collection, box);
}

TEST_F(YourGameTest, ADamagedSettingDoesNotStopACampaign) {
    noteAskedForGame();
    settings().setValue("your_game/game", R"({"units": -4)");
    settings().setValue("your_game/boxes", "[]");
    Player player;
    beginWar(player);
    EXPECT_EQ(book(player).game(), PlayersGame());
}

} // namespace
} // namespace albilande
