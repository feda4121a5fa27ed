// Each kind of step, with scripted dice, on the map of threeKingdoms.

#include "storage/save_file.h"
#include "tests/support/script.h"

#include <gmock/gmock.h>
#include <set>

namespace albilande {

namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

Json stateOf(const Script& war, const char* path) {
    return war.status()["state"].at(Json::json_pointer(path));
}

TEST(Rolls, AddTheirModifiersAndDiceAndFeedATable) {
    Script war = underRules(R"(each turn
  let one = first of sides
  one rolls 2d6 + 1 for luck, needing 9 "Is {one} lucky?"
    + 2 for each of places of one "its lands"
    - 5 if turn > 1
    + 1 dice
    + (0 - 4) dice
  if passed: say "{roll} yes {faces from 5} {faces up to 2}"
  else: say "{roll} no {faces from 5} {faces up to 2}"
  on 8 or less: say "low"
  on 9, 11: say "odd"
  else: say "high")");
    const Json asked = war.status()["question"];
    EXPECT_EQ(asked["dice"], "3d6");
    EXPECT_EQ(asked["modifier"], 5);
    EXPECT_EQ(asked["modifiers"][1]["places"], Json({"a", "b"}));
    EXPECT_EQ(asked["text"], "Is Red lucky?");
    EXPECT_THAT(war.play("1 1 2; 1 1 2; 6 5 1").told(),
                ElementsAre("9 yes 0 3", "Odd", "4 no 0 3", "Low", "12 yes 2 1", "High"));
}

TEST(Rolls, WithNoDiceAskNothing) {
    EXPECT_THAT(underRules("each turn\n  roll 0 d 6 for none_at_all\n    + 4\n  say \"{roll}\"\n  "
                           "roll 1d6 for pause")
                    .told(),
                ElementsAre("4"));
}

TEST(Picks, OfferThingsWordsAndNumbers) {
    Script war = underRules(R"(each turn
  first of sides picks plan
    any of places of first of sides
    any of coastal places, by fleet
    burn any of unheld places: say "{plan} burns"
    rest if turn > 5
    wait
  if plan is wait: say "Waited at {plan}"
  last of sides picks bid from 2 to 4
  dice pick 2 pair from factions
  first of sides picks nothing from out factions
  say "{bid} {pair} {nothing}")");
    EXPECT_THAT(war.options(), ElementsAre("a", "b", "d", "burn:c", "wait"));
    EXPECT_FALSE(war.status()["question"]["options"][0].contains("by"));
    EXPECT_EQ(war.status()["question"]["options"][2]["by"], "fleet");
    EXPECT_THAT(war.play("burn:c").options(), ElementsAre("2", "3", "4"));
    EXPECT_EQ(war.play("3").asking(), "pair");
    EXPECT_THAT(war.play("green").options(), ElementsAre("red", "blue"));
    EXPECT_THAT(war.play("red; wait").told(),
                ElementsAre("C burns", "3 Red and Green nobody", "Waited at nowhere"));
}

TEST(Picks, InSecretAreToldOnlyWhenRevealed) {
    Script war = underRules(R"(each turn
  first of sides secretly picks plan from places
  roll 1d6 for pause
  reveal
  roll 1d6 for more)");
    const auto choices = [&] {
        std::vector<std::string> all;
        for (const Entry& entry : war.campaign.annals().entries)
            if (const auto* picked = std::get_if<Picked>(entry.fact)) all.push_back(picked->choice);
        return all;
    };
    war.play("style red random program; c");
    EXPECT_THAT(choices(), ElementsAre(""));
    war.play("1");
    EXPECT_THAT(choices(), ElementsAre("", "C"));
}

TEST(Loops, SettleTheirMembersFirstAndCanBeLeft) {
    Script war = underRules(R"(option steps = list 4, 7
each turn
  for each power in factions by lowest number of places of it
    nobody takes places of power
    note "{power}"
  for each n in 2 to 9
    if n = 3: skip
    if n = 5: stop
    note "{n}"
  repeat 2 times: do count
  for each n in steps: roll 1d6 for move, needing n
rule count
  let more = 0
  add 1 to more
  note "More {more}"
  done
  note "never")");
    EXPECT_THAT(war.told(), ElementsAre("Blue", "Green", "Red", "2", "4", "More 1", "More 1"));
    EXPECT_EQ(war.play("1").status()["question"]["needs"], 7);
    EXPECT_EQ(war.campaign.now().board().track, (Track{FactionId{0}, {4, 7}, 1}));
}

TEST(Changes, ReachHoldersStandingsArmiesAndUnits) {
    const Script war = underRules(R"(each turn
  let one = first of sides
  let small = neutral factions
  small joins one
  one takes unheld places
  armies of one recruits 2 horse
  armies of last of sides recruits 7 points of horse
  first of units moves to armies of last of sides
  remove last of units
  armies move to homes of small
  small submits to last of sides
  say "{joined of small} {side of small} {allies of small}"
  roll 1d6 for pause)");
    EXPECT_EQ(war.holder("c"), "red");
    EXPECT_THAT(war.told(), Contains("1 Blue Blue"));
    EXPECT_EQ(war.status()["armies"]["van"]["place"], "e");
    EXPECT_EQ(war.status()["armies"]["host"]["place"], "e");
    EXPECT_EQ(stateOf(war, "/units/van-6/troop"), "riders");
    EXPECT_EQ(stateOf(war, "/units/host-3/troop"), "pike") << "it has never had horse";
    EXPECT_EQ(stateOf(war, "/units/van-1/army"), "host");
    EXPECT_FALSE(stateOf(war, "/units").contains("host-4"));
}

TEST(Attributes, HoldNumbersWordsLinksAndMarksThatRunOut) {
    Script war = underRules(R"(each faction has gold = 3 "gold"
each faction has mood = calm or angry
the war has front, a place "the front"
an army may be tired
at the start
  add 2 to gold of sides
  set mood of last of sides to angry
  set front to unheld places
  first of armies becomes tired this turn
  last of armies becomes tired for 1 turn
each turn: roll 1d6 for pause)");
    EXPECT_EQ(stateOf(war, "/factions/blue"), Json({{"gold", 5}, {"mood", "angry"}}));
    EXPECT_EQ(stateOf(war, "/factions/green"), Json({{"gold", 3}, {"mood", "calm"}}));
    EXPECT_EQ(stateOf(war, "/war/front"), "c");
    EXPECT_THAT(war.told(), Contains("Red and Blue gain 2 gold each"));
    const auto tired = [&] {
        return Json{stateOf(war, "/armies/van/tired"), stateOf(war, "/armies/host/tired")};
    };
    EXPECT_EQ(tired(), Json({true, true}));
    war.play("1");
    EXPECT_EQ(tired(), Json({false, true}));
    war.play("1");
    EXPECT_EQ(tired(), Json({false, false}));
}

TEST(Turns, MoveTheDateAndEndByTheScore) {
    Script war = underRules(R"(the war lasts 2 turns
a year has 4 turns
the rules move the date
the score is 1, then - number of places of it
each turn
  roll 1d6 for months
  advance roll
at the end: say "Year {year}, period {period}")");
    EXPECT_EQ(war.play("5").campaign.now().date(), (Date{2, 1643, 2, 4}));
    EXPECT_EQ(war.play("1").status()["outcome"]["winner"], "blue");
    EXPECT_THAT(war.told(), Contains("Year 2, period 3"));
    EXPECT_EQ(war.play("umpire extend 1").status()["turn"], 3);
    EXPECT_EQ(war.campaign.now().lastTurn(), 6);
}

TEST(Turns, CanBeExtendedOnlyByAnOptionOfYearsThatIsANumber) {
    const auto isOffered = [](const std::string& option) {
        const Script war = underRules(option + "\neach turn\n  roll 1d6 for luck");
        return std::ranges::count(war.campaign.now().rulings(), "extend", &RulingForm::name) > 0;
    };
    EXPECT_TRUE(isOffered(R"(option years = 2, from 1 to 9 "Years" "How many.")"));
    EXPECT_FALSE(isOffered(R"(option years = lean or fat "Years" "are lean" "are fat")"));
}

TEST(Turns, AWinByNobodyIsNothingAndBySeveralIsADraw) {
    Script war =
        underRules("each turn\n  out factions wins\n  roll 1d6 for pause\n  sides wins \"Both\"");
    EXPECT_EQ(war.play("1").status()["outcome"], Json({{"winner", nullptr}}));
}

constexpr auto kIncome = R"(option wage = 2, from 0 to 9
each faction has gold = 0 "gold"
each turn
  add wage to gold of sides
  first of sides attacks last of sides
  fight)";

TEST(Turns, AChangeOfRulesAtOnceTakesBackWhatTheTurnHadDone) {
    Script war = underRules(kIncome);
    EXPECT_EQ(stateOf(war.play("red; rule wage=5"), "/factions/red/gold"), 7);
    EXPECT_EQ(war.status()["battles"].size(), 1U);
    EXPECT_EQ(war.status()["battles"][0]["number"], 2);
    EXPECT_EQ(parseSave(SaveWriter().bytesOf(Snapshot(war.campaign))).annals().battles.size(), 2U);
}

TEST(Turns, TheEndOfOneIsRecordedBeforeTheNextChangesAnything) {
    Script war = underRules(kIncome);
    war.play("red; red");
    EXPECT_EQ(war.campaign.atEndOfTurn(1)->readingsOf(Kind::Faction, 0).front().text, "2 gold");
    EXPECT_EQ(war.campaign.atEndOfTurn(2)->readingsOf(Kind::Faction, 0).front().text, "4 gold");
    EXPECT_TRUE(war.campaign.branchAt(war.campaign.endOfTurn(1)).now().question());
}

TEST(Turns, ANewRulebookWaitsForTheNextAndKeepsTheNamesThatItHas) {
    Script war =
        underRules("each faction has gold = 1\neach faction has fame = 1\neach turn\n  roll 1d6 "
                   "for income\n  add roll to gold of sides\n  roll 1d6 for pause");
    war.play("4").campaign.act([](Recorder& recorder) {
        recorder.revise(scenarioFrom(threeKingdoms("each faction has grain = 7\neach faction has "
                                                   "gold = 0\neach turn: roll 1d8 for harvest")));
    });
    war.campaign = parseSave(SaveWriter().bytesOf(Snapshot(war.campaign)));
    EXPECT_EQ(war.asking(), "pause");
    EXPECT_EQ(war.play("1").asking(), "harvest");
    EXPECT_EQ(stateOf(war, "/factions/red"), Json({{"gold", 5}, {"grain", 7}}));
    EXPECT_EQ(war.play("undo").asking(), "pause");
}

TEST(Limits, RefuseTheAnswerNameTheLineAndChangeNothing) {
    for (const auto& [step, cause] : std::map<std::string, std::string>{
             {"repeat: skip", "100000 steps"},
             {"roll 101 d 6 for many", "101 dice"},
             {"roll 1 d (turn - 1) for flat", "no sides"},
             {"first of sides attacks first of armies", "same side"},
             {"armies recruits 10000 foot", "10000 units"},
             {"repeat 1001 times: first of sides attacks last of sides", "1000 battles"}}) {
        Script war = underRules("each turn\n  roll 1d6 for pause\n  " + step);
        const Json before = war.status();
        EXPECT_THAT(war.refusal("1"), testing::AllOf(HasSubstr("line 4"), HasSubstr(cause)));
        EXPECT_EQ(war.status(), before);
    }
}

TEST(Words, OfTheRulebookTakeThePlaceOfTheProgramsAndNotesStayOutOfTheStory) {
    const Script war = underRules(R"(each turn
  first of sides takes unheld places: say "The flag goes up" or "Up went the flag."
  note "Quietly"
  roll 1d6 for pause)");
    const auto& entries = war.campaign.annals().entries;
    ASSERT_EQ(entries.size(), 3U);
    EXPECT_EQ(std::get<PlacesTaken>(*entries[1].fact).told.story, "Up went the flag.");
    EXPECT_TRUE(std::get<Said>(*entries[2].fact).told.isNote);
}

TEST(Words, SidesThatAlternateEachHaveEveryWording) {
    Script war = underRules(R"(each turn
  let mover = first of sides
  if turn / 2 * 2 = turn: let mover = last of sides
  say "{mover} moves" or "{mover} a" or "{mover} b" or "{mover} c" or "{mover} d"
  roll 1d6 for pause)");
    war.play("1; 1; 1; 1; 1; 1; 1; 1; 1; 1; 1; 1; 1; 1; 1");
    std::set<std::string> stories;
    for (const Entry& entry : war.campaign.annals().entries)
        if (const auto* said = std::get_if<Said>(entry.fact)) stories.insert(said->told.story);
    EXPECT_EQ(stories.size(), 8U);
}

} // namespace

} // namespace albilande
