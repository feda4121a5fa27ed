#include "core/controller.h"
#include "rulebook/compile.h"
#include "rulebook/lexer.h"
#include "rulebook/vocabulary.h"

namespace albilande::rulebook {
namespace {

bool isKeyword(const Token& token) {
    static constexpr auto kOthers = names(
        "rulebook", "about", "option", "list", "rule", "action", "ruling", "each", "has", "a", "an",
        "be", "war", "lasts", "turns", "called", "aim", "then", "raid", "times", "at", "start",
        "end", "before", "after", "correction", "from", "to", "more", "less", "most", "least",
        "highest", "lowest", "steps", "number", "first", "last", "total", "all", "faces", "up",
        "distance", "sideways", "retreats", "avoiding", "odds", "against", "needing", "die", "any",
        "prefers", "prefer", "why", "finish", "this", "longer", "hand", "ends", "mission", "card",
        "fewer", "reroll", "troops", "table", "question", "again", "yes", "no", "d");
    // "field" is far more often a name than a verb.
    return isReserved(token.text) || isAmong(token.text, stepWords())
           || isAmong(token.text, kOthers) || (isVerb(token) && !token.is("field"));
}

Span::Look lookOfWord(const Token& token, bool isNamed, const Rulebook& book) {
    if (std::ranges::count(book.options, token.text, &HouseRule::key) > 0)
        return Span::Look::Option;
    if (isNamed || std::ranges::count(book.attributes, token.text, &Attribute::name) > 0)
        return Span::Look::Name;
    return isKeyword(token) ? Span::Look::Keyword : Span::Look::Name;
}

} // namespace

std::vector<Span> spansOf(std::string_view line, const Rulebook& rulebook) {
    const LexedLine lexed = lex(line);
    std::vector<Span> spans;
    const Token* previous = nullptr;
    for (const Token& token : lexed.tokens) {
        const bool joinsDice = previous && previous->end == token.begin
                               && spans.back().look == Span::Look::Number
                               && (token.is("d") || token.isNumber());
        const bool isNamed =
            previous && previous->isWord()
            && isAmong(previous->text, names("let", "do", "rule", "ruling", "picks"));
        previous = &token;
        if (joinsDice) {
            spans.back().length = token.end - spans.back().begin;
            continue;
        }
        Span::Look look = Span::Look::Sign;
        if (token.isWord()) look = lookOfWord(token, isNamed, rulebook);
        if (token.isNumber()) look = Span::Look::Number;
        if (token.isQuoted()) look = Span::Look::Quoted;
        spans.push_back({token.begin, token.end - token.begin, look});
    }
    if (lexed.comment != std::string_view::npos)
        spans.push_back({lexed.comment, line.size() - lexed.comment, Span::Look::Comment});
    return spans;
}

bool isPreference(std::string_view line) {
    const std::vector<Token> tokens = lex(line).tokens;
    const auto verb = std::ranges::find_if_not(tokens, [](const Token& token) {
        return token.is("everyone") || (token.isWord() && named<PlayStyle>(token.text));
    });
    return verb != tokens.begin() && verb != tokens.end()
           && (verb->is("prefers") || verb->is("prefer"));
}

} // namespace albilande::rulebook
