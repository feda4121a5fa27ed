#include "rulebook/completion.h"

#include "core/spelling.h"
#include "rulebook/vocabulary.h"

#include <utility>

namespace albilande::rulebook {
namespace {

constexpr auto kOpenings = names(
    "rulebook", "about", "the aim is", "for 2 sides", "for 2 or more sides", "a faction is called",
    "a place is called", "the war lasts", "a year has", "the rules move the date", "the score is",
    "a lost regiment sits out", "each side may raid", "option", "each faction has",
    "each place has", "each army has", "each unit has", "the war has", "a faction may be",
    "a place may be", "an army may be", "a unit may be", "rule", "action", "ruling");

constexpr auto kStepOpenings =
    names("for each", "dice pick", "fight to a finish", "by hand", "any of", "any number from",
          "why not", "everyone prefers", "the mission is", "the war ends", "the war is drawn",
          "lay the table", "else if", "drop the question");

constexpr auto kPhrases = names(
    "number of", "first of", "last of", "distance from", "odds of", "against", "among", "except",
    "plus", "where", "within", "steps of", "with highest", "with lowest", "highest", "lowest",
    "at least", "at most", "needing", "no longer", "this turn", "from", "total", "prefers",
    "cautious", "bold", "vengeful", "ruthless", "random", "draws a card", "more units",
    "fewer units", "may reroll", "sends troops to", "leads the attack", "faces up to", "faces from",
    "retreats from", "avoiding", "turns", "times", "lost", "absent");

/// Adds the names that a line brings in. Those of rules go to `rules`.
void gatherNames(const std::vector<Token>& tokens, std::vector<std::string>& found,
                 std::vector<std::string>& rules) {
    for (std::size_t i = 1; i < tokens.size(); ++i) {
        if (!tokens[i].isWord() || isReserved(tokens[i].text)) continue;
        const bool isRule = tokens[0].is("rule");
        if (isRule && i == 1)
            rules.push_back(tokens[i].text);
        else if (isRule || (i > 1 && tokens[i - 2].is("for") && tokens[i - 1].is("each"))
                 || isAmong(tokens[i - 1].text,
                            names("let", "option", "has", "be", "picks", "pick")))
            found.push_back(tokens[i].text);
    }
}

/// Those of the whole text, and the variables of the block in which the cursor's line is.
std::vector<std::string> ownNames(std::string_view source, std::size_t lineStart, bool ofRules) {
    std::vector<std::string> variables;
    std::vector<std::string> declared;
    std::vector<std::string> rules;
    bool isPastBlock = false;
    for (std::size_t at = 0; at < source.size();) {
        const std::size_t end = std::min(source.find('\n', at), source.size());
        const std::size_t begin = std::exchange(at, end + 1);
        const LexedLine line = lex(source.substr(begin, end - begin));
        if (line.tokens.empty() || begin == lineStart) continue;
        const bool isAtMargin = line.spaces + line.tabs == 0;
        if (isAtMargin && begin < lineStart) variables.clear();
        isPastBlock = isPastBlock || (isAtMargin && begin > lineStart);
        std::vector<std::string> unseen;
        std::vector<std::string>& own = isPastBlock ? unseen : variables;
        gatherNames(line.tokens, isAtMargin && !line.tokens[0].is("rule") ? declared : own, rules);
    }
    if (ofRules) return rules;
    variables.insert(variables.end(), declared.begin(), declared.end());
    return variables;
}

std::vector<std::string> wordsOfSteps(std::vector<std::string> words, bool beginsStep) {
    const auto add = [&](const auto& more) { words.insert(words.end(), more.begin(), more.end()); };
    if (beginsStep) {
        add(kStepOpenings);
        add(stepWords());
    }
    add(standingNames());
    for (const auto traits : {builtInProperties(), builtInMarks()})
        for (const Trait& trait : traits) words.push_back(trait.name);
    if (!beginsStep) add(verbs());
    add(kPhrases);
    return words;
}

std::vector<std::string> startingWith(const std::string& typed,
                                      const std::vector<std::string>& words) {
    std::vector<std::string> found;
    for (const std::string& word : words)
        if (word.starts_with(typed) && std::ranges::count(found, word) == 0) found.push_back(word);
    // A word that is whole comes first, so that taking the first never spoils it.
    std::ranges::stable_partition(found, [&](const std::string& word) { return word == typed; });
    return found;
}

/// The part of the line in which the cursor is: all of it, or what follows an open brace.
std::optional<LexedLine> codeBefore(std::string_view before) {
    LexedLine lexed = lex(before);
    if (lexed.comment != std::string_view::npos) return std::nullopt;
    if (lexed.tokens.empty() || !lexed.tokens.back().isQuoted()) return lexed;
    const std::size_t brace = before.find_last_of("{}\"");
    if (brace == std::string_view::npos || before[brace] != '{') return std::nullopt;
    return lex(std::string(brace, ' ') + '(' + std::string(before.substr(brace + 1)));
}

} // namespace

Completions completionsAt(std::string_view source, std::size_t cursor) {
    const std::size_t lineStart = source.substr(0, cursor).rfind('\n') + 1;
    const std::string_view before = source.substr(lineStart, cursor - lineStart);
    std::optional<LexedLine> code = codeBefore(before);
    if (!code) return {};
    if (code->spaces + code->tabs == 0) {
        std::vector<std::string> openings(kOpenings.begin(), kOpenings.end());
        for (const std::string_view hook : namesOf(Hook{})) openings.emplace_back(hook);
        if (auto found = startingWith(lowered(before), openings); !found.empty())
            return {before.size(), std::move(found)};
    }
    std::vector<Token>& tokens = code->tokens;
    Token typed;
    if (!tokens.empty() && tokens.back().end == before.size() && tokens.back().isWord()) {
        typed = tokens.back();
        tokens.pop_back();
    }
    const Token previous = tokens.empty() ? Token() : tokens.back();
    const bool isNewName = isAmong(previous.text, names("let", "option", "has", "be", "rule",
                                                        "ruling", "picks", "pick", "each"));
    if (isNewName || (previous.isNumber() && previous.end == typed.begin)) return {};
    std::vector<std::string> words = ownNames(source, lineStart, previous.is("do"));
    if (!previous.is("do")) {
        std::vector<std::string> rules;
        gatherNames(tokens, words, rules);
        words = wordsOfSteps(std::move(words), tokens.empty() || previous.is(":"));
    }
    return {typed.end - typed.begin, startingWith(typed.text, words)};
}

Span spanOfMistake(std::string_view line, const std::string& message) {
    const std::vector<Token> tokens = lex(line).tokens;
    if (tokens.empty()) return {0, line.size()};
    const std::size_t open = message.find('"');
    const std::size_t close = message.find('"', open + 1);
    // What comes after a semicolon is advice, which quotes what is not there.
    if (close != std::string::npos && open < message.find(';')) {
        const std::string quoted = message.substr(open + 1, close - open - 1);
        for (const Token& token : tokens)
            if (token.is(quoted)) return {token.begin, token.end - token.begin};
        if (const std::size_t found = line.find(quoted); found != std::string_view::npos)
            return {found, quoted.size()};
    }
    return {tokens.front().begin, std::min(tokens.back().end, line.size()) - tokens.front().begin};
}

bool opensNest(std::string_view line) {
    const LexedLine lexed = lex(line);
    const std::vector<Token>& tokens = lexed.tokens;
    if (tokens.empty() || std::ranges::any_of(tokens, [](auto& each) { return each.is(":"); }))
        return false;
    if (lexed.spaces + lexed.tabs > 0)
        return isAmong(tokens[0].text, names("if", "else", "for", "repeat", "on"));
    return isAmong(tokens[0].text, names("rule", "action", "ruling"))
           || named<Hook>(lowered(trimmed(line.substr(0, lexed.comment)))).has_value();
}

} // namespace albilande::rulebook
