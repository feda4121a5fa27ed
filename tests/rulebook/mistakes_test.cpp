#include "core/error.h"
#include "tests/rulebook/samples.h"

#include <gmock/gmock.h>

namespace albilande::rulebook::samples {
namespace {

struct Slip {
    std::string steps;
    int line;
    std::string advice;
};

/// Each is the only mistake reported, whatever else depends on its line.
void expectSlips(const std::vector<Slip>& slips) {
    for (const Slip& slip : slips) {
        const std::string source = turnOf(slip.steps);
        const Compilation result = check(source);
        EXPECT_EQ(result.rulebook, nullptr) << slip.steps;
        EXPECT_THAT(result.mistakes, testing::ElementsAre(testing::FieldsAre(
                                         slip.line, testing::HasSubstr(slip.advice))))
            << slip.steps << '\n'
            << mistakesIn(source);
    }
}

TEST(RulebookMistakes, InThePhrasesOfPrintedRulesAreToldWhatToWrite) {
    expectSlips({
        {"if attacker wins: done", 2, R"("winner is attacker")"},
        {"if the defender loses: done", 2, R"("loser is defender")"},
        {"if it is a draw: done", 2, "if battle is drawn"},
        {"if turn is 3 then done", 2, R"(there is no "then")"},
        {"if winner has 3 places: done", 2, "number of places of winner >= 3"},
        {"if winner has 3 gold: done", 2, "gold of winner >= 3"},
        {"if winner holds front: done", 2, "holder of front is winner"},
        {"winner picks a target from places|  winner takes target", 2, R"("picks target")"},
        {"winner chooses target from places", 2, "winner picks target"},
        {"roll 1d6 for luck needing 3+|  if passed: done", 2, R"(leave out the "+")"},
        {"roll 1d6 for luck needing 3 or more", 2, "already means 3 or more"},
        {"roll 1d6 for luck, need 3", 2, "for luck, needing 3"},
        {"roll 2 dice for luck", 2, R"("2d6")"},
        {"roll 1d6 for luck|  on 4+: done", 3, R"("on 4 or more")"},
        {"roll 1d6 for luck|  1-2: done", 3, R"("on 1 to 2")"},
        {"roll 1d6 for luck|  if roll is 4 or more: done", 3, "is at least 4"},
        {"roll 1d6 for luck needing 4|  if successful: done", 3, "if passed"},
        {"winner captures field", 2, "winner takes field"},
        {"loser retreats", 2, "moves to"},
        {"losing_army is destroyed", 2, "remove losing_army"},
        {"winning army moves to field", 2, "winning_army"},
        {"each side rolls 1d6 for luck", 2, "for each side in sides"},
        {"end the war", 2, "the war ends"},
        {"while turn < 3: done", 2, R"("repeat")"},
        // The rulebook's own word is not taken for one of these.
        {"let won = 1|  if turn won: done", 3, "makes no sense"},
    });
}

TEST(RulebookMistakes, ThatReadNaturallySayWhatToWrite) {
    expectSlips({
        {"let x = sides where number of armies > 1", 2, R"("armies of it", or "all armies")"},
        {"let x = sides with highest number of unheld places", 2, "places of it"},
        {"done|the score is number of places", 3, "places of it"},
        {"if gold of sides >= 5: done", 2, "total gold of sides"},
        {"say \"{strength of units}\"", 2, "total strength of units"},
        {"if sides where gold > 9 is not empty: done", 2, "(sides where ...)"},
        {"roll 1d6 for a|    + 1 if sides where gold > 9 is empty", 3, "needs brackets"},
        {"if tension at least 10: done", 2, "is at least"},
        {"roll 1d6 for a|  if roll = 5 or 6: done", 3, "roll = 5 or roll = 6"},
        {"winner gains 2 gold", 2, "add 2 to gold of winner"},
        {"otherwise", 2, R"(did you mean "else")"},
        {"if winner: done", 2, "winner is not empty"},
        {"if sea: done", 2, "sea is calm"},
        {"repeat|    winner picks x|      stop \"Stop\"", 4, "\": stop\""},
        {"winner picks x|    skip", 3, "does nothing by itself"},
        {"winner picks x|    done", 3, "does nothing by itself"},
        {"let limit = 1|  say \"{limit}\"", 2, "is an option"},
        {"for each veteran in units: remove veteran", 2, "is a mark"},
        {"let lost = 1", 2, "is a mark"},
        {"dice pick front from places", 2, "property of the war"},
        {"do a with 1|rule a with tension: done", 3, "property of the war"},
        {"roll 1d6 for result", 2, "the_result"},
        {"dice pick muster from places|  winner takes muster", 2, "the_muster"},
        {"winner picks x|    undo", 3, "undo_now"},
        {"armies recruit 1 archers", 2,
         "foot, shot, horse, guns, wonder, armour, aircraft or beast"},
        {"winner attacks front by flete", 2, "did you mean \"fleet\""},
        {"let x = places within 1 step of front by lnd", 2, "did you mean \"land\""},
        {"let x = 1,000|  add x to tension", 2, "write \"1000\""},
        {"if fog|\t\tdone|  done", 3, "tabs are mixed with spaces"},
        {"if fog|  \tdone", 3, "tabs are mixed with spaces"},
        {"done|rule idle with a|  a takes places where holder is a", 3, "do idle"},
    });
}

TEST(RulebookMistakes, IncludeReadingTheWrongRoll) {
    expectSlips({
        {"roll 1d6 for a|  if passed: done", 3, "line 2 has no \"needing\""},
        {"roll 1d6 for a needing 3|  do b|  if failed: done|rule b: roll 1d6 for b", 4,
         "line 5 has no"},
        {"roll 1d6 for a|  do b|rule b: if passed: done", 4, "line 2 has no"},
        {"roll 1d6 for a|  fight|  on 1: done|  on 2: done", 4, "the fight on line 3"},
        {"roll 1d6 for a needing 2|  if fog: do b|  if passed: done|rule b: fight", 4,
         "the fight on line 5"},
        {"roll 1d6 for a|  repeat 2 times|    advance faces from 5|    fight", 4,
         "the fight on line 5"},
        {"roll 1d6 for a|  fight|after each battle: advance roll", 4, "comes after the roll"},
        {"if passed: done", 2, "needing 4"},
    });
    for (const char* steps :
         {"roll 1d6 for a|  on 1: fight|  on 2: advance roll",
          "roll 1d6 for a|  repeat roll times: fight",
          "roll 1d6 for a|  repeat roll times: roll 1d6 for b needing 3|  if passed: done",
          "roll 1d6 for a|  fight|  if fog: roll 1d6 for b needing 3|  if fog and passed: done",
          "fight|  do b|  if passed: done|rule b: roll 1d6 for b needing 2",
          "repeat|    if fog: roll 1d6 for a needing 2|    if fog and passed: stop|    fight",
          "roll 1d6 for a|  if fog|    fight|    done|  advance roll"})
        EXPECT_EQ(mistakesIn(turnOf(steps)), "") << steps;
}

TEST(RulebookMistakes, IncludeWhatReachesTooFar) {
    expectSlips({
        {"do a|rule a: do b|rule b: do a", 4, "nothing may reach itself"},
        {"fight|before each battle: do a|rule a: fight", 4, "before each battle"},
        {"done|at the end: the war ends", 3, "nothing may reach itself"},
        {"fight|after the battles: the war ends|at the end: fight", 4, "nothing may reach itself"},
        {R"(do a|rule a: by hand "x"|action "A": do a)", 4, "nothing may reach itself"},
        {"done|the score is 1, then score of enemies", 3, "itself"},
        {"done|a year has period turns", 3, "cannot depend on the date"},
        {"done|after a raid: dice pick a from places", 3, "may ask nothing"},
        {"done|after a ruling: fight", 3, "may ask nothing"},
        {"done|after a correction: do a|rule a: roll 1d6 for a", 3, "question on line 4"},
        {"do a|rule a: refuse \"no\"", 3, "only for a \"ruling\""},
        {"asked takes front", 2, "only for a \"ruling\""},
        {"old_winner takes front", 2, "after a correction"},
        {"roll 1d6 for a|  roll 1d6 for a|ruling r \"R\": ask a again", 4, "line 2 and on line 3"},
        {"roll 1d6 for luck|ruling r \"R\": ask lock again", 3, "did you mean \"luck\""},
    });
}

TEST(RulebookMistakes, OfSpellingDoNotSpread) {
    expectSlips({
        {"let x = plces|  winner takes x where holder is main", 2, "did you mean \"places\""},
        {"add 1 to glod of winner", 2, "did you mean \"gold\""},
        {"units become vetran", 2, "did you mean \"veteran\""},
        {"if sea is clam: done", 2, "did you mean \"calm\""},
        {"do atack with winner|rule attack with a: a takes front", 2, "did you mean \"attack\""},
        {"iff fog|    let a = 1|  else|    advance a", 2, "did you mean \"if\""},
        {"x = 3|  advance x", 2, "let x = ..."},
        {"lett x = 3|  advance x", 2, "did you mean \"let\""},
        {"for side in sides|    side takes front|    stop", 2, "for each"},
        {"winner piks spot from places|  winner takes spot", 2, "did you mean \"picks\""},
        {"winer picks spot|    any of places: winner takes spot|    stay|  if spot is stay: done",
         2, "\"winner\""},
        {"winner picks spot|    stay|  if spot is stya: done", 4, "did you mean \"stay\""},
        {"winner rols 1d6 for a needing 3|    + 1|  if passed: done", 2, "did you mean \"rolls\""},
        {"winner picks x from places|    blod prefers yes, by 1", 3, "did you mean \"bold\""},
        {"add 1 to fame of winner|each faction have fame = 0", 3, "each faction has"},
        {"advance size|option size = 0, from 1 to 3", 3, "not between 1 and 3"},
        {"do a with 1|rul a with n: advance n", 3, "did you mean \"rule\""},
        {"done|after battle|  winner takes field", 3, "after each battle"},
        {"advance turn-limit", 2, "a minus needs a space"},
    });
}

TEST(RulebookMistakes, OfKindNameBothKinds) {
    expectSlips({
        {"winning_army takes field", 2, "faction of winning_army"},
        {"remove units of winner", 2, "units of armies of winner"},
        {"let x = places plus sides", 2, "but a place is needed"},
        {"let x = places + front", 2, "\"plus\""},
        {"let x = 1|  let x = sides", 3, "a number on line 2"},
        {"do a with 1|  do a with sides|rule a with x: done", 3, "a number on line 2"},
        {"do a with turn + 1|rule a with x: done", 2, "brackets"},
        {"do a|rule a with x, y: done", 2, "rule a with x, y"},
        {"let x = number of places where it is vacant", 2, "number of (places where ...)"},
        {"let x = places where coastal", 2, "it is coastal"},
        {"places become veteran", 2, "only a unit can"},
        {"loser becomes vassal", 2, "submits to"},
        {"set holder of front to winner", 2, "takes"},
        {"set limit to 1", 2, "only the player can change"},
        {"add 1 to mood of winner", 2, "\"set\""},
        {"advance needs", 2, "for each n in needs"},
        {"advance 1d6", 2, "a step of their own"},
        {"winner takes it", 2, "there is no \"it\" here"},
        {"let a = a", 2, "let a = 0"},
        {"winner picks x|    any of places|    any number from 1 to 2", 4, "one sort of thing"},
    });
}

TEST(RulebookMistakes, OfLayoutAreReportedOnce) {
    expectSlips({
        {"if fog|  done", 2, "has no steps"},
        {"else: done", 2, "belongs to nothing"},
        {"stop", 2, "write \"done\""},
        {"fight|    let a = 1|    advance a", 3, "nothing can be nested"},
        {"roll 1d6 for a|    on 1: done|    on 2: done", 3, "level with it"},
        {"roll 1d6 for a|  on 1-3: done", 3, "on 1 to 3"},
        {"winner picks x", 2, "nothing to offer"},
        {"if fog|      done|    done|    done", 4, "not level"},
        {R"(done|at the end|say "a"|say "b")", 4, "indent a step"},
        {"say \"open", 2, "not closed"},
        {"say \"{winner\"", 2, "no partner"},
        {"advance (1 + 2", 2, "not closed"},
        {"if turn == 1: done", 2, "is written \"=\""},
        {"advance 1000000001", 2, "too large"},
        {"say \"caf\xE9\"", 2, "UTF-8"},
        {"done|each turn: done", 3, "already on line 1"},
        {R"(done|action "A": done|action "A": done)", 4, "already on line 3"},
        {"done|ruling skip \"S\": done", 3, "cannot be replaced"},
        {"done|each battle has size = 0", 3, "faction, place, army or unit"},
    });
    EXPECT_THAT(mistakesIn(""), testing::StartsWith("1: the rulebook does not say what happens"));
    EXPECT_EQ(mistakesIn("each trun\n  done"),
              "1: \"each trun\" is no declaration or heading; did you mean \"each turn\"?\n");
}

TEST(RulebookMistakes, AreAllListedInOrder) {
    const std::string source =
        turnOf("do late|  advance glod|  roll 1d6 for a|  if passed: stop it|"
               "  advance glod|rule late: advance 1,000|rule idle: done");
    std::vector<int> lines;
    for (const Mistake& mistake : check(source).mistakes) lines.push_back(mistake.line);
    EXPECT_THAT(lines, testing::ElementsAre(3, 5, 6, 7, 8));
    EXPECT_THAT([&] { compile(source); },
                testing::ThrowsMessage<Error>(testing::AllOf(testing::StartsWith("line 3: "),
                                                             testing::HasSubstr("\nline 8: "))));
}

TEST(RulebookLimits, AreRefusedOnlyOncePassed) {
    const auto ofLines = [](int lines) {
        return "each turn\n" + repeated(" advance 1\n", lines - 1);
    };
    EXPECT_EQ(mistakesIn(ofLines(5000)), "");
    EXPECT_THAT(mistakesIn(ofLines(5001)), testing::HasSubstr("limit of 5,000 lines"));
    EXPECT_EQ(mistakesIn(turnOf(repeated("if fog: ", 32) + "done")), "");
    EXPECT_EQ(mistakesIn(turnOf("advance " + repeated("(", 32) + '1' + repeated(")", 32))), "");
    expectSlips({{repeated("if fog: ", 33) + "done", 2, "limit of 32"},
                 {"advance " + repeated("(", 20'000), 2, "limit of 32"},
                 {"let x = " + repeated("sides where ", 20'000), 2, "limit of 32"},
                 {"advance " + repeated("- ", 20'000) + '1', 2, "limit of 100"},
                 {"let x = " + repeated("not ", 20'000) + "fog", 2, "limit of 200"},
                 {"advance " + repeated("1 + ", 20'000) + '1', 2, "limit of 200"},
                 {'#' + repeated("x", 1'000'000), 2, "limit of 1 MB"}});
}

} // namespace
} // namespace albilande::rulebook::samples
