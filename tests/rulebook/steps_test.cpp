#include "tests/rulebook/samples.h"

#include <gmock/gmock.h>

namespace albilande::rulebook::samples {
namespace {

using testing::ElementsAre;

std::vector<Do> deedsOf(const Rulebook& book) {
    std::vector<Do> all;
    for (const Step& step : book.steps)
        if (step.line > 0) all.push_back(step.what);
    return all;
}

const Variable& variableIn(const Rulebook& book, std::string_view block, std::string_view name) {
    const auto& all = std::ranges::find(book.blocks, block, &Block::name)->variables;
    return all.at(
        static_cast<std::size_t>(std::ranges::find(all, name, &Variable::name) - all.begin()));
}

int leadInLine(const Rulebook& book, std::string_view topic) {
    for (const RollStep& roll : book.rolls)
        if (roll.topic == topic) return at(book.steps, roll.leadIn).line;
    for (const PickStep& pick : book.picks)
        if (pick.topic == topic) return at(book.steps, pick.leadIn).line;
    return 0;
}

TEST(RulebookSteps, EachComeToTheirOwnDeed) {
    const std::vector<std::pair<std::string, Do>> steps{
        {"set gold of sides to 1", Do::SetCounter},
        {"set mood of sides to angry", Do::SetCounter},
        {"take 1 from tension", Do::AddToCounter},
        {"set front to none", Do::SetLink},
        {"units become veteran for 1 turn", Do::SetMark},
        {"units are no longer lost", Do::ClearMark},
        {"nobody takes front", Do::Take},
        {"loser submits to winner", Do::Stand},
        {"factions join winner", Do::Stand},
        {"loser becomes out", Do::Stand},
        {"armies move to none", Do::MoveArmy},
        {"units move to winning_army", Do::MoveUnit},
        {"losing_army returns to front", Do::ReturnArmy},
        {"remove lost units", Do::Remove},
        {"armies recruit 30 points of \"pike\"", Do::Recruit},
        {"advance 2", Do::Advance},
        {R"(note "a" "b")", Do::Say},
        {"reveal", Do::Reveal},
        {"winner wins", Do::Win},
        {"the war is drawn", Do::Draw},
        {"the war ends", Do::End},
        {"by hand \"Move.\"", Do::ByHand},
        {"sides attack front by rail", Do::Attack},
        {"fight to a finish", Do::Fight},
        {"the mission is \"ambush\"", Do::SetMission},
        {"brief \"Rain.\"", Do::Brief},
        {"attackers draw a card", Do::DrawCard},
        {"defender fields 1 fewer unit", Do::FieldMore},
        {"defender fields 300 points", Do::FieldPoints},
        {"attacker may reroll 2", Do::MayReroll},
        {"sides send troops to defender", Do::SendTroops},
        {"defender leads the attack", Do::LeadAttack},
        {"lay the table", Do::LayTable},
        {"roll 2d6 + 1 for luck", Do::Roll},
        {"winner rolls limit d (limit + 1) for luck", Do::Roll},
        {"winner secretly picks n from 1 to 3", Do::Pick}};
    for (const auto& [text, what] : steps) {
        const auto book = compile(turnOf(text));
        EXPECT_THAT(deedsOf(*book), ElementsAre(what, Do::Return)) << text;
        EXPECT_TRUE(book->steps.front().counts) << text;
    }
}

TEST(RulebookSteps, LeaveAndGoRoundLoops) {
    const auto book = compile(turnOf("repeat|    if fog: stop|    skip|  done"));
    const std::vector<Step>& steps = book->steps;
    ASSERT_THAT(deedsOf(*book), ElementsAre(Do::BeginLoop, Do::NextRound, Do::JumpUnless, Do::Jump,
                                            Do::Jump, Do::Jump, Do::Return, Do::Return));
    EXPECT_EQ(book->loops[0].end, 6);
    EXPECT_THAT((std::array{steps[1].to, steps[2].to, steps[3].to, steps[4].to, steps[5].to}),
                ElementsAre(6, 4, 6, 1, 1));
    EXPECT_TRUE(steps[4].counts);
    EXPECT_FALSE(steps[5].counts);
}

TEST(RulebookSteps, TakeOnlyTheFirstRowOfATable) {
    const auto book = compile(turnOf(
        "roll 1d6 for luck|  on 1, 3 to 4: advance 1|  on 4 or more: advance 2|  else: advance 3"));
    const std::vector<Step>& steps = book->steps;
    ASSERT_THAT(deedsOf(*book),
                ElementsAre(Do::Roll, Do::JumpUnless, Do::Advance, Do::Jump, Do::JumpUnless,
                            Do::Advance, Do::Jump, Do::Advance, Do::Return));
    EXPECT_THAT((std::array{steps[1].to, steps[3].to, steps[4].to, steps[6].to}),
                ElementsAre(4, 8, 7, 8));
}

TEST(RulebookSteps, ReadALoopsVariableInItsKeyAsEachMember) {
    const auto book = compile(turnOf("for each side in sides by highest gold of side: done"));
    const Expression& owner = at(book->expressions, at(book->expressions, book->loops[0].b).a);
    EXPECT_EQ(owner.op, Op::It);
    EXPECT_EQ(owner.n, book->loops[0].it);
}

TEST(RulebookSteps, PutTheSignOnTheWholeOfAModifier) {
    const auto book = compile(turnOf("roll 1d6 for luck|    \"A note\"|    - turn + 1 \"late\" if "
                                     "fog|    - 1 die|    + 2 for each of places"));
    const RollStep& roll = book->rolls[0];
    ASSERT_EQ(roll.modifiers.size(), 3U);
    const Expression& amount = at(book->expressions, roll.modifiers[0].amount);
    EXPECT_EQ(amount.op, Op::Subtract);
    EXPECT_EQ(at(book->expressions, amount.b).op, Op::Add);
    EXPECT_FALSE(roll.modifiers[0].takesDice);
    EXPECT_TRUE(roll.modifiers[1].takesDice);
    EXPECT_NE(roll.modifiers[2].forEach, kAbsent);
    EXPECT_EQ(roll.notes.size(), 1U);
}

TEST(RulebookSteps, JoinUpAPicksOptions) {
    const auto book =
        compile(turnOf("winner picks way|    go any of places by rail: advance 1|    stay|"
                       "    bold, ruthless prefer it is stay, by -1|"
                       "    everyone prefers it is in places within 1 step of front, by limit|  if "
                       "way is not go: done"));
    const PickStep& pick = book->picks[0];
    EXPECT_EQ(pick.kind, Kind::Place);
    EXPECT_EQ(pick.wordSlot, variableIn(*book, "each turn", "#way").slot);
    EXPECT_THAT((std::array{pick.options[0].block, pick.options[1].block, book->steps[0].to,
                            book->steps[2].to}),
                ElementsAre(1, 3, 3, 3));
    EXPECT_EQ(at(book->routes, pick.options[0].route).text, "rail");
    EXPECT_EQ(book->routes.size(), 3U);
    EXPECT_EQ(pick.options[1].route, kAbsent);
    EXPECT_EQ(at(book->expressions, at(book->expressions, pick.preferences[0].condition).b).n, 2);
    EXPECT_EQ(pick.preferences[0].styles, 0b10100);
    EXPECT_EQ(pick.preferences[1].styles, 0b11110);
}

TEST(RulebookSteps, PickSeveralOneAtATime) {
    const auto book = compile(turnOf("dice pick 2 victims from units"));
    ASSERT_THAT(deedsOf(*book), ElementsAre(Do::LetGroup, Do::BeginLoop, Do::NextRound, Do::Pick,
                                            Do::LetGroup, Do::Jump, Do::LetGroup, Do::Return));
    EXPECT_EQ(book->steps[3].to, 6);
    EXPECT_EQ(book->picks[0].options[0].block, 4);
    EXPECT_EQ(at(book->expressions, book->picks[0].options[0].things).op, Op::Except);
    EXPECT_EQ(book->steps[6].n, variableIn(*book, "each turn", "victims").slot);
}

TEST(RulebookSteps, TellAChangeInTheWordsNestedInIt) {
    const auto book = compile(turnOf(R"(winner takes field: say "a" or "b"|    or "c")"));
    ASSERT_THAT(deedsOf(*book), ElementsAre(Do::Take, Do::Return));
    EXPECT_EQ(at(book->tellings, book->steps[0].telling).stories.size(), 2U);
}

TEST(RulebookVariables, TakeTheirKindsFromAnywhereInTheText) {
    const auto book = compile(turnOf("let last = none|  repeat|    if holder of last is main and "
                                     "seen > count: do outer with chosen, 1|"
                                     "    dice pick chosen from places|    let last = chosen|    "
                                     "let seen = seen + 1|    let count = seen|"
                                     "rule inner with who: who takes front|rule outer with spot, "
                                     "n: do inner with holder of spot"));
    EXPECT_EQ(variableIn(*book, "each turn", "last").kind, Kind::Place);
    EXPECT_EQ(variableIn(*book, "each turn", "count").type, Type::Number);
    EXPECT_EQ(variableIn(*book, "outer", "spot").kind, Kind::Place);
    EXPECT_EQ(variableIn(*book, "outer", "n").type, Type::Number);
    EXPECT_EQ(variableIn(*book, "inner", "who").type, Type::Group);
    EXPECT_EQ(variableIn(*book, "inner", "who").kind, Kind::Faction);
}

TEST(RulebookQuestions, AreLedInByWhatCanBeRunAgain) {
    const std::vector<std::pair<std::string, int>> leadIns{
        {"let a = 1|  if fog: let a = a + 1|  say \"x\"", 2},
        {"let a = 1|  advance 1|  let b = a", 4},
        {"let a = a + 1|  let b = a", 3},
        {"let a = 1|  add 1 to a", 2},
        {"let a = 1|  advance 1|  set a to 2", 5},
        {"let a = b|  let b = 1", 3},
        {"if fog: let a = 1|  let a = a + 1", 4},
        {"roll 1d6 for one|  roll 1d6 for two|  on 1: done", 3},
        {"roll 1d6 for one|  let a = roll|  roll 1d6 for two", 4},
        {"if fog: roll 1d6 for one|  let a = 1", 3},
        {"repeat 2 times: let a = 1", 3}};
    for (const auto& [steps, line] : leadIns)
        EXPECT_EQ(leadInLine(*compile(turnOf(steps + "|  dice pick spot from places")), "spot"),
                  line)
            << steps;
    EXPECT_EQ(
        leadInLine(*compile(turnOf("let a = 1|  if fog|    let b = 1|    roll 1d6 for q")), "q"),
        4);
}

TEST(RulebookQuestions, KnowWhoMovesAndFromWhereIfThatIsSettled) {
    const auto pickBefore = [](const std::string& steps) {
        return compile(
                   turnOf("let a = armies|  let p = front|  a picks spot from places|  " + steps))
            ->picks[0];
    };
    EXPECT_NE(pickBefore("a moves to spot").mover, kAbsent);
    EXPECT_EQ(pickBefore("let a = first of a|  a moves to spot").mover, kAbsent);
    EXPECT_EQ(pickBefore("armies of spot move to spot").mover, kAbsent);
    EXPECT_NE(pickBefore("a attacks spot from p").options[0].start, kAbsent);
    EXPECT_NE(pickBefore("a attacks sides at spot from p").options[0].start, kAbsent);
    EXPECT_EQ(pickBefore("a attacks front from p").options[0].start, kAbsent);
    EXPECT_EQ(pickBefore("let p = field|  a attacks spot from p").options[0].start, kAbsent);
}

TEST(RulebookRulings, HaveTheirParametersAndTheirWayBack) {
    const auto book = compile(turnOf(
        "winner picks spot from places|ruling spot \"Label\" \"Help\"|  with who, a side \"Who\"|"
        "  with how, fast or slow|  if who is asked and how is slow: ask spot again|  do spot|rule "
        "spot: fight"));
    const Block& ruling = book->blocks[1];
    EXPECT_EQ(ruling.parameters, 2U);
    EXPECT_TRUE(ruling.variables[0].onlySides);
    EXPECT_THAT(ruling.variables[1].words, ElementsAre("fast", "slow"));
    EXPECT_TRUE(ruling.mayFight);
    EXPECT_FALSE(book->blocks[0].mayFight);
    EXPECT_EQ(at(book->steps, std::ranges::find(book->steps, Do::AskAgain, &Step::what)->to).what,
              Do::Pick);
}

} // namespace
} // namespace albilande::rulebook::samples
