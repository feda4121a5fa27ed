#include "storage/scenario_file.h"
#include "tests/ui/sitting.h"
#include "ui/campaign/campaign_screen.h"
#include "ui/campaign/prompt_card.h"
#include "ui/campaign/standings_view.h"

#include <QTreeView>

namespace albilande {
namespace {

class CampaignScreenTest : public Sitting {
protected:
    static int visibleHeightOf(const QWidget* widget) {
        return widget ? widget->visibleRegion().boundingRect().height() : 0;
    }
    static void expectInSight(Player& player, const QStringList& buttons) {
        Player::settle();
        for (const QString& name : buttons) {
            const auto* button = player.find<QAbstractButton>(name);
            ASSERT_TRUE(button) << name.toStdString();
            EXPECT_GE(visibleHeightOf(button), button->sizeHint().height()) << name.toStdString();
        }
        EXPECT_GE(visibleHeightOf(player.find<QTreeView>("Chronicle")), 80);
    }
    /// Six units in each of two armies, all of them lost.
    static Script recovery() {
        Json scenario = threeKingdoms(R"(at the start: units become lost
each turn
  for each army in armies
    for each unit in lost units of army
      army rolls 1d6 for recovery, needing 4
      if passed
        unit is no longer lost
          say "{unit} returns"
      else: note "{unit} stays away"
  by hand "Rest"
)");
        for (Json& army : scenario["armies"]) army["units"] = {{"pike", 6}};
        return Script({}, scenarioFrom(scenario));
    }
    static int lostUnits(const Player& player) {
        const Json units = status(player)["state"]["units"];
        return static_cast<int>(
            std::ranges::count_if(units, [](const Json& unit) { return unit["lost"] == true; }));
    }
};

TEST_F(CampaignScreenTest, TheChronicleAndTheButtonsOutlastALongCard) {
    const std::string words = '"' + QString("Much is said. ").repeated(30).toStdString() + '"';
    Json scenario = threeKingdoms("each turn\n  say \"News\" " + words
                                  + "\n  first of sides picks goal from places\n    " + words
                                  + "\n  say \"More\" " + words
                                  + "\n  first of sides attacks last of sides\n  fight\n");
    for (int extra = 0; extra < 12; ++extra)
        scenario["factions"].push_back(
            {{"id", "minor" + std::to_string(extra)}, {"name", "Minor " + std::to_string(extra)}});
    Player player(saved(Script({}, scenarioFrom(scenario))));
    expectInSight(player, {"Let them choose", "See the rule"});
    player.click("Let them choose");
    while (player.game().question()->topic != Topic::Result)
        player.window().campaignScreen()->prompt().goOn();
    player.click("Show the map");
    expectInSight(player, {"Red won", "Blue won", "A draw", "Settle by dice"});
}

TEST_F(CampaignScreenTest, ARollThatCannotFailIsMadeWithinTheSameUndo) {
    Script war({"attack_on=1"});
    EXPECT_EQ(war.asking(), "attack tuttinghammeshire"); // a script is still asked
    Player player(saved(war.play("1; whiffy; prepare")));
    player.click("Crivenshire won");
    EXPECT_EQ(player.game().question()->topic, Topic::Pick);
    EXPECT_TRUE(player.sees("Crivenshire will attack. That roll could not fail"));
    EXPECT_TRUE(player.sees("holds Whiffy") && player.find("Add notes and photos"));
    player.choose("Undo");
    EXPECT_EQ(player.game().question()->topic, Topic::Result);
}

TEST_F(CampaignScreenTest, NorIsSuchARollAskedAfterARuling) {
    Player player(saved(Script({"attack_on=1"}).play("1; whiffy; prepare")));
    player.game().document().act(
        [](Recorder& recorder) { recorder.play(Ruling{"cancel", {"1"}}); });
    EXPECT_EQ(player.game().question()->topic, Topic::Pick);
}

TEST_F(CampaignScreenTest, EverySideStaysInSightAboveATallCard) {
    Player player(saved(Script({}, loadScenario("successors")).play("prepare")));
    QWidget* standings = player.find("Standings");
    const QStringList inSight = standings->accessibleDescription().split(". ").first(
        standings->visibleRegion().boundingRect().height() / StandingsView::kRowHeight);
    for (const Faction& side : player.game().scenario().factions)
        EXPECT_TRUE(inSight.join('\n').contains(Words::of(side.name) + ' ')) << side.name;
}

TEST_F(CampaignScreenTest, ANewCampaignDoesNotBeginWithARollThatCannotFail) {
    Player player;
    player.choose("New");
    player.fill("Attack on", "1");
    player.click("Begin the war");
    EXPECT_EQ(player.game().question()->topic, Topic::Pick);
    EXPECT_FALSE(player.game().campaign().canUndo());
    EXPECT_TRUE(player.sees("could not fail"));
}

TEST_F(CampaignScreenTest, ARollIsAskedForOnlyIfItsDiceCanMatter) {
    const auto isAsked = [](const std::string& rules) {
        const Script war = underRules("each turn\n  do begin\n" + rules);
        return !isNeedless(war.campaign.now(), *war.campaign.now().question());
    };
    const std::string sure = "rule begin\n  roll 1d6 for luck, needing 1\n";
    EXPECT_FALSE(isAsked(sure));
    EXPECT_FALSE(isAsked("rule begin\n  roll 1d6 for luck, needing 7\n"));
    EXPECT_FALSE(isAsked("rule begin\n  roll 1d6 for luck, needing 3\n    + 2\n"));
    EXPECT_FALSE(isAsked("rule begin\n  roll 2d1 for luck\n  say \"{roll}\"\n"));
    EXPECT_FALSE(isAsked(sure + "  roll 1d6 for more\n  say \"{roll}\"\n"));
    EXPECT_TRUE(isAsked("rule begin\n  roll 1d6 for luck, needing 2\n"));
    EXPECT_TRUE(isAsked(sure + "  on 6: say \"Well done\"\n"));
    EXPECT_TRUE(isAsked(sure + "  dice pick goal from places\n  say \"{faces from 5}\"\n"));
    EXPECT_TRUE(isAsked("  say \"{roll}\"\n" + sure));
    EXPECT_TRUE(isAsked(sure + "  roll 1d6 for more \"Again?\" \"Beat {roll}\"\n"));
    EXPECT_FALSE(isAsked("rule begin\n  roll 1d66 for luck, needing 11\n"));
    EXPECT_TRUE(isAsked("rule begin\n  roll 1d66 for luck, needing 12\n"));
}

TEST_F(CampaignScreenTest, AWarOfForegoneRollsIsNotOverInOneClick) {
    Player player(saved(Script({"attack_on=20", "join_on=20"})));
    player.press(Qt::Key_Space);
    EXPECT_EQ(player.game().campaign().now().turn(), 3);
}

TEST_F(CampaignScreenTest, GoOnSaysWhereItWillStop) {
    Player player(saved(Script()));
    EXPECT_TRUE(player.find("Go on to the next choice") && player.sees("until you must choose"));
    player.type("4\n");
    player.click("Let them choose");
    EXPECT_TRUE(player.find("Go on to the briefing"));
}

TEST_F(CampaignScreenTest, ADozenRecoveryRollsAreOneClickAndOneUndo) {
    Player player(saved(recovery()));
    player.click("Roll for all 12");
    EXPECT_EQ(player.game().question()->topic, Topic::ByHand);
    EXPECT_TRUE(player.sees(QString("%1 of 12 rolls passed").arg(12 - lostUnits(player))));
    player.choose("Undo");
    EXPECT_FALSE(player.game().campaign().canUndo());
    player.click("Only this one");
    EXPECT_TRUE(player.find("Roll for all 11"));
}

TEST_F(CampaignScreenTest, ADozenRealDiceAreTypedInOneGo) {
    Player player(saved(recovery()));
    player.type("1 2 3 4 5 6 1 2 3 4 5 6 1\n");
    EXPECT_TRUE(player.sees("1 more than these rolls need"));
    EXPECT_FALSE(player.game().campaign().canUndo());
    player.type("1 2 3 4 5 6 6 6 6 6 6 1\n");
    EXPECT_EQ(lostUnits(player), 4);
    EXPECT_TRUE(player.sees("8 of 12 rolls passed"));
    EXPECT_TRUE(player.sees("Stays away: ") && player.sees("Returns: "));
    player.choose("Undo");
    EXPECT_EQ(lostUnits(player), 12);
}

TEST_F(CampaignScreenTest, NoArmyStandsUnderAnotherSideAndNoRowIsCut) {
    for (const QSize size : {QSize(1366, 700), QSize(1440, 1000)}) {
        Player player(saved(Script({}, loadScenario("successors"))), size);
        QWidget* standings = player.find("Standings");
        EXPECT_EQ(visibleHeightOf(standings) % StandingsView::kRowHeight, 0);
        const QStringList rows = standings->accessibleDescription().split(". ");
        const auto first = std::ranges::find_if(
            rows, [](const QString& row) { return row.startsWith("Cassander's Army"); });
        EXPECT_TRUE(
            std::prev(first)->startsWith(size.height() < 800 ? "The armies" : "Cassander "));
    }
}

} // namespace
} // namespace albilande
