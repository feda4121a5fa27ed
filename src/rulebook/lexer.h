#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace albilande::rulebook {

struct Token {
    enum class Sort : std::uint8_t { End, Word, Number, Quoted, Sign };

    Sort sort{};
    std::string text{}; ///< a word in lower case, or what stands between the quotation marks
    std::int32_t number = 0;
    std::size_t begin = 0; ///< among the line's bytes
    std::size_t end = 0;
    bool afterComma = false; ///< which means nothing, but shows what was meant

    bool isWord() const { return sort == Sort::Word; }
    bool isNumber() const { return sort == Sort::Number; }
    bool isQuoted() const { return sort == Sort::Quoted; }
    /// Whether it is that word or sign.
    bool is(std::string_view spelling) const { return !isQuoted() && text == spelling; }
};

struct LexedLine {
    std::vector<Token> tokens{}; ///< the best that can be made of it, if there is a problem
    std::size_t spaces = 0;      ///< before the first token
    std::size_t tabs = 0;
    std::size_t comment = std::string_view::npos; ///< where it begins
    std::string problem{};                        ///< the first, in words for the writer
};

LexedLine lex(std::string_view line);

} // namespace albilande::rulebook
