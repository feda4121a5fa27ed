#include "rulebook/first_tries.h"

#include "core/say.h"
#include "core/spelling.h"
#include "rulebook/vocabulary.h"

namespace albilande::rulebook {
namespace {

/// In a pattern, "a|b" is either word, "*" any name, "#" any number and "\"" any quotation. "^" and
/// "$" are the ends of the line. The advice has what "*" and "#" stood for, in order.
struct Phrase {
    std::string_view pattern;
    const char* advice;
};

const std::vector<Phrase>& phrases() {
    static const std::vector<Phrase> all{
        {"if|and|or|the * wins|won",
         Say::later(R"(to ask who won a battle, write "winner is %1")")},
        {"if|and|or|the * loses|lost $|and|or|the|then",
         Say::later(R"(to ask who lost a battle, write "loser is %1")")},
        {"if|a draw|drawn|tie $|then",
         Say::later(R"(to ask about a draw, write "if battle is drawn")")},
        {"if success|successful|succeeded|passes",
         Say::later(R"(to ask about the last roll, write "if passed")")},
        {"if failure|unsuccessful|fails",
         Say::later(R"(to ask about the last roll, write "if failed")")},
        {"if * has # places|armies|units|allies",
         Say::later(R"(things are counted as in "if number of places of %1 >= %2")")},
        {"if * has # *", Say::later(R"(a counter is tested as in "if %3 of %1 >= %2")")},
        {"if * holds|controls|owns * $|and|or|then",
         Say::later(R"(to ask who holds a place, write "if holder of %2 is %1")")},
        {"picks|pick a|an|the * $|from|\"",
         Say::later(R"(only the name that you give to the choice follows; write "picks %1")")},
        {"* chooses|selects|nominates",
         Say::later(R"(a choice is written as in "%1 picks target from places")")},
        {"needing # + $|\"",
         Say::later(R"("needing %1" already means %1 or more; leave out the "+")")},
        {"needing # or more|better|higher",
         Say::later(R"("needing %1" already means %1 or more; leave out the two words after it)")},
        {"for * needs|need #", Say::later(R"(write "for %1, needing %2")")},
        {"rolls|roll # dice|die", Say::later(R"(say how many sides the dice have, as in "%1d6")")},
        {"^ on # + $", Say::later(R"(write "on %1 or more")")},
        {"^ on a|an #", Say::later(R"(write "on %1")")},
        {"^ # + $", Say::later(R"(a row of a table begins with "on"; write "on %1 or more")")},
        {"^ # -|to # $", Say::later(R"(a row of a table begins with "on"; write "on %1 to %2")")},
        {"^ # $", Say::later(R"(a row of a table begins with "on"; write "on %1")")},
        {"^ if # $", Say::later(R"(to ask about the last roll, write "if roll = %1")")},
        {"is|= # + $|and|or|then", Say::later(R"(for %1 or more, write "is at least %1")")},
        {"is|= # or more|better|higher", Say::later(R"(for %1 or more, write "is at least %1")")},
        {"is|= # or less|fewer|lower", Say::later(R"(for %1 or less, write "is at most %1")")},
        {"^ * captures|conquers|occupies|seizes",
         Say::later(R"(a place changes hands as in "%1 takes field")")},
        {"^ * retreats|withdraws|flees",
         Say::later(R"(a retreat is a move: pick a place, and then write as in "losing_army )"
                    R"(moves to refuge")")},
        {"^ * is|are destroyed|eliminated|removed $",
         Say::later(R"(to take an army or a unit out of the war, write "remove %1")")},
        {"^ destroy|eliminate|disband * $",
         Say::later(R"(to take an army or a unit out of the war, write "remove %1")")},
        {"^ * wins the war|game|campaign",
         Say::later(R"("%1 wins" ends the war; leave out the rest)")},
        {"^ end the war|game|campaign", Say::later(R"(write "the war ends")")},
        {"^ game over",
         Say::later(R"(write "the war ends", or say who wins, as in "winner wins")")},
        {"^ end turn",
         Say::later(R"(a turn ends when "each turn" does; "done" leaves a block early)")},
        {"^ for every|all", Say::later(R"(write "for each", as in "for each side in sides")")},
        {"^ each|every * rolls|picks|attacks|takes|draws",
         Say::later(R"(to have each act in turn, nest the step in a line such as "for each side )"
                    R"(in sides")")},
        {"^ while|until",
         Say::later(R"(write "repeat", and in it a line such as "if turn > 3: stop")")},
        {"winning|losing|attacking|defending army",
         Say::later(R"(a name has no spaces; write "winning_army", "losing_army", )"
                    R"("attacking_army" or "defending_army")")}};
    return all;
}

/// A word to which the rulebook has given a meaning is no such phrase, but "picks a target" names
/// "a" only by mistake.
bool fits(const Reader& in, const Token& token, std::string_view part) {
    for (std::size_t bar = 0; bar != std::string_view::npos; part.remove_prefix(bar + 1)) {
        bar = part.find('|');
        const std::string_view one = part.substr(0, bar);
        if ((one == "*" && token.isWord() && !isReserved(token.text))
            || (one == "#" && token.isNumber()) || (one == "\"" && token.isQuoted())
            || (one == "$" && token.sort == Token::Sort::End)
            || (token.is(one) && (isArticle(token) || !in.isOwn(one))))
            return true;
    }
    return false;
}

std::optional<std::string> adviceAt(const Reader& in, std::size_t at, const Phrase& phrase) {
    std::vector<std::string> found;
    for (const std::string_view part : wordsOf(phrase.pattern)) {
        if (part == "^") continue;
        const Token& token = in.line().token(at++);
        if (!fits(in, token, part)) return std::nullopt;
        if (part == "*" || part == "#") found.push_back(token.text);
    }
    found.resize(3);
    return Say::tr(phrase.advice, found[0], found[1], found[2]);
}

} // namespace

std::optional<std::string> adviceOnPhrase(const Reader& in) {
    constexpr std::size_t kLongestLine = 40;
    const Line& line = in.line();
    if (line.tokens.size() > kLongestLine) return std::nullopt;
    for (const Phrase& phrase : phrases()) {
        const std::size_t starts = phrase.pattern.starts_with('^') ? 1 : line.tokens.size();
        for (std::size_t at = 0; at < starts; ++at)
            if (auto advice = adviceAt(in, at, phrase)) return advice;
    }
    if (line.has("if") && line.has("then") && !in.isOwn("then"))
        return Say::tr(R"(there is no "then"; put the step after a colon, or indent it on the )"
                       R"(next line)");
    return std::nullopt;
}

} // namespace albilande::rulebook
