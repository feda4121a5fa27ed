#include "core/alongside.h"
#include "tests/rulebook/samples.h"

#include <filesystem>
#include <gmock/gmock.h>
#include <set>
#include <utility>

namespace albilande::rulebook::samples {
namespace {

/// Each block's slots are in a row, and each of its jumps stays inside it.
void expectSoundBlock(const Rulebook& book, const Block& block) {
    std::map<bool, std::int32_t> last;
    for (const Variable& variable : block.variables) {
        const auto [slot, isFirst] = last.try_emplace(variable.type == Type::Group, variable.slot);
        EXPECT_EQ(variable.slot, isFirst ? slot->second : ++slot->second);
    }
    EXPECT_EQ(at(book.steps, block.end - 1).what, Do::Return);
    std::set<int> waits;
    for (StepId id = block.entry; id < block.end; ++id) {
        const Step& step = at(book.steps, id);
        EXPECT_EQ(&at(book.blocks, step.block), &block);
        EXPECT_TRUE(step.to == kAbsent || step.what == Do::AskAgain
                    || (step.to >= block.entry && step.to < block.end));
        const std::set waiting{Do::Roll, Do::Pick, Do::ByHand, Do::Fight,
                               Do::Call, Do::Win,  Do::Draw,   Do::End};
        EXPECT_TRUE(!waiting.contains(step.what) || waits.insert(step.line).second);
    }
}

TEST(Rulebooks, ThatAreShippedCompile) {
    int count = 0;
    for (const auto& file :
         std::filesystem::directory_iterator(ALBILANDE_SOURCE_DIR "/data/rulebooks")) {
        if (file.path().extension() != ".rules") continue;
        SCOPED_TRACE(file.path());
        const auto book = compile(sourceFile("data/rulebooks/" + file.path().filename().string()));
        EXPECT_NE(book->title, "");
        for (const Block& block : book->blocks) expectSoundBlock(*book, block);
        ++count;
    }
    EXPECT_GE(count, 12);
}

TEST(Rulebooks, InTheManualCompile) {
    constexpr std::string_view kFence = "```rules\n";
    for (const std::string name : {"writing-rules", "rulebooks"}) {
        const std::string page = sourceFile("docs/" + name + ".md");
        int count = 0;
        for (std::size_t from = page.find(kFence); from != std::string::npos;
             from = page.find(kFence, from)) {
            from += kFence.size();
            const std::string example = page.substr(from, page.find("```", from) - from);
            EXPECT_EQ(mistakesIn(example), "") << example;
            ++count;
        }
        EXPECT_GT(count, 0) << name;
    }
}

TEST(Rulebooks, LeadInTheAreaQuestionsFromTheStartOfTheirRules) {
    const auto book = compile(sourceFile("data/rulebooks/area.rules"));
    for (const Step& step : book->steps) {
        if (step.what != Do::Roll && step.what != Do::Pick) continue;
        const StepId leadIn =
            step.what == Do::Roll ? at(book->rolls, step.n).leadIn : at(book->picks, step.n).leadIn;
        EXPECT_EQ(leadIn, at(book->blocks, step.block).entry) << step.line;
    }
}

TEST(Rulebooks, KeepWhatTheyDeclare) {
    const auto book =
        compile(turnOf("done|for 2 or more sides|a place is called \"city\" \"cities\"|"
                       "each army has losses = -1 \"losses\" \"loss\"|"
                       "the score is gold \"coin\" \"coins\", then - joined"));
    EXPECT_EQ(book->fewestSides, 2);
    EXPECT_EQ(book->mostSides, std::nullopt);
    EXPECT_EQ(book->place.one, "city");
    EXPECT_EQ(book->place.many, "cities");
    EXPECT_EQ(book->scoreNoun.many, "coins");
    EXPECT_NE(book->tieBreak, kAbsent);
    EXPECT_EQ(at(book->attributes, kAbsentMark).name, "absent");
    EXPECT_EQ(book->attributes[2].initial, -1);
    EXPECT_EQ(book->attributes[2].labelForOne, "loss");
    std::vector<std::string> standards;
    for (const HouseRule& option : book->options) standards.push_back(option.standard);
    EXPECT_THAT(standards, testing::ElementsAre("3", "calm", "false", "2,3"));
    EXPECT_EQ(book->options[0].highest, 9);
    EXPECT_EQ(book->hook(Hook::End), kAbsent);
    EXPECT_EQ(at(book->steps, at(book->blocks, book->umpiresFight).entry).what, Do::Fight);
}

TEST(Rulebooks, AreReadAsABlogOrAWordProcessorLeavesThem) {
    const auto book = compile("\uFEFFRulebook \u201CKing\u2019s\u00A0war\u201D\r\n\r\n"
                              "Each\u00A0Turn:\r\n\u00A0\u00A0let \u00C9t\u00E9 = 3 \u2013 1\r\n"
                              "  advance \u00E9t\u00E9\r\nat the end\r\n\tdone");
    EXPECT_EQ(book->title, "King's war");
    EXPECT_EQ(book->steps[1].line, 5);
    EXPECT_EQ(mistakesIn("    each turn\n      done\n    at the end\n      done"), "");
}

TEST(Rulebooks, AreCompiledOnceAndNotKeptForEver) {
    const std::string source = turnOf("advance 12345");
    auto other = alongside([&] { return compile(source); });
    auto book = compile(source);
    EXPECT_EQ(book, other.get());
    const std::weak_ptr kept = std::exchange(book, nullptr);
    EXPECT_FALSE(kept.expired());
    for (int i = 0; i < 40; ++i) compile(turnOf("advance " + std::to_string(i)));
    EXPECT_TRUE(kept.expired());
}

TEST(Rulebooks, AreSetInSpans) {
    const auto book = compile(turnOf("done"));
    const auto spelt = [&](std::string_view line) {
        std::string all;
        for (const Span& span : spansOf(line, *book))
            all += std::string(1, "knoNqcs"[static_cast<int>(span.look)]) + '['
                   + std::string(line.substr(span.begin, span.length)) + ']';
        return all;
    };
    EXPECT_EQ(spelt("  Side rolls 2d6 + gold, needing limit \u201C#1\u201D # why"),
              "n[Side]k[rolls]N[2d6]s[+]n[gold]k[needing]o[limit]q[\u201C#1\u201D]c[# why]");
    EXPECT_EQ(spelt("say \"open"), "k[say]q[\"open]");
}

} // namespace
} // namespace albilande::rulebook::samples
