#include "tests/rulebook/samples.h"

#include <gmock/gmock.h>

namespace albilande::rulebook::samples {
namespace {

/// The tree in full, so that two ways of writing a thing can be compared.
std::string treeOf(const Rulebook& book, ExpressionId id) {
    if (id == kAbsent) return "-";
    const Expression& part = at(book.expressions, id);
    std::ostringstream text;
    text << '(' << static_cast<int>(part.op) << ' ' << static_cast<int>(part.type) << ' '
         << static_cast<int>(part.kind) << ' ' << part.n;
    for (const ExpressionId each : {part.a, part.b, part.c}) {
        EXPECT_LT(each, id);
        text << ' ' << treeOf(book, each);
    }
    return text.str() + ')';
}

struct Read {
    explicit Read(const std::string& expression) : book(compile(turnOf("let x = " + expression))) {}

    const Expression& operator[](ExpressionId id) const { return at(book->expressions, id); }
    const Expression* operator->() const { return &(*this)[book->steps.front().a]; }
    std::string tree() const { return treeOf(*book, book->steps.front().a); }

    std::shared_ptr<const Rulebook> book;
};

TEST(RulebookExpressions, BindAsTheManualSays) {
    const std::vector<std::pair<std::string, std::string>> same{
        {"yes or no and not fog", "yes or (no and (not fog))"},
        {"not turn > 1", "not (turn > 1)"},
        {"1 + 2 * 3 - 4 / 5", "(1 + (2 * 3)) - (4 / 5)"},
        {"turn + 1 at least 2, at most limit - 1", "((turn + 1) at least 2) at most (limit - 1)"},
        {"- turn * 2", "(0 - turn) * 2"},
        {"turn-1", "turn - 1"},
        {"places except front plus field among places",
         "((places except front) plus field) among places"},
        {"places except front within 2 steps of field",
         "(places except front) within 2 steps of field by land"},
        {"number of fit units of armies of winner + 1",
         "(number of (fit (units of (armies of winner)))) + 1"},
        {"first of places where position > 1", "(first of places) where (position of it > 1)"},
        {"places where position > 1 and it is vacant",
         "places where (position > 1 and it is vacant)"},
        {"places where position > 1 except front", "(places where position > 1) except front"},
        {"places where it is vacant with highest position",
         "(places where it is vacant) with highest position"},
        {"places where holder is winner within 1 step of front",
         "(places where holder is winner) within 1 steps of front"},
        {"places where neighbours except front is not empty",
         "places where ((neighbours except front) is not empty)"},
        {"sides where gold > 9 is not empty", "(sides where gold > 9) is not empty"},
        {"sides with lowest gold + 1 except winner",
         "(sides with highest 0 - (gold + 1)) except winner"},
        {"distance from front to place of armies + 1",
         "(distance from front to (place of armies)) + 1"},
        {"vacant retreats from field in 2 steps avoiding front plus origin",
         "(vacant (retreats from field in 2 steps avoiding front)) plus origin"},
        {"turn > 1", "1 < turn"},
        {"turn is at least 2", "not turn < 2"},
        {"turn is at most 2", "turn <= 2"},
        {"turn is not 2", "turn != 2"},
        {"winner", "winner of battle"},
        {"battles where field is front", "battles where field of it is front"},
        {"places where holder is winner", "places where holder of it is winner of battle"},
        {"side of armies", "side of faction of armies"},
        {"total strength of armies", "strength of fit units of armies"},
        {"all armies", "armies"},
        {"SIDES, Where, GOLD > 1", "sides where gold > 1"}};
    for (const auto& [one, other] : same) EXPECT_EQ(Read(one).tree(), Read(other).tree()) << one;
    EXPECT_NE(Read("1 - 2 - 3").tree(), Read("1 - (2 - 3)").tree());
}

TEST(RulebookExpressions, GiveEachSenseOfIsItsOwnTest) {
    const std::vector<std::pair<std::string, Op>> senses{
        {"winner is none", Op::IsEmpty},         {"winner is nobody", Op::IsEmpty},
        {"places are empty", Op::IsEmpty},       {"winner is loser", Op::IsSame},
        {"winner is in sides", Op::AllIn},       {"winner is not in sides", Op::NoneIn},
        {"winner is main", Op::AllIn},           {"winner is not main", Op::NoneIn},
        {"winner is main factions", Op::IsSame}, {"units are \"pike\"", Op::AllIn},
        {"winner is not loser", Op::Not},        {"sea is no-go", Op::Equal},
        {"mood of winner is angry", Op::Equal},  {"fog is yes", Op::Equal}};
    for (const auto& [text, op] : senses) EXPECT_EQ(Read(text)->op, op) << text;
    const Read word("sea is no-go");
    EXPECT_EQ(word[word->b].n, 1);
    const Read period("period is \"Winter\"");
    EXPECT_EQ(period[period->b].op, Op::PeriodNamed);
    EXPECT_EQ(at(period.book->names, period[period->b].n).text, "Winter");
}

TEST(RulebookExpressions, GiveNoneTheKindOfItsSurroundings) {
    const Read read("none plus armies");
    EXPECT_EQ(read[read->a].op, Op::None);
    EXPECT_EQ(read[read->a].kind, Kind::Army);
}

TEST(RulebookExpressions, GiveEachItItsOwnSlot) {
    const Read read("sides where (all places where holder is main) is not empty");
    const Expression& inner = read[read[read[read->b].a].a];
    ASSERT_EQ(inner.op, Op::Where);
    EXPECT_NE(inner.n, read->n);
    const Expression& it = read[read[read[inner.b].a].a];
    EXPECT_EQ(it.op, Op::It);
    EXPECT_EQ(it.n, inner.n);
    EXPECT_EQ(it.kind, Kind::Place);
}

TEST(RulebookExpressions, LetARulebooksOwnNamesWin) {
    for (const char* steps :
         {"let holder = winner|  let x = places where holder is holder of it",
          "let distance = distance from front to field|  take distance from gold of sides",
          "let total = total gold of sides|  add total to tension",
          "let first = first of sides|  let number = number of first",
          "let contested = places|  if front is contested: say \"{contested}\"",
          "let asked = 1|  let odds = asked + 1|  let date = odds|  say \"{date}\"",
          "let note = winner|  note takes field|  note \"{note}\"",
          "let reveal = armies|  reveal moves to front|  reveal",
          "done armies are no longer done|  done|an army may be done",
          "set strength of armies to 3|each army has strength = 1",
          "let advance = 1|  roll 1d6 for a|  advance roll",
          "let x = coastal field|  if front is coastal field: done",
          "places become latest|a place may be latest"})
        EXPECT_EQ(mistakesIn(turnOf(steps)), "") << steps;
    const auto book = compile(turnOf("let turn = winner|  let x = turn"));
    EXPECT_EQ(at(book->expressions, book->steps[1].a).op, Op::GroupVariable);
}

TEST(RulebookExpressions, AreShownInQuotations) {
    const auto book = compile(turnOf("say \"# {sea}: {date}, {turn + 1}.\" # a remark"));
    const std::vector<Text::Part>& parts = book->tellings.front().headline.parts;
    ASSERT_EQ(parts.size(), 4U);
    EXPECT_EQ(parts[0].literal, "# ");
    EXPECT_THAT(parts[0].words, testing::ElementsAre("calm", "no-go"));
    EXPECT_TRUE(parts[1].showsDate);
    EXPECT_EQ(at(book->expressions, parts[2].shown).op, Op::Add);
    EXPECT_EQ(parts[3].literal, ".");
}

} // namespace
} // namespace albilande::rulebook::samples
