#include "battle/mission_terms.h"
#include "storage/files.h"
#include "tests/support/pattern.h"
#include "tests/support/script.h"
#include "text/mission_words.h"

#include <gmock/gmock.h>

namespace albilande {

namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const PlayersGame kSmallGame{.table = {36, 36}};

/// North attacks South on open ground, with units that are all alike.
struct Engagement {
    explicit Engagement(const Json& more = Json::object()) {
        Json map = twoValleys();
        map["muster"]["full"] = {{"pike", "1d6"}};
        map.update(more);
        scenario = scenarioFrom(map);
        battle = Script({}, scenario).play("4; dale; 6; 6").battle();
    }

    Engagement& of(const std::string& mission, std::size_t attackers, std::size_t defenders) {
        battle.mission = mission;
        const Unit pike{battle.attacker.contingents.at(0).units.at(0).troop, "Pikes"};
        battle.attacker.contingents.at(0).units.assign(attackers, pike);
        battle.defender.contingents.at(0).units.assign(defenders, pike);
        return *this;
    }

    std::string told(const PlayersGame& game = kSmallGame) const {
        const MissionBrief brief = missionBriefOf(*scenario, battle, game);
        return (QStringList{brief.name, brief.situation, brief.aims[0], brief.aims[1], brief.ending}
                + brief.setUp + brief.terrain)
            .join('\n')
            .toStdString();
    }

    std::shared_ptr<const Scenario> scenario;
    Battle battle;
};

void expectEveryUnitPosted(const MissionTerms& terms) {
    std::array<int, 2> posted{};
    for (const Posting& posting : terms.postings()) {
        posted.at(posting.side) += posting.units;
        EXPECT_GT(posting.units, 0);
        EXPECT_LE(posting.turn, terms.turns() / 2);
    }
    EXPECT_EQ(posted, (std::array{terms.unitsOf(0), terms.unitsOf(1)}));
}

TEST(MissionWords, EveryMissionIsWholeForAnyArmies) {
    Engagement fight;
    for (const Mission& mission : fight.scenario->missions)
        for (const std::size_t attackers : {1U, 2U, 6U, 200U})
            for (const std::size_t defenders : {1U, 3U, 6U, 200U}) {
                SCOPED_TRACE(fight.of(mission.id, attackers, defenders).told());
                expectEveryUnitPosted(MissionTerms(*fight.scenario, fight.battle, kSmallGame));
                EXPECT_THAT(fight.told(), Not(hasPattern("[{}%]| 0 unit| 1 units")));
                EXPECT_THAT(missionBriefOf(*fight.scenario, fight.battle, kSmallGame).setUp.size(),
                            AllOf(testing::Ge(4), testing::Le(7)));
            }
}

TEST(MissionWords, EnemiesNeverDeployOnTheSameGround) {
    Engagement fight;
    for (const PlayersGame& game : {PlayersGame{},
                                    kSmallGame,
                                    {.grid = Grid::Hex, .columns = 8},
                                    {.grid = Grid::Square, .columns = 6}})
        for (const Mission& mission : fight.scenario->missions) {
            std::array<std::vector<Plot>, 2> zones;
            for (const Posting& posting :
                 MissionTerms(*fight.scenario, fight.of(mission.id, 6, 6).battle, game).postings())
                std::ranges::copy(posting.zones, std::back_inserter(zones.at(posting.side)));
            for (const Plot& own : zones[0])
                for (const Plot& enemy : zones[1]) EXPECT_FALSE(own.overlaps(enemy)) << mission.id;
        }
}

TEST(MissionWords, ObjectivesKeepApartOnACoarseGrid) {
    EXPECT_THAT(Engagement().of("convoy", 6, 6).told({.grid = Grid::Square, .columns = 8}),
                HasSubstr("A (a load) at B3; B (a load) at C3; C (a load) at D3"));
}

TEST(MissionWords, TheTermsEaseAsTheSideThatTheyHelpGrowsWeaker) {
    Engagement fight;
    EXPECT_THAT(fight.of("breakthrough", 6, 6).told(),
                AllOf(HasSubstr("Get 3 of your 6 units"), HasSubstr("3 of the enemy's 6 units"),
                      Not(HasSubstr("In turn"))));
    EXPECT_THAT(fight.of("breakthrough", 6, 12).told(),
                AllOf(HasSubstr("Get 2 of your 6 units"), HasSubstr("In turn 4, move 6 units on")));
    EXPECT_THAT(fight.of("breakthrough", 6, 3).told(), HasSubstr("Get 3 of your 6 units"));
    EXPECT_THAT(fight.of("patrol", 6, 3).told(),
                AllOf(HasSubstr("A tie goes to South"), HasSubstr("4 units on from the bottom")));
    EXPECT_THAT(fight.of("patrol", 3, 6).told(),
                AllOf(HasSubstr("A tie goes to North"), HasSubstr("4 units on from the top")));
}

TEST(MissionWords, DistancesAreInThePlayersMeasures) {
    Engagement fight;
    fight.of("hold-the-hill", 6, 6);
    EXPECT_THAT(fight.told(), AllOf(HasSubstr("within 9 inches of the bottom edge"),
                                    HasSubstr("A (the summit) at 18 across, 12 down")));
    EXPECT_THAT(fight.told({.table = {120, 80, true}}),
                AllOf(HasSubstr("within 20 cm of the bottom edge"), Not(HasSubstr("inch"))));
    EXPECT_THAT(
        fight.told({.grid = Grid::Square}),
        AllOf(HasSubstr("in rows 7 to 8"), HasSubstr("at G3"), HasSubstr("within 1 square ")));
    EXPECT_THAT(fight.told({.grid = Grid::Hex}),
                AllOf(HasSubstr("12 hexes"), Not(HasSubstr("inch"))));
}

TEST(MissionWords, AScenariosOwnTermsStandUnderAnyMission) {
    Engagement fight(Json{{"battles", {{"victory", "Kill the king."}, {"turn_limit", 7}}}});
    for (const Mission& mission : fight.scenario->missions)
        EXPECT_THAT(fight.of(mission.id, 6, 6).told(),
                    AllOf(HasSubstr("Kill the king."), HasSubstr("lasts 7 turns")));
    EXPECT_THAT(fight.of("pitched-battle", 6, 6).told(), Not(HasSubstr("breaks")));
}

TEST(MissionWords, OddBattlesStillMakeSense) {
    Engagement fight;
    EXPECT_THAT(fight.of("night-raid", 6, 6).told(),
                AllOf(testing::StartsWith("Night raid\n"), HasSubstr("Break the enemy")));
    fight.battle.attacker.contingents[0].units[0].condition = Condition::Late;
    EXPECT_THAT(fight.told(),
                AllOf(HasSubstr("North: Deploy 5 units"), HasSubstr("your late unit")));
    fight.battle.roles = Roles::Chosen;
    EXPECT_THAT(fight.told(), HasSubstr("South picks a table edge"));
    EXPECT_THAT(fight.of("assault", 6, 6).told(), Not(HasSubstr("picks a table edge")));
    fight.battle.roles = Roles::ToChoose;
    EXPECT_THAT(fight.told(), AllOf(HasSubstr("The defender: Deploy"), Not(HasSubstr("North"))));
    fight.battle.roles = Roles::Given;
    EXPECT_THAT(fight.of("rearguard", 0, 0).told(),
                HasSubstr("Get 33% of your units (rounding up)"));
}

TEST(MissionWords, AMistakeInAScenariosOwnMissionIsNamed) {
    const auto refusalOf = [](const std::string& part) {
        Json mission = Json::parse(
            R"({"id": "duel", "name": "Duel", "aims": {"attacker": "Win.", "defender": "Live."}})");
        mission.update(Json::parse('{' + part + '}'));
        return errorOf([&] { const Engagement fight(Json{{"missions", Json::array({mission})}}); });
    };
    EXPECT_EQ(refusalOf(R"("rule": "{stronger 10-20%} within {reach} of {weaker}")"), "");
    for (const auto& [part, cause] : std::map<std::string, std::string>{
             {R"("rule": "{atacker 5%}")", "\"atacker 5%\" cannot be filled in"},
             {R"("rule": "{attacker 500%}")", "cannot be filled in"},
             {R"("rule": "{attacker %}")", "cannot be filled in"},
             {R"("situation": "{reach")", "no } to close it"},
             {R"("at": [1, 2])", "\"needs\""},
             {R"("objectives": [{"name": "x", "at": [1]}])", "[across, down]"},
             {R"("exit": {"side": "attacker", "edge": "top", "between": [9, 2]})", "less than"},
             {R"("deploy": [{"side": "attacker", "edge": "top"}])", "the defender needs"},
             {R"("deploy": [{"side": "attacker"}])", "either \"zones\""},
             {R"("deploy": [{"side": "weaker", "edge": "top"}])", "needs a \"share\""},
             {R"("deploy": [{"side": "attacker", "edge": "top", "turn": 13}])", "12"},
             {R"("deploy": [{"side": "attacker", "zones": [[50, 0, 10, 9]]}])", "a zone's left"}})
        EXPECT_THAT(refusalOf(part), AllOf(HasSubstr("missions"), HasSubstr(cause))) << part;
}

TEST(MissionWords, TheManualsExampleIsAGame) {
    const QStringList blocks = QString::fromUtf8(readFile(":/manual/missions.md", INT_MAX))
                                   .replace("```json", "```")
                                   .split("```");
    Engagement fight(Json::parse('{' + blocks.at(1).toStdString() + '}'));
    EXPECT_THAT(fight.of("rescue", 6, 6).told(),
                AllOf(HasSubstr("2 of your 6 units"), HasSubstr("A (the prison)")));
}

} // namespace

} // namespace albilande
