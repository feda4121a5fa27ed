#include "campaign/service_records.h"
#include "rules/attribute_values.h"
#include "tests/support/script.h"

#include <gmock/gmock.h>
#include <set>

namespace albilande {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const Unit* unitAt(const Script& war, std::string_view id) {
    const std::vector<const Unit*> units = war.battle().unitsOnTheTable();
    const auto found = std::ranges::find(units, id, &Unit::id);
    return found == units.end() ? nullptr : *found;
}

Script valleysWith(std::string_view cards, std::initializer_list<std::string_view> rules = {}) {
    Json map = twoValleys();
    map["cards"] = Json::parse(cards);
    map["places"][2]["terrain"] = "marsh";
    return Script(rules, scenarioFrom(map));
}

TEST(Regiments, OneThatIsLostGivesItsPlaceToAnotherForTheRestOfTheTurn) {
    Script war = valleysWith("[]");
    war.play("4; dale; lost 1 north-pike-2; draw; 4; fell");
    EXPECT_FALSE(unitAt(war, "north-pike-2"));
    EXPECT_TRUE(unitAt(war, "north-pike-5"));
    EXPECT_EQ(war.battle().defender.unitsPresent(), 6);
    EXPECT_TRUE(unitAt(war.play("draw; 4; dale"), "north-pike-2"));
}

TEST(Regiments, ByAHouseRuleItSitsOutTheNextTurnToo) {
    Script war = valleysWith("[]", {"sit_out=yes"});
    war.play("4; dale; lost 1 north-pike-2; draw; 1; 4; dale");
    EXPECT_FALSE(unitAt(war, "north-pike-2"));
    EXPECT_EQ(war.battle().attacker.unitsPresent(), 5);
    EXPECT_EQ(war.play(R"(game {"units": 12})").battle().defender.unitsPresent(), 12);
    EXPECT_FALSE(unitAt(war, "north-pike-2"));
    EXPECT_TRUE(unitAt(war.play("draw; 1; 4; dale"), "north-pike-2"));
}

TEST(Regiments, KeepTheNamesThatThePlayerGives) {
    Script war = valleysWith("[]");
    war.play("rename north-pike-1 The Old Buffs; rename commander:south \"Black Tom\"; 4; dale");
    EXPECT_EQ(unitAt(war, "north-pike-1")->name, "The Old Buffs");
    war.play(R"(edit 1 north [[{"troop": "pike", "name": "The Steelbacks"}]]; draw; 4; fell)");
    EXPECT_EQ(unitAt(war, "north-pike-1")->name, "The Steelbacks");
    EXPECT_EQ(war.campaign.now().commanderOf(war.id<FactionId>("south"), {}).name, "Black Tom");
    EXPECT_THAT(war.refusal("rename north-tank-1 X"), HasSubstr("no unit or commander"));
}

TEST(Regiments, OfAnArmyKeepTheirNamesInTheRulesWordsToo) {
    Script war = underRules("each turn\n  roll 1d2 for luck\n  say \"{first of units} marches\"");
    war.play("rename van-1 The Foresters; 1");
    EXPECT_THAT(war.told(), testing::Contains("The Foresters march"));
}

TEST(Regiments, HaveNamesOfTheirOwnInWhateverOrderTheyAreNamed) {
    for (const Json& period : {Json(), Json("medieval")}) {
        Json map = threeKingdoms("each turn\n  roll 1d2 for luck");
        map["armies"][1]["faction"] = "red";
        if (!period.is_null()) map["period"] = period;
        const Script war({}, scenarioFrom(map));
        const World& world = war.campaign.now().machine().now.state.world;
        ThingNames backwards(war.campaign.scenario(), world);
        std::set<std::string> seen;
        for (int unit = 5; unit >= 0; --unit) {
            const std::string name = backwards.of(Kind::Unit, unit);
            EXPECT_EQ(name, nameOfThing(war.campaign.scenario(), world, Kind::Unit, unit));
            EXPECT_TRUE(seen.insert(name).second) << name;
        }
    }
}

TEST(Regiments, HaveARecordThatFollowsACorrection) {
    Script war = valleysWith("[]");
    war.play("4; dale; lost 1 north-pike-2; result 1 south; 4; fell; result 2 north");
    const auto honoursOf = [&](const std::string& id) {
        std::vector<int> battles;
        ServiceRecords records = serviceRecordsOf(war.campaign.scenario(), war.campaign.annals(),
                                                  war.campaign.present());
        for (const Tour& tour : records[id])
            if (tour.isHonour()) battles.push_back(tour.battle->number());
        return battles;
    };
    EXPECT_THAT(honoursOf("north-pike-1"), ElementsAre(2));
    EXPECT_THAT(honoursOf("commander:south"), ElementsAre(1));
    war.play("correct 1 north");
    EXPECT_THAT(honoursOf("north-pike-1"), ElementsAre(1, 2));
    EXPECT_THAT(honoursOf("north-pike-2"), ElementsAre());
}

TEST(LastingCards, TheWrongSideOrGroundDiscardsOneUnplayed) {
    Script war = valleysWith(R"([
        {"id": "feud", "title": "Feud", "for": "south", "effects": [{"do": "remove"}]},
        {"id": "ague", "title": "Ague", "where": ["marsh"], "effects": [{"do": "remove", "count": 2}]}])");
    war.play("4; dale; feud; ague");
    EXPECT_EQ(war.battle().attacker.cards[0].use, CardUse::Unplayed);
    EXPECT_EQ(war.battle().attacker.unitsPresent(), 6);
    EXPECT_EQ(war.battle().defender.unitsPresent(), 4);
    war.play("draw; 4; fell; feud; ague");
    EXPECT_EQ(war.battle().attacker.unitsPresent(), 5);
    EXPECT_EQ(war.battle().defender.unitsPresent(), 6);
}

TEST(LastingCards, HoldForTheYearOrTheWar) {
    Script war = valleysWith(R"([
        {"id": "famine", "title": "Famine", "lasts": "year", "effects": [{"do": "remove"}]},
        {"id": "levy", "title": "Levy", "lasts": "war", "effects": [{"do": "add", "troop": "pike"}]}])",
                             {"turns_per_year=2"});
    war.play("4; dale; famine; levy; draw; 1; 4; dale");
    EXPECT_EQ(war.battle().attacker.cards[0].use, CardUse::InForce);
    EXPECT_EQ(war.battle().attacker.unitsPresent(), 5);
    EXPECT_EQ(war.battle().defender.unitsPresent(), 7);
    EXPECT_THAT(war.refusal("redraw 2 famine"), HasSubstr("was not drawn"));
    EXPECT_THAT(war.play("draw; 1; 1; 4; fell").options(), ElementsAre("famine"));
    EXPECT_EQ(war.battle().attacker.unitsPresent(), 7);
    EXPECT_EQ(war.battle().defender.unitsPresent(), 6);
}

TEST(LastingCards, GoWithABattleThatIsCalledOff) {
    Script war = valleysWith(R"([{"id": "band", "title": "Band", "company": {"troop": "horse"}},
                                 {"id": "oath", "title": "Oath", "lasts": "war"}])");
    const Deck& deck =
        war.play("4; dale; band; hire; oath; umpire cancel 1").campaign.now().book().deck();
    EXPECT_TRUE(deck.hired.empty());
    EXPECT_TRUE(deck.lasting.empty());
    EXPECT_EQ(deck.cardsIn(Pile::Discards).size(), 2U);
}

} // namespace

} // namespace albilande
