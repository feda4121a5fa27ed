#pragma once

#include "rulebook/first_tries.h"
#include "rulebook/reader.h"

namespace albilande::rulebook {

/// Turns the lines of one block into steps.
class Writer {
public:
    Writer(Draft& draft, std::int32_t block);

    void write();

private:
    using Lines = std::span<const Line>;

    /// The loop that `stop` and `skip` are in.
    struct OpenLoop {
        StepId nextRound = 0;
        std::vector<StepId> exits{};
    };

    /// A pick whose lines are being read.
    struct OpenPick {
        PickStep step{};
        Local* variable = nullptr;    ///< null if its name could not be read
        bool isShort = false;         ///< its options are on its own line
        ExpressionId count = kAbsent; ///< if the dice pick several
        std::vector<StepId> exits{};

        Subject subject() const {
            return {step.it, variable ? variable->shape : Shape{}, variable};
        }
    };

    // writer.cpp: nests, and what steers
    void nest(Lines lines);
    void body(const Line& line);
    Lines branches(Lines lines);
    void loop(const Line& line);
    void readLoop(Reader& in, Loop& loop);
    void leave(Reader& in);
    std::int32_t ruleCalled(const std::string& name);
    void call(Reader& in);
    void closeLoop(const Line& line);
    void openLoop(const Loop& loop, const Line& line);

    // statements.cpp: which step a line is
    bool beginsWithOwnName(const Line& line);
    void statement(const Line& line);
    bool plainStep(Reader& in);
    bool wordyStep(Reader& in);
    bool subjectStep(Reader& in);
    [[noreturn]] static void unknownStep(Reader& in);
    void underFaulty(const Line& line);
    void excuseNamesOn(const Line& line);
    void underSimple(const Line& line, StepId first);
    std::int32_t telling(Reader& in);

    // changes.cpp
    void let(Reader& in);
    void amend(Reader& in);
    bool change(Reader& in, const Value& who);
    bool tableStep(Reader& in, const Value& who);
    void attack(Reader& in, const Value& who);
    void become(Reader& in, const Value& who, Do what);
    void recruit(Reader& in, const Value& who);

    // rolls.cpp
    void roll(Reader& in, const Value* who);
    static void readRoll(Reader& in, const Value* who, RollStep& step);
    ExpressionId tableRow(Reader& in);

    // picks.cpp
    void pick(Reader& in, const Value* who);
    void readPick(Reader& in, const Value* who, OpenPick& pick);
    void underPick(const Line& line, OpenPick& pick);
    void option(const Line& line, OpenPick& pick);
    void readOption(Reader& in, OpenPick& pick, OptionLine& option);
    std::int32_t wordOfPick(Local& variable, const std::string& word, int line);
    void closePick(StepId id, OpenPick& pick);
    Local& hidden(const std::string& name, const Shape& shape, int line);

    Reader readerOf(const Line& line) { return {m_draft, &m_plan, line}; }
    StepId here() const { return countOf(m_book.steps); }
    Step& stepAt(StepId id) { return item(m_book.steps, id); }
    StepId emit(Step step, int line);
    StepId emit(const Step& step, const Reader& in) { return emit(step, in.line().number); }
    StepId emitLet(const Local& variable, ExpressionId value, const Reader& in);
    std::int32_t keep(Text text) { return append(m_book.texts, std::move(text)); }
    template <class Read>
    bool attempt(const Line& line, const Read& read) {
        return m_draft.mistakes.attempt(line.number, [&] {
            try {
                read();
            } catch (const Fault& fault) {
                // Each phrase is tried at each word, which is too slow for thousands of mistakes.
                const auto advice =
                    m_draft.mistakes.maySearch() ? adviceOnPhrase(readerOf(line)) : std::nullopt;
                if (advice) throw Fault(*advice, {}, fault.follows);
                throw;
            }
        });
    }

    Draft& m_draft;
    Rulebook& m_book;
    std::int32_t m_block;
    Plan& m_plan;
    std::vector<OpenLoop> m_loops;
    bool m_afterFault = false; ///< the last line could not be read, and may have been an `if`
};

/// Reads the name of a question, which `play` must be able to tell from its own.
const std::string& topicOf(Reader& in);

} // namespace albilande::rulebook
