#include "maker/own_rules.h"
#include "maker/pieces/adding.h"
#include "maker/pieces/fit.h"
#include "maker/rules_trial.h"
#include "rulebook/compile.h"
#include "storage/rulebook_file.h"
#include "storage/scenario_file.h"
#include "tests/support/files.h"
#include "tests/support/script.h"

#include <gmock/gmock.h>

namespace albilande {
namespace {

using testing::HasSubstr;
using Book = std::shared_ptr<const Rulebook>;

Book blankWith(const QStringList& ids) {
    Book book = rulebook::compile(blankRulebook().toStdString());
    for (const QString& id : ids) book = addPiece(*book, pieceCalled(id)).rulebook;
    return book;
}

std::shared_ptr<const Scenario> mapFor(const QString& rulebook) {
    return scenarioFrom(testScenario(rulebook.toStdString()));
}

QString lineOf(const Rulebook& book, int number) {
    return QString::fromStdString(book.source).section('\n', number - 1, number - 1).trimmed();
}

Coverage playedOn(const Scenario& map, const Rulebook& book,
                  const std::function<bool(const Coverage&)>& isEnough = {}) {
    const Campaign campaign = Campaign::begin(withRulebook(map, book), {}, 1);
    return coverageOf(campaign.now(), usualAssumptions(campaign.now()), isEnough);
}

/// The new lines that tell something.
std::vector<int> tellingLinesOf(const Addition& added) {
    std::vector<int> lines;
    for (const rulebook::Step& step : added.rulebook->steps)
        if (step.telling != rulebook::kAbsent && std::ranges::count(added.lines, step.line) > 0)
            lines.push_back(step.line);
    return lines;
}

class EveryPiece : public testing::TestWithParam<std::string> {};

/// With a neutral power and a place that nobody holds, which some pieces are about.
std::shared_ptr<const Scenario> fullerMapFor(const std::string& rulebook) {
    Json map = testScenario(rulebook);
    map.erase("house_rules");
    if (!map.contains("places")) return scenarioFrom(map);
    if (!map["factions"][0].contains("rank"))
        for (Json& faction : map["factions"]) faction["rank"] = "main";
    map["factions"].push_back({{"id", "march"}, {"name", "March"}, {"rank", "minor"}});
    map["places"].push_back({{"id", "keep"}, {"name", "Keep"}, {"home", "march"}});
    map["places"].push_back({{"id", "waste"}, {"name", "Waste"}});
    for (const char* place : {"keep", "waste"})
        map["links"].push_back(Json::array({place, map["places"][0]["id"]}));
    return scenarioFrom(map);
}

TEST_P(EveryPiece, ThatIsOfferedCompilesAndIsToldInPlay) {
    const auto map = mapFor(QString::fromStdString(GetParam()));
    const Rulebook& book = *map->rulebook;
    // Nobody plays a turn by hand here, so the program is given a way to.
    std::vector<Book> automatic;
    for (const char* id : {"turns", "marching"})
        if (objectionTo(pieceCalled(id), book).isEmpty())
            automatic.push_back(addPiece(book, pieceCalled(id)).rulebook);
    int offered = 0;
    for (const Piece& piece : pieceShelf().pieces) {
        SCOPED_TRACE(piece.id.toStdString());
        if (!objectionTo(piece, book).isEmpty()) continue;
        ++offered;
        Addition added;
        ASSERT_NO_THROW(added = addPiece(book, piece));
        for (const Book& played : automatic)
            if (objectionTo(piece, *played).isEmpty()) added = addPiece(*played, piece);
        const std::vector<int> telling = tellingLinesOf(added);
        const auto isTold = [&](const Coverage& coverage) {
            return std::ranges::find_first_of(telling, coverage.linesRun) != telling.end();
        };
        Coverage coverage = playedOn(*map, *added.rulebook, [&](const Coverage& soFar) {
            return (isTold(soFar) && soFar.wars >= 4) || soFar.wars == 60;
        });
        if (!isTold(coverage))
            coverage = playedOn(*fullerMapFor(GetParam()), *added.rulebook, isTold);
        EXPECT_TRUE(isTold(coverage));
        EXPECT_EQ(coverage.trouble, "");
    }
    EXPECT_GE(offered, 15);
}

INSTANTIATE_TEST_SUITE_P(ShippedRulebooks, EveryPiece, testing::ValuesIn(rulebookNames()));

/// Each answer that changes the lines, one at a time.
std::vector<Answers> variationsOf(const Piece& piece, const Rulebook& book) {
    std::vector<Answers> all{{}};
    for (const Ask& ask : asksOf(piece, book)) {
        if (ask.form == Ask::Form::Number)
            for (const int number : {ask.lowest, ask.highest})
                all.push_back({{ask.key, QString::number(number)}});
        for (const Ask::Choice& choice : ask.choices)
            all.push_back(
                {{ask.key, ask.form == Ask::Form::Table ? answerOf({{1, 6, "News", choice.word}})
                                                        : choice.word}});
    }
    return all;
}

TEST(Pieces, CompileWithEveryAnswer) {
    std::set<QString> tried;
    for (const Book& book :
         {blankWith({}), blankWith({"turns"}),
          blankWith({"marching", "treasury", "points", "recovery"}), blankWith({"marching"})})
        for (const Piece& piece : pieceShelf().pieces) {
            if (!objectionTo(piece, *book).isEmpty()) continue;
            if (!tried.insert(piece.id).second && !piece.repeats) continue;
            for (const Answers& answers : variationsOf(piece, *book))
                EXPECT_NO_THROW(addPiece(*book, piece, answers))
                    << piece.id.toStdString() << ' '
                    << (answers.empty() ? "" : answers.begin()->second.toStdString());
        }
    EXPECT_EQ(tried.size(), pieceShelf().pieces.size());
}

TEST(Pieces, AllGoTogetherAndPlayToAnEnd) {
    for (const auto& [first, map] : {std::pair("turns", "capitals"), {"marching", "cities"}}) {
        Book book = blankWith({first});
        for (const Piece& piece : pieceShelf().pieces)
            if (objectionTo(piece, *book).isEmpty()) book = addPiece(*book, piece).rulebook;
        EXPECT_EQ(Script({}, withRulebook(*mapFor(map), *book)).play("end").asking(), "over");
    }
}

TEST(Pieces, AFortressIsNotWonWithItsBattleUntilItsSiegeSucceeds) {
    Book book = addPiece(*blankWith({"turns"}), pieceCalled("siege"), {{"count", "20"}}).rulebook;
    for (const auto& [die, holder] : {std::pair("4", "blue"), {"5", "red"}}) {
        Json map =
            Json::parse(R"({"format": "albilande-scenario", "version": 2, "title": "Two forts",
            "rules": "capitals", "links": [["a", "b"], ["b", "c"]],
            "factions": [{"id": "red", "name": "Red"}, {"id": "blue", "name": "Blue"}],
            "places": [{"id": "a", "name": "A", "home": "red"}, {"id": "b", "name": "B", "home": "blue"},
                       {"id": "c", "name": "C", "home": "blue"}]})");
        Script war({}, withRulebook(*scenarioFrom(map), *book));
        war.play("a; b; c; b; prepare; result 1 red narrow; " + std::string(die));
        EXPECT_EQ(war.status()["holders"]["b"], holder);
    }
}

TEST(Pieces, RunInTheOrderAddedAndLastOnesRunPastAnEarlyWayOut) {
    Book book = rulebook::compile("each turn\r\tif turn = 1: done\r\tsay \"Later\"\r");
    for (const char* id : {"treasury", "upkeep", "armistice"})
        book = addPiece(*book, pieceCalled(id)).rulebook;
    EXPECT_THAT(book->source,
                HasSubstr("each turn\n\tdo taxes\n\tdo pay_soldiers\n\tdo as_usual_each_turn\n"
                          "\tif turn >= 3: do talk_peace\n\n"
                          "rule as_usual_each_turn\n\tif turn = 1: done\n"));
}

TEST(Pieces, GoIntoAHookThatIsOneLineOfAnIndentedText) {
    const Book book = rulebook::compile("   each turn: roll 1d6 for luck  # mine");
    EXPECT_THAT(addPiece(*book, pieceCalled("treasury")).rulebook->source,
                HasSubstr("   each turn\n     do taxes\n     do as_usual_each_turn\n\n"
                          "   rule as_usual_each_turn: roll 1d6 for luck  # mine\n"));
}

TEST(Pieces, KeepThePlayersWordsAsWordsAndCanBeRepeated) {
    Book book = blankWith({"turns", "events"});
    const Addition added =
        addPiece(*book, pieceCalled("events"),
                 {{"events", answerOf({{1, 6, "“Ho” # $die: do events, \"{side}\"", "nothing"}})}});
    EXPECT_THAT(added.rulebook->source, HasSubstr("say \"'Ho' # $die: do events, '{side}'\""));
    EXPECT_EQ(lineOf(*added.rulebook, added.lines.front()), "do events_2");
}

TEST(Pieces, ANewAimKeepsTheOtherWaysToWin) {
    EXPECT_THAT(blankWith({"turns", "capitals", "points"})->source,
                HasSubstr("the aim is \"Have the most victory points when the war ends. A side "
                          "that ends a turn without its capital is out of the war.\""));
}

TEST(Pieces, SayWhyTheyDoNotFitAndRefuseBadAnswers) {
    const auto refusal = [](const Book& book, const char* id, const Answers& answers = {}) {
        try {
            addPiece(*book, pieceCalled(id), answers);
        } catch (const Error& error) {
            return std::string(error.what());
        }
        return std::string();
    };
    EXPECT_THAT(refusal(loadRulebook("area"), "recovery"), HasSubstr("armies that last"));
    EXPECT_THAT(refusal(loadRulebook("cities"), "capitals"), HasSubstr("already"));
    EXPECT_THAT(refusal(blankWith({"treasury"}), "treasury"), HasSubstr("already"));
    const Book blank = blankWith({});
    EXPECT_THAT(refusal(blank, "tresury"), HasSubstr("did you mean \"treasury\""));
    EXPECT_THAT(refusal(blank, "treasury", {{"start", "lots"}}), HasSubstr("from 0 to 9999"));
    EXPECT_THAT(refusal(blank, "events", {{"events", R"(1 to 3 "A" weaker 3 "B" weaker)"}}),
                HasSubstr("two rows for a roll of 3"));
    EXPECT_THAT(refusal(blank, "events", {{"events", R"(1 "A" richer)"}}), HasSubstr("richer"));
}

TEST(Coverage, NamesIdleLinesButNotThoseForDrawsHouseRulesOrTheUmpire) {
    const Book book = rulebook::compile(R"(option storm = no
the war lasts 3 turns
each turn
  if storm: say "Storm"
  if turn > 5: done
  if turn > 3
    say "Never"
    do nothing
  first of sides attacks last of sides
  fight
rule nothing
  say "Nor this"
after each battle
  if battle is drawn: say "Drawn"
ruling gift "Gift"
  say "Given"
)");
    EXPECT_THAT(playedOn(*mapFor("three-rounds"), *book).idleLines, testing::ElementsAre(7, 8, 12));
}

TEST(Coverage, SaysWhyAWarCannotGoOn) {
    const Book book = rulebook::compile(
        "each turn\n  roll 1d6 for luck\n  first of sides attacks first of sides\n");
    EXPECT_THAT(playedOn(*mapFor("three-rounds"), *book).trouble,
                HasSubstr("line 3 of the rulebook"));
}

TEST(RulesCommands, ListAddAndReportIdleLines) {
    const Folder folder;
    const QString path = folder.path("mine.rules");
    const Json listed = runCli({"rules", "pieces", "area", "--json"}).json();
    EXPECT_EQ(listed[0]["id"], "turns");
    EXPECT_EQ(listed[0]["fits"], false);
    ASSERT_EQ(runCli({"rules", "add", "blank", "series", path, "--set", "wins=1"}).status, 0);
    ASSERT_EQ(runCli({"rules", "add", path, "dated", path, "--set", "turn=9"}).status, 0);
    const Json checked =
        runCli({"rules", "check", path, "--json", "--scenario",
                QString(ALBILANDE_SOURCE_DIR "/tests/scenarios/three-rounds.json")})
            .json();
    EXPECT_EQ(lineOf(*loadRulebook(path), checked["never_run"][0]), "if turn = 9: do destiny");

    const QString typed = folder.write("typed.rules", "each turn\r  roll 1d6 for luck\r");
    EXPECT_EQ(runCli({"rules", "check", typed}).status, 0);
    EXPECT_EQ(runCli({"rules", "add", typed, "treasury", typed}).status, 1);
    EXPECT_EQ(folder.read("typed.rules"), "each turn\r  roll 1d6 for luck\r");
}

TEST(RulesCommands, AnotherRulebookNamesTheStartingValuesThatItDrops) {
    const Folder folder;
    const Ran ran = runCli({"new", folder.path("war.albilande"), "--rules", "ladder", "--scenario",
                            QString(ALBILANDE_SOURCE_DIR "/tests/scenarios/race.json")});
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.err, HasSubstr("are dropped: “battlefield”, “leads_to”."));
}

} // namespace
} // namespace albilande
