#include "battle/odds.h"
#include "tests/support/script.h"

#include <gmock/gmock.h>

namespace albilande {

namespace {

using testing::HasSubstr;

/// North is about to draw for an attack on Dale, with twelve pike and six horse a side.
Script bigArmiesWith(std::string_view cards) {
    Json map = twoValleys();
    map["troops"].push_back({{"id", "gun"}, {"name", "Gun"}, {"kind", "guns"}});
    map["muster"]["full"] = {{"pike", "12"}, {"horse", "6"}};
    map["cards"] = Json::parse(cards);
    Script war({}, scenarioFrom(map));
    war.play("4; dale");
    return war;
}

std::vector<Unit> fielded(const Army& army) {
    std::vector<Unit> units;
    for (const Contingent& contingent : army.contingents)
        std::ranges::copy_if(contingent.units, std::back_inserter(units), &Unit::present);
    return units;
}

constexpr auto kGunAndSocks = R"([
    {"id": "bombard", "title": "Bombard", "company": {"troop": "gun"}},
    {"id": "socks", "title": "Socks", "effects": [{"do": "inspire", "count": 3, "army": "enemy"}]}])";

TEST(PlayersGame, TheLargerArmyHasItsUnitsAndTheMixIsKept) {
    Script war = bigArmiesWith("[]");
    for (const int units : {6, 12, 24}) {
        const Battle& battle =
            war.play(R"(game {"units": )" + std::to_string(units) + "}").battle();
        EXPECT_EQ(battle.attacker.unitsPresent(), units);
        EXPECT_EQ(battle.defender.unitsPresent(), units);
        EXPECT_EQ(
            std::ranges::count(fielded(battle.attacker), war.id<TroopId>("horse"), &Unit::troop),
            units / 3);
        std::set<std::string> ids;
        for (const Unit* unit : battle.unitsOnTheTable()) ids.insert(unit->id);
        EXPECT_EQ(std::ssize(ids), 2 * units);
    }
    EXPECT_EQ(war.play(R"(game {"units": "as rolled"})").battle().attacker.unitsPresent(), 18);
}

TEST(PlayersGame, WhatIsUnsaidStaysAndWhatIsWrongIsNamed) {
    Script war;
    war.play(R"(game {"units": 6, "hits": 15, "table": [36, 36]}; game {"morale": false})");
    const Json game = war.status()["game"];
    EXPECT_EQ(game["units"], 6);
    EXPECT_EQ(game["hits"], 15);
    EXPECT_EQ(game["table"], Json({36, 36}));
    EXPECT_EQ(game["morale"], false);
    EXPECT_THAT(war.refusal(R"(game {"unit": 6})"), HasSubstr("\"units\""));
    EXPECT_THAT(war.refusal(R"(game {"units": 0})"), HasSubstr("units"));
    EXPECT_THAT(war.refusal(R"(game {"table": [36]})"), HasSubstr("a width and a depth"));
    EXPECT_THAT(war.refusal(R"(game {"figures": {"hrose": 2}})"), HasSubstr("\"horse\""));
    EXPECT_EQ(war.status()["game"], game);
}

TEST(PlayersGame, WhatACardOrAHiringNamesIsOnTheTableAsItself) {
    for (const auto* line : {R"(game {"units": 4})", R"(collection {"scale": 25})",
                             R"(game {"figures": {"foot": 7, "horse": 3, "guns": 1}})"}) {
        Script war = bigArmiesWith(kGunAndSocks);
        const std::vector<Unit> units =
            fielded(war.play(line).play("bombard; hire; socks").battle().attacker);
        const auto gun = std::ranges::find(units, "Bombard", &Unit::name);
        ASSERT_NE(gun, units.end()) << line;
        EXPECT_EQ(gun->troop, war.id<TroopId>("gun"));
        EXPECT_FALSE(gun->standIn);
        EXPECT_EQ(std::ranges::count(units, Condition::Inspired, &Unit::condition), 3) << line;
    }
}

TEST(PlayersGame, AnOldCompanyLeavesRoomForTheArmysOwnRegiments) {
    Script war = bigArmiesWith(
        R"([{"id": "band", "title": "Band", "company": {"troop": "pike", "units": 4}}])");
    const auto hiredIn = [](const Army& army) { return army.contingents.back().units.size(); };
    EXPECT_EQ(hiredIn(war.play(R"(game {"units": 6}; band; hire)").battle().attacker), 4U);
    EXPECT_THAT(hiredIn(war.play("draw; 4; fell").battle().defender), testing::AnyOf(1U, 2U));
}

TEST(PlayersGame, ACompanyForWhichThereIsNoRoomTakesTheEldestsPlace) {
    Script war = bigArmiesWith(R"([{"id": "band", "title": "Band", "company": {"troop": "pike"}},
                                   {"id": "crew", "title": "Crew", "company": {"troop": "gun"}},
                                   {"id": "fog", "title": "Fog"}])");
    war.play(
        R"(game {"units": 3}; band; hire; fog; draw; 4; fell; crew; decline; fog; draw; 4; dale; crew; hire; fog)");
    EXPECT_EQ(war.status()["hired"], Json::parse(R"([{"card": "crew", "side": "north"}])"));
    EXPECT_EQ(war.play("redraw 3 crew").status()["hired"][0]["card"], "band");
}

TEST(PlayersGame, AStandInIsSaidToBeOneAndStaysWhatItIs) {
    Script war = bigArmiesWith(kGunAndSocks);
    const Battle& battle =
        war.play(R"(game {"units": 6, "figures": {"foot": 12}}; bombard; hire; socks)").battle();
    EXPECT_EQ(battle.attacker.unitsPresent(), 6);
    for (const Unit* unit : battle.unitsOnTheTable())
        EXPECT_EQ(unit->standIn.has_value(), unit->troop != war.id<TroopId>("pike")) << unit->id;
    EXPECT_EQ(std::ranges::count(fielded(battle.attacker), war.id<TroopId>("gun"), &Unit::troop),
              1);
}

TEST(PlayersGame, AWholeWarKeepsItsSizeAndEveryUnitItsNameAndType) {
    Script war;
    war.play(R"(game {"units": 6, "figures": {"foot": 6, "shot": 4, "horse": 3, "guns": 1}})");
    std::map<std::string, std::pair<std::string, TroopId>> known;
    while (war.asking() != "over") {
        if (war.asking().starts_with("result")) {
            const Battle& battle = war.battle();
            for (const Unit* unit : battle.unitsOnTheTable()) {
                const std::pair is(unit->name, unit->troop);
                EXPECT_EQ(known.try_emplace(unit->id, is).first->second, is);
            }
            EXPECT_EQ(std::max(battle.attacker.unitsPresent(), battle.defender.unitsPresent()), 6);
        }
        war.play("auto");
    }
    EXPECT_GT(known.size(), 20U);
}

} // namespace

} // namespace albilande
