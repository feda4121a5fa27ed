#include "rulebook/lexer.h"

#include "core/limits.h"
#include "core/say.h"
#include "core/spelling.h"
#include "rulebook/characters.h"

#include <utility>

namespace albilande::rulebook {
namespace {

std::string strangeCharacter(char32_t code, std::string_view bytes) {
    switch (code) {
    case '\'':
        return Say::tr(R"(an apostrophe means nothing here; put words in "double quotes", )"
                       R"(and write "gold of side" for the side's gold)");
    case '.':
        return Say::tr("a full stop means nothing here; numbers are whole, and a step ends with "
                       "its line");
    case ';': return Say::tr("a semicolon means nothing here; put each step on a line of its own");
    case '{':
    case '}':
    case '[':
    case ']': return Say::tr("%1 means nothing here; use round brackets", inQuotes(bytes));
    case '&': return Say::tr(R"("&" means nothing here; write "and")");
    case '|': return Say::tr(R"("|" means nothing here; write "or")");
    case '!': return Say::tr(R"("!" means nothing here; write "not")");
    case 0xD7: return Say::tr(R"(%1 means nothing here; write "*")", inQuotes(bytes));
    case 0x2264: return Say::tr(R"(%1 means nothing here; write "<=")", inQuotes(bytes));
    case 0x2265: return Say::tr(R"(%1 means nothing here; write ">=")", inQuotes(bytes));
    case 0xAD:
    case 0x200B:
    case 0xFEFF: return Say::tr("this line has an invisible character in it; type it out afresh");
    default: return Say::tr("%1 means nothing outside quotes; take it out", inQuotes(bytes));
    }
}

class Lexer {
public:
    explicit Lexer(std::string_view line) : m_line(line) {}

    LexedLine run() {
        for (; here().isSpace(); advance()) ++(here().code == '\t' ? m_out.tabs : m_out.spaces);
        while (m_at < m_line.size()) next();
        return std::move(m_out);
    }

private:
    Character here() const { return characterAt(m_line, m_at); }
    Character ahead(std::size_t bytes) const { return characterAt(m_line, m_at + bytes); }
    void advance() { m_at += here().length; }

    void complain(std::string problem) {
        if (m_out.problem.empty()) m_out.problem = std::move(problem);
    }

    /// Whether the character here can be kept, and shown.
    bool isSound() {
        const Character letter = here();
        if (letter.code != Character::kBroken && !letter.isUnprintable()) return true;
        if (m_out.problem.empty())
            complain(letter.isUnprintable()
                         ? Say::tr("this line has an invisible character in it; type it out afresh")
                         : Say::tr("this line is not UTF-8 text; save the rulebook as UTF-8"));
        return false;
    }

    void push(Token::Sort sort, std::string text, std::size_t begin, std::int32_t number = 0) {
        m_out.tokens.push_back(
            {sort, std::move(text), number, begin, m_at, std::exchange(m_comma, false)});
    }

    void next() {
        const Character first = here();
        if (first.isSpace() || first.code == ',') {
            m_comma = m_comma || first.code == ',';
            advance();
        } else if (first.code == '#') {
            m_out.comment = m_at;
            for (; m_at < m_line.size(); advance()) isSound();
        } else if (first.code == '"') {
            quotation();
        } else if (first.isDigit()) {
            figures();
        } else if (first.isLetter() || first.code == '_') {
            word();
        } else {
            sign();
        }
    }

    void quotation() {
        const std::size_t begin = m_at;
        std::string text;
        for (advance(); m_at < m_line.size() && here().code != '"'; advance()) {
            if (!isSound()) continue;
            if (here().code < 0x80)
                text += static_cast<char>(here().code);
            else
                text += m_line.substr(m_at, here().length);
        }
        if (m_at == m_line.size())
            complain(Say::tr("a quotation is not closed; end it with \" on the same line"));
        advance();
        push(Token::Sort::Quoted, std::move(text), begin);
    }

    static bool inName(Character letter) {
        return letter.isLetter() || letter.isDigit() || letter.code == '_';
    }

    void word() {
        const std::size_t begin = m_at;
        std::string text;
        for (; inName(here()) || (here().code == '-' && ahead(1).isLetter()); advance())
            appendLowered(text, m_line, m_at);
        push(Token::Sort::Word, std::move(text), begin);
    }

    std::size_t digitsAt(std::size_t offset) const {
        std::size_t count = 0;
        while (ahead(offset + count).isDigit()) ++count;
        return count;
    }

    /// A number, dice such as "2d6", or a name that begins with a digit.
    void figures() {
        const std::size_t digits = digitsAt(0);
        const bool hasD = (ahead(digits).code | 0x20U) == 'd';
        const std::size_t sides = hasD ? digitsAt(digits + 1) : 0;
        if (inName(ahead(hasD ? digits + 1 + sides : digits))) {
            word();
            return;
        }
        number(digits);
        if (!hasD) return;
        ++m_at;
        push(Token::Sort::Word, "d", m_at - 1);
        if (sides > 0) number(sides);
    }

    void number(std::size_t digits) {
        const std::size_t begin = m_at;
        std::string text(m_line.substr(begin, digits));
        m_at += digits;
        const bool thousands = here().code == ',' && digitsAt(1) == 3;
        for (; here().code == ',' && digitsAt(1) == 3; m_at += 4)
            text += m_line.substr(m_at + 1, 3);
        const auto value = parseInteger(text);
        const bool fits = value && *value <= limits::kLargestNumber;
        if (thousands)
            complain(Say::tr("%1 would be read as separate numbers; write %2, or put a space after "
                             "the comma",
                             inQuotes(m_line.substr(begin, m_at - begin)), inQuotes(text)));
        else if (!fits)
            complain(Say::tr("%1 is too large; numbers stop at the limit of %2", inQuotes(text),
                             limits::kLargestNumber));
        push(Token::Sort::Number, std::move(text), begin, fits ? *value : limits::kLargestNumber);
    }

    void sign() {
        using Spelling = std::pair<std::string_view, std::string_view>;
        const std::size_t begin = m_at;
        for (const auto& [typed, meant] :
             {Spelling{"<=", "<="}, Spelling{">=", ">="}, Spelling{"!=", "!="}, Spelling{"==", "="},
              Spelling{"<>", "!="}, Spelling{"=<", "<="}, Spelling{"=>", ">="}}) {
            if (!m_line.substr(m_at).starts_with(typed)) continue;
            if (typed != meant)
                complain(Say::tr("%1 is written %2", inQuotes(typed), inQuotes(meant)));
            m_at += 2;
            push(Token::Sort::Sign, std::string(meant), begin);
            return;
        }
        const Character first = here();
        const bool sound = isSound();
        advance();
        if (first.isMinus())
            push(Token::Sort::Sign, "-", begin);
        else if (std::u32string_view(U"+*/()=<>:").find(first.code) != std::u32string_view::npos)
            push(Token::Sort::Sign, std::string(1, static_cast<char>(first.code)), begin);
        else if (sound && m_out.problem.empty())
            complain(strangeCharacter(first.code, m_line.substr(begin, first.length)));
    }

    std::string_view m_line;
    std::size_t m_at = 0;
    bool m_comma = false;
    LexedLine m_out;
};

} // namespace

LexedLine lex(std::string_view line) {
    return Lexer(line).run();
}

} // namespace albilande::rulebook
