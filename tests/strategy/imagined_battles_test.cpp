#include "battle/odds.h"
#include "tests/strategy/even_battles.h"

#include <gmock/gmock.h>

namespace albilande {

namespace {

constexpr auto kCompany =
    R"({"id": "sellswords", "title": "Sellswords", "company": {"troop": "riders", "units": 3}})";

/// The winner of the last of its battles wins the war.
Script warOfBattles(const std::string& steps, const std::string& cards = "") {
    Json scenario = threeKingdoms(
        "each turn\n  let red = first of sides\n  let blue = last of sides\n  roll 1d2 for start\n"
        + steps + "\n  winner wins");
    scenario["cards"] = Json::parse('[' + cards + ']');
    scenario["places"][3]["terrain"] = "town";
    // What one dealt mission does to the odds cannot be foreseen.
    return Script({}, scenarioFrom(scenario)).play(R"(game {"missions": false})");
}

double foreseen(const Script& war, std::int64_t runs = 10'000) {
    return shareOfFirstSide(
        forecast(war.campaign.now(), usualAssumptions(war.campaign.now()), {0, runs}, 2));
}

double redsChanceOnTheTable(const Script& war) {
    const double chance = attackerPercent(war.campaign.scenario(), war.battle()) / 100.0;
    return war.battle().attacker.side == FactionId{0} ? chance : 1 - chance;
}

std::string cardWith(const std::string& effect) {
    return R"({"id": "omen", "title": "Omen", "text": "An omen.", "edge": 2, "effects": [)" + effect
           + "]}";
}

TEST(ImaginedBattles, HaveTheOddsOfTheRealOnesAtEveryStageOfPreparing) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"red fields 2 more units", ""},
        {"red fields 3 fewer units", ""},
        {"blue fields 12 points", ""},
        {"blue leads the attack", ""},
        {"red fields 6 more units\n  the mission is \"last-stand\"", ""},
        {"red draws a card", R"({"id": "ague", "title": "Ague", "edge": 9, "where": "marsh"})"},
        {"neutral factions sends troops to red", ""},
        {"neutral factions submits to blue", ""},
        {"red draws a card", kCompany},
        {"red draws a card", cardWith(R"({"do": "remove", "army": "enemy", "count": 2})")},
        {"blue draws a card", cardWith(R"({"do": "delay", "count": 5})")},
        {"red draws a card", cardWith(R"({"do": "add", "troop": "riders"})")}};
    for (const auto& [order, cards] : cases) {
        Script war = warOfBattles("  red attacks places of blue\n  " + order + "\n  fight", cards);
        Script ready = war;
        const double chance = redsChanceOnTheTable(ready.play("prepare"));
        for (; war.asking() != "result"; war.play("auto"))
            EXPECT_NEAR(foreseen(war), chance, 0.015) << order << cards << " at " << war.asking();
        EXPECT_NEAR(foreseen(war), chance, 0.015) << order << cards;
    }
}

TEST(ImaginedBattles, AHiredCompanyStaysUntilItIsDismissed) {
    const std::string twice =
        "  red attacks blue\n  red draws a card\n  fight\n  red attacks blue\n";
    Script kept = warOfBattles(twice + "  fight", kCompany);
    const double before = foreseen(kept);
    EXPECT_NEAR(before, redsChanceOnTheTable(kept.play("prepare; auto; prepare")), 0.015);
    EXPECT_GT(before, 0.7);

    Script lost = warOfBattles(twice + "  red draws a card\n  fight",
                               kCompany + (',' + cardWith(R"({"do": "dismiss"})")));
    lost.play("1; sellswords");
    const double after = foreseen(lost);
    EXPECT_NEAR(after, redsChanceOnTheTable(lost.play("prepare; auto; prepare")), 0.015);
    EXPECT_LT(after, 0.6);
}

TEST(ImaginedBattles, ACardThatLastsIsInForceInTheNext) {
    Script war = warOfBattles(
        "  red attacks blue\n  red draws a card\n  fight\n  red attacks blue\n  fight",
        R"({"id": "oath", "title": "Oath", "lasts": "war", "effects": [{"do": "add", "troop": "riders", "count": 3}]})");
    const double before = foreseen(war);
    EXPECT_NEAR(before, redsChanceOnTheTable(war.play("prepare; auto; prepare")), 0.015);
    EXPECT_GT(before, 0.7);
}

TEST(ImaginedBattles, AreMissedByRegimentsThatSitOut) {
    Json scenario = threeKingdoms(R"(a lost regiment sits out 1 turn
each turn
  first of sides attacks last of sides
  fight
  let victor = winner
  first of sides attacks last of sides
  fight
  if winner is victor: first of sides wins
  last of sides wins)");
    scenario["muster"]["full"] = {{"pike", "8"}};
    scenario["battles"] = {{"victory", "Break the enemy."}};
    const auto shared = scenarioFrom(scenario);
    constexpr int kWars = 300;
    double repeated = 0;
    for (std::uint64_t seed = 0; seed < kWars; ++seed)
        repeated +=
            Script({}, shared, seed).play("end").campaign.now().outcome()->winner == FactionId{0}
                ? 1
                : 0;
    EXPECT_NEAR(foreseen(Script({}, shared)), repeated / kWars, 0.06);
    EXPECT_GT(foreseen(Script({}, shared)), 0.6);
}

TEST(ImaginedBattles, GiveTheGradesAndLossesThatDiceDo) {
    const std::string battle = "  first of armies attacks last of armies\n  fight\n";
    EXPECT_NEAR(foreseen(warOfBattles(battle + "  if grade = 3: red wins\n  blue wins")), 0.2,
                0.025);
    // A loser's unit is lost 25, 35 or 50 times in 100, by the grade.
    EXPECT_NEAR(foreseen(warOfBattles(
                    battle + "  if first of units of losing_army is lost: red wins\n  blue wins")),
                0.3 * 0.25 + 0.5 * 0.35 + 0.2 * 0.5, 0.02);
}

TEST(ImaginedBattles, AgreeWithWarsPlayedByAuto) {
    constexpr int kWars = 150;
    Json scenario = threeKingdoms(R"(the war lasts 3 turns
each faction has glory = 0
the score is glory of it
each turn
  first of armies attacks last of sides
  sides draw a card
  last of sides may reroll 1
  fight
  add 2 * grade - 1 to glory of winner)");
    scenario["muster"]["full"] = {{"pike", "1d3"}, {"riders", "1d2-1"}};
    scenario["cards"] = Json::parse(
        '[' + (kCompany + (',' + cardWith(R"({"do": "dismiss"}, {"do": "shake"})"))) + ']');
    const auto shared = scenarioFrom(scenario);
    double won = 0;
    for (std::uint64_t seed = 0; seed < kWars; ++seed)
        won += Script({}, shared, seed).play("end").campaign.now().outcome()->winner == FactionId{0}
                   ? 1
                   : 0;
    EXPECT_NEAR(foreseen(Script({}, shared)), won / kWars, 0.08);
}

} // namespace

} // namespace albilande
