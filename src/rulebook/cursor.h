#pragma once

#include "rulebook/outline.h"

#include <utility>

namespace albilande::rulebook {

/// Goes along a line's tokens. Whatever it cannot find, it throws as a Fault.
class Cursor {
public:
    explicit Cursor(const Line& line) : m_line(&line), m_end(line.tokens.size()) {}

    const Line& line() const { return *m_line; }
    std::size_t position() const { return m_at; }
    void moveTo(std::size_t position) { m_at = position; }
    /// Hides the tokens from there on.
    void endAt(std::size_t position) { m_end = position; }
    bool atEnd() const { return m_at >= m_end; }
    const Token& peek(std::size_t ahead = 0) const;
    const Token& next();

    /// A phrase is words or signs with a space between each.
    bool at(std::string_view phrase) const { return lengthOf(phrase) > 0; }
    bool take(std::string_view phrase);
    bool takeEither(std::string_view one, std::string_view other) {
        return take(one) || take(other);
    }
    void expect(std::string_view phrase);
    /// The plural, or else the same without its "s".
    void expectNoun(std::string_view plural);
    /// There must be nothing left.
    void finish() const;

    const std::string& word();
    /// A word that a rulebook may give a meaning of its own.
    const std::string& newName();
    std::int32_t integer();
    const std::string& quoted();
    std::string quotedIfAny() { return peek().isQuoted() ? next().text : std::string(); }
    /// "calm or angry or wild".
    std::vector<std::string> choices();

    /// A line of the sort that is being read, for messages. Gives back the one before.
    std::string_view likeThis(std::string_view example) {
        return std::exchange(m_example, example);
    }
    /// What the writer typed, from that token up to here.
    std::string_view since(std::size_t start) const;
    /// `what` is already in words, such as "a name".
    [[noreturn]] void lacks(const std::string& what) const;
    /// Ends the message with the example, if there is one.
    [[noreturn]] void failWithExample(const std::string& message) const;

private:
    std::size_t lengthOf(std::string_view phrase) const;
    std::string shown(const Token& token) const;

    const Line* m_line;
    std::size_t m_at = 0;
    std::size_t m_end;
    std::string_view m_example;
};

} // namespace albilande::rulebook
