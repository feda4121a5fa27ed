#include "publish/briefing_json.h"
#include "tests/support/script.h"
#include "text/army_lists.h"
#include "text/battle_words.h"

#include <gmock/gmock.h>

namespace albilande {

namespace {

using testing::HasSubstr;

RosterRow rowFor(const ArmyBrief& army, std::string_view id) {
    const auto row = std::ranges::find(army.rows, id, &RosterRow::id);
    return row == army.rows.end() ? RosterRow() : *row;
}

std::string notesOf(const Script& war, int battle) {
    return briefingOf(war.campaign, battle).companyRules.join('\n').toStdString();
}

TEST(ArmyWords, TheNextBriefingShowsWhatCameOfTheLast) {
    Script war({}, scenarioFrom(twoValleys()));
    war.play("rename north-pike-2 The Buffs; 4; dale; lost 1 north-pike-2; north; 4; dale");
    const ArmyBrief north = briefingOf(war.campaign, 2).armies[1];
    EXPECT_EQ(rowFor(north, "north-pike-1").record.toStdString(), "1 battle. Honours: Dale");
    EXPECT_EQ(north.commander.record.toStdString(), "Won 1 of 1. Honours: Dale");
    EXPECT_THAT(north.commander.trait.toStdString(), HasSubstr(": "));
    EXPECT_THAT(notesOf(war, 2), HasSubstr("march for North instead: The Buffs"));
    EXPECT_EQ(rowFor(briefingOf(war.campaign, 1).armies[0], "north-pike-1").record.toStdString(),
              "");

    const RosterRow buffs = rowFor(armyListsOf(war.campaign)[0], "north-pike-2");
    EXPECT_EQ(buffs.detail.toStdString(), "The Buffs");
    EXPECT_EQ(buffs.condition.toStdString(), "lost in Dale; back in turn 2");
    EXPECT_EQ(buffs.record.toStdString(), "1 battle, broken once");
}

TEST(ArmyWords, WithNoMoraleTestsHitsStandForMorale) {
    Json map = twoValleys();
    map["cards"] = Json::parse(R"([
        {"id": "comet", "title": "Comet", "effects": [{"do": "shake"}, {"do": "inspire"}]},
        {"id": "goose", "title": "Goose", "morale": true, "text": "Pass a morale test to go near it."}])");
    Script war({}, scenarioFrom(map));
    war.play(R"(game {"hits": 15}; 4; dale; comet; goose)");
    const auto boxesOf = [&](const char* condition) {
        const ArmyBrief army = briefingOf(war.campaign, 1).armies[0];
        const RosterRow& row = *std::ranges::find(army.rows, condition, &RosterRow::condition);
        return std::pair(row.hits, row.hitsTaken);
    };
    EXPECT_EQ(boxesOf("shaken"), std::pair(15, 0));
    EXPECT_THAT(notesOf(war, 1), HasSubstr("one grade worse"));
    war.play(R"(game {"morale": false})");
    EXPECT_EQ(boxesOf("shaken"), std::pair(15, 4));
    EXPECT_EQ(boxesOf("inspired"), std::pair(19, 0));
    EXPECT_THAT(notesOf(war, 1), HasSubstr("roll a d6"));
}

TEST(ArmyWords, ACardsTroopsHaveAUnitsNameAndSayHowLongTheyStay) {
    Json map = twoValleys();
    map["cards"] = Json::parse(R"([
        {"id": "beacons", "title": "Beacons", "unit_name": "The Parish", "lasts": "war",
         "effects": [{"do": "add", "troop": "pike"}]},
        {"id": "goose", "title": "Goose", "text": "It is good for morale."}])");
    Script war({}, scenarioFrom(map));
    war.play(R"(game {"morale": false}; 4; dale; beacons; goose)");
    const Contingent& brought = war.battle().attacker.contingents.back();
    EXPECT_EQ(brought.units.at(0).name, "The Parish");
    EXPECT_EQ(BattleWords(Words(war.campaign.scenario())).serviceOf(brought), "for the war");
    EXPECT_THAT(notesOf(war, 1), testing::Not(HasSubstr("nobody tests")));
}

TEST(ArmyWords, ASmallGameSaysWhichFiguresToTakeAndWhatIsLeftOut) {
    Script war({}, scenarioFrom(twoValleys()));
    war.play(R"(game {"units": 3, "figures": {"foot": 4, "horse": 2}}; 4; dale)");
    EXPECT_EQ(rowFor(briefingOf(war.campaign, 1).armies[0], "north-pike-1").name.toStdString(),
              "Pike (foot)");
    EXPECT_THAT(notesOf(war, 1), HasSubstr("6 units against 6"));
    war.play(R"(game {"units": 6, "figures": {}}; lost 1 north-pike-1; draw; 4; fell)");
    EXPECT_EQ(rowFor(armyListsOf(war.campaign)[0], "north-pike-5").id, "north-pike-5");
}

TEST(ArmyWords, ARollThatFollowsAnyResultIsNotAtStake) {
    Script war = underRules("each turn\n  first of armies attacks last of armies\n  fight\n"
                            "after each battle\n  winner takes field\n  roll 1d6 for recovery");
    const std::string stakes = briefingOf(war.play("prepare").campaign, 1).stakes.toStdString();
    EXPECT_THAT(stakes, HasSubstr("takes"));
    EXPECT_THAT(stakes, testing::Not(HasSubstr("recovery")));
}

TEST(ArmyWords, ABriefingAsDataHasItsMissionOddsAndUnits) {
    Script war({}, scenarioFrom(twoValleys()));
    war.play(R"(game {"units": 3, "figures": {"foot": 6}}; 4; dale; mission 1 rearguard)");
    const Json battle = Json::parse(briefingJson(war.campaign, {1}).toStdString()).at(0);
    EXPECT_EQ(battle["number"], 1);
    EXPECT_EQ(battle["odds"], 0.5);
    EXPECT_EQ(battle["mission"]["id"], "rearguard");
    EXPECT_GT(battle["mission"]["turns"], 0);
    EXPECT_NE(battle["mission"]["aims"]["attacker"], battle["mission"]["aims"]["defender"]);
    EXPECT_EQ(battle["armies"][1]["side"], "south");
    ASSERT_EQ(battle["armies"][0]["units"].size(), 3U);
    EXPECT_EQ(battle["armies"][0]["units"][0]["id"], "north-pike-1");
    EXPECT_EQ(battle["armies"][0]["units"][0]["troop"], "pike");
}

} // namespace

} // namespace albilande
