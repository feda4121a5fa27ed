#include "rulebook/cursor.h"

#include "core/say.h"
#include "core/spelling.h"
#include "rulebook/vocabulary.h"

namespace albilande::rulebook {

const Token& Cursor::peek(std::size_t ahead) const {
    return m_line->token(m_at + ahead < m_end ? m_at + ahead : m_line->tokens.size());
}

const Token& Cursor::next() {
    const Token& token = peek();
    if (!atEnd()) ++m_at;
    return token;
}

std::size_t Cursor::lengthOf(std::string_view phrase) const {
    for (std::size_t length = 0;; ++length) {
        const Token& token = peek(length);
        if (token.text.empty() || token.isQuoted() || !phrase.starts_with(token.text)) return 0;
        if (phrase.size() == token.text.size()) return length + 1;
        if (phrase[token.text.size()] != ' ') return 0;
        phrase.remove_prefix(token.text.size() + 1);
    }
}

bool Cursor::take(std::string_view phrase) {
    const std::size_t length = lengthOf(phrase);
    m_at += length;
    return length > 0;
}

void Cursor::expect(std::string_view phrase) {
    if (!take(phrase)) lacks(inQuotes(phrase));
}

void Cursor::expectNoun(std::string_view plural) {
    if (!take(plural.substr(0, plural.size() - 1))) expect(plural);
}

void Cursor::finish() const {
    if (atEnd()) return;
    if (at(")")) throw Fault(Say::tr(R"~(a ")" has no "(" before it; take it out, or add one)~"));
    const std::string problem = Say::tr("%1 makes no sense after %2", shown(peek()),
                                        inQuotes(since(m_at - std::min<std::size_t>(m_at, 3))));
    if (isComparison(peek()) && m_line->token(0).is("if"))
        throw Fault(problem + Say::tr(R"(; join two comparisons with "and" or "or")"));
    if (peek().isWord() && peek().text.size() > 2)
        if (const auto meant = nearest(peek().text, {"and", "among", "plus", "except", "within",
                                                     "where", "with", "needing", "from"});
            meant && *meant != peek().text && !peek().is("then"))
            throw Fault(problem + didYouMean(*meant));
    failWithExample(problem);
}

const std::string& Cursor::word() {
    if (!peek().isWord()) lacks(Say::tr("a name"));
    return next().text;
}

const std::string& Cursor::newName() {
    const std::string& name = word();
    if (isReserved(name))
        failWithExample(
            Say::tr("%1 is a word of the language, and cannot be a name", inQuotes(name)));
    return name;
}

std::int32_t Cursor::integer() {
    const bool negative = take("-");
    if (!peek().isNumber()) lacks(Say::tr("a number"));
    return negative ? -next().number : next().number;
}

const std::string& Cursor::quoted() {
    if (!peek().isQuoted()) lacks(Say::tr("something in double quotes"));
    return next().text;
}

std::vector<std::string> Cursor::choices() {
    std::vector<std::string> words{word()};
    expect("or");
    do {
        const std::string& choice = word();
        if (std::ranges::count(words, choice) > 0)
            throw Fault(Say::tr("%1 is there twice; take one out", inQuotes(choice)));
        if (words.size() == kMostWords)
            throw Fault(Say::tr("there are more words than the limit of %1", kMostWords));
        words.push_back(choice);
    } while (take("or"));
    return words;
}

std::string_view Cursor::since(std::size_t start) const {
    if (start >= m_at) return {};
    const std::size_t begin = m_line->tokens[start].begin;
    return m_line->text.substr(begin, m_line->tokens[m_at - 1].end - begin);
}

std::string Cursor::shown(const Token& token) const {
    return inQuotes(token.isQuoted() ? token.text
                                     : m_line->text.substr(token.begin, token.end - token.begin));
}

void Cursor::lacks(const std::string& what) const {
    const std::string before = inQuotes(since(m_at - std::min<std::size_t>(m_at, 3)));
    if (atEnd()) failWithExample(Say::tr("%1 is missing after %2", what, before));
    if (m_at == 0) failWithExample(Say::tr("%1 is needed in place of %2", what, shown(peek())));
    failWithExample(Say::tr("%1 is needed after %2, but %3 is there", what, before, shown(peek())));
}

void Cursor::failWithExample(const std::string& message) const {
    throw Fault(m_example.empty() ? message
                                  : message + Say::tr("; write it like this: %1", m_example));
}

} // namespace albilande::rulebook
